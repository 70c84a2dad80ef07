"""What the host needs from the conversation of a game, and what it offers to it."""

import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voice_host.decks import packs
from voice_host.host.messages import Tone
from voice_host.host.narrator import Narrator
from voice_host.host.options import Channel, GuestTerm, Lineup, Options, Preferences
from voice_host.host.phases import Countdown, Phases, Traits
from voice_host.host.record import Memory, Record
from voice_host.host.scene import RecapLine, Scene, Sketch, Stroke
from voice_host.host.tally import Highlights
from voice_host.host.voice_book import Lesson, VoiceBook
from voice_host.language.intents.grammar import Intent
from voice_host.language.language import Language
from voice_host.language.lines import Lines
from voice_host.language.listening import Guess, Listening
from voice_host.rules import Term
from voice_host.voices import Known, Print, Speaker, identify

_log = logging.getLogger(__name__)

_MOST_REMEMBERED = 3000  # of the terms that are not in the deck; enough for all the packs

Handlers = Mapping[str, Callable[[Intent], None]]


@dataclass
class Table:
    """What lasts from one dialogue to the next."""

    options: Options
    preferences: Preferences
    memory: Memory = field(default_factory=Memory)
    now: float = 0.0
    step: int = 0  # counts every change of phase; input that was meant for an earlier step is stale
    games_begun: int = 0
    earlier: list[Highlights] = field(default_factory=list)  # of the evening's games before this one
    guest_terms: list[GuestTerm] = field(default_factory=list)
    played: list["Dialogue"] = field(default_factory=list)  # those games themselves, since the host was started
    voices: VoiceBook = field(default_factory=VoiceBook)
    left_behind: "Dialogue | None" = None  # the game before this one, for as long as an undo can return to it

    def __post_init__(self) -> None:
        self.narrator = Narrator(self.options.language, self.options.seed)

    @property
    def next_seed(self) -> int:
        return self.options.seed + self.games_begun

    def seen_before(self, game: str) -> tuple[str, ...]:
        in_deck = {entry.term.text for entry in self.options.decks[game]} | set(self.preferences.own_words)
        seen = self.memory.seen(game, self.next_seed)
        return tuple(term for at, term in enumerate(seen) if term in in_deck or len(seen) - at <= _MOST_REMEMBERED)

    def eyes_free_among(self, lineup: Lineup) -> tuple[str, ...]:
        spoken = self.options.language.grammar.names.spoken
        named = {spoken(name) for name in (*self.options.eyes_free_for, *self.preferences.eyes_free_for)}
        return tuple(name for name in lineup.names if self.options.eyes_free or spoken(name) in named)

    def end_evening(self) -> None:
        """The next to call may be other people."""
        self.voices = VoiceBook(self.voices_to_keep(), is_kept=True) if self.voices.is_kept else VoiceBook()
        self.earlier, self.played, self.guest_terms, self.left_behind = [], [], [], None

    def voices_to_keep(self, *games: "Dialogue") -> dict[str, tuple[Print, ...]]:
        lessons = [lesson for game in (*self.played, *games) for lesson in game.lessons()]
        book = self.voices.of(
            self.voices.introduced if self.voices.is_kept else (), self.options.language.grammar.names.spoken, lessons
        )
        return {name: tuple(prints) for name, prints in book.items()}

    def house_rules(self, game: str, lineup: Lineup, seconds: int) -> dict[str, Any]:
        """The fields of `TableRules` for a new game."""
        options, spoken = self.options, self.options.language.grammar.names.spoken
        easier = {spoken(name): pack for name, pack in {**self.preferences.easier, **options.easier}.items()}
        return {
            "packs": tuple(name for name in options.packs if name in packs.names(game)),
            "own_deck": game in options.own_decks,
            "easier": {name: easier[spoken(name)] for name in lineup.names if spoken(name) in easier},
            "seconds": seconds if options.seconds is None else options.seconds,
            "swaps": options.swaps,
            "cards": options.real_cards,
            "eyes_free": self.eyes_free_among(lineup),
            "private": dict(self.preferences.private),
        }

    def stretched(self, seconds: float, names: Iterable[str]) -> float:
        """A clock for several people is as long as the slowest of them needs."""
        factors = [self.preferences.stretch.get(name, 1.0) for name in names]
        return 0.0 if 0 in factors else seconds * max(factors, default=1.0)

    def remember(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)


class NeedsAYes(Exception):
    """A handler wants the table to confirm the first of these, in place of what it was given. A no offers the next."""

    def __init__(self, *intents: Intent) -> None:
        super().__init__(intents[0].name)
        self.intents = intents


class Dialogue(ABC):
    """One stretch of conversation: setting up, or a game. It hands over by setting `successor`."""

    topic: str  # its section in the line files
    phases: Phases

    def __init__(self, table: Table) -> None:
        self.table = table
        self.language: Language = table.options.language
        self.lines: Lines = self.language.lines
        self.phase = next(iter(self.phases))
        self.clock: Countdown | None = None
        self.successor: Dialogue | None = None
        self.has_begun = False
        self._remarks_made: Counter[str] = Counter()

    @property
    def traits(self) -> Traits:
        return self.phases[self.phase]

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def ask(self) -> None:
        """Says what the host is waiting for."""

    @abstractmethod
    def handlers(self) -> Handlers:
        """The intents that this dialogue takes, by name. A handler may raise IllegalMove or NeedsAYes."""

    @abstractmethod
    def listening(self) -> Listening: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    def secret_terms(self) -> Sequence[Term]:
        return ()

    def gallery(self) -> tuple[Sketch, ...]:
        return ()

    def known_voices(self) -> Known:
        """Of those who are playing."""
        return {}

    def speaker_of(self, prints: Sequence[Print]) -> Speaker:
        return identify(known, prints[0]) if prints and (known := self.known_voices()) else Speaker()

    def lessons(self) -> Sequence[Lesson]:
        return ()

    def forget_lessons(self) -> None:  # noqa: B027 (most dialogues learn nothing)
        pass

    def on_remark(self, prints: Sequence[Print]) -> None:
        raise NotImplementedError("only a dialogue that listens for introductions is given remarks")

    def story(self) -> tuple[RecapLine, ...]:
        """What has been played so far."""
        return ()

    def idle_commands(self) -> set[str]:
        """Those of its handlers that would only refuse just now, and so get no button."""
        return set()

    def on_stroke(self, stroke: Stroke) -> None:
        raise NotImplementedError("only a dialogue whose scene has a sketch is given strokes")

    def record(self) -> Record | None:
        return None

    def chime_for(self, hit: Guess) -> None:
        """Sounds a hit at once. `on_guess` gets it when its voice is known."""
        self.sound("hit")

    def on_guess(self, guess: Guess) -> None:
        raise NotImplementedError("only a dialogue that listens for a term is given guesses")

    def on_time_up(self) -> None:
        raise NotImplementedError("only a dialogue that sets a clock is told of its end")

    def on_ears_settled(self) -> None:
        raise NotImplementedError("only a dialogue that awaits the ears is told of them")

    def styles(self) -> list[str]:
        """Which variants of the lines apply, the most telling first."""
        channel = next(str(channel) for channel in Channel if channel in self.table.options.channels)
        return [channel, self.table.preferences.talk]

    def enter(self, phase: str, clock: Countdown | None = None) -> None:
        if phase not in self.traits.leads_to:  # a slip in a table of phases must not end a family's game
            _log.error("%s: the table of phases has no way from %s to %s", self.topic, self.phase, phase)
        self.resume_in(phase, clock)

    def resume_in(self, phase: str, clock: Countdown | None) -> None:
        self.phase, self.clock = phase, clock
        self.table.step += 1

    def say(self, key: str, **fields: object) -> None:
        """A key with no section is one of this dialogue's own."""
        self.table.narrator.say(self._in_full(key), self.secret_terms(), **fields)

    def explain(self, key: str, **fields: object) -> None:
        """Says a rule, the first time that it matters. A brief host leaves it out."""
        if self.table.preferences.talk != "brief" and not self.table.narrator.has_said(self._in_full(key)):
            self.say(key, **fields)

    def remark(self, key: str, **fields: object) -> bool:
        """Adds colour, unless the host is brief or has used up the line's wordings in this game. Says if it did."""
        made, wordings = self._remarks_made[key], len(self.lines.templates(self._in_full(key)))
        if self.table.preferences.talk == "brief" or made >= wordings:
            return False
        self._remarks_made[key] += 1
        wording = (self.table.next_seed + made) % wordings
        return self.table.narrator.say_once(self._in_full(key), wording, self.secret_terms(), **fields)

    def hold(self) -> bool:
        """Stops a countdown that would move things on by itself. Says if that is enough, with no need to pause."""
        return not self.traits.silent

    def offer_more(self) -> None:
        if self.table.options.stays:
            self.say("ask_over")

    def sound(self, tone: str) -> None:
        self.table.narrator.do(Tone(tone))

    def _in_full(self, key: str) -> str:
        return self.lines.styled(key if "." in key else f"{self.topic}.{key}", self.styles())
