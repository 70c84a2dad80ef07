"""Notices a table that cheers and falls quiet in a turn, which has got the term though the host did not hear it."""

_QUIET_SECONDS = 1.7  # the ears take half a second more to be sure that the cheer is over
_MOST_IN_A_TURN = 2


class Cheers:
    def __init__(self) -> None:
        self._turn: object = None
        self._asked = 0
        self._quiet_for: float | None = None

    @property
    def seconds_left(self) -> float:
        """Until the question is due."""
        return float("inf") if self._quiet_for is None else _QUIET_SECONDS - self._quiet_for

    def note_talk(self, turn: object, *, is_a_cheer: bool) -> None:
        self._turn, self._asked = turn, self._asked * (turn == self._turn)
        self._quiet_for = 0.0 if is_a_cheer and self._asked < _MOST_IN_A_TURN else None

    def question_is_due(self, turn: object, seconds: float, *, hears_talk: bool) -> bool:
        if self._quiet_for is None or hears_talk or turn != self._turn:
            self._quiet_for = None
        elif seconds < self.seconds_left:
            self._quiet_for += seconds
        else:
            self._quiet_for, self._asked = None, self._asked + 1
            return True
        return False
