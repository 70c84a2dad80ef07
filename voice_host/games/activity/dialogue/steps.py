"""What one undo takes back in Activity: a ruling alone, or else the turn."""

from dataclasses import replace

from voice_host.games.activity.dialogue.commentary import side_name
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.state import (
    Amend,
    ChangeMode,
    ChooseTerm,
    Draw,
    Finish,
    GoOn,
    Hint,
    MakeCard,
    PastTurn,
    Place,
    Present,
    Ruling,
    State,
    Strike,
    Swap,
    Undo,
    Withdraw,
)
from voice_host.host.dialogue import Dialogue
from voice_host.host.timeline import Step, Steps, TimelineRules
from voice_host.rules import Ending, Reseat


def _steps_after(steps: Steps[State], step: Step[State]) -> Steps[State]:
    match step.move:
        case ChooseTerm() | MakeCard() | Hint():
            return steps
        case Undo():
            kept = len(step.before.history) - (not step.before.hand)
            return tuple(one for one in steps if len(one.before.history) < kept and not _is_part_of_a_turn(one))
        case Finish() | GoOn():  # each stands for its whole turn: a term that has been told cannot be played again
            return (*(one for one in steps if not _is_part_of_a_turn(one)), step)
    if breaks_off(step):  # so its card is no step any more
        return (*(one for one in steps if not _is_part_of_a_turn(one)), step)
    return (*steps, step)


def breaks_off(step: Step[State]) -> bool:
    """Whether the turn in hand was given up for it."""
    hand, move = step.before.hand, step.move
    if not (hand and isinstance(move, Reseat | Present | Ending | Place | Ruling)):
        return False
    return reducer.apply(step.before, move)[0].hand != hand


def _is_part_of_a_turn(step: Step[State]) -> bool:
    return isinstance(step.move, Draw | Swap | ChangeMode | GoOn)


def _rewind(now: State, step: Step[State]) -> State:
    """A card in hand stays there, unless the step dealt it or another presenter has seen it."""
    then = step.before
    if isinstance(step.move, Swap | ChangeMode):
        return _restore(now, then)
    if isinstance(step.move, Draw):
        return _restore(now, replace(then, hand=None))
    if (
        isinstance(step.move, Finish | GoOn)
        or now.presenter != then.presenter
        or isinstance(step.move, Strike)
        or then.standing.winners
    ):
        return _restore(now, replace(then, hand=None, swaps=0))
    return _restore(now, replace(then, hand=now.hand, swaps=now.swaps))


def _restore(now: State, then: State) -> State:
    return replace(then, discards=now.discards, draws=now.draws, seen=now.seen, shown=now.shown, made=now.made)


RULES = TimelineRules[State](
    lambda state, move: reducer.apply(state, move)[0], _steps_after, _rewind, _restore, dealing=(MakeCard,)
)


def describe(host: Dialogue, step: Step[State]) -> str:
    lines, state = host.lines, step.before
    match step.move:
        case Amend(by=by) if by:
            return lines.phrase("changes.credit", name=host.name(by))
        case Amend(guesser):
            return lines.phrase("changes.not_counted" if guesser is None else "changes.counted")
        case Place(side):
            return lines.phrase("changes.position", side=side_name(host, state, side))
        case Strike() | Swap(is_a_replay=True):
            return lines.phrase("changes.replay")
        case Withdraw(at):
            return lines.phrase("changes.no_foul" if isinstance(state.history[at], PastTurn) else "changes.no_position")
        case ChangeMode():
            return lines.phrase("changes.mode")
        case Swap(free=free):
            return lines.phrase("changes.open_round" if free else "changes.swap")
        case Present():
            return lines.phrase("changes.presenter")
    return lines.phrase(
        "changes.turn" if isinstance(step.move, Finish) else "changes.card", side=side_name(host, state, state.side)
    )
