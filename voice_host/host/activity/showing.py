"""A game of Activity as a scene."""

from functools import cache

from voice_host.games.activity.pieces import SLOT_MODES, Board, Task
from voice_host.games.activity.state import State
from voice_host.host.activity.commentary import presenter_name, side_name
from voice_host.host.scene import Scene, Score, Secret, SecretTerm, Space
from voice_host.language import lines


def scene(state: State, phase: str) -> Scene:
    sides, standing = state.setup.sides, state.standing
    positions = {side.name: space for side, space in zip(sides, standing.positions, strict=True)}
    turn = sides[standing.winners[0] if standing.winners else state.side].name
    dealt = secret(state, fresh=phase in ("choose_term", "memorise"))
    return Scene(
        phase,
        _headline(state, phase),
        facts={"turn": turn, "positions": positions},
        scores=tuple(Score(name, space, name == turn) for name, space in positions.items()),
        track=_track(state.setup.board),
        winners=tuple(sides[side].name for side in standing.winners),
        secrets=(dealt,) if dealt else (),
    )


def tasks_in_hand(state: State) -> tuple[Task, ...]:
    """The term of the turn or, while it is still to be chosen, all six."""
    if state.task:
        return (state.task,)
    return state.setup.cards[state.hand.card].tasks if state.hand else ()


def secret(state: State, fresh: bool = True) -> Secret | None:
    terms = []
    for number, task in enumerate(tasks_in_hand(state), 1):
        facts = {"mode": task.mode, "value": state.value, "open": task.red or state.setup.solo}
        note = lines.phrase("activity.red_note" if task.red else "activity.note", mode=task.mode)
        terms.append(SecretTerm(task.term.text, note, task.red, facts if state.task else facts | {"number": number}))
    return Secret(state.presenter, tuple(terms), fresh) if terms else None


def _headline(state: State, phase: str) -> str:
    return lines.line(
        f"activity_headlines.{'present_open' if phase == 'present' and state.is_open else phase}",
        presenter=presenter_name(state),
        mode=state.task.mode if state.task else "",
        winners=lines.listing(side_name(state, side) for side in state.standing.winners),
    )


@cache
def _track(board: Board) -> tuple[Space, ...]:
    return tuple(Space(board.colours[slot], SLOT_MODES[slot]) for slot in board.track)
