"""What reaches the host besides speech, typed lines and time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tap:
    """A sentence from a phone. `step` is that of the scene on it, and `seat` is whose phone it is, if anybody's."""

    sentence: str
    step: int
    seat: str | None = None


@dataclass(frozen=True)
class Fault:
    """A part has stopped working or, if `mended`, works again. `part` names its lines in the grammar files."""

    part: str
    mended: bool = False


@dataclass(frozen=True)
class Notice:
    """News of the equipment that need not stop the game. `name` is its line in the grammar files."""

    name: str
