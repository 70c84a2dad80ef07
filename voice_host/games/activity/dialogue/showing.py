"""A game of Activity as a scene."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from voice_host.games.activity.dialogue.commentary import presenter_name, side_name
from voice_host.games.activity.dialogue.modes import Modes, stand_in
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.rules.pieces import SLOT_MODES, Board, Task
from voice_host.games.activity.rules.state import PastTurn, State
from voice_host.host.dialogue import Dialogue
from voice_host.host.options import Channel
from voice_host.host.scene import RecapLine, Scene, Score, Secret, SecretTerm, Sketch, Space, Stroke
from voice_host.rules import Id


def scene(host: Dialogue, state: State, modes: Modes, via: str) -> Scene:
    from_the_box, sides, standing = host.house.cards is Channel.BOX, state.sides, state.standing
    positions = {host.name(side.id): space for side, space in zip(sides, standing.positions, strict=True)}
    turn = host.name(sides[standing.winners[0] if standing.winners else state.side].id)
    dealt = None if from_the_box else secret(host, state, modes, via, fresh=host.traits.reading)
    members = {host.name(side.id): tuple(map(host.name, side.players)) for side in host.lineup.sides}
    return Scene(
        host.traits.shown_as or host.phase,
        _headline(host, state, ["box"] * from_the_box, modes),
        facts={
            "turn": turn,
            "positions": positions,
            "players": {name: [name] if state.setup.solo else list(players) for name, players in members.items()},
        },
        scores=tuple(Score(name, space, name == turn) for name, space in positions.items()),
        track=(Space("", ""),) * len(state.setup.board.track)
        if from_the_box
        else _track(state.setup.board, host.table.evening.agreed.modes),
        winners=tuple(host.name(sides[side].id) for side in standing.winners),
        secrets=(dealt,) if dealt else (),
        members={} if state.setup.solo else members,
    )


def presenting_phones(state: State) -> tuple[Id, ...]:
    """The presenter's own, and the team's, which is in the presenter's hand."""
    return tuple(dict.fromkeys((state.presenter, state.sides[state.side].id)))


def tasks_in_hand(state: State) -> tuple[Task, ...]:
    """The term of the turn or, while it is still to be chosen, all six."""
    if state.task:
        return (state.task,)
    return state.card(state.hand.card).tasks if state.hand else ()


def secret(host: Dialogue, state: State, modes: Modes, via: str, *, fresh: bool) -> Secret | None:
    terms = []
    for number, task in enumerate(tasks_in_hand(state), 1):
        mode = modes.of(task)
        facts = {"mode": mode, "value": state.value, "open": task.red or state.setup.solo}
        note = host.lines.phrase("activity.red_note" if task.red else "activity.note", mode=mode)
        facts |= {} if state.task else {"number": number}
        terms.append(SecretTerm(task.term.text, note, task.red, facts, task.term.picture))
    others = [side for at, side in enumerate(state.sides) if at != state.side and state.task and not state.is_open]
    onlookers = (*presenting_phones(state), *(one for side in others for one in (side.id, *side.players)))
    dealt = Secret(state.presenter, host.name(state.presenter), tuple(terms), fresh, onlookers, True, via)
    return dealt if terms else None


def story(host: Dialogue, state: State) -> tuple[RecapLine, ...]:
    recap, lines = [], host.lines
    for past, then in _past_turns(state):
        term = _term_of(then) or lines.phrase("activity.recap_unknown_term", value=then.value)
        guesser = None if past.guesser is None else host.called(past.by or then.sides[past.guesser].id)
        result = lines.phrase("activity.recap_guessed" if guesser else "activity.recap_missed", side=guesser)
        recap.append(RecapLine(host.name(then.presenter), term, result))
    return tuple(recap)


def gallery(host: Dialogue, state: State, drawings: Mapping[int, tuple[Stroke, ...]]) -> tuple[Sketch, ...]:
    turns = _past_turns(state) if drawings else ()
    return tuple(
        Sketch(host.name(then.presenter), drawings[past.drawing], _term_of(then))
        for past, then in turns
        if drawings.get(past.drawing)
    )


def _past_turns(state: State) -> list[tuple[PastTurn, State]]:
    turns = (past for past in state.history if isinstance(past, PastTurn))
    return [(past, replace(state, standing=past.before, hand=past.hand)) for past in turns]


def _term_of(state: State) -> str:
    return state.task.term.text if state.task else ""


def _headline(host: Dialogue, state: State, styles: list[str], modes: Modes) -> str:
    task, lines, phase = state.task, host.lines, host.phase
    headline = "present_open" if phase is Phase.PRESENT and state.is_open else phase
    return lines.line(
        lines.styled(f"activity_headlines.{headline}", styles),
        presenter=presenter_name(host, state),
        mode=lines.phrase(f"modes.{modes.of(task)}") if task else "",
        winners=lines.listing(side_name(host, state, side) for side in state.standing.winners),
    )


@cache
def _track(board: Board, modes: tuple[str, ...]) -> tuple[Space, ...]:
    return tuple(Space(board.colours[slot], stand_in(SLOT_MODES[slot], modes)) for slot in board.track)
