import csv
from collections import Counter
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.english import ENGLISH, match
from voice_host.decks.reader import read_deck
from voice_host.games.activity.deck import BUILT_IN, board, make_cards
from voice_host.games.activity.rules.pieces import SLOT_MODES, VALUES
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Entry, Term

ROWS = list(csv.DictReader(BUILT_IN.read_text(encoding="utf-8").splitlines()))


def letters(text):
    return list(filter(str.isalnum, text))


def test_the_board_has_48_spaces_with_each_slot_equally_often_and_no_mode_twice_running():
    track = board().track
    assert Counter(track) == dict.fromkeys(range(6), 8)
    assert all(SLOT_MODES[here] != SLOT_MODES[there] for here, there in pairwise(track))


def test_the_deck_has_110_cards_of_six_different_terms_one_of_them_red():
    cards = make_cards(read_deck(BUILT_IN))
    assert Counter(card.value for card in cards) == {3: 37, 4: 37, 5: 36}
    assert len({ENGLISH.analyser.normaliser.key(task.term.text) for card in cards for task in card.tasks}) == 660
    for card in cards:
        assert tuple(task.mode for task in card.tasks) == SLOT_MODES
        assert sum(task.red for task in card.tasks) == 1


def test_every_term_has_two_parts_or_more_and_no_part_counts_alone():
    for row in ROWS:
        parts = row["parts"].split("|")
        term = Term(row["term"], tuple(row["variants"].split("|")))
        assert len(parts) >= 2 and letters(row["parts"]) == letters(term.text), term.text
        assert all(match(term, part).verdict != Verdict.HIT for part in parts), term.text


def test_every_term_and_variant_counts_inside_a_sentence():
    for entry in read_deck(BUILT_IN):
        for form in (entry.term.text, *entry.term.variants):
            assert match(entry.term, f"is it {form}, maybe?").verdict == Verdict.HIT, form


def test_a_plain_list_gets_one_red_term_a_card():
    cards = make_cards([Entry(Term(f"term {number}")) for number in range(20)])
    assert {sum(task.red for task in card.tasks) for card in cards} == {1}


entries = st.lists(
    st.tuples(st.sampled_from([None, *VALUES]), st.sampled_from([None, "draw", "explain", "mime"]), st.booleans()),
    min_size=1,
    max_size=300,
)


@settings(max_examples=40)
@given(entries, st.integers(0, 900))
def test_cards_hold_every_entry_as_it_was_described(described, plain):
    listed = [Entry(Term(f"t{n}"), value=v, mode=m, open=red) for n, (v, m, red) in enumerate(described)]
    for deck in (listed, [Entry(Term(f"p{n}")) for n in range(plain + 1)]):
        cards = make_cards(deck)
        by_term = {entry.term: entry for entry in deck}
        assert {card.value for card in cards} == set(VALUES)
        assert {task.term for card in cards for task in card.tasks} == set(by_term)
        for task in (task for card in cards for task in card.tasks):
            assert by_term[task.term].mode in (None, task.mode)
            assert by_term[task.term].open in (None, task.red)
