"""Settings and arguments as people get them wrong."""

import pytest

from tests.command_line import events, run

PLAY = ("play", "activity", "--team", "Foxes", "--team", "Owls", "--text", "--json")


def test_a_tilde_in_the_settings_is_the_home_folder(tmp_path):
    (tmp_path / "words.txt").write_text("teapot\n")
    (tmp_path / "settings.toml").write_text('[options]\ndeck = "~/words.txt"\n')
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    assert events(run(*PLAY, "--data-dir", tmp_path, typed=["three"], env=home), "secret")[0]["term"] == "teapot"


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        ("[option]\nphones = true", "Did you mean 'options'?"),
        ("[table]\nturn_second = 30", "Did you mean 'turn_seconds'?"),
        ('[options]\ndeck = "C:\\Users\\Ann\\words.csv"', "single"),
        ('[options]\ndeck = "C:\\Games\\words.csv"', "single"),
        ('[options]\ndeck = "C:\\new\\terms.csv"', "single"),
    ],
)
def test_a_slip_in_the_settings_is_named_with_its_cure(tmp_path, settings, hint):
    (tmp_path / "settings.toml").write_text(settings)
    result = run(*PLAY, "--data-dir", tmp_path)
    assert (result.returncode, hint in result.stderr) == (2, True)


@pytest.mark.parametrize("option", ["--team", "--eyes-free-for", "--deck", "--strictness", "--seed"])
def test_an_error_does_not_echo_an_endless_argument(tmp_path, option):
    result = run(*PLAY, option, "x" * 5000, "--data-dir", tmp_path)
    assert (result.returncode, len(result.stderr) < 1000) == (2, True)


def test_history_writes_nothing(tmp_path):
    run(*PLAY, "--data-dir", tmp_path, typed=["game master, put the Owls on 49", "yes"])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    tmp_path.chmod(0o555)
    assert "won by Owls" in run("history", "show", "1", "--data-dir", tmp_path).stdout
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
