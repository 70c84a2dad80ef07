from dataclasses import replace

import pytest

from tests.table import ANIMAL_LOVER, Table, deck
from voice_host.host.options import Preferences


@pytest.mark.parametrize("said", [["game master, got it"], [60, "game master, we got it"]], ids=["running", "last"])
def test_got_it_counts_the_running_or_last_turn(said):
    table = Table().present().say(*said)
    assert (table.positions, table.turn) == ((3, 0), "Owls")
    assert table.say("game master, count it").positions == (3, 0)


def test_counting_a_missed_open_round_asks_who_got_it():
    table = Table(deck(ANIMAL_LOVER, red=True)).present().say(60, "game master, count it")
    assert table.phase == "who_guessed"
    assert (table.say("Owls").positions, table.turn) == ((2, 4), "Owls")


@pytest.mark.parametrize("before", [[], ["animal lover"]], ids=["running", "last"])
def test_a_foul_voids_the_running_or_last_turn(before):
    table = Table().present().say(*before, "game master, foul")
    assert (table.positions, table.turn, table.phase) == ((0, 0), "Owls", "choose_card")


def test_undo_can_be_repeated_back_to_the_start():
    table = Table().present().say("animal lover").present("five").say("animal lover")
    assert (table.say("game master, undo").positions, table.turn) == ((3, 0), "Owls")
    assert (table.say("game master, undo").positions, table.turn) == ((0, 0), "Foxes")
    assert "nothing" in table.say("game master, undo").said


def test_a_win_can_be_taken_back():
    table = Table(stays=True).say("game master, put the Foxes on 47").present().say("animal lover", "game master, foul")
    assert (table.phase, table.positions, table.scene.winners) == ("choose_card", (47, 0), ())


def test_giving_up_ends_the_turn_unguessed():
    table = Table().present().say("animal friend", "game master, give up")
    assert (table.positions, table.turn, table.phase) == ((0, 0), "Owls", "choose_card")


@pytest.mark.parametrize(
    "command", ["got it", "foul", "give up", "undo", "put the Foxes on sixty", "put the Emus on 3"]
)
def test_a_command_that_cannot_apply_is_answered_and_changes_nothing(command):
    table = Table().say(f"game master, {command}")
    assert table.said
    assert (table.positions, table.turn, table.phase) == ((0, 0), "Foxes", "choose_card")


def test_a_pause_stops_the_clock_and_the_guessing():
    table = Table().present().say(15, "game master, pause", 500, "animal lover")
    assert table.phase == "paused"
    table.say("game master, carry on")
    assert (table.phase, table.scene.clock.remaining) == ("present", 45)


@pytest.mark.parametrize(
    ("command", "answer"),
    [("where are we", "Owls on 12"), ("time left", "45 seconds"), ("help", "undo"), ("the rules", "buzzer")],
)
def test_questions_are_answered_and_change_nothing(command, answer):
    table = Table().say("game master, put the Owls on twelve").present().say(15, f"game master, {command}")
    assert answer in table.said
    assert (table.phase, table.scene.clock.remaining) == ("present", 45)


def test_repeat_says_the_same_again():
    table = Table()
    first = table.said
    assert table.say("game master, repeat").said == table.say("game master, say that again").said == first


def test_speed_volume_and_time_change_at_once_and_are_remembered():
    table = Table().present().say("game master, slower", "game master, louder", "game master, more time")
    assert table.scene.clock.remaining == 75
    remembered = replace(table.host.table.preferences, people={}, last_lineup=None)
    assert remembered == Preferences(speed=0.8, volume=1.0, turn_seconds=75)


def test_stopping_asks_once():
    table = Table().present().say("game master, stop the game", 100)
    assert (table.phase, table.host.is_done) == ("confirm", False)
    assert table.say("no").phase == "present"
    assert table.say("game master, stop the game", "yes").host.is_done


def test_a_command_may_follow_the_wake_words_after_a_breath():
    assert Table().say("game master", 2, "stop the game").phase == "confirm"
    assert Table().say("game master", 6, "stop").phase == "choose_card"


def test_chat_is_ignored_and_the_question_comes_again_later():
    table = Table()
    assert not table.say("could somebody pass the crisps").said
    assert "five" in table.say(30).said
