import pytest

from tests.host.test_abstratus import abstratus, built, words_of
from tests.table import ANIMAL_LOVER, Table, deck, solo
from voice_host.host.people import Signup
from voice_host.language.request import Team

NAMED = Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan"))))


def modes_on_start(table):
    return [term.facts["mode"] for term in table.say("three").scene.secrets[0].terms][:3]


def test_drawing_and_miming_become_spoken_for_the_team_of_a_player_who_cannot_see():
    assert modes_on_start(Table(lineup=NAMED, eyes_free_for=("ben",))) == ["telegram", "explain", "roleplay"]
    assert modes_on_start(Table(lineup=NAMED, eyes_free_for=("Cat",))) == ["draw", "explain", "mime"]


def test_open_rounds_are_spoken_for_every_team():
    table = Table(deck(ANIMAL_LOVER, red=True), NAMED, eyes_free_for=("Cat",))
    assert modes_on_start(table) == ["telegram", "explain", "roleplay"]


@pytest.mark.parametrize(("number", "rule"), [("one", "single words"), ("three", "you are the term")])
def test_each_spoken_challenge_has_its_rule_and_its_fouls(number, rule):
    table = Table(eyes_free=True).say("three", number)
    assert rule in table.said and "foul" in table.said
    assert rule in table.say("game master, the rules").said


def test_eyes_free_play_is_asked_for_by_voice_and_remembered():
    preferences = Table(lineup=NAMED).say("game master, Ann can't see").host.table.preferences
    assert "telegram" in modes_on_start(Table(lineup=NAMED, preferences=preferences))


def test_a_players_time_is_stretched_or_switched_off_and_remembered():
    table = Table(lineup=NAMED).present().say(10, "game master, give Ben ten times the time")
    assert table.scene.clock.remaining == 590
    assert "that far" in table.say("game master, give Ben more time").said
    assert table.say("game master, give up").present().scene.clock.total == 60
    preferences = table.say("game master, no clock for Ann").host.table.preferences
    assert Table(lineup=NAMED, preferences=preferences).say("three", "one", 999, "ready", 999).phase == "present"


def test_the_slowest_builder_sets_the_clock():
    table = abstratus().say("game master, double time for Cat", *["ready"] * 4)
    assert table.scene.clock.total == 240


def test_talkativeness_changes_how_much_is_said():
    def words_said(*requests):
        return len(Table().say(*requests).present().say("animal lover").said.split())

    assert words_said("game master, talk less") < words_said() < words_said("game master, talk more")


def test_whats_ahead_names_each_landing_space():
    said = Table().say("game master, put the Foxes on 45", "game master, what's ahead").said
    assert "4 more" in said and "3 leads to 48" in said and "win" in said


def test_spell_that_spells_a_term_only_once_it_is_no_secret():
    table = Table().present()
    assert not table.say("game master, spell that").said
    assert "A. N. I. M. A. L." in table.say("animal lover", "game master, spell that").said


def test_what_can_i_say_lists_the_choices():
    assert "three, four or five" in Table().say("game master, what can I say").said


@pytest.mark.parametrize(("game", "guess"), [("Activity", "is it a sand castle"), ("Abstratus", "number two")])
def test_the_tutorial_ends_with_a_practice_turn_and_leads_to_set_up(game, guess):
    table = Table(lineup=None, game=None).say("teach me", game, "next")
    assert table.tones == ["start", "half_time", "ten_seconds", "hit", "buzzer"]
    assert "practise" in table.say("next", "next").said
    assert (table.say(guess).tones, "how many" in table.said.lower()) == (["hit"], True)


def test_the_tutorial_can_come_before_a_game_that_is_already_set_up():
    assert Table(tutorial=True).say("next", "next", "next", 41).phase == "choose_card"


def test_abstratus_has_a_touch_tour_and_a_vote_aloud_after_the_others():
    table = abstratus(solo("Ann", "Ben", "Cat"), eyes_free_for=("Ben",))
    words = {name: word for name, (word,) in words_of(table).items()}
    assert "touch tour" in built(table).said
    assert "Ben will vote aloud" in table.say("ready").said
    assert "twice" in table.say("ready", words["Ben"]).said
    table.say(words["Cat"], "game master, undo", words["Ann"], words["Cat"])
    assert table.say("nobody", "nobody", "nobody").positions == (1, 4, 1)
