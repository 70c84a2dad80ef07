"""The end of a game."""

import pytest

from tests.host.test_arguments import guessed, term
from tests.host.test_words import built_in
from voice_host.host.options import Preferences

PLAYERS = ("Ann", "Ben", "Cat", "Dan", "Eve")


def won(table):
    """The Foxes get one and lead all the way, the Owls miss one, and the Foxes get the last."""
    guessed(table).present().say(60, "game master, put the Foxes on 47")
    return table.say(12, term(table.present()))


def test_it_has_a_fanfare_a_word_for_the_losers_and_everybody_once_in_about_twenty_seconds():
    table = won(built_in(stays=True))
    awards = " ".join(table.scene.awards)
    assert "win" in table.tones and "Owls" in table.said and table.said.endswith("?")
    assert [awards.count(name) for name in PLAYERS] == [1] * 5
    assert all(award in table.said for award in table.scene.awards) and len(table.said.split()) < 85


def test_a_team_that_had_only_not_had_its_turn_made_no_comeback():
    table = guessed(built_in(stays=True), "five").say("game master, put the Owls on 48")
    assert "comeback" not in " ".join(guessed(table).scene.tally) and table.scene.winners == ("Owls",)


def test_a_brief_host_stays_brief():
    table = won(built_in(stays=True, preferences=Preferences(talk="brief")))
    assert len(table.said.split()) < 30 and table.scene.awards


@pytest.mark.parametrize(("answer", "goes_on"), [("one more!", True), ("no, it's bedtime", False)])
def test_it_offers_another_game(answer, goes_on):
    table = won(built_in(stays=True)).say(answer)
    assert (table.phase == "choose_card", table.host.is_done) == (goes_on, not goes_on)


def test_another_game_that_is_named_is_not_the_same_again():
    table = won(built_in(stays=True)).say("Go on then, but let's have the sculpting one this time.")
    assert "Let's play Activity" not in table.said and table.phase == "setup"
