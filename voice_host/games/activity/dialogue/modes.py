"""How a term is got across, where a mode is ruled out, or somebody who guesses or presents it cannot see."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from voice_host.games.activity.rules.pieces import SLOT_MODES, Mode, Task
from voice_host.games.activity.rules.state import State
from voice_host.host.options import TableRules
from voice_host.language.lines import Lines
from voice_host.language.matching.matcher import Strictness
from voice_host.rules import Id

TELEGRAM, ROLEPLAY = "telegram", "roleplay"
_INSTEAD = {
    Mode.DRAW: (Mode.MIME, Mode.EXPLAIN),
    Mode.EXPLAIN: (Mode.MIME, Mode.DRAW),
    Mode.MIME: (Mode.EXPLAIN, Mode.DRAW),
}
_SPOKEN = {Mode.DRAW: TELEGRAM, Mode.MIME: ROLEPLAY}


@dataclass(kw_only=True)
class HouseRules(TableRules):
    strictness: Strictness
    confirm: bool
    describes: bool = False  # the sighted still draw and mime, and their side says what it sees


def stand_in(mode: Mode, allowed: Collection[str]) -> Mode:
    return next((one for one in (mode, *_INSTEAD[mode]) if one in allowed), Mode.EXPLAIN)


class Modes:
    def __init__(
        self, lines: Lines, state: State, house: HouseRules, unseeing: Collection[Id], allowed: Collection[str]
    ) -> None:
        """`allowed` are the modes that the table uses and the presenter can do."""
        self.allowed = allowed
        self._lines, self._state, self._house, self._unseeing = lines, state, house, unseeing

    def of(self, task: Task) -> str:
        """An action cannot speak as itself, so it is sent as a telegram."""
        mode = self.as_played(task.mode, task.red)
        return (
            TELEGRAM
            if mode == ROLEPLAY and re.search(self._lines.phrase("activity.an_action"), task.term.text)
            else mode
        )

    def at(self, slot: int) -> str:
        return self.as_played(SLOT_MODES[slot], red=False)

    def suits(self, task: Task) -> bool:
        return self.of(task) == self.as_played(task.mode, task.red)

    def as_played(self, mode: Mode, red: bool) -> str:
        state, unseeing = self._state, self._unseeing
        if self._house.describes:  # then it is spoken only for a presenter who is known not to see
            side = state.sides[state.side]
            is_known = state.setup.solo or (state.presenter != side.id and side.id not in unseeing)
            is_spoken = is_known and state.presenter in unseeing and not set(self._involved(red=True)) <= set(unseeing)
        else:
            is_spoken = self._has_unseeing(red)
        mode = stand_in(mode, self.allowed)
        return _SPOKEN.get(mode, str(mode)) if is_spoken else str(mode)

    def needs_describing(self, task: Task) -> bool:
        return self.of(task) in _SPOKEN and self._has_unseeing(task.red)

    def _has_unseeing(self, red: bool) -> bool:
        return any(one in self._unseeing for one in self._involved(red))

    def _involved(self, red: bool) -> list[Id]:
        state = self._state
        sides = state.sides if red or state.setup.solo else [state.sides[state.side]]
        return [one for side in sides for one in (side.id, *side.players)]
