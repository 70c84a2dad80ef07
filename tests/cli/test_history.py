import csv
import json

import openpyxl
import pytest

from tests.command_line import events, run

FORMULA = "=SUM(1+1) club"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\n@home café,no\n", encoding="utf-8")
    options = ("activity", "--team", FORMULA, "--team", "Owls", "--deck", tmp_path / "deck.csv", "--text")
    won = ["three", "one", "game master, count it", "game master, put the Owls on the finish", "yes"]
    for typed in (won, ["three", "one"]):
        assert run("play", *options, "--data-dir", tmp_path, typed=typed).returncode == 0
    return tmp_path


def history(folder, *arguments):
    return run("history", *arguments, "--data-dir", folder)


def test_games_are_shown_without_a_running_secret_and_forgotten(folder):
    first, second = history(folder).stdout.splitlines()
    assert ("won by Owls" in first, "unfinished" in second) == (True, True)
    assert ["café" in history(folder, "show", number).stdout for number in (1, 2)] == [True, False]
    assert [history(folder, "forget", *which).returncode for which in ([], [1, 9], [1])] == [2, 2, 0]
    assert history(folder).stdout.splitlines() == [second]
    history(folder, "forget", "--all")
    assert b"home caf" not in b"".join(path.read_bytes() for path in folder.glob("journal*"))


def test_exported_text_stays_text(folder):
    for name in ("out.csv", "out.xlsx", "out.json"):
        assert history(folder, "export", folder / name).returncode == 0
    row = next(csv.DictReader((folder / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (row["player"], row["term"]) == (f"'{FORMULA}", "'@home café")
    cell = openpyxl.load_workbook(folder / "out.xlsx").active["F2"]
    assert (cell.value, cell.data_type) == (FORMULA, "s")
    assert json.loads((folder / "out.json").read_bytes())[0]["player"] == FORMULA
    assert history(folder, "export", folder / "missing" / "out.csv").returncode == 2


def test_settings_give_defaults_that_the_command_line_overrides(tmp_path):
    (tmp_path / "settings.toml").write_text('[options]\nteam = ["Reds", "Blues"]\nbox = true\ncard-bonus = 2\n')
    options, typed = ("--text", "--json", "--data-dir", tmp_path), ["game master, let's play", "three"]
    served = events(run("serve", *options, typed=[*typed, "ready", "got it"]), "state")
    assert (served[0]["phase"], served[-1]["positions"]) == ("waiting", {"Reds": 5, "Blues": 0})
    assert events(run("serve", "--no-box", *options, typed=typed), "secret")


@pytest.mark.parametrize("line", ["colour = 1", "seconds = -4", "phones = 'perhaps'", "voice = ['a']", "seconds = 1.5"])
def test_a_bad_setting_is_named(tmp_path, line):
    (tmp_path / "settings.toml").write_text(f"[options]\n{line}\n")
    result = run("play", "--text", "--data-dir", tmp_path)
    assert (result.returncode, "settings.toml" in result.stderr, result.stderr.count("\n")) == (2, True, 1)
