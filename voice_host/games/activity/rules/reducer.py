"""The rules of Activity as one reducer: `apply(state, move)` gives the next state and what happened."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace

from voice_host.games.activity.rules import seating
from voice_host.games.activity.rules.movement import Event, reward
from voice_host.games.activity.rules.pieces import FINISH, SLOT_MODES, START, Task
from voice_host.games.activity.rules.state import (
    Amend,
    ChangeMode,
    ChooseTerm,
    Correction,
    Draw,
    Finish,
    GoOn,
    Hand,
    Hint,
    MakeCard,
    Move,
    PastCorrection,
    PastTurn,
    Place,
    Present,
    Standing,
    State,
    Strike,
    Swap,
    Undo,
    Withdraw,
)
from voice_host.rules import Ending, IllegalMove, Reseat


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    match move:
        case MakeCard(card):
            return replace(state, made=(*state.made, card)), []
        case Draw(number):
            return _draw(state, number), []
        case ChooseTerm(slot):
            return _choose_term(state, slot), []
        case ChangeMode(mode):
            return replace(state, hand=replace(_hand(state), mode=mode)), []
        case Hint():
            return replace(state, hand=replace(_hand(state), hints=(*_hand(state).hints, move))), []
        case Strike():
            return _rewritten(state, len(last_turn(state).history), None, keeps_hand=False), []
        case Withdraw(at):
            return _withdraw(state, at), []
        case GoOn():
            return state, []
        case Swap(other, free):
            return replace(_swap(state, other), swaps=state.swaps + (not free)), []
        case Finish():
            return _finish(state, move)
        case Amend():
            return _amend(state, move)
        case Undo():
            return _undo(state), []
        case Present(_, other):
            changed = _correct(state, move)
            return _swap(replace(changed, hand=state.hand), other) if state.hand and not changed.hand else changed, []
        case _:
            return _correct(state, move), []


def deal(state: State, value: int, suits: Callable[[Task], bool] = lambda _: True, known: Iterable[str] = ()) -> Draw:
    """The top card of a pile, by the game's seed. An unseen term comes first, then the one unseen for longest.

    Among unseen terms, one that `suits` the turn comes first. One that is `known` to a guesser counts as seen.
    """
    cards = state.setup.cards
    pile = [index for index, card in enumerate(cards) if card.value == value]
    if not pile:
        raise IllegalMove("no_such_pile")
    random.Random(f"{state.setup.seed}/{state.draws}").shuffle(pile)
    last_seen = {term: age for age, term in enumerate((*state.setup.seen, *known, *state.seen), 1)}
    wanted = state.hand.slot if state.hand else state.slot
    slots = range(len(SLOT_MODES)) if wanted is None else [wanted]

    def staleness(card: int) -> tuple[int, bool, bool, int]:
        ages = [last_seen.get(cards[card].tasks[slot].term.text, 0) for slot in slots]
        return (
            sum(map(bool, ages)),
            wanted is not None and not suits(cards[card].tasks[wanted]),
            card in state.discards,
            sum(ages),
        )

    return Draw(min(pile, key=staleness))


def last_turn(state: State) -> State:
    """The game as it stood while the last finished turn was running."""
    for index, past in reversed(list(enumerate(state.history))):
        if isinstance(past, PastTurn):
            return replace(state, standing=past.before, hand=past.hand, history=state.history[:index])
    raise IllegalMove("no_turn_yet")


def _hand(state: State) -> Hand:
    if not (state.hand and state.task):
        raise IllegalMove("no_turn_running")
    return state.hand


def _draw(state: State, card: int) -> State:
    if state.standing.winners or state.hand or card not in range(state.card_count):
        raise IllegalMove("not_now")
    discards = state.discards
    if card in discards:  # its pile has been reshuffled
        discards = frozenset(other for other in discards if state.card(other).value != state.card(card).value)
    return _take(replace(state, discards=discards | {card}, draws=state.draws + 1), Hand(card, state.slot))


def _choose_term(state: State, slot: int) -> State:
    if state.hand is None or state.hand.slot is not None or slot not in range(len(SLOT_MODES)):
        raise IllegalMove("not_now")
    return _take(state, replace(state.hand, slot=slot))


def _take(state: State, hand: Hand) -> State:
    state = replace(state, hand=hand)
    if state.task:
        return replace(state, seen=(*state.seen, state.task.term.text))
    return replace(
        state, shown=(*state.shown, *((task.term.text, state.presenter) for task in state.card(hand.card).tasks))
    )


def _swap(state: State, card: int | None) -> State:
    """A term that was chosen by its number stays that number."""
    if state.hand is None:
        raise IllegalMove("no_turn_running")
    if card is None:
        return replace(state, hand=None)
    return _take(replace(_draw(replace(state, hand=None), card), seen=state.seen), Hand(card, state.hand.slot))


def _finish(state: State, finish: Finish) -> tuple[State, list[Event]]:
    guesser = finish.guesser
    if state.hand is None or state.task is None or state.value is None:
        raise IllegalMove("not_now")
    if guesser is not None and guesser not in state.guessers:
        raise IllegalMove("cannot_guess")
    standing, events = (state.standing, []) if guesser is None else reward(state, guesser, state.value, state.task.red)
    if guesser is not None and standing.ending.next_wins:
        standing = replace(
            standing, closed=True, clinchers=tuple(sorted({guesser, state.side})) if state.setup.solo else (guesser,)
        )
    history = (
        *state.history,
        PastTurn(state.standing, state.hand, guesser, finish.took, state.draws, finish.by, finish.foul),
    )
    return replace(state, standing=seating.after_turn(standing, guesser), hand=None, swaps=0, history=history), events


def _amend(state: State, amend: Amend) -> tuple[State, list[Event]]:
    """Corrections that were made since then stand, so a move that one of them overrides is no event."""
    replayed = last_turn(state)
    turn = state.history[at := len(replayed.history)]
    assert isinstance(turn, PastTurn)
    amended = _rewritten(
        state, at, replace(turn, guesser=amend.guesser, by=amend.by, foul=amend.foul), keeps_hand=amend.keeps_hand
    )
    _, events = _finish(replayed, Finish(amend.guesser))
    places = {side.id: at for at, side in enumerate(amended.sides)}
    events = [
        replace(event, side=side)
        for event in events
        if (side := places.get(replayed.sides[event.side].id)) is not None
        and amended.standing.positions[side] == event.space
    ]
    return amended, events


def _withdraw(state: State, at: int) -> State:
    past = state.history[at]
    if isinstance(past, PastCorrection):
        return _rewritten(state, at, None, keeps_hand=True)
    if not past.foul:
        raise IllegalMove("no_foul_called")
    return _rewritten(state, at, replace(past, guesser=past.foul.guesser, by=past.foul.by, foul=None), keeps_hand=True)


def _rewritten(state: State, at: int, entry: PastTurn | None, *, keeps_hand: bool) -> State:
    """Plays the history again from a place, with another entry there or with none. It ends where a piece finishes."""
    then = replace(state, standing=state.history[at].before, history=state.history[:at], hand=None)
    for past in filter(None, (entry, *state.history[at + 1 :])):
        if past is not entry and FINISH in then.standing.positions:
            break
        if isinstance(past, PastCorrection):
            then = _correct(then, past.move)
        else:
            finish = Finish(past.guesser, past.took, past.by, past.foul)
            then, _ = _finish(replace(then, hand=past.hand, draws=past.drawing), finish)
    hand = state.hand if keeps_hand and not then.standing.winners else None
    return replace(then, hand=hand, draws=state.draws, swaps=state.swaps * keeps_hand)


def _correct(state: State, move: Correction) -> State:
    """A turn that has begun goes on, unless the game is over or somebody else is to present it."""
    standing = state.standing
    match move:
        case Place():
            standing = _placed(standing, move)
        case Present(player):
            standing = seating.with_presenter(standing, player)
        case Reseat():
            seating.check_roster(move, state.setup.solo)
            standing = seating.reseated(standing, move)
        case Ending():
            standing = replace(standing, ending=move, closed=standing.closed or move.now)
    history = (*state.history, PastCorrection(state.standing, move))
    after = replace(state, standing=seating.decided(standing), history=history)
    is_same_team = after.sides[after.side].id == state.sides[state.side].id
    goes_on = is_same_team and state.presenter in (after.presenter, state.sides[state.side].id)
    return after if goes_on and not after.standing.winners else replace(after, hand=None, swaps=0)


def _placed(standing: Standing, place: Place) -> Standing:
    if place.space not in range(START, FINISH + 1) or place.side not in range(len(standing.seats)):
        raise IllegalMove("off_the_board")
    positions = tuple(place.space if side == place.side else at for side, at in enumerate(standing.positions))
    return replace(standing, positions=positions, winners=tuple(s for s, at in enumerate(positions) if at == FINISH))


def _undo(state: State) -> State:
    """Takes back the running turn or, between turns, the last turn or correction. A card once seen stays discarded."""
    if state.hand:
        return replace(state, hand=None)
    if not state.history:
        raise IllegalMove("nothing_to_undo")
    return replace(state, standing=state.history[-1].before, history=state.history[:-1])
