"""Fouls that are shouted, votes, replays, and rulings that are withdrawn."""

import pytest

from tests.host.test_evening import NAMED, PHONES
from tests.host.test_words import built_in
from tests.table import Table, deck, solo
from voice_host.host.messages import Hush


def term(table):
    return table.scene.secrets[0].terms[0].text


def guessed(table, pile="three"):
    return table.say(term(table.present(pile)))


@pytest.mark.parametrize(("answer", "space"), [("yes", 0), ("no", 3)])
def test_a_shout_of_foul_makes_no_sound_and_is_put_to_the_table_after_the_turn(answer, space):
    table = Table().present().say("Foul!")
    assert (table.phase, table.said, table.tones) == ("present", "", []) and Hush() not in table.effects
    assert "foul" in table.say("animal lover").said and table.positions == (0, 0)
    assert (table.say(answer).positions[0], table.turn) == (space, "Owls")


def test_a_shout_of_foul_stays_a_guess():
    assert Table(deck("foul ball")).present().say("Foul ball!").positions == (3, 0)


@pytest.mark.parametrize(
    ("hands", "space"), [("three to two", 3), ("three to one against", 0), ("yes", 3), ("no", 0), ("it's a tie", 0)]
)
def test_a_show_of_hands_decides_whether_the_last_turn_counts(hands, space):
    table = Table(lineup=NAMED).present().say(60, "game master, can we vote on it?")
    assert "Does the last one count?" in table.said
    assert (table.say(hands).positions[0], table.phase) == (space, "choose_card")


def test_a_vote_on_a_foul_asks_that_and_ready_is_no_ruling():
    table = guessed(Table(lineup=NAMED)).say("game master, can we vote on whether that was a foul?")
    assert "Was that a foul?" in table.said and table.say("yes").positions == (0, 0)
    assert Table().present().say("Foul!", "animal lover", "ready").turn == "Foxes"


def test_a_question_of_the_hosts_is_put_to_the_vote_even_after_a_no():
    table = guessed(built_in(lineup=NAMED)).say("let them go again")
    assert "again" in table.say("Hmm, half of us say no. Let's do a show of hands").said and table.phase == "confirm"


def test_each_phone_has_one_vote_and_a_majority_ends_it():
    table = Table(lineup=NAMED, channels=PHONES).present().say(60).tap("vote", "Ann")
    for seat in ("Ann", "Ann", "Ben"):
        assert table.tap("meant", seat).positions[0] == 0
    assert "3 to 1" in table.tap("not_meant", "Cat").tap("meant", "Dan").said and table.positions[0] == 3


def test_a_vote_that_not_all_join_is_counted_in_the_end():
    table = Table(lineup=NAMED, channels=PHONES).present().say(60).tap("vote", "Ann").tap("meant", "Ann")
    assert table.say(46).positions[0] == 3


@pytest.mark.parametrize(("hands", "positions"), [("four to one", (4, 0)), ("no", (2, 4))])
def test_a_vote_says_who_got_an_open_round(hands, positions):
    table = Table(deck("animal lover", red=True), NAMED).present().say("animal lover", "game master, let's have a vote")
    assert table.said.count("Was it the Foxes?") == 1
    foxes, owls = table.say(hands).positions
    assert (foxes > 0, owls > 0, foxes > owls) == (True, positions[1] > 0, positions[0] > positions[1])


def test_a_vote_that_is_asked_for_beside_something_else_is_announced_once():
    table = Table(lineup=NAMED).present().say(60)
    assert table.say("game master, let's vote on it, and what's the score?").said.count("A vote!") == 1


def test_a_coin_can_fall_either_way_and_settles_an_open_round():
    leaders = set()
    for seed in range(8):
        table = (
            Table(deck("animal lover", red=True), seed=seed).present().say("animal lover", "game master, toss a coin")
        )
        leaders.add(leader := "Foxes" if table.positions[0] > table.positions[1] else "Owls")
        assert f"The coin says: the {leader}." in table.said
    assert len(leaders) == 2


@pytest.mark.parametrize("waited", [10, 60])
def test_a_turn_is_played_again_with_a_new_term(waited):
    first = term(table := built_in().present())
    table.say(waited, "game master, let them go again")
    table.present() if table.phase == "choose_card" else table.say("ready")
    assert (table.turn, table.scene.clock.remaining) == ("Foxes", 60) and term(table) != first


def test_a_replay_keeps_the_first_term_secret_and_can_be_taken_back():
    first = term(table := built_in().present())
    assert first not in table.say("game master, let them go again").said
    assert (term(table.say("game master, undo")), table.phase) == (first, "memorise")


def test_a_foul_is_scrapped_turns_later_and_those_turns_stand():
    table = guessed(built_in()).say("game master, foul")
    assert guessed(table, "four").positions == (0, 4)
    assert table.say("game master, scrap the foul").positions == (3, 4)
    assert table.say("game master, undo").positions == (0, 4)


def test_a_foul_that_cut_an_earlier_turn_short_is_not_said_to_be_scrapped():
    table = guessed(built_in().present().say("game master, foul"))
    assert "can't replay" in table.say("game master, scrap the foul").said


def test_a_hit_that_the_presenter_is_said_to_have_spoken_is_replayed():
    first = term(table := built_in(lineup=NAMED, confirm=True).present())
    table.say(first, "no, Ann said it herself")
    assert "new term" in table.said


def test_an_abstratus_result_is_corrected_afterwards():
    def played(for_maya):
        table = Table(lineup=solo("Maya", "Noor", "Ben", variant="full"), game="abstratus")
        return table.say(*["ready"] * 3, "game master, we're done", "ready", for_maya, "nobody", "nobody")

    assert played("Ben").say("game master, Noor got Maya's too").positions == played("everyone").positions
    assert played("everyone").say("game master, Noor didn't get Maya's").positions == played("Ben").positions
    assert played("Ben").positions != played("everyone").positions
    for correction in ("Ben and Noor both got Maya's", "everyone got Maya's"):
        assert played("Ben").say(f"game master, {correction}", "yes").positions == played("everyone").positions
    assert played("Ben").say("game master, it was Noor who got Maya's, not Ben").positions == played("Noor").positions
