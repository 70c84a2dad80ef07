import pytest

from tests.simulated_room.game import EVERYTHING
from tests.table import TEAMS
from tests.transcription import transcribe

pytestmark = pytest.mark.models


@pytest.fixture
def game(start, tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\nlighthouse,no\nbanana,no\n")
    game = start("activity", TEAMS, deck=tmp_path / "deck.csv", echo=-10)
    game.type("game master, put the Foxes on one", "game master, put the Owls on nine")
    return game


def test_the_host_does_not_obey_its_own_example_of_a_command(game):
    game.type("three", "ready")
    game.wait_for_the_host()
    start, before, game.aloud = game.room.position, game.state["positions"], EVERYTHING
    game.simulation.session.take_wait(70)
    assert game.until(lambda: any("game master, count it" in line for line in game.lines), 20)
    lines = len(game.lines)
    game.wait_for_the_host()
    game.wait(2.5)
    assert "master" in transcribe(game.heard("loudspeaker", start))
    assert (game.state["phase"], game.state["positions"]) == ("choose_card", before)
    assert not any("counts" in line for line in game.lines[lines - 1 :])


def test_an_answer_over_the_rules_is_taken_and_cuts_them_short(game):
    game.wait_for_the_host()
    start, game.aloud = game.room.position, EVERYTHING
    game.type("game master, the rules")
    assert "wins" in game.lines[-1] + game.lines[-2]
    game.wait(3)
    game.speak("I'll take a five.")
    assert game.until(lambda: game.state["phase"] == "memorise", 5)
    game.wait_for_the_host()
    played = transcribe(game.heard("loudspeaker", start))
    assert "space" in played
    assert "wins" not in played
