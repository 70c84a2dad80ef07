"""The board of Activity, and cards made from a deck's entries."""

import random
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

from voice_host.games.activity.rules.pieces import SLOT_MODES, VALUES, Board, Card, Mode, Task
from voice_host.limits import collector_paused
from voice_host.resources import DECKS
from voice_host.rules import Entry, Term

BUILT_IN = DECKS / "activity.csv"
_SLOTS = len(SLOT_MODES)
_MODES: dict[str, Mode] = {mode.value: mode for mode in Mode}
# A short pile gets up to this many cards, so that each of its terms can come up on any space.
_SHORT_PILE = 36


@cache
def board() -> Board:
    drawn = tomllib.loads((DECKS / "board.toml").read_text(encoding="utf-8"))
    return Board(tuple(drawn["colours"]), tuple(slot - 1 for slot in drawn["track"]))


def make_cards(entries: Sequence[Entry]) -> tuple[Card, ...]:
    """The same entries always give the same cards, so that a printout stays true."""
    return _cards(tuple(entries))


@lru_cache(maxsize=1)  # a deck is tried before its first game, and used again for each later one
@collector_paused()
def _cards(entries: tuple[Entry, ...]) -> tuple[Card, ...]:
    return _as_grouped(entries) or tuple(card for value in VALUES for card in _pile(entries, value))


def blank_cards() -> tuple[Card, ...]:
    """Stand-ins for the cards of a bought box: of each value, one that is not red and one that is."""
    return tuple(
        Card(value, tuple(Task(Term(""), mode, red) for mode in SLOT_MODES))
        for value in VALUES
        for red in (False, True)
    )


def contents_of(cards: Sequence[Card]) -> list[str]:
    """All that is printed on each card, for its number."""
    return [f"{card.value} {[(task.term.text, str(task.mode), task.red) for task in card.tasks]}" for card in cards]


def _as_grouped(entries: Sequence[Entry]) -> tuple[Card, ...]:
    """The cards that a `card` column spells out, if they are all whole and fill all three piles."""
    groups: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[entry.card].append(entry)
    if None in groups or any(len(group) != _SLOTS for group in groups.values()):
        return ()
    cards = tuple(_card(group[0].value or 0, group, index) for index, group in enumerate(groups.values()))
    return cards if {card.value for card in cards} == set(VALUES) else ()


def _pile(entries: Sequence[Entry], value: int) -> list[Card]:
    unvalued = [entry for entry in entries if entry.value is None]
    if len(unvalued) > _SHORT_PILE:
        unvalued = unvalued[VALUES.index(value) :: len(VALUES)]
    pool = [entry for entry in entries if entry.value == value] + unvalued or list(entries)
    random.Random(value).shuffle(pool)  # or a sorted list would give cards of look-alikes
    columns = _columns(pool)
    count = max(max(map(len, columns)), min(len(pool), _SHORT_PILE))
    return [_card(value, [column[index % len(column)] for column in columns], index) for index in range(count)]


def _columns(pool: list[Entry]) -> list[list[Entry]]:
    """For each slot, the terms that may stand in it, in the order in which cards take them."""
    fitting = {mode: [entry for entry in pool if entry.mode in (name, None)] or pool for name, mode in _MODES.items()}
    columns = []
    for slot, mode in enumerate(SLOT_MODES):
        terms = fitting[mode]
        shift = slot * ceil(len(terms) / _SLOTS) if len(terms) > _SHORT_PILE else slot
        columns.append(terms[shift % len(terms) :] + terms[: shift % len(terms)])
    if len(pool) > _SHORT_PILE and all(entry.mode is None for entry in pool):
        return [column[: max(ceil(len(pool) / _SLOTS), _SHORT_PILE)] for column in columns]
    return columns


def _card(value: int, entries: Sequence[Entry], index: int) -> Card:
    """A deck that does not say which terms are red gets one on each card."""
    red_slot = (index * 5 + index // _SLOTS) % _SLOTS
    return Card(
        value,
        tuple(
            Task(entry.term, _MODES[entry.mode or mode], slot == red_slot if entry.open is None else entry.open)
            for slot, (entry, mode) in enumerate(zip(entries, SLOT_MODES, strict=True))
        ),
    )
