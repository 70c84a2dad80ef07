"""The rules of Activity as one reducer: `apply(state, move)` gives the next state and what happened."""

import random
from dataclasses import replace

from voice_host.games.activity.rules.movement import Event, reward
from voice_host.games.activity.rules.pieces import FINISH, SLOT_MODES, START
from voice_host.games.activity.rules.state import (
    Amend,
    ChooseTerm,
    Draw,
    Finish,
    Hand,
    Move,
    PastCorrection,
    PastTurn,
    Place,
    State,
    Undo,
)
from voice_host.rules import IllegalMove


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    match move:
        case Draw(card):
            return _draw(state, card), []
        case ChooseTerm(slot):
            return _choose_term(state, slot), []
        case Finish(guesser):
            return _finish(state, guesser)
        case Amend(guesser):
            return _amend(state, guesser)
        case Place():
            return _place(state, move), []
        case Undo():
            return _undo(state), []


def deal(state: State, value: int) -> Draw:
    """The top card of a pile, by the game's seed. An unseen term comes first, then the one unseen for longest."""
    cards = state.setup.cards
    pile = [index for index, card in enumerate(cards) if card.value == value]
    if not pile:
        raise IllegalMove("no_such_pile")
    random.Random(f"{state.setup.seed}/{state.draws}").shuffle(pile)
    last_seen = {term: age for age, term in enumerate((*state.setup.seen, *state.seen), 1)}
    slots = range(len(SLOT_MODES)) if state.slot is None else [state.slot]

    def staleness(card: int) -> tuple[int, bool, int]:
        ages = [last_seen.get(cards[card].tasks[slot].term.text, 0) for slot in slots]
        return sum(map(bool, ages)), card in state.discards, sum(ages)

    return Draw(min(pile, key=staleness))


def last_turn(state: State) -> State:
    """The game as it stood while the last finished turn was running."""
    for index, past in reversed(list(enumerate(state.history))):
        if isinstance(past, PastTurn):
            return replace(state, standing=past.before, hand=past.hand, history=state.history[:index])
    raise IllegalMove("no_turn_yet")


def _draw(state: State, card: int) -> State:
    cards = state.setup.cards
    if state.standing.winners or state.hand or card not in range(len(cards)):
        raise IllegalMove("not_now")
    discards = state.discards
    if card in discards:  # its pile has been reshuffled
        discards = frozenset(other for other in discards if cards[other].value != cards[card].value)
    return _take(replace(state, discards=discards | {card}, draws=state.draws + 1), Hand(card, state.slot))


def _choose_term(state: State, slot: int) -> State:
    if state.hand is None or state.hand.slot is not None or slot not in range(len(SLOT_MODES)):
        raise IllegalMove("not_now")
    return _take(state, replace(state.hand, slot=slot))


def _take(state: State, hand: Hand) -> State:
    state = replace(state, hand=hand)
    return replace(state, seen=(*state.seen, state.task.term.text)) if state.task else state


def _finish(state: State, guesser: int | None) -> tuple[State, list[Event]]:
    if state.hand is None or state.task is None or state.value is None:
        raise IllegalMove("not_now")
    if guesser is not None and guesser not in state.guessers:
        raise IllegalMove("cannot_guess")
    standing, events = (state.standing, []) if guesser is None else reward(state, guesser, state.value, state.task.red)
    history = (*state.history, PastTurn(state.standing, state.hand, guesser))
    return replace(state, standing=replace(standing, turns=standing.turns + 1), hand=None, history=history), events


def _amend(state: State, guesser: int | None) -> tuple[State, list[Event]]:
    replayed = last_turn(state)
    amended, events = _finish(replayed, guesser)
    for past in state.history[len(replayed.history) :]:
        if isinstance(past, PastCorrection) and not amended.standing.winners:
            amended = _place(amended, past.place)
    return amended, events


def _place(state: State, place: Place) -> State:
    if place.space not in range(START, FINISH + 1) or place.side not in range(len(state.setup.sides)):
        raise IllegalMove("off_the_board")
    positions = tuple(place.space if side == place.side else at for side, at in enumerate(state.standing.positions))
    finished = tuple(side for side, at in enumerate(positions) if at == FINISH)
    return replace(
        state,
        standing=replace(state.standing, positions=positions, winners=finished),
        hand=None if finished else state.hand,
        history=(*state.history, PastCorrection(state.standing, place)),
    )


def _undo(state: State) -> State:
    """Takes back the running turn or, between turns, the last turn or correction. A card once seen stays discarded."""
    if state.hand:
        return replace(state, hand=None)
    if not state.history:
        raise IllegalMove("nothing_to_undo")
    return replace(state, standing=state.history[-1].before, history=state.history[:-1])
