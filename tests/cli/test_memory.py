"""What is known on a later evening, and what is not once it has been forgotten."""

import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.command_line import events, run

TEAMS = ("activity", "--team", "Foxes:Zelda,Quentin", "--team", "Owls:Xavier,Yolanda")
WIN = ["game master, put the Owls on the finish", "yes"]


def play(folder, *typed, options=TEAMS):
    return run(
        "play", *options, "--text", "--json", "--clock", "manual", "--seed", 1, "--data-dir", folder, typed=typed
    )


def said(result):
    return " ".join(event["text"] for event in events(result, "say"))


def positions(result):
    return events(result, "state")[-1]["positions"]


def test_a_group_that_comes_back_is_greeted_and_strangers_are_not(tmp_path):
    assert "Last time" not in said(play(tmp_path, *WIN))
    assert said(play(tmp_path)).count("the Owls won at Activity") == 1
    strangers = ("activity", "--team", "Reds:Al,Bo", "--team", "Blues:Cy,Di")
    assert "Last time" not in said(play(tmp_path, options=strangers))
    asked = said(play(tmp_path, "game master, who won last time?", options=strangers))
    assert "Owls won" in asked and "the Owls on 49 and the Foxes on 0" in asked


def test_the_all_time_tally_and_a_record_that_falls(tmp_path):
    def with_a_guess_after(seconds):
        return said(play(tmp_path, "three", "two", "ready", f"/wait {seconds}", "game master, count it", *WIN))

    assert ["record" in with_a_guess_after(seconds) for seconds in (20, 30, 8)] == [False, False, True]
    asked = said(play(tmp_path, "game master, the all-time tally", "game master, what's the record?"))
    assert "the Owls, 3" in asked and "8 seconds" in asked


def test_a_game_that_a_mistaken_yes_left_is_resumed(tmp_path):
    play(tmp_path, "game master, put the Foxes on 20", "game master, new game", "yes")
    assert positions(play(tmp_path, options=["--resume"]))["Foxes"] == 20


def test_of_several_unfinished_games_the_host_asks_which(tmp_path):
    for space in (11, 22):
        play(tmp_path, f"game master, put the Foxes on {space}")
    asking = ["game master, let's finish last week's game"]
    assert "2 unfinished games" in said(play(tmp_path, *asking, options=()))
    assert positions(play(tmp_path, *asking, "no", "yes", options=()))["Foxes"] == 11


def test_an_unfinished_game_is_chosen_by_its_game_or_its_teams(tmp_path):
    play(tmp_path, "ready", options=("abstratus", "--players", "Al,Bo,Cy"))
    play(tmp_path, "game master, put the Reds on 7", options=("activity", "--team", "Reds", "--team", "Blues"))
    play(tmp_path, "game master, put the Foxes on 11")
    chosen = play(tmp_path, "game master, let's finish last week's game", "the Abstratus one", options=())
    assert events(chosen, "state")[-1]["scores"] == {"Al": 0, "Bo": 0, "Cy": 0}
    assert positions(play(tmp_path, "game master, finish the game with the Reds", options=()))["Reds"] == 7


def test_last_weeks_wins_are_not_this_evenings(tmp_path):
    play(tmp_path, "game master, put the Owls on 9", "game master, new game", "yes", "game master, put the Foxes on 5")
    with closing(sqlite3.connect(tmp_path / "journal.sqlite")) as journal, journal:
        won = "json_set(moment, '$.house.earlier[0].winners', json_array(json_extract(setup, '$.sides[0].id')))"
        journal.execute(f"UPDATE moments SET moment = (SELECT {won} FROM games WHERE id = 2) WHERE game = 2")
    assert "1 win" in said(play(tmp_path, "game master, the tally", options=["--resume"]))
    with closing(sqlite3.connect(tmp_path / "journal.sqlite")) as journal, journal:
        journal.execute("UPDATE games SET begun = datetime(begun, '-7 days')")
    assert "Nobody has won" in said(play(tmp_path, "game master, the tally", options=["--resume"]))


def test_forget_all_leaves_nothing_about_anybody(tmp_path):
    told = ["Zelda is blind", "Quentin is seven", "Xavier can't mime", "secret term from Zelda: moon cheese"]
    play(
        tmp_path,
        *(f"game master, {line}" for line in told),
        *WIN,
        options=(*TEAMS, "--phones", "--address", "127.0.0.1"),
    )
    run("token", "--data-dir", tmp_path)
    (tmp_path / "devices.json").write_text('{"version": 1, "keys": {"esphome://kitchen:6053": "Zelda"}}')

    def found():
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir()).lower()
        return [word for word in (b"zelda", b"quentin", b"xavier", b"moon cheese", b"token") if word in stored]

    assert len(found()) == 5
    assert run("forget", "--all", "--data-dir", tmp_path).returncode == 0
    assert not found()


def test_a_game_that_cannot_be_replayed_blocks_nothing(tmp_path):
    for _ in range(2):
        play(tmp_path, "three", "two", "ready", "game master, count it", *WIN)
    with closing(sqlite3.connect(tmp_path / "journal.sqlite")) as journal, journal:
        assert journal.execute("UPDATE moves SET kind = 'Nonsense' WHERE game = 1").rowcount
    listed = run("history", "--data-dir", tmp_path)
    assert listed.returncode == 0 and "won by Owls" in listed.stdout.splitlines()[-1]
    assert positions(play(tmp_path)) == {"Foxes": 0, "Owls": 0}
    assert run("history", "forget", 1, "--data-dir", tmp_path).stdout == "Games forgotten: 1.\n"


def test_the_history_is_listed_where_nothing_can_be_written(tmp_path):
    play(tmp_path, *WIN)
    listed = subprocess.run(
        [sys.executable, "-m", "voice_host", "history", "--data-dir", tmp_path],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert "won by Owls" in listed.stdout, listed.stderr
