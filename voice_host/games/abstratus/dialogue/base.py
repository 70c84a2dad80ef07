"""What both kinds of Abstratus share: the deal, the building and the words on show."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from voice_host.games.abstratus import dealer
from voice_host.games.abstratus.dialogue.dealing import Dealing, Progress
from voice_host.games.abstratus.dialogue.phases import Phase
from voice_host.games.abstratus.rules.pieces import Setup
from voice_host.host import private_ways
from voice_host.host.command import CommandTable
from voice_host.host.evening_game import EveningGame
from voice_host.host.options import Channel, TableRules
from voice_host.host.people import Lineup
from voice_host.host.phases import Countdown
from voice_host.host.record import Record, SavedGame
from voice_host.host.scene import Row, Scene, Score, Secret, SecretTerm
from voice_host.host.table import Table
from voice_host.host.timeline import Note, State, Step, Timeline, TimelineMove
from voice_host.language.listening import Listening
from voice_host.language.request import Request
from voice_host.rules import Ending, Id, IllegalMove, Side

_USUAL_BUILDING, _REST_OF_A_ROUND = 120, 120  # seconds, until the table has shown its own pace


@dataclass(frozen=True)
class Moment:
    phase: Phase
    clock: Countdown | None
    house: TableRules
    progress: Progress


class AbstratusDialogue(EveningGame[State]):
    topic = "abstratus"
    progress: Progress
    clock_step, clock_preference = 30, "build_seconds"
    kinds_of_move: object

    def __init__(
        self, table: Table, commands: CommandTable, setup: Setup, house: TableRules, timeline: Timeline[State]
    ) -> None:
        super().__init__(table, commands, timeline)
        self.setup = setup
        self.house = house
        self.progress = Progress()
        self.dealing = Dealing(self, setup, lambda: self.progress)

    @property
    def players(self) -> tuple[Id, ...]:
        return self.setup.players

    @abstractmethod
    def rows(self) -> tuple[Row, ...]: ...

    @abstractmethod
    def take_digits(self, digits: str) -> None: ...

    @abstractmethod
    def after_building(self) -> None: ...

    def replay(self, saved: SavedGame, moment: Moment) -> None:
        for move in saved.moves_as(self.kinds_of_move, TimelineMove):
            self.timeline.play(move)
        self.progress = moment.progress
        self.resume_in(moment.phase, moment.clock)

    def record(self) -> Record:
        moment = Moment(Phase(self.phase), self.clock, self.as_saved(self.house), self.progress)
        return self.record_of(self.setup, moment)

    @property
    def playing(self) -> Lineup:
        return Lineup(tuple(map(Side, self.players)), solo=True, variant=str(self.setup.variant))

    def recap(self, *, reveals: bool = True) -> None:
        self.say_where()
        self.dealing.reveal(newly_dealt=True, may_be_shown=reveals)
        self.say_time_left()

    def say_where(self) -> None:
        self.say_standing()

    def clock_seconds(self) -> float:
        seconds = self.table.stretched(self.house.seconds, self.players)
        return seconds and seconds + self.house.extra

    def round_seconds(self, rounds_done: int) -> float:
        expected = (self.house.seconds or _USUAL_BUILDING) + _REST_OF_A_ROUND
        return (self.house.played + expected) / (rounds_done + 1 + (self.phase is not Phase.DEAL))

    @property
    def is_drawing(self) -> bool:
        """Whether printed cards are still being read out, so that nothing is dealt yet."""
        return self.house.cards is Channel.PAPER and self.phase is Phase.DEAL and bool(self.progress.waiting)

    @property
    def stock(self) -> tuple[Setup, TableRules]:
        """What is dealt from."""
        return dealer.with_lists(self.setup, self.house, self.table.listed(self.house.packs))

    @property
    def easier(self) -> dict[Id, str]:
        return {one: pack for one in self.players if (pack := self.table.people[one].easier)}

    def breaks_off(self, step: Step[State]) -> bool:
        return self.traits.final and isinstance(step.move, Ending)

    def objection_to_undo(self) -> str:
        notes = [step.move for step in self.timeline.steps[-1:] if isinstance(step.move, Note)]
        ends_the_building = self.phase is Phase.BUILD and any("phase" in note.before.get("talk", ()) for note in notes)
        return "building" if ends_the_building else ""

    def pick_up(self) -> None:
        if self.phase is Phase.DEAL:
            self.dealing.call_next()
        else:
            self.say_time_left()
            self.ask()

    def secret_for(self, owner: Id, terms: Iterable[SecretTerm]) -> Secret:
        variant, way = self.setup.variant, private_ways.way_for(self, owner)
        terms = (
            replace(term, picture=dealer.picture_of(term.text, self.house, variant, self.easier)) for term in terms
        )
        return Secret(owner, self.name(owner), tuple(terms), self.dealing.is_reading(owner), via=way or "")

    def ask_to_look(self, line: str, player: Id, **fields: object) -> None:
        """A player who cannot see is called in the way that was settled for them."""
        way = private_ways.way_for(self, player) if self.house.cards is not Channel.BOX else None
        if way and not set(self.players) <= set(self.unseeing):
            line = f"unseeing_builder.{way}"
        elif way and line == "ask_deal":
            line = f"unseeing_builder_if.{way}"
        self.say(line, name=self.name(player), whisperer=private_ways.whisperer(self, player), **fields)

    def styles(self) -> list[str]:
        return [*([self.house.cards] if self.house.cards else []), *super().styles()]

    def asking(self, question: str | None, offered: tuple[Id, ...] = ()) -> Listening:
        words = tuple(word for row in self.rows() for word in row.words)
        return Listening(context=self.context(question, words, offered), silence_is_usual=self.traits.silent)

    def scene_of(self, number: int, points: Sequence[int], awaited: Id | None, **fields: object) -> Scene:
        """The parts of a scene that both kinds have. The host is waiting for `awaited`."""
        scores, active = dict(zip(map(self.name, self.players), points, strict=True)), awaited and self.name(awaited)
        headline = self.lines.line(f"abstratus_headlines.{self.phase}", round=number, name=active, **fields)
        asking = active if self.phase in (Phase.WHO_GOT, Phase.GUESS) else None
        return Scene(
            self.traits.shown_as or self.phase,
            headline,
            facts={"round": number, "scores": scores, "asking": asking},
            scores=tuple(Score(name, total, name == active) for name, total in scores.items()),
            rows=self.rows(),
            own_headlines={
                one: self.lines.line("abstratus_headlines.deal", round=number, name=self.name(one))
                for one in self.players
                if self.phase is Phase.DEAL and not self.house.cards
            },
        )

    def begin_dealing(self) -> None:
        self.lapse("talk")
        self.progress = Progress(list(self.players))
        self.enter(Phase.DEAL)

    def note_ready(self, player: Id | None) -> None:
        if self.house.cards is Channel.BOX:
            self.progress.waiting.clear()
        else:
            self.dealing.note_ready(player)
        if not self.progress.waiting:
            self.build()

    def build(self) -> None:
        self.enter(Phase.BUILD, Countdown.of(self.clock_seconds(), audible=True))
        self.explain("build_rule")
        if self.clock:
            self.say("build_for", time=self.lines.duration(self.clock.total))
        self.explain("done_rule")
        self.ask()
        self.sound("start")

    def read_rows(self) -> None:
        if not self.rows():
            raise IllegalMove("no_row")
        number = 0
        for row in self.rows():
            numbered = [
                self.lines.line("abstratus.numbered", number=(number := number + 1), word=word) for word in row.words
            ]
            self.say("row", title=row.title, words=" ".join(numbered))

    def on_time_up(self) -> None:
        if self.phase is Phase.DEAL:
            self.clock = None
            self.dealing.reveal()
        else:
            self.sound("buzzer")
            self.end_building()

    def word_meant(self, request: Request) -> str:
        """A word on show, given by itself or by its number."""
        words = [word for row in self.rows() for word in row.words]
        if request.given.text in words:
            return request.given.text
        if request.number - 1 not in range(len(words)):
            raise IllegalMove("no_such_number")
        return words[request.number - 1]

    def builders(self) -> tuple[Id, ...]:
        return self.players

    def end_building(self) -> None:
        self.use_up_extra_time()
        self.after_building()
