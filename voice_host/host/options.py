"""What the table has settled before the host speaks: this evening's options, and preferences from earlier ones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from voice_host.host.own_terms import GuestTerm, OwnTerms
from voice_host.host.people import MODES, Lineup, Person, Signup
from voice_host.host.tally import Highlights
from voice_host.language.language import Language
from voice_host.language.matching.matcher import Strictness
from voice_host.rules import Entry, Id

if TYPE_CHECKING:
    from voice_host.host.game import Game

LONGEST_CLOCK = 3600
LONGEST_GAME, QUICK_GAME = 1440, 15  # minutes
MOST_SWAPS = 9
SPEEDS = (0.5, 0.65, 0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0)
VOLUMES = (0.1, 0.2, 0.35, 0.5, 0.7, 1.0)


class Channel(StrEnum):
    """How a secret reaches its owner. Where there are several, the host's instructions name the first of these."""

    BOX = "box"
    PAPER = "paper"
    EARPIECE = "earpiece"
    PHONE = "phone"
    SCREEN = "screen"


@dataclass(frozen=True)
class Invitation:
    """The links hold their tokens. `address`, as in 192.168.1.5:8080, is where the digits of `code` are typed."""

    table_url: str
    player_url: str
    address: str
    code: str


@dataclass(frozen=True)
class Links:
    """What open pages need to find their host again: the two tokens, the join code and the port."""

    table: str
    player: str
    code: str
    port: int


@dataclass(frozen=True)
class Equipment:
    """What a game is played with, so that a resume can set it up again. Each switch is the option of its name."""

    phones: bool = False
    paper: bool = False
    box: bool = False
    screen: bool = False
    earpiece: str | None = None
    address: str | None = None
    links: Links | None = None
    satellite: str | None = None

    @property
    def channels(self) -> frozenset[Channel]:
        chosen = {
            Channel.PHONE: self.phones,
            Channel.PAPER: self.paper,
            Channel.EARPIECE: self.earpiece,
            Channel.BOX: self.box,
        }
        channels = {channel for channel, wanted in chosen.items() if wanted}
        return frozenset(channels | {Channel.SCREEN} if self.screen or not channels else channels)


@dataclass(frozen=True)
class Agreed:
    """House rules for the whole evening. A series is the `best_of` the games after the first `series_from`."""

    modes: tuple[str, ...] = MODES
    hint_cost: int = 0  # spaces
    best_of: int = 0
    series_from: int = 0
    allows_hints: bool = True
    whisperers: tuple[Id, ...] = ()  # who have offered, the latest first


@dataclass(frozen=True)
class Options:
    """None leaves a choice to the preferences, or to a question."""

    language: Language
    games: Mapping[str, "Game"]
    decks: Mapping[str, Sequence[Entry]]
    seed: int = 0
    game: str | None = None
    signup: Signup | None = None
    seconds: int | None = None
    packs: tuple[str, ...] = ()
    own_decks: frozenset[str] = frozenset()  # the games whose deck is the table's own
    easier: Mapping[str, str] = field(default_factory=dict)  # a pack for a player, by name
    minutes: int | None = None
    modes: tuple[str, ...] | None = None
    started_at: float = 0.0  # the time of day, in minutes
    swaps: int = 1  # of a term, in one turn
    card_bonus: int = 0
    strictness: Strictness | None = None
    confirm: bool = False
    channels: frozenset[Channel] = frozenset({Channel.SCREEN})
    equipment: Equipment | None = None
    invitation: Invitation | None = None
    eyes_free: bool = False  # for every side
    eyes_free_for: tuple[str, ...] = ()
    describes: bool | None = None
    has_ears: bool = False
    tutorial: bool = False
    own_terms: OwnTerms = field(default_factory=OwnTerms)  # as kept from earlier evenings
    new_words: tuple[str, ...] = ()  # to be added to the table's own
    serves: bool = False  # whether it waits to be called, before a game and after it
    stays: bool = False  # whether the host is still there after the win, for corrections or another game

    @property
    def real_cards(self) -> Channel | None:
        """The box or paper, if the table draws cards of its own."""
        return next((channel for channel in (Channel.BOX, Channel.PAPER) if channel in self.channels), None)


@dataclass(kw_only=True)
class TableRules:
    """What every game saves beside its moves: the house rules, and how the evening stands."""

    seconds: int = 0  # of the main clock
    extra: int = 0  # seconds on top of them, for this once
    swaps: int = 1
    rounds: int = 0  # if the table has said how many
    cards: Channel | None = None  # paper or the box, if the table draws real ones
    packs: tuple[str, ...] = ()
    own_deck: bool = True  # as it may have been in any journal that does not say
    next_lineup: Lineup | None = None  # if people have come or gone since the game was won
    people: dict[Id, Person] = field(default_factory=dict)
    guest_terms: tuple[GuestTerm, ...] = ()  # only in older journals
    agreed: Agreed = field(default_factory=Agreed)  # the evening's, as it was saved
    played: float = 0.0  # seconds, without the pauses
    paused: bool = False
    equipment: Equipment | None = None
    earlier: tuple[Highlights, ...] = ()  # the evening's games before this one


@dataclass(frozen=True)
class Preferences:
    """What the host remembers for the next evening."""

    speed: Annotated[float, Meta(ge=SPEEDS[0], le=SPEEDS[-1])] = 1.0
    volume: Annotated[float, Meta(ge=VOLUMES[0], le=VOLUMES[-1])] = 0.7
    turn_seconds: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)] = 60
    strictness: Strictness = Strictness.VARIANTS
    build_seconds: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)] = 120
    talk: Literal["brief", "normal", "chatty"] = "normal"
    describes: bool = False  # whether the sighted still draw and mime in eyes-free play, and say what they see
    variants: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by term, on top of the deck's
    own_words: tuple[str, ...] = ()
    last_game: str = "activity"
    last_lineup: Lineup | None = None
    people: dict[Id, Person] = field(default_factory=dict)  # those of the last lineup, and any with facts

    def with_words(self, words: Iterable[str]) -> tuple[str, ...]:
        known = {word.casefold(): word for word in self.own_words}
        for word in words:
            known.setdefault(word.casefold(), word)
        return tuple(known.values())
