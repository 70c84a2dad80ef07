from tests.store.test_journal import evening
from tests.table import Table

SERVING = {"lineup": None, "game": None, "serves": True, "stays": True}


def test_it_ignores_all_talk_until_it_is_called():
    table = Table(**SERVING).say("let's play", "two teams", "Activity", "yes")
    assert (table.phase, table.said, table.scene.heard) == ("waiting", "", "")
    assert "How many players" in table.say("Game master, let's play Abstratus").said


def test_it_goes_back_to_waiting_after_a_game_or_when_everybody_has_left():
    table = Table(**SERVING).say(
        "game master, let's play", "two teams", "game master, put the Owls on the finish", "yes"
    )
    assert (table.say("goodbye").phase, table.host.is_done) == ("waiting", False)
    assert table.say("game master, let's play", 170).phase == "setup"
    assert (table.say(20).phase, table.said) == ("waiting", "")


def test_a_stopped_or_deserted_game_can_be_carried_on(tmp_path):
    with evening(tmp_path, **SERVING) as table:
        table.say("game master, let's play", "two teams").present().say("animal lover", "game master, stop", "yes")
        assert (table.phase, table.say("game master, carry on").positions) == ("waiting", (3, 0))
        assert table.present().say("animal lover", 2000).phase == "waiting"
        assert table.say("game master, carry on").positions == (2, 3)
