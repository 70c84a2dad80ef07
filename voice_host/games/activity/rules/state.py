"""Where a game stands, and the moves that change it. Sides are known by their place in the order of play."""

from dataclasses import dataclass

from voice_host.games.activity.rules.pieces import START, Setup, Task


@dataclass(frozen=True)
class Draw:
    card: int


@dataclass(frozen=True)
class ChooseTerm:
    slot: int


@dataclass(frozen=True)
class Finish:
    """Ends the running turn. There is no guesser after the buzzer, a foul or giving up."""

    guesser: int | None = None


@dataclass(frozen=True)
class Amend:
    """Gives the last turn another result."""

    guesser: int | None = None


@dataclass(frozen=True)
class Place:
    side: int
    space: int


@dataclass(frozen=True)
class Undo:
    pass


Move = Draw | ChooseTerm | Finish | Amend | Place | Undo


@dataclass(frozen=True)
class Hand:
    """The presenter's card. On start, `slot` is None until a term is chosen."""

    card: int
    slot: int | None


@dataclass(frozen=True)
class Standing:
    positions: tuple[int, ...]
    turns: int = 0
    winners: tuple[int, ...] = ()


@dataclass(frozen=True)
class PastTurn:
    before: Standing
    hand: Hand
    guesser: int | None


@dataclass(frozen=True)
class PastCorrection:
    before: Standing
    place: Place


@dataclass(frozen=True)
class State:
    """`seen` holds every term dealt so far, oldest first, including those of turns that were taken back."""

    setup: Setup
    standing: Standing
    hand: Hand | None = None
    discards: frozenset[int] = frozenset()
    draws: int = 0
    seen: tuple[str, ...] = ()
    history: tuple[PastTurn | PastCorrection, ...] = ()

    @classmethod
    def new(cls, setup: Setup) -> "State":
        return cls(setup, Standing((START,) * len(setup.sides)))

    @property
    def side(self) -> int:
        return self.standing.turns % len(self.setup.sides)

    @property
    def presenter(self) -> str:
        """The player whose turn it is or, if the players have no names, their team."""
        side = self.setup.sides[self.side]
        round_number = self.standing.turns // len(self.setup.sides)
        return side.players[round_number % len(side.players)] if side.players else side.name

    @property
    def slot(self) -> int | None:
        return self.setup.board.slot_at(self.standing.positions[self.side])

    @property
    def task(self) -> Task | None:
        if self.hand is None or self.hand.slot is None:
            return None
        return self.setup.cards[self.hand.card].tasks[self.hand.slot]

    @property
    def value(self) -> int | None:
        """As printed on the card in hand."""
        return self.setup.cards[self.hand.card].value if self.hand else None

    @property
    def is_open(self) -> bool:
        return self.setup.solo or (self.task is not None and self.task.red)

    @property
    def guessers(self) -> tuple[int, ...]:
        if not self.is_open:
            return (self.side,)
        return tuple(side for side in range(len(self.setup.sides)) if not (self.setup.solo and side == self.side))
