"""Drawing and miming shut out a guesser who cannot see, so for such a guesser they become spoken challenges."""

from collections.abc import Collection

from voice_host.games.activity.pieces import Mode
from voice_host.games.activity.state import State

_SPOKEN = {Mode.DRAW: "telegram", Mode.MIME: "roleplay"}


def as_played(state: State, mode: Mode, red: bool, eyes_free: Collection[str]) -> str:
    sides = state.setup.sides if red or state.setup.solo else [state.setup.sides[state.side]]
    spoken = any(name in eyes_free for side in sides for name in (side.name, *side.players))
    return _SPOKEN.get(mode, str(mode)) if spoken else str(mode)
