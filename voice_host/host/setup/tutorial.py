"""Teaches the host and one game by ear, a part at a time, and ends with a practice turn."""

from collections.abc import Callable
from enum import StrEnum, auto

from voice_host.host.command import Commands, IfUnsure, Undo
from voice_host.host.dialogue import Dialogue
from voice_host.host.messages import Judged, Tone
from voice_host.host.phases import Countdown, Phases, Traits
from voice_host.host.scene import Scene
from voice_host.host.setup.settings import BEFORE_A_GAME
from voice_host.host.table import Table
from voice_host.language.intents.grammar import Context
from voice_host.language.listening import Guess, Listening
from voice_host.language.matching.matcher import Verdict
from voice_host.language.request import Request
from voice_host.rules import Term


class Phase(StrEnum):
    TALKING = auto()
    SOUNDS = auto()
    GAME = auto()
    PRACTICE = auto()


_PHASES: Phases = {
    Phase.TALKING: Traits({Phase.TALKING, Phase.SOUNDS}, "tutorial"),
    Phase.SOUNDS: Traits({Phase.SOUNDS, Phase.GAME}, "tutorial"),
    Phase.GAME: Traits({Phase.GAME, Phase.PRACTICE}, "tutorial"),
    Phase.PRACTICE: Traits({Phase.PRACTICE}, silent=True),
}
_PARTS = tuple(_PHASES)
_SOUNDS = ("start", "half_time", "ten_seconds", "hit", "buzzer")
_PRACTICE_SECONDS = 40
_ENDINGS = {"skip": "skipped", "count_it": "guessed", "got_it": "guessed", "give_up": "missed"}
_COMMANDS = Commands["TutorialDialogue"]()


class TutorialDialogue(Dialogue):
    topic = "tutorial"
    phases = _PHASES

    def __init__(self, table: Table, game: str, back: Callable[[], Dialogue], scene: Scene) -> None:
        super().__init__(table)
        self.commands = BEFORE_A_GAME | _COMMANDS
        self._section = f"tutorial_{game}"
        self._back = back
        self._facts = scene.facts
        text, *variants = self.lines.templates(f"{self._section}.term")
        self._term = Term(text, tuple(variants))

    def begin(self) -> None:
        self._teach(_PARTS[0])

    def ask(self) -> None:
        self.say("ask_practice" if self.phase is Phase.PRACTICE else "ask_next")

    def listening(self) -> Listening:
        return Listening(context=Context(self.traits.question), term=self._term if self.traits.silent else None)

    def scene(self) -> Scene:
        return Scene("setup", self.lines.line("tutorial.headline"), facts=self._facts)

    def on_guess(self, guess: Guess) -> None:
        self.table.narrator.do(Judged(guess.verdict, guess.heard))
        if guess.verdict is Verdict.HIT:
            self._finish("guessed")

    def on_time_up(self) -> None:
        self.sound("buzzer")
        self._finish("missed")

    @_COMMANDS.answer("next", "say_again", if_unsure=IfUnsure.OBEY)
    def _go_on(self, request: Request) -> None:
        self._teach(_PARTS[_PARTS.index(self.phase) + (request.command == "next")])

    @_COMMANDS.add(*_ENDINGS, undo=Undo.NO_STEP)
    def _end(self, request: Request) -> None:
        if request.command == "got_it" and not self.traits.silent:
            self.ask()
        else:
            self._finish(_ENDINGS[request.command])

    @_COMMANDS.query("rules")
    def _rules(self, _: Request) -> None:
        self.say(f"{self._section}.game")
        self.ask()

    @_COMMANDS.query("where")
    def _where(self, _: Request) -> None:
        self.say("rules")

    def _teach(self, part: str) -> None:
        self.enter(part, Countdown.of(_PRACTICE_SECONDS, audible=True) if part is Phase.PRACTICE else None)
        if part is Phase.PRACTICE:
            self.say(f"{self._section}.practice")
            self.sound("start")
            return
        if part is Phase.GAME:
            self.say(f"{self._section}.game")
            self.say(f"{self._section}.eyes_free")
        else:
            self.say(part)
        for tone in _SOUNDS if part is Phase.SOUNDS else ():
            self.say(f"sound_{tone}")
            self.table.narrator.do(Tone(tone, example=True))
        self.ask()

    def _finish(self, line: str) -> None:
        self.say(line, term=self._term.text)
        self.successor = self._back()
