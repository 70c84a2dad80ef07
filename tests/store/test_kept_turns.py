import json
import stat

import numpy as np
import pytest

from tests.command_line import run
from tests.table import Table
from voice_host.audio.files import read_recording
from voice_host.errors import InputError
from voice_host.store.kept_turns import KeptTurns

SECOND = np.full(16000, 0.1, np.float32)


class Recorded:
    """A game in which a second of sound follows each line."""

    def __init__(self, folder):
        self.table, self.folder, self.warnings = Table(), folder, []
        self.kept = KeptTurns(folder, self.warnings.append)

    def say(self, *lines):
        for line in lines:
            self.table.say(line)
            self.kept.follow(self.table.host)
            self.kept.hear(SECOND)
        return self

    def start(self):
        self.say("three")
        self.say(*["one"] * (self.table.phase == "choose_term"), "ready")
        return self.table.host.listening.term.text

    @property
    def trials(self):
        return [json.loads(line) for file in self.folder.glob("*.jsonl") for line in file.read_text().splitlines()]


def test_a_turn_is_kept_only_when_it_is_over_and_without_its_pauses(tmp_path):
    game = Recorded(tmp_path / "turns")
    term = game.start()
    game.say("a wrong guess", "game master, pause", "private talk", "carry on")
    assert list(game.folder.iterdir()) == []
    (trial,) = game.say(term).trials
    assert (trial["term"], trial["ruling"], trial["version"]) == (term, "hit", 1)
    assert read_recording(game.folder / trial["audio"]).seconds == 3
    assert {stat.S_IMODE(path.stat().st_mode) for path in game.folder.iterdir()} == {0o600}


def test_the_ruling_is_the_tables_last(tmp_path):
    game = Recorded(tmp_path)
    game.start()
    assert [trial["ruling"] for trial in game.say("game master, give up").trials] == ["miss"]
    assert [trial["ruling"] for trial in game.say("game master, count it").trials] == ["hit"]
    game.say(game.start())
    assert [trial["ruling"] for trial in game.trials] == ["hit", "hit"]
    assert len(game.say("game master, undo").trials) == 1


def test_nothing_is_recorded_once_a_game_is_left_in_mid_turn(tmp_path):
    game = Recorded(tmp_path)
    game.start()
    game.say("game master, the other game", "yes")
    recorded = len(game.kept._sound)
    assert (game.say("private talk").table.phase, len(game.kept._sound)) == ("setup", recorded)


def test_a_folder_that_goes_away_does_not_end_the_game(tmp_path):
    game = Recorded(tmp_path / "turns")
    term = game.start()
    game.folder.rmdir()
    assert game.say(term).table.phase == "choose_card"
    assert "not kept" in game.warnings[0]


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="Give another folder"):
        KeptTurns(tmp_path / "file" / "turns", print)


def test_judge_sums_a_folder_up(tmp_path):
    turns = [("cat", "hit"), ("dog", "hit"), ("dog", "miss")]
    for number, (heard, ruling) in enumerate(turns):
        trial = {"id": number, "term": "cat", "heard": heard, "ruling": ruling, "version": 1}
        (tmp_path / f"{number}.jsonl").write_text(json.dumps(trial))
    result = run("judge", "--trials", tmp_path)
    assert [json.loads(line)["ruling"] for line in result.stdout.splitlines()] == ["hit", "hit", "miss"]
    assert result.stderr == (
        "Turns that the table counted: 2, of which the host counts 1, asks about 0 and passes over 1.\n"
        "Turns that it did not: 1, of which the host counts 0, asks about 0 and passes over 1.\n"
    )
