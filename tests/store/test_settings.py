import pytest

from tests.table import TEAMS
from voice_host.errors import InputError
from voice_host.host.options import Preferences
from voice_host.store.settings import Settings, load_settings, save_settings


@pytest.mark.parametrize("table", [Preferences(), Preferences(speed=2.0, last_lineup=TEAMS)])
def test_settings_come_back_as_they_were_saved(tmp_path, table):
    save_settings(tmp_path, Settings(table=table))
    assert load_settings(tmp_path).table == table


@pytest.mark.parametrize(
    ("text", "cause"), [("speed = ", "Mend"), ("[table]\nspeed = 99", "table.speed"), ("version = 99", "newer")]
)
def test_unusable_settings_are_named_and_left_alone(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_settings(tmp_path)
    assert (tmp_path / "settings.toml").read_text() == text
