"""Finds the card for a turn: the next of the fixed cards, or one made from packs and the table's own terms."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace

from voice_host.decks import packs
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.pieces import SLOT_MODES, Card, Mode, Task
from voice_host.games.activity.rules.state import State
from voice_host.rules import Entry, Id, Term

_GAME = "activity"
_OF_EVERY = 3  # draws, one is left to the packs while the table's own terms last
_MOST_SECRETS_ON_SHOW = 2  # among the six, since those that are not picked are spoiled for that team


@dataclass(frozen=True)
class Stock:
    """What this presenter may be dealt. With `own_deck`, the fixed cards are the table's own.

    `listed` are the terms of the lists in use, and `guests` the secret terms. `known_to` says who wrote a term, or
    saw it in an earlier game. With `only_own`, no turn is left to the packs.
    """

    packs: tuple[str, ...] = ()
    own_deck: bool = False
    listed: Sequence[Entry] = ()
    guests: Sequence[str] = ()
    known_to: Mapping[str, Set[Id]] = field(default_factory=dict)
    only_own: bool = False
    packs_only: bool = False
    slot_modes: tuple[Mode, ...] = SLOT_MODES  # with others in place of those that are ruled out


class Dealer:
    def __init__(self, state: State, stock: Stock, suits: Callable[[Task], bool], presenter: Id) -> None:
        self._state, self._stock, self._suits, self._presenter = state, stock, suits, presenter
        self._chance = random.Random(f"{state.setup.seed}/{state.draws}/made")
        self._known_to = {text: set(some) for text, some in stock.known_to.items()}
        for text, one in state.shown:
            self._known_to.setdefault(text, set()).add(one)
        self._shown = [text for text in self._known_to if self._is_known(text, red=False)]
        self._age = {term: age for age, term in enumerate((*state.setup.seen, *self._shown, *state.seen), 1)}
        slot = state.hand.slot if state.hand else state.slot
        self._slots = range(len(SLOT_MODES)) if slot is None else [slot]

    def card(self, value: int) -> int | Card:
        """A fixed card's number, or a new card."""
        state, stock = self._state, self._stock
        number = reducer.deal(state, value, self._suits, self._shown).card
        card = fixed = state.card(number)
        card = self._in_other_modes(card)
        is_used_up = any(self._age.get(card.tasks[slot].term.text) for slot in self._slots)
        if stock.packs or (is_used_up and not stock.own_deck):
            card = self._from_packs(fixed, stock.packs or packs.USUAL)
        if not stock.packs_only:
            card = self._with_own_terms(card)
        if (
            not stock.own_deck or stock.packs or stock.guests or stock.listed
        ):  # a short deck alone must come round again
            card = replace(card, tasks=tuple(self._closed_if_known(slot, task) for slot, task in enumerate(card.tasks)))
        return number if card == fixed else card

    def _is_known(self, text: str, *, red: bool) -> bool:
        """To somebody who would be guessing. A team that presents under its own name may have another presenter."""
        state = self._state
        sides = state.sides if red or state.setup.solo else [state.sides[state.side]]
        guessers = {one for side in sides for one in (side.id, *side.players)}
        is_one_player = state.setup.solo or self._presenter != state.sides[state.side].id
        return not self._known_to.get(text, set()).isdisjoint(
            guessers - {self._presenter} if is_one_player else guessers
        )

    def _closed_if_known(self, slot: int, task: Task) -> Task:
        return (
            replace(task, red=False) if slot in self._slots and self._is_known(task.term.text, red=task.red) else task
        )

    def _in_other_modes(self, card: Card) -> Card:
        """A slot whose mode is ruled out gets a term that was meant for the mode in its place."""
        tasks, cards = list(card.tasks), self._state.setup.cards
        for slot in (slot for slot in self._slots if self._stock.slot_modes[slot] != SLOT_MODES[slot]):
            mode, taken = self._stock.slot_modes[slot], {tasks[other].term for other in self._slots if other != slot}
            fitting = [
                (task, one.value) for one in cards for task in one.tasks if task.mode == mode and task.term not in taken
            ]
            task, _ = min(
                self._chance.sample(fitting, len(fitting)) or [(tasks[slot], 0)],
                key=lambda one: (self._age.get(one[0].term.text, 0), abs(one[1] - card.value)),
            )
            tasks[slot] = Task(task.term, mode, tasks[slot].red)
        return Card(card.value, tuple(tasks))

    def _from_packs(self, card: Card, names: tuple[str, ...]) -> Card:
        """A small pack gives up its other values before it repeats itself."""
        entries, tasks = packs.entries(_GAME, names), list(card.tasks)
        self._chance.shuffle(entries)
        red = self._chance.randrange(len(SLOT_MODES))
        for slot in self._slots:
            mode, taken = (
                self._stock.slot_modes[slot],
                {tasks[other].term.text for other in self._slots if other < slot},
            )
            taken |= {text for text in self._stock.known_to if self._is_known(text, red=False)}
            fitting = [
                (Task(entry.term, mode, slot == red), abs((entry.value or card.value) - card.value))
                for entry in entries
                if entry.mode == mode and entry.term.text not in taken
            ]
            tasks[slot], _ = min(
                fitting or [(tasks[slot], 0)],
                key=lambda one: (self._age.get(one[0].term.text, 0), one[1], not self._suits(one[0])),
            )
        return Card(card.value, tuple(tasks))

    def _with_own_terms(self, card: Card) -> Card:
        state, stock, tasks = self._state, self._stock, list(card.tasks)
        guests = [
            text for text in self._chance.sample(stock.guests, len(stock.guests)) if not self._is_known(text, red=False)
        ]
        guests, own = guests[:_MOST_SECRETS_ON_SHOW], self._own_terms(card.value)
        for place, slot in enumerate(self._slots):
            if (state.draws + place) % _OF_EVERY == _OF_EVERY - 1 and not stock.only_own:
                continue
            taken = {tasks[other].term.text for other in self._slots if other < slot or not stock.only_own}
            if term := next((one for one in self._candidates(guests, own, tasks[slot]) if one.text not in taken), None):
                tasks[slot] = replace(tasks[slot], term=term)
            elif own and stock.only_own:  # fewer than six
                tasks[slot] = replace(tasks[slot], term=own[slot % len(own)].term)
        return Card(card.value, tuple(tasks))

    def _own_terms(self, value: int) -> list[Entry]:
        """Of the lists and of a deck that is mixed with others, with the unseen ones first."""
        stock, cards = self._stock, self._state.setup.cards
        mixes_a_deck = stock.own_deck and (stock.packs or stock.listed)
        own = [
            Entry(task.term, value, task.mode)
            for one in cards
            if mixes_a_deck and one.value == value
            for task in one.tasks
        ]
        own += stock.listed
        self._chance.shuffle(own)
        own.sort(key=lambda entry: (self._age.get(entry.term.text, 0), abs((entry.value or value) - value)))
        return own if stock.only_own else [entry for entry in own if entry.term.text not in self._age]

    def _candidates(self, guests: Sequence[str], own: Sequence[Entry], task: Task) -> Iterator[Term]:
        yield from map(Term, guests)
        yield from (entry.term for entry in own if entry.mode in (task.mode, None))
        yield from (entry.term for entry in own if self._stock.only_own)


def starts_again(state: State) -> bool:
    """Whether the term in hand is the first of another time through the deck."""
    earlier, times, laps = set(state.setup.seen), dict[str, int](), [0]
    for term in state.seen:
        times[term] = times.get(term, term in earlier) + 1
        laps.append(times[term])
    return laps[-1] > max(1, *laps[:-1])
