"""The table's lists and secret terms: who gets them, who sees them, and what is kept."""

import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.english import ENGLISH
from tests.host.test_arguments import term
from tests.host.test_evening import NAMED, PHONES, abstratus
from tests.host.test_words import OWN, built_in, dealt, terms_of, texts, words
from tests.table import Table, deck, solo
from voice_host.host.people import Signup
from voice_host.language.request import Arguments, Request, Team
from voice_host.screens.web.lists import of_their_author
from voice_host.store.keeper import Keeper
from voice_host.store.own_terms import load_own_terms

THREE_TEAMS = Signup((*NAMED.teams, Team("Bears", ("Gus", "Hal"))))


def keep_list(table, seat, name, *terms):
    table.effects = []
    request = Request("keep_list", Arguments(text=name), table.id(seat), entries=tuple(deck(*terms)))
    table.session.take_from_phone(request)
    return table


def test_a_list_is_mixed_in_and_its_writer_is_named_once():
    table = keep_list(built_in(), "Ann", "Holiday", *OWN)
    assert "Ann may get a term" in table.said
    assert "Ann may get" not in table.say("game master, only our words").said
    assert table.scene.words == "table's own"
    assert set(texts(dealt(table, 8))) == set(OWN)


def test_a_list_is_chosen_by_its_name_like_a_pack():
    table = keep_list(built_in(), "Ann", "Holiday", *OWN).say("game master, use the sport words")
    assert "the sport words" in table.say("game master, which packs are there").said
    table.say("game master, mix in the holiday words")
    assert set(OWN) < set(texts(dealt(table, 12))) <= terms_of("sport") | set(OWN)


@pytest.mark.parametrize("count", [2, 7, 12])
@pytest.mark.parametrize("lineup", [solo("Ann", "Ben", "Cat"), solo("Ann", "Ben", variant="easy")])
def test_abstratus_deals_from_a_list_of_any_length(lineup, count):
    terms = [f"thing {number}" for number in range(count)]
    table = keep_list(Table(lineup=lineup, game="abstratus"), "Ann", "Things", *terms)
    table.say(*["game master, only our words"] * (count > 2))
    assert {term.text for secret in table.scene.secrets for term in secret.terms} & set(terms)


@pytest.mark.parametrize("variant", ["easy", "hard"])
@pytest.mark.parametrize("seed", range(3))
def test_two_players_build_one_of_their_own_words(variant, seed):
    table = Table(lineup=solo("Ann", "Ben", variant=variant), game="abstratus", seed=seed, new_words=OWN)
    assert {term.text for secret in table.scene.secrets for term in secret.terms} & set(OWN)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("lineup", [NAMED, THREE_TEAMS, solo("Ann", "Ben", "Cat")])
def test_nobody_guesses_a_term_that_they_wrote_or_were_shown(lineup, seed):
    chance, table = random.Random(seed), built_in(lineup, seed=seed, channels=PHONES, stays=True)
    sides = [team.players or (team.name,) for team in lineup.teams]
    known = {f"{name} thing {number}": {name} for side in sides for name in side for number in range(3)}
    for text, (author,) in known.items():
        table.tap("guest_term", author, text=text)
    own, played = set(known), set()
    for _ in range(45):
        if table.phase == "over":
            table.say("play again")
        (secret,) = table.say(chance.choice(["three", "four", "five"])).scene.secrets
        if table.phase == "choose_term":
            for shown in secret.terms:
                known.setdefault(shown.text, set()).add(secret.to)
            (secret,) = table.say(str(chance.randint(1, 6))).scene.secrets
        (term,) = secret.terms
        guessers = {name for side in sides if term.facts["open"] or secret.to in side for name in side} - {secret.to}
        assert term.text not in own or not guessers & known[term.text], term.text
        played.add(term.text)
        table.say("ready", term.text if chance.random() < 0.6 else 60)
        if table.phase == "who_guessed":
            table.say(min(guessers))
    assert len(played & own) >= 3


def test_terms_are_shown_to_their_author_alone_who_can_remove_them():
    table = keep_list(built_in().tap("guest_term", "Ann", text="tuesday soup"), "Ann", "Holiday", "sand", "tent")

    def shown(seat):
        return [one["terms"] for one in of_their_author(table.scene.own_terms, seat and table.id(seat), "", "Ann")]

    assert (shown("Ann"), shown("Ben"), shown(None)) == ([["tuesday soup"], ["sand", "tent"]], [], [])
    table.tap("forget_term", "Ben", text="tuesday soup", names=("Ann",))
    assert "Only the author" in table.tap("forget_list", "Ben", packs=("own:Holiday",)).said
    table.tap("forget_term", "Ann", text="tent", packs=("own:Holiday",))
    assert shown("Ann") == [["tuesday soup"], ["sand"]]
    assert "0 secret terms" in table.say("game master, forget secret term from Ann: tuesday soup").said
    assert table.tap("forget_list", "Ann", packs=("own:Holiday",)).scene.words == "classic"


def test_a_list_is_chosen_by_a_word_of_its_name():
    table = built_in(lineup=NAMED, channels=PHONES)
    keep_list(table, "Ann", "Cornwall 2026", "pasty")
    assert "the Cornwall 2026 words" in table.say("game master, only use the Cornwall list").said


def test_an_undo_brings_back_a_secret_term_that_was_removed():
    table = built_in(lineup=NAMED).say(
        *(f"game master, secret term from Ann: {one}" for one in ("wet dog", "old sock"))
    )
    table.say("game master, forget secret term from Ann: wet dog", "game master, undo")
    assert [term.text for term in table.host.table.evening.guest_terms] == ["wet dog", "old sock"]


def test_two_rivals_who_wrote_a_term_and_its_plural_get_neither():
    table = built_in(lineup=NAMED)
    table.say("game master, secret term from Ann: soggy toast", "game master, secret term from Cat: Soggy toasts")
    assert list(table.host.dialogue.guests().values()) == [{table.id("Ann"), table.id("Cat")}]


def test_a_term_is_replaced_when_its_author_moves_to_the_guessers():
    table = built_in(lineup=Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan", "Eve")))))
    table.say("game master, put the Foxes on 5", "game master, secret term from Cat: soggy toast", "three")
    assert term(table) == "soggy toast"
    assert term(table.say("game master, move Cat to the Foxes")) != "soggy toast"


def test_a_blank_term_is_refused():
    assert "I took none" in built_in().say("game master, secret term from Ann:").said


def test_what_has_not_come_up_is_kept_at_once_for_another_evening(tmp_path):
    with closing(Keeper(tmp_path, ENGLISH)) as keeper:
        built_in(None, save=keeper.save).say("game master, secret term from Ann: tuesday soup")
    with closing(Keeper(tmp_path, ENGLISH)) as keeper:
        table = built_in(save=keeper.save, own_terms=keeper.own_terms)
        assert "tuesday soup" in texts(dealt(table, 4), "Cat", "Dan", "Eve")
    assert load_own_terms(tmp_path).secret == ()


def test_the_first_format_opens(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "store/formats/lists-1", tmp_path, dirs_exist_ok=True)
    own = load_own_terms(tmp_path)
    assert "tuesday soup" in words(abstratus(own_terms=own)).values()
    assert [(one.name, one.entries[0].term.text) for one in own.lists] == [("Holiday", "sand")]
