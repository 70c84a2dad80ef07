import re

import pytest

from tests.simulated_room.game import EVERYTHING
from tests.table import TEAMS
from tests.transcription import transcribe
from voice_host.host.messages import Fault

pytestmark = pytest.mark.models

SPELLING_WORDS = ("orange", "peter", "tango")


def test_the_secret_is_said_and_spelled_in_the_earpiece_alone_and_again_after_a_fault(start, tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\ncomputer,no\n")
    game = start("activity", TEAMS, deck=tmp_path / "deck.csv", earpiece=True)
    game.type("game master, put the Foxes on one", "game master, put the Owls on nine")
    game.wait_for_the_host()
    game.aloud = EVERYTHING

    def in_the_ear_after(line):
        start = game.room.position
        game.type(line)
        game.wait_for_the_host()
        return transcribe(game.heard("earpiece", start))

    assert "computer" in in_the_ear_after("three")
    game.simulation.session.take_report(Fault("earpiece"))
    game.wait_for_the_host()
    game.simulation.session.take_report(Fault("earpiece", mended=True))
    assert "computer" in in_the_ear_after("carry on")
    assert game.state["phase"] == "memorise"
    spelled = in_the_ear_after("game master, spell the term")
    assert sum(word in spelled for word in SPELLING_WORDS) >= 2, spelled  # a transcript may get any one of them wrong
    heard = transcribe(game.heard("loudspeaker"))
    assert re.search(r"lost the ear ?piece.* please check", heard), heard
    assert not any(word in heard for word in ("computer", *SPELLING_WORDS))
