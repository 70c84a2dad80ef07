"""What the host needs from the conversation of a game, and what it offers to it."""

# Most hooks do nothing outside a game.
# ruff: noqa: B027

import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

import msgspec

from voice_host.host.command import CommandTable
from voice_host.host.interruptions import Motion
from voice_host.host.messages import Tone
from voice_host.host.options import Channel
from voice_host.host.own_terms import GuestTerm
from voice_host.host.people import Lineup
from voice_host.host.phases import Countdown, Phases, Traits
from voice_host.host.record import Record
from voice_host.host.scene import RecapLine, Scene, Sketch, Stroke
from voice_host.host.table import Table
from voice_host.host.tally import Highlights
from voice_host.host.timeline import NO_RULES, Lapse, Step, Timeline
from voice_host.host.voice_book import Lesson
from voice_host.language.intents.grammar import Context
from voice_host.language.language import Language
from voice_host.language.lines import Lines
from voice_host.language.listening import Guess, Listening
from voice_host.rules import Id, Reseat, Term
from voice_host.voices import Known, Print, Speaker, identify

_log = logging.getLogger(__name__)


class Dialogue(ABC):
    """One stretch of conversation: setting up, or a game. It hands over by setting `successor`."""

    topic: str  # its section in the line files
    phases: Phases
    commands: CommandTable
    takes_cheers = False  # as a sign that the term was guessed
    house: Any = None  # a dataclass of the house rules
    progress: Any = None  # a dataclass of what the conversation has gathered

    def __init__(self, table: Table) -> None:
        self.table = table
        self.language: Language = table.options.language
        self.lines: Lines = self.language.lines
        self.phase = next(iter(self.phases))
        self.clock: Countdown | None = None
        self.successor: Dialogue | None = None
        self.timeline: Timeline[Any] = Timeline(None, NO_RULES)
        self.has_begun = False
        self.entries = 0  # into a phase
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
    def listening(self) -> Listening: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @property
    def lineup(self) -> Lineup:
        return Lineup()

    @property
    def partly_named(self) -> tuple[Id, ...]:
        """The teams that have players whose names are not known."""
        return ()

    @property
    def unseeing(self) -> tuple[Id, ...]:
        """Until it is known where somebody who cannot see plays, it may be on any side."""
        people, lineup = self.table.people, self.lineup
        is_unplaced = any(people[one].eyes_free for one in self.table.unseated if one not in lineup.everybody)
        anywhere = [side.id for side in lineup.sides if is_unplaced and (lineup.solo or side.id in self.partly_named)]
        return tuple(one for one in lineup.everybody if people[one].eyes_free or one in anywhere)

    def reseat(self, roster: Reseat) -> None:
        raise NotImplementedError("only a dialogue with the roster's commands is reseated")

    def after_remark(self) -> None:
        pass

    @property
    def is_under_way(self) -> bool:
        """Whether there is an unfinished game."""
        return False

    @property
    def minutes_left(self) -> int | None:
        return self.table.evening.minutes

    def limit_in_words(self) -> str:
        return ""

    def highlights(self) -> list[Highlights]:
        """Of each of the evening's games."""
        return list(self.table.earlier)

    def guessing_seats(self) -> Collection[Id] | None:
        """Whose phones may type a guess, if not all."""
        return None

    def name(self, one: Id) -> str:
        return self.table.people.name(one)

    def names(self, some: Iterable[Id], joiner: str = "and") -> str:
        return self.lines.listing(map(self.name, some), joiner)

    def called(self, one: Id) -> str:
        """As in a sentence: "the Foxes", but "Agnes"."""
        return self.lines.team(self.name(one)) if self.table.people[one].is_team else self.name(one)

    def roll_call(self, lineup: Lineup) -> str:
        return self.lines.listing(self.called(side.id) for side in lineup.sides)

    def of_each_game(self, line: str) -> tuple[str, ...]:
        return tuple(self.lines.phrase(f"{game}.{line}") for game in self.table.options.games)

    def context(self, question: str | None, options: tuple[str, ...] = (), offered: Iterable[Id] = ()) -> Context:
        """What can be meant, with the names of those at the table."""
        people, everybody = self.table.people, tuple(dict.fromkeys((*self.lineup.everybody, *self.table.unseated)))
        return Context(
            question,
            tuple(map(self.name, everybody)),
            options=options,
            teams=tuple(self.name(one) for one in everybody if people[one].is_team),
            offered=tuple(map(self.name, offered)),
            ids=everybody,
            lists=tuple((one.name, one.pack) for one in self.table.lists),
            said_as=tuple(people[one].said_as for one in everybody),
        )

    def secret_terms(self) -> Sequence[Term]:
        return ()

    def guest_terms_left(self) -> tuple[GuestTerm, ...]:
        return self.table.evening.guest_terms

    def gallery(self) -> tuple[Sketch, ...]:
        return ()

    def known_voices(self) -> Known:
        """Of those who are playing."""
        return {}

    def speaker_of(self, prints: Sequence[Print]) -> Speaker:
        everybody: Known = dict.fromkeys((*self.lineup.players, *self.partly_named), ())
        return identify({**everybody, **self.known_voices()}, prints[0]) if prints else Speaker()

    def lessons(self) -> Sequence[Lesson]:
        return ()

    def forget_lessons(self) -> None:
        pass

    def on_remark(self, prints: Sequence[Print]) -> None:
        raise NotImplementedError("only a dialogue that listens for introductions is given remarks")

    def story(self) -> tuple[RecapLine, ...]:
        """What has been played so far."""
        return ()

    def turns_by_ear(self) -> tuple[int, dict[int, bool]] | None:
        """In a game that is judged by ear: this turn's number, and whether each earlier one counts as guessed."""
        return None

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

    def count_play(self, seconds: float) -> None:
        pass

    def say_time_left(self) -> None:
        if self.clock and self.clock.audible:
            self.say("host.time_left", time=self.lines.counted(ceil(self.clock.remaining), "second"))

    def say_standing(self) -> None:
        pass

    def settle(self, before: Any, undone: Step[Any] | None = None) -> None:
        """Brings the conversation into line with a state that has been changed from outside the turn."""

    def describe(self, step: Step[Any]) -> str:
        """One of the game's own steps, as a noun phrase."""
        raise NotImplementedError("only a dialogue that makes moves is asked about them")

    def objection_to_undo(self) -> str:
        """The reason for asking first, if there is one."""
        return ""

    def take_new_words(self) -> None:
        """Other packs are in force. As a rule that shows at the next deal."""

    def take_new_modes(self) -> None:
        """Other modes are in force."""
        if not self.house:
            self.ask()

    def overhear(self, talk: str) -> bool:
        """Is given talk that asked nothing while a clock ran. Says whether it was a call to the table, and no guess."""
        return False

    def motion(self, subject: str = "") -> Motion:
        """What a vote would be about just now. The table may have named its `subject`."""
        return Motion()

    def recap(self, *, reveals: bool = True) -> None:
        """Says where a game stands, and deals its secrets again. Only if it `reveals` may one be shown."""

    def come_back(self) -> None:
        """Goes on after another dialogue has had the table."""
        self.successor, self.has_begun = None, True
        self.resume_in(self.phase, self.clock and replace(self.clock, held=True))
        self.recap()
        self.ask()

    def retime(self) -> None:
        """Fits a running clock to a change of its length."""

    def talk(self) -> dict[str, Any]:
        """Where the conversation stands, as plain data."""
        return dict(msgspec.to_builtins({"phase": self.phase, "clock": self.clock, "progress": self.progress}))

    def return_to(self, talk: dict[str, Any]) -> None:
        self.progress = msgspec.convert(talk["progress"], type(self.progress))
        clock = talk["clock"] and replace(msgspec.convert(talk["clock"], Countdown), held=True)
        self.resume_in(next(one for one in self.phases if one == talk["phase"]), clock)

    def pick_up(self) -> None:
        """Goes on from where `return_to` has brought the conversation."""
        self.ask()

    def steps_to_undo(self) -> int:
        return 1

    def breaks_off(self, step: Step[Any]) -> bool:
        """Whether a step that has just been made cut a turn short, to which its undo should return."""
        return False

    def lapse(self, rule: str) -> None:
        if any(Lapse(rule).ends(step.move) for step in self.timeline.steps):
            self.timeline.play(Lapse(rule))

    def styles(self) -> list[str]:
        """Which variants of the lines apply, the most telling first."""
        channel = next(str(channel) for channel in Channel if channel in self.table.options.channels)
        return [channel, self.table.preferences.talk]

    def enter(self, phase: str, clock: Countdown | None = None) -> None:
        if phase not in self.traits.leads_to:  # a slip in a table of phases must not end a family's game
            _log.error("%s: the table of phases has no way from %s to %s", self.topic, self.phase, phase)
        if phase != self.phase:
            self.lapse("talk")
        self.resume_in(phase, clock)

    def resume_in(self, phase: str, clock: Countdown | None) -> None:
        self.phase, self.clock = phase, clock
        self.table.step += 1
        self.entries += 1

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
