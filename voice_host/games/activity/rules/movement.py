"""How far a guess takes the pieces, whom they knock back, and who has won."""

from dataclasses import dataclass, replace

from voice_host.games.activity.rules.pieces import FINISH
from voice_host.games.activity.rules.state import Standing, State

OPEN_OWN_TEAM = 6
OPEN_OTHER_TEAM = 4
OPEN_PRESENTER = 2


@dataclass(frozen=True)
class Advanced:
    side: int
    steps: int
    space: int


@dataclass(frozen=True)
class KnockedBack:
    side: int
    space: int


Event = Advanced | KnockedBack


def reward(state: State, guesser: int, value: int, red: bool) -> tuple[Standing, list[Event]]:
    """The pieces after `guesser` has guessed the term of the side whose turn it is."""
    positions = state.standing.positions
    cost = sum(hint.cost for hint in state.hand.hints) if state.hand else 0
    advances = [
        Advanced(side, steps - cost, min(positions[side] + steps - cost, FINISH))
        for side, steps in _steps(state, guesser, value + state.setup.bonus, red).items()
        if steps > cost
    ]
    landed = {advance.side: advance.space for advance in advances}
    knocks = [
        KnockedBack(side, space - 1)
        for side, space in enumerate(positions)
        if not state.setup.solo and side not in landed and space in landed.values()
    ]
    events: list[Event] = [*advances, *knocks]
    moved = {event.side: event.space for event in events}
    finished = [side for side, space in landed.items() if space == FINISH]
    standing = replace(
        state.standing,
        positions=tuple(moved.get(side, space) for side, space in enumerate(positions)),
        winners=tuple(sorted(finished) if state.setup.solo else finished[:1]),
    )
    return standing, events


def _steps(state: State, guesser: int, value: int, red: bool) -> dict[int, int]:
    """The guesser comes first, which decides a dead heat between teams."""
    if state.setup.solo:
        return {guesser: value, state.side: value}
    if not red:
        return {guesser: value}
    if guesser == state.side:
        return {guesser: OPEN_OWN_TEAM}
    return {guesser: OPEN_OTHER_TEAM, state.side: OPEN_PRESENTER}
