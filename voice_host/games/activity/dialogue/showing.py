"""A game of Activity as a scene."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from voice_host.games.activity.dialogue import commentary
from voice_host.games.activity.dialogue.commentary import presenter_name, side_name
from voice_host.games.activity.dialogue.phases import PHASES, Phase
from voice_host.games.activity.rules.pieces import SLOT_MODES, Board, Task
from voice_host.games.activity.rules.state import PastTurn, State
from voice_host.host.options import Channel, TableRules
from voice_host.host.scene import RecapLine, Scene, Score, Secret, SecretTerm, Space
from voice_host.language.lines import Lines
from voice_host.rules import Side


def scene(lines: Lines, state: State, phase: str, house: TableRules) -> Scene:
    from_the_box = house.cards is Channel.BOX
    sides, standing = state.setup.sides, state.standing
    positions = {side.name: space for side, space in zip(sides, standing.positions, strict=True)}
    turn = sides[standing.winners[0] if standing.winners else state.side].name
    dealt = None if from_the_box else secret(lines, state, house.eyes_free, fresh=PHASES[phase].reading)
    return Scene(
        phase,
        _headline(lines, state, phase, ["box"] * from_the_box, house.eyes_free),
        facts={"turn": turn, "positions": positions},
        scores=tuple(Score(name, space, name == turn) for name, space in positions.items()),
        track=(Space("", ""),) * len(state.setup.board.track) if from_the_box else _track(state.setup.board),
        winners=tuple(sides[side].name for side in standing.winners),
        secrets=(dealt,) if dealt else (),
        seats=tuple(seat for side in sides for seat in _seats(side)),
        recap=_recap(lines, state) if standing.winners else (),
    )


def tasks_in_hand(state: State) -> tuple[Task, ...]:
    """The term of the turn or, while it is still to be chosen, all six."""
    if state.task:
        return (state.task,)
    return state.setup.cards[state.hand.card].tasks if state.hand else ()


def secret(lines: Lines, state: State, eyes_free: Collection[str], fresh: bool = True) -> Secret | None:
    terms = []
    for number, task in enumerate(tasks_in_hand(state), 1):
        mode = commentary.as_played(state, task.mode, task.red, eyes_free)
        facts = {"mode": mode, "value": state.value, "open": task.red or state.setup.solo}
        note = lines.phrase("activity.red_note" if task.red else "activity.note", mode=mode)
        terms.append(SecretTerm(task.term.text, note, task.red, facts if state.task else facts | {"number": number}))
    others = [side for at, side in enumerate(state.setup.sides) if at != state.side]
    onlookers = tuple(seat for side in others for seat in _seats(side) if state.task and not state.is_open)
    return Secret(state.presenter, tuple(terms), fresh, onlookers, keeps_the_phone=True) if terms else None


def _seats(side: Side) -> tuple[str, ...]:
    return side.players or (side.name,)


def _recap(lines: Lines, state: State) -> tuple[RecapLine, ...]:
    recap = []
    for past in state.history:
        if isinstance(past, PastTurn) and (task := (then := replace(state, standing=past.before, hand=past.hand)).task):
            term = task.term.text or lines.phrase("activity.recap_unknown_term", value=then.value)
            guesser = None if past.guesser is None else side_name(lines, state, past.guesser)
            result = lines.phrase("activity.recap_guessed" if guesser else "activity.recap_missed", side=guesser)
            recap.append(RecapLine(then.presenter, term, result))
    return tuple(recap)


def _headline(lines: Lines, state: State, phase: str, styles: list[str], eyes_free: Collection[str]) -> str:
    task = state.task
    headline = "present_open" if phase is Phase.PRESENT and state.is_open else phase
    return lines.line(
        lines.styled(f"activity_headlines.{headline}", styles),
        presenter=presenter_name(lines, state),
        mode=lines.phrase(f"modes.{commentary.as_played(state, task.mode, task.red, eyes_free)}") if task else "",
        winners=lines.listing(side_name(lines, state, side) for side in state.standing.winners),
    )


@cache
def _track(board: Board) -> tuple[Space, ...]:
    return tuple(Space(board.colours[slot], SLOT_MODES[slot]) for slot in board.track)
