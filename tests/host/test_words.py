"""Packs, easier terms for one player, and mixing in the table's own."""

import pytest

from tests.host.test_evening import NAMED, PHONES, THINGS, abstratus, miss, play_round
from tests.table import Table, deck, solo
from voice_host.decks import packs
from voice_host.decks.reader import read_deck
from voice_host.games.activity.deck import BUILT_IN

OWN = ("grandad's shed", "aunt mabel", "the caravan of doom", "tuesday soup")


def terms_of(*names, game="activity"):
    return {entry.term.text for entry in packs.entries(game, names)}


def built_in(lineup=NAMED, **options):
    return Table(read_deck(BUILT_IN), lineup, own_decks=frozenset(), **options)


def dealt(table, turns):
    """Each presenter with their term, from the second space on."""
    found = []
    table.say("game master, put the Foxes on 1", "game master, put the Owls on 2")
    for _ in range(turns):
        (secret,) = table.say("four").scene.secrets
        found.append((secret.to, secret.terms[0]))
        table.say("ready", 60)
    return found


def texts(found, *presenters):
    return [term.text for name, term in found if name in presenters or not presenters]


@pytest.mark.parametrize(
    ("line", "chosen"),
    [
        ("use the Christmas words", ["christmas"]),
        ("can we have animal and food words", ["animals", "food"]),
        ("the kids are six and nine", ["young-children", "older-children"]),
        ("our children are 9 and 11", ["older-children"]),
    ],
)
def test_packs_are_chosen_by_voice_in_a_game_or_before_it(line, chosen):
    for table in (built_in().say(f"game master, {line}"), built_in(None).say(f"game master, {line}", "two teams")):
        found = texts(dealt(table, 8))
        assert set(found) <= terms_of(*chosen)
        assert all(set(found) & terms_of(pack) for pack in chosen)


def test_a_choice_of_words_can_be_undone():
    table = built_in().say("game master, use the sport words", "game master, undo")
    assert set(texts(dealt(table, 3))) <= terms_of("classic")


def test_one_child_gets_pictures_and_the_rest_do_not():
    found = dealt(built_in().say("game master, Ben is six"), 8)
    assert all(bool(term.picture) == (name == "Ben") for name, term in found)
    assert set(texts(found, "Ben")) <= terms_of("young-children")


def test_own_terms_come_early_among_a_pack_and_do_not_repeat():
    found = texts(dealt(Table(deck(*OWN), NAMED, packs=("food",)), 12))
    assert set(OWN) < set(found[:7])
    assert len(set(found)) == 12


def test_a_deck_alone_stays_alone_and_the_host_says_when_it_starts_again():
    table, said = (
        Table(deck(*THINGS[:3]), NAMED).say("game master, put the Foxes on 1", "game master, put the Owls on 1"),
        [],
    )
    for _ in range(7):
        said.append("starts again" in table.say("three").said)
        assert table.scene.secrets[0].terms[0].text in THINGS
        table.say("ready", 60)
    assert said == [False, False, False, True, False, False, True]


def test_when_the_classic_terms_are_used_up_the_other_packs_follow():
    table = Table(read_deck(BUILT_IN)[::55], NAMED, own_decks=frozenset())
    assert len(set(texts(dealt(table, 16)))) == 16


def test_a_guests_term_is_kept_secret_and_never_dealt_to_their_side():
    table = built_in(channels=PHONES)
    for author, term in zip(("Ann", "Ben", "Cat", "Dan"), OWN, strict=True):
        table.tap("guest_term", author, text=term)
        assert term not in f"{table.said} {table.scene}"
    found = dealt(table, 10)
    assert set(texts(found, "Ann", "Ben")) & set(OWN) == set(OWN[2:])
    assert set(texts(found, "Cat", "Dan", "Eve")) & set(OWN) == set(OWN[:2])


def test_a_term_waits_until_its_author_has_a_team():
    table = built_in(None).say("game master, secret term from Zoe: tuesday soup", "two teams")
    assert "Zoe must wait" in table.said
    assert "tuesday soup" not in texts(dealt(table, 4))
    assert "tuesday soup" in texts(dealt(table.say("game master, Zoe joins the Foxes"), 4), "Owls")


def test_a_swap_stays_in_the_pack():
    table = miss(built_in(packs=("travel",))).say("three", "one", "game master, swap the term")
    assert table.scene.secrets[0].terms[0].text in terms_of("travel")


def words(table):
    return {secret.to: secret.terms[0].text for secret in table.scene.secrets}


@pytest.mark.parametrize("seed", range(5))
def test_abstratus_deals_a_guests_word_to_somebody_else(seed):
    table = abstratus(seed=seed).say("game master, secret word from Ann: tuesday soup")
    found = words(play_round(table, *["nobody"] * 3))
    assert "tuesday soup" in (found["Ben"], found["Cat"])


def test_childrens_abstratus_deals_what_a_child_knows():
    table = Table(lineup=solo("Ann", "Ben", "Cat", variant="children"), game="abstratus")
    for _ in range(4):
        assert set(words(table).values()) <= terms_of("young-children", "older-children", game="abstratus")
        play_round(table, *["nobody"] * 3)


def test_abstratus_takes_a_pack_at_once_and_says_if_it_lacks_one():
    table = abstratus().say("game master, use the Christmas words", "game master, Ann is five")
    found = words(table)
    assert found.pop("Ann") in terms_of("young-children", game="abstratus")
    assert set(found.values()) <= terms_of("christmas", game="abstratus")
    assert "don't have those" in table.say("game master, use the sport words").said
