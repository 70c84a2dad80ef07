from functools import partial
from unittest.mock import ANY

import pytest

from tests.command_line import events, run

TEAMS = ("--team", "Foxes:Ann,Ben", "--team", "Owls")


@pytest.fixture
def play(tmp_path):
    (tmp_path / "deck.csv").write_text("term,variants,open\nice cream,gelato,no\n")
    script = ("play", "activity", "--text", "--json", "--clock", "manual", "--data-dir", tmp_path / "data")
    return partial(run, *script)


def test_a_whole_game_in_json_lines(play, tmp_path):
    first_turns = ["five", "two", "ready", "gelato", "three", "one", "/wait 70"]
    later_turns = ["five", "/wait 10", "is it icecream?", "three", "one", "game master, give up"] * 7
    result = play(*TEAMS, "--deck", tmp_path / "deck.csv", "--card-bonus", 2, typed=first_turns + later_turns)
    states = events(result, "state")
    assert [state["phase"] for state in states[:5]] == [
        "choose_card",
        "choose_term",
        "memorise",
        "present",
        "choose_card",
    ]
    assert len(states) == 1 + len(first_turns) + 6 * 5 + 3
    assert events(result)[-1] == {
        "event": "state",
        "phase": "over",
        "minutes_left": None,
        "people": [
            {"id": ANY, "name": name, "team": "Foxes", "child": False, "eyes_free": False} for name in ("Ann", "Ben")
        ],
        "winners": ["Foxes"],
        "turn": "Foxes",
        "positions": {"Foxes": 49, "Owls": 0},
        "players": {"Foxes": ["Ann", "Ben"], "Owls": []},
    }
    secret = {"event": "secret", "to": "Ann", "term": "ice cream", "mode": "explain", "value": 5, "open": False}
    assert events(result, "secret")[6] == secret
    assert events(result, "guess")[0] == {"event": "guess", "verdict": "hit", "heard": "gelato", "who": None}


def test_the_same_seed_and_input_give_the_same_game(play):
    typed = ["four", "two", "/wait 70"]
    one, same, other = (play(*TEAMS, "--seed", seed, typed=typed, fresh=True).stdout for seed in (1, 1, 2))
    assert one == same != other


def test_every_line_gets_one_state_whatever_it_holds(play):
    typed = ["", "/wait", "/wait -1", "/wait nan", "\x1b[2J{0}[bold]", "four " * 5000]
    assert len(events(play(*TEAMS, typed=typed), "state")) == len(typed) + 1


def test_the_end_of_input_saves_and_resume_goes_on(play):
    secret = events(play(*TEAMS, typed=["game master, put Owls on 7", "four", "two", "/wait 25"]), "secret")[-1]
    resumed = play("--resume", typed=["carry on", "game master, time left", "/wait 45"])
    assert events(resumed, "secret") == [secret]
    assert {"event": "say", "text": "45 seconds left."} in events(resumed)
    assert events(resumed)[-1]["positions"] == {"Foxes": 0, "Owls": 7}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--team", "Foxes"], "two, three or four teams"),
        (["--team", "Foxes", "--team", "the foxes"], "sound the same"),
        (["--team", "Foxes:Ann", "--team", "Owls"], "two players"),
        (["--team", "!!", "--team", "Owls"], "letter or a digit"),
        (["--players", "Ann,Ben"], "three"),
        (["--players", "A,B,C", "--team", "Foxes"], "cannot be mixed"),
        (["--deck", "missing.csv"], "missing.csv"),
        (["--card-bonus", "3"], "--card-bonus"),
        (["--seconds", "-1"], "--seconds"),
        (["--nonsense"], "--nonsense"),
        (["--resume"], "no unfinished game"),
    ],
)
def test_bad_input_gets_one_message(play, arguments, cause):
    result = play(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and "Traceback" not in result.stderr


def test_with_no_sound_card_play_says_so_and_goes_on_by_keyboard(tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    result = run("play", *TEAMS, "--json", "--data-dir", tmp_path, typed=["four"], env={"PYTHONPATH": str(tmp_path)})
    assert "no microphone" in events(result, "say")[0]["text"]
    assert "libportaudio2" in result.stderr and len(result.stderr.splitlines()) == 1
    assert events(result)[-1]["phase"] == "choose_term"


def test_abstratus_follows_the_json_contract(tmp_path):
    a_round = [*["ready"] * 3, "/wait 121", "ready", "everyone", "Ann", "nobody"]
    options = ("--players", "Ann,Ben,Cat", "--text", "--json", "--clock", "manual", "--data-dir", tmp_path)
    result = run("play", "abstratus", *options, typed=a_round * 4)
    states, secrets = events(result, "state"), events(result, "secret")
    assert [state["phase"] for state in states[:9]] == [*["deal"] * 3, "build", "vote", *["who_got"] * 3, "deal"]
    assert [state["asking"] for state in states[4:9]] == [None, "Ann", "Ben", "Cat", None]
    assert [secret["to"] for secret in secrets] == ["Ann", "Ben", "Cat"] * 4
    assert (states[-1]["winners"], states[-1]["scores"]) == (["Ann"], {"Ann": 20, "Ben": 8, "Cat": 4})


@pytest.mark.parametrize(("players", "words"), [("A", 9), ("A,B,C,D,E,F,G", 9), ("A,B,C", 5)])
def test_abstratus_refuses_a_bad_table_or_a_small_pile(tmp_path, players, words):
    (tmp_path / "deck.txt").write_text("".join(f"word {number}\n" for number in range(words)))
    result = run("play", "abstratus", "--text", "--players", players, "--deck", tmp_path / "deck.txt")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
