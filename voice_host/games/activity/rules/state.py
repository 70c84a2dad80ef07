"""Where a game stands, and the moves that change it. Sides are known by their place in the order of play."""

from dataclasses import dataclass, replace

from voice_host.games.activity.rules.pieces import START, Card, Mode, Setup, Task
from voice_host.rules import Ending, Id, Reseat, Side


@dataclass(frozen=True)
class MakeCard:
    """Adds a card, which is numbered on from the last."""

    card: Card


@dataclass(frozen=True)
class Draw:
    card: int


@dataclass(frozen=True)
class ChooseTerm:
    slot: int


@dataclass(frozen=True)
class ChangeMode:
    mode: Mode


@dataclass(frozen=True)
class Hint:
    """`cost` is in spaces, which come off the turn's move."""

    kind: str
    cost: int = 0


@dataclass(frozen=True)
class Foul:
    """What a turn would have come to without it."""

    guesser: int | None = None
    by: Id = ""


@dataclass(frozen=True)
class GoOn:
    """The turn goes on after some other change, and so is the last thing to take back again."""


@dataclass(frozen=True)
class Finish:
    """Ends the running turn. There is no guesser after the buzzer, a foul or giving up."""

    guesser: int | None = None
    took: float | None = None  # seconds, for a guess against the clock
    by: Id = ""  # the player, if known
    foul: Foul | None = None


@dataclass(frozen=True)
class Amend:
    """Gives the last turn another result. Without `keeps_hand`, the next presenter draws again."""

    guesser: int | None = None
    keeps_hand: bool = False
    by: Id = ""
    foul: Foul | None = None


@dataclass(frozen=True)
class Strike:
    """Strikes the last turn out, so that its presenter goes again."""


@dataclass(frozen=True)
class Withdraw:
    """Takes back the foul or the correction at that place in the history. What came after it stands."""

    at: int


@dataclass(frozen=True)
class Swap:
    """Another card for the same turn or, with none, the presenter draws one. One that is `free` is not counted."""

    card: int | None
    free: bool = False
    is_a_replay: bool = False


@dataclass(frozen=True)
class Present:
    """That player presents next for their team. If its turn has begun, they get another card, or draw one."""

    player: Id
    card: int | None = None


@dataclass(frozen=True)
class Place:
    side: int
    space: int


@dataclass(frozen=True)
class Undo:
    """Found in journals of formats 1 and 2 only."""


Correction = Place | Present | Reseat | Ending
Ruling = Amend | Strike | Withdraw
Move = MakeCard | Draw | ChooseTerm | ChangeMode | Hint | GoOn | Swap | Finish | Ruling | Undo | Correction


@dataclass(frozen=True)
class Hand:
    """The presenter's card. On start, `slot` is None until a term is chosen."""

    card: int
    slot: int | None
    mode: Mode | None = None  # in place of the card's
    hints: tuple[Hint, ...] = ()


@dataclass(frozen=True)
class Seat:
    """`presenter` is a place among the side's players, and `guessed` counts its terms, for the tie-break."""

    side: Side
    partly_named: bool = False
    presenter: int = 0
    guessed: int = 0


@dataclass(frozen=True)
class Standing:
    """It is side `up`'s turn. A game that is `closed` has ended short of the finish."""

    positions: tuple[int, ...]
    seats: tuple[Seat, ...]
    turns: int = 0
    up: int = 0
    winners: tuple[int, ...] = ()
    ending: Ending = Ending()  # noqa: RUF009 (it is frozen)
    closed: bool = False
    clinchers: tuple[int, ...] = ()  # those who got the term that was to decide it


@dataclass(frozen=True)
class PastTurn:
    before: Standing
    hand: Hand
    guesser: int | None
    took: float | None = None
    drawing: int = 0  # the number of its draw
    by: Id = ""
    foul: Foul | None = None


@dataclass(frozen=True)
class PastCorrection:
    before: Standing
    move: Correction


@dataclass(frozen=True)
class State:
    """`seen` holds every term dealt so far, oldest first, including those of turns that were taken back."""

    setup: Setup
    standing: Standing
    hand: Hand | None = None
    discards: frozenset[int] = frozenset()
    draws: int = 0
    made: tuple[Card, ...] = ()
    swaps: int = 0  # in this turn
    seen: tuple[str, ...] = ()
    shown: tuple[tuple[str, Id], ...] = ()  # each term that a presenter could choose from, with that presenter
    history: tuple[PastTurn | PastCorrection, ...] = ()

    @classmethod
    def new(cls, setup: Setup) -> "State":
        seats = tuple(Seat(side, partly_named=not (side.players or setup.solo)) for side in setup.sides)
        return cls(setup, Standing((START,) * len(seats), seats))

    @property
    def card_count(self) -> int:
        return len(self.setup.cards) + len(self.made)

    def card(self, number: int) -> Card:
        fixed = self.setup.cards
        return fixed[number] if number < len(fixed) else self.made[number - len(fixed)]

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(seat.side for seat in self.standing.seats)

    @property
    def side(self) -> int:
        return self.standing.up

    @property
    def presenter(self) -> Id:
        """The player whose turn it is or, unless all its players have names, their team."""
        seat = self.standing.seats[self.side]
        return seat.side.players[seat.presenter] if seat.side.players and not seat.partly_named else seat.side.id

    @property
    def slot(self) -> int | None:
        return self.setup.board.slot_at(self.standing.positions[self.side])

    @property
    def task(self) -> Task | None:
        if self.hand is None or self.hand.slot is None:
            return None
        task = self.card(self.hand.card).tasks[self.hand.slot]
        return replace(task, mode=self.hand.mode) if self.hand.mode else task

    @property
    def value(self) -> int | None:
        """As printed on the card in hand."""
        return self.card(self.hand.card).value if self.hand else None

    @property
    def is_open(self) -> bool:
        return self.setup.solo or (self.task is not None and self.task.red)

    @property
    def guessers(self) -> tuple[int, ...]:
        if not self.is_open:
            return (self.side,)
        return tuple(side for side in range(len(self.sides)) if not (self.setup.solo and side == self.side))
