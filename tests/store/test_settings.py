from dataclasses import replace

import pytest

from tests.table import TEAMS, solo
from voice_host.errors import InputError
from voice_host.host.options import Preferences
from voice_host.store.settings import Settings, load_settings, save_preferences


def test_preferences_come_back_and_the_users_own_lines_stay(tmp_path):
    (tmp_path / "settings.toml").write_text("[options]\nphones = true  # for Grandma\n")
    first = Preferences(speed=2.0, last_lineup=TEAMS, stretch={"Ann Lee": 2.0})
    second = replace(first, variants={'"odd" term': ("other",)}, own_words=("sock",), last_lineup=solo("A", "B"))
    save_preferences(tmp_path, Preferences(), first)
    save_preferences(tmp_path, load_settings(tmp_path).table, second)
    assert load_settings(tmp_path) == Settings(options={"phones": True}, table=second)
    assert "# for Grandma" in (tmp_path / "settings.toml").read_text()


@pytest.mark.parametrize(
    ("text", "cause"), [("speed = ", "Mend"), ("[table]\nspeed = 99", "table.speed"), ("version = 99", "newer")]
)
def test_unusable_settings_are_named_and_left_alone(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_settings(tmp_path)
    assert (tmp_path / "settings.toml").read_text() == text
