from dataclasses import replace

import pytest

from voice_host.errors import InputError
from voice_host.host.options import Preferences
from voice_host.host.people import Lineup, Person
from voice_host.rules import Side
from voice_host.store.settings import Settings, load_settings, save_preferences


def test_preferences_come_back_and_the_users_own_lines_stay(tmp_path):
    (tmp_path / "settings.toml").write_text("[options]\nphones = true  # for Grandma\n")
    first = Preferences(
        speed=2.0, last_lineup=Lineup((Side("t", ("a",)),)), people={"a": Person("Ann Lee", stretch=2.0)}
    )
    second = replace(
        first, variants={'"odd" term': ("other",)}, own_words=("sock",), last_lineup=Lineup((Side("a"),), solo=True)
    )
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


def test_facts_written_by_name_reach_that_person_and_are_saved_under_them(tmp_path):
    text = '[table]\neyes_free_for = ["ann"]\nstretch = {Ben = 3}\npeople = {p1 = {name = "Ann"}}\n'
    (tmp_path / "settings.toml").write_text(text)
    before = load_settings(tmp_path).table
    assert before.people == {"p1": Person("Ann", eyes_free=True), "Ben": Person("Ben", stretch=3)}
    save_preferences(tmp_path, before, after := replace(before, people=before.people | {"p1": Person("Ann")}))
    assert load_settings(tmp_path).table == after
