"""Learns the players' voices: from each a sentence, and then a battle cry."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto

from voice_host import voices
from voice_host.host.command import Commands, IfUnsure, Undo
from voice_host.host.commands import anywhere
from voice_host.host.dialogue import Dialogue
from voice_host.host.game import GameDialogue
from voice_host.host.own_terms import GuestTerm
from voice_host.host.people import Lineup
from voice_host.host.phases import Phases, Traits
from voice_host.host.scene import Scene
from voice_host.host.tally import Highlights
from voice_host.language.intents.grammar import Context
from voice_host.language.listening import Listening
from voice_host.language.request import Request
from voice_host.rules import Id, Term


class Phase(StrEnum):
    SENTENCE = auto()
    CRY = auto()


_PHASES: Phases = {phase: Traits(set(Phase), "introduction") for phase in Phase}
INVITING, _COMMANDS = Commands[GameDialogue](), Commands["IntroductionsDialogue"]()


class IntroductionsDialogue(Dialogue):
    topic = "introductions"
    phases = _PHASES

    def __init__(self, game: GameDialogue, players: Sequence[Id]) -> None:
        super().__init__(game.table)
        self.commands = anywhere.COMMANDS | _COMMANDS
        self.game = game
        self._waiting = list(players)
        self._prints: list[voices.Print] = []
        self._met: list[Id] = []

    def begin(self) -> None:
        self.explain("rule")
        self._call_next()

    def ask(self) -> None:
        self.say(f"ask_{self.phase}", name=self.name(self._waiting[0]))

    @property
    def lineup(self) -> Lineup:
        return self.game.lineup

    @property
    def is_under_way(self) -> bool:
        return self.game.is_under_way

    @property
    def minutes_left(self) -> int | None:
        return self.game.minutes_left

    def highlights(self) -> list[Highlights]:
        return self.game.highlights()

    def guest_terms_left(self) -> tuple[GuestTerm, ...]:
        return self.game.guest_terms_left()

    def say_standing(self) -> None:
        self.game.say_standing()

    def forget_lessons(self) -> None:
        self.game.forget_lessons()

    def listening(self) -> Listening:
        return Listening(context=Context(self.traits.question), introducing=True)

    def scene(self) -> Scene:
        headline = self.lines.line(f"introductions.headline_{self.phase}", name=self.name(self._waiting[0]))
        return replace(self.game.scene(), phase="setup", headline=headline, own_headlines={}, secrets=(), ballot=None)

    def secret_terms(self) -> Sequence[Term]:
        return self.game.secret_terms()

    def on_remark(self, prints: Sequence[voices.Print]) -> None:
        """A typed line has no print, and only moves things on."""
        self._prints += prints
        if self.phase is Phase.SENTENCE:
            self.enter(Phase.CRY)
            self.ask()
            return
        if self._prints:
            self.table.voices.introduced[self._waiting[0]] = tuple(self._prints)
            self._met.append(self._waiting[0])
        self._pass_on()

    @_COMMANDS.query("where")
    @_COMMANDS.add("undo", undo=Undo.NO_STEP)
    @_COMMANDS.answer("skip", undo=Undo.NO_STEP)
    @_COMMANDS.answer("enough", undo=Undo.NO_STEP, if_unsure=IfUnsure.OBEY)
    def _steer(self, request: Request) -> None:
        {"where": self.ask, "undo": self._call_next, "skip": self._pass_on, "enough": self._finish}[request.command]()

    def _pass_on(self) -> None:
        if self._waiting[1:]:
            del self._waiting[0]
            self._call_next()
        else:
            self._finish()

    def _call_next(self) -> None:
        self._prints = []
        self.enter(Phase.SENTENCE)
        self.ask()

    def _finish(self) -> None:
        game = self.game
        self.say("done" if self._met else "nobody")
        for pair in voices.too_alike(game.known_voices()) if self._met else ():
            if set(pair) & set(self._met):
                self.say("too_alike", names=self.names(pair))
        if self._met and not self.table.voices.is_kept:
            self.explain("privacy")
        self.successor = game
        game.come_back()


def offer(game: Dialogue) -> None:
    """Invites introductions: when a game begins, and when somebody joins a table that the host knows by ear."""
    if game.table.options.has_ears and (strangers := _not_introduced(game)):
        if game.known_voices():
            game.say("introductions.offer_to_some", names=game.names(strangers))
        else:
            game.explain("introductions.offer")


def _not_introduced(game: Dialogue) -> list[Id]:
    known = game.known_voices()
    return [one for one in game.lineup.players if one not in known]


def _against_introductions(game: GameDialogue, _: Request) -> str:
    if (game.clock and game.clock.audible) or game.traits.silent:
        return "introduce_between_turns"
    return "" if game.lineup.players else "introduce_whom"


@INVITING.add(unless=_against_introductions, undo=Undo.IMPOSSIBLE)
def introduce(game: GameDialogue, request: Request) -> None:
    named = [one for one in request.given.who if one in game.lineup.players]
    game.successor = IntroductionsDialogue(game, named or _not_introduced(game) or game.lineup.players)
