"""A table that cheers and falls quiet has got the term, though the host may not have heard it."""

import pytest

from tests.table import Table
from voice_host.language.listening import Guess
from voice_host.language.matching.matcher import Verdict


def in_a_turn():
    return Table().say("three", "one", "ready", 5, "a wrong guess")


@pytest.mark.parametrize("cheer", ["Yay!", "Yes! That's it!", "yes yes yes", "Woohoo, we got it"])
def test_it_asks_within_three_seconds_and_a_yes_counts(cheer):
    table = in_a_turn().say(cheer)
    assert table.said == ""
    assert (table.say(2).said, table.phase) == ("Did you get it?", "confirm")
    assert "Forward 3" in table.say("yes").said or "3 on" in table.said


def test_a_no_costs_no_time():
    table = in_a_turn().say("That's it!", 2)
    left = table.host.dialogue.clock.remaining
    table.say(8, "no")
    assert (table.phase, table.host.dialogue.clock.remaining) == ("present", left)


@pytest.mark.parametrize(
    "lines",
    [["yes"], ["yes, keep going"], ["no, that's not it"], ["that's it but longer"], ["yay", 1, "is it a horse"]],
)
def test_encouragement_and_more_guessing_get_no_question(lines):
    assert (in_a_turn().say(*lines, 5).said, in_a_turn().say(*lines, 5).phase) == ("", "present")


def test_talk_that_is_not_yet_judged_puts_the_question_off():
    table = in_a_turn().say("yay")
    table.host.advance(1.0, hears_talk=True)
    assert table.say(5).phase == "present"


@pytest.mark.parametrize(
    ("heard", "is_loud", "phase"), [("", True, "confirm"), ("yes", True, "confirm"), ("horse", True, "present")]
)
def test_a_roar_is_a_cheer_but_a_shouted_guess_is_not(heard, is_loud, phase):
    table = in_a_turn()
    table.host.take_report(Guess(table.host.table.step, Verdict.MISS, heard, 0, 1, is_loud=is_loud))
    assert table.say(2).phase == phase


def test_it_asks_twice_a_turn_at_most():
    table = in_a_turn().say("yay", 2, "no", 1, "yay", 2, "no", 1)
    assert table.say("yay", 3).phase == "present"
