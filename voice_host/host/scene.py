"""Everything that can be shown about a game at one moment, in terms that suit any game and any screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voice_host.host.own_terms import OwnTerms
from voice_host.language.request import Request
from voice_host.rules import Id


@dataclass(frozen=True)
class SecretTerm:
    """`facts` are the term's fields in the JSON events."""

    text: str
    note: str = ""
    red: bool = False
    facts: Mapping[str, object] = field(default_factory=dict)
    picture: str = ""

    @property
    def shown(self) -> str:
        return f"{self.picture} {self.text}".lstrip()


@dataclass(frozen=True)
class Secret:
    """One term, or several to choose from. It is `fresh` while its owner is meant to be reading it.

    `shared_with` are the other seats that may look. An owner who `keeps_the_phone` may look at any time.
    `via` is the private way that was settled for an owner who cannot see: "earpiece", "phone" or "whisper".
    """

    owner: Id
    to: str  # the owner's name
    terms: tuple[SecretTerm, ...]
    fresh: bool = True
    shared_with: tuple[Id, ...] = ()
    keeps_the_phone: bool = False
    via: str = ""


@dataclass(frozen=True)
class ClockFace:
    remaining: float
    total: float
    running: bool


@dataclass(frozen=True)
class Score:
    name: str
    points: int
    active: bool = False


@dataclass(frozen=True)
class Space:
    """Both are empty on a board that the host does not know."""

    colour: str
    mode: str


Seats = tuple[Id | None, ...]  # those from whose phones something works; None is a phone that is passed round


@dataclass(frozen=True)
class Button:
    """It is folded away in its `group`, but for the moments at which it is `at_hand`."""

    label: str
    request: Request
    seats: Seats
    group: str = ""
    at_hand: Mapping[str, int] = field(default_factory=dict)  # its place in the row at each
    is_personal: bool = False  # what it does depends on whose phone it is


@dataclass(frozen=True)
class Field:
    """It gives the argument `key`. A menu has `options`, each a value and its label."""

    key: str
    label: str
    options: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Form:
    label: str
    command: str
    fields: tuple[Field, ...]
    seats: Seats
    group: str
    is_personal: bool = False  # a phone with a seat need not say whose it is


@dataclass(frozen=True)
class Controls:
    answers: tuple[Button, ...] = ()  # to the open question
    buttons: tuple[Button, ...] = ()
    forms: tuple[Form, ...] = ()
    waiting_for: tuple[str, ...] = ()  # the names of those who may answer, if not all may


@dataclass(frozen=True)
class Row:
    """Words on show to all. They are numbered from 1, running on from row to row."""

    title: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Ballot:
    """Each voter gives each sculpture a different word's number."""

    sculptures: tuple[Id, ...]
    awaited: tuple[Id, ...]


@dataclass(frozen=True)
class RecapLine:
    who: str
    term: str
    result: str


SKETCH_SIZE = 1000
MOST_SKETCH_POINTS, MOST_SKETCH_STROKES = 6000, 300
Stroke = tuple[int, ...]  # x, y, x, y, …, each from 0 to SKETCH_SIZE


@dataclass(frozen=True)
class Sketch:
    """A drawing made on a phone. It has its `term` once the game is over."""

    by: str
    strokes: tuple[Stroke, ...] = ()
    term: str = ""
    seats: tuple[Id, ...] = ()  # whose phones may draw it, beside one that is passed round

    def fits(self, stroke: Stroke) -> bool:
        points = sum(map(len, (*self.strokes, stroke))) // 2
        return not stroke or (len(self.strokes) < MOST_SKETCH_STROKES and points <= MOST_SKETCH_POINTS)


@dataclass(frozen=True)
class Scene:
    """`facts` are the game's own fields in the JSON `state` event. `step` is what a tap on this scene must carry.

    `choices` answer the open question. `seats` names all that a phone can belong to. `recap` is the game's story.
    """

    phase: str
    headline: str
    facts: Mapping[str, object] = field(default_factory=dict)
    scores: tuple[Score, ...] = ()
    track: tuple[Space, ...] = ()
    winners: tuple[str, ...] = ()
    secrets: tuple[Secret, ...] = ()
    clock: ClockFace | None = None
    choices: tuple[str, ...] = ()
    caption: str = ""
    heard: str = ""
    step: int = 0
    seats: Mapping[Id, str] = field(default_factory=dict)
    controls: Controls = Controls()
    recap: tuple[RecapLine, ...] = ()
    rows: tuple[Row, ...] = ()
    ballot: Ballot | None = None
    several: tuple[Id, ...] = ()  # those of whom an answer may name more than one
    members: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each team's named players
    words: str = ""  # those that are dealt
    own_terms: OwnTerms = field(default_factory=OwnTerms, repr=False)  # each is for its author alone
    limit: str = ""  # the time limit or the last round, in words
    sketch: Sketch | None = None  # there is one while its presenter may draw
    gallery: tuple[Sketch, ...] = ()  # the evening's drawings, once a game is over
    own_headlines: Mapping[Id, str] = field(default_factory=dict)  # for seated phones, in place of the headline
    results: tuple[RecapLine, ...] = ()  # of the last round, while the next begins
    awards: tuple[str, ...] = ()  # once a game is over
    tally: tuple[str, ...] = ()  # the evening so far, in sentences, once a game is over
