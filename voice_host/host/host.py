"""The host: takes what was heard and the passing of time, and decides what to say and do."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host.dialogue import Dialogue, Handlers, Table
from voice_host.host.game import GameDialogue, is_under_way, restore
from voice_host.host.messages import Effect, Fault, Hush, Say, Tap
from voice_host.host.options import Invitation, Options, Preferences
from voice_host.host.record import Memory, SavedGame
from voice_host.host.requests import access, general
from voice_host.host.requests.general import FailedAnswers
from voice_host.host.requests.interruptions import Interruption, Interruptions
from voice_host.host.requests.reminders import Reminders
from voice_host.host.scene import Action, ClockFace, Scene
from voice_host.host.setup.questions import SetupDialogue, WaitingDialogue, another_game
from voice_host.language.intents.grammar import ATTENTION, Intent
from voice_host.language.listening import Guess, Listening, Report, Utterance
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import IllegalMove

_ATTENTION_SECONDS = 5.0
_LONGEST_FAILED_ANSWER = 4  # words; longer talk is chat
# Seconds with no word to it after which a host that is always on goes back to waiting: outside a game, and in one.
_DESERTED_AFTER, _GAME_DESERTED_AFTER = 180, 1800


class Host:
    """Each method changes the host's state at once; `take_effects` then gives what is to be done about it."""

    def __init__(
        self,
        options: Options,
        preferences: Preferences,
        saved: SavedGame | None = None,
        notices: Sequence[str] = (),
        memory: Memory | None = None,
    ) -> None:
        """`notices` are lines about the equipment, which are said first."""
        self.table = table = Table(options, preferences, memory or Memory())
        table.remember(own_words=preferences.with_words(options.new_words))
        self._language, self._grammar = options.language, options.language.grammar
        self._has_left = self._has_moved = False
        self._attentive_until = self._obeyed_at = 0.0
        self._heard = ""
        self._spoke_in_step = 0
        self._notices: list[str] = []
        self._failed_answers = FailedAnswers()
        self._reminders = Reminders(table)
        self._interruptions = Interruptions(lambda: self.dialogue, self._reminders)
        self.dialogue: Dialogue = (
            WaitingDialogue(table) if options.serves else SetupDialogue(table, options.game, options.lineup)
        )
        for notice in notices:
            self.dialogue.say(f"notices.{notice}")
        general.invite(self.dialogue)
        if saved:
            self._resume(saved)
        else:
            self.dialogue.begin()
            self._follow_successors()

    def take_effects(self) -> list[Effect]:
        while self._notices and not self._in_play:
            self.dialogue.say(f"notices.{self._notices.pop(0)}")
        if self._has_moved and not self._in_play:
            self._has_moved = False
            general.invite(self.dialogue)
        effects = self.table.narrator.take_effects()
        if any(isinstance(effect, Say) for effect in effects):
            self._spoke_in_step = self.table.step
        return effects

    @property
    def is_done(self) -> bool:
        return self._has_left or (self.dialogue.traits.final and not self.table.options.stays)

    @property
    def listening(self) -> Listening:
        listening = self.dialogue.listening()
        context = replace(listening.context, attentive=self.table.now < self._attentive_until)
        if interruption := self._interruptions.current:
            return Listening(self.table.step, replace(context, question=interruption))
        return replace(listening, tag=self.table.step, context=context)

    @property
    def scene(self) -> Scene:
        scene, clock = self.dialogue.scene(), self.dialogue.clock
        if interruption := self._interruptions.current:
            hidden = tuple(replace(secret, fresh=False) for secret in scene.secrets)
            headline = self._language.lines.line(f"host.{interruption}_headline")
            scene = replace(scene, phase=interruption, headline=headline, secrets=hidden, ballot=None, several=())
        commands = {**self.dialogue.handlers(), **self._own_handlers()}
        return replace(
            scene,
            clock=ClockFace(clock.remaining, clock.total, self._timing and not clock.held) if clock else None,
            choices=self._grammar.answer_hints(self.listening.context),
            caption=" ".join(self.table.narrator.last_speech) if self._spoke_in_step == self.table.step else "",
            heard=self._heard,
            secrets=self._reminders.refresh(scene.secrets),
            step=self.table.step,
            commands=tuple(Action(*button) for name in commands for button in self._grammar.buttons_for(name)),
            correctable="place" in commands,
        )

    def take_tap(self, tap: Tap) -> None:
        if tap.step == self.table.step:
            self.take_line(tap.sentence, tap.seat)
            if not self.listening.term:
                self._heard = ""  # a tap is made in private, and may be a vote

    def take_line(self, text: str, by: str | None = None) -> None:
        """A typed line counts as if it had been heard clearly."""
        listening = self.listening
        if intent := self._grammar.understand(text, listening.context):
            intent = replace(intent, by=by)
        if intent is None and listening.term and self._language.words(text):
            verdict = self._language.matcher.match(listening.term, text, listening.strictness)
            if verdict.verdict is Verdict.HIT or not self._grammar.is_addressed(text):
                heard = verdict.heard if verdict.verdict is Verdict.NEAR else text
                self._guess(Guess(listening.tag, verdict.verdict, heard, self.table.now, self.table.now))
                return
        self._respond(text, intent)

    def take_report(self, report: Report) -> None:
        if isinstance(report, Utterance):
            self._utterance(report)
        elif report.tag == self.table.step:
            self._guess(report)

    def take_fault(self, fault: Fault) -> None:
        self._interruptions.take_fault(fault)

    def take_invitation(self, invitation: Invitation) -> None:
        """The pages have a new address. Like other news, it waits for the end of a turn."""
        self.table.options = replace(self.table.options, invitation=invitation)
        self._has_moved = True

    def mention(self, notice: str) -> None:
        """Says a line about the equipment, as soon as that interrupts no turn."""
        self._notices.append(notice)

    def ears_settled(self, tag: int) -> None:
        if tag == self.table.step:
            self.dialogue.on_ears_settled()

    def advance(self, seconds: float, speaking: bool = False) -> float:
        """Lets time pass, up to the end of the running clock. Returns the seconds that are still to pass."""
        clock = self.dialogue.clock
        self._reminders.prolong(seconds * speaking)
        if clock is None or not self._timing or (clock.held and speaking):
            self.table.now += seconds
            self._wait_if_deserted()
            return 0.0
        passed = min(seconds, clock.remaining)
        self._obeyed_at = self.table.now = self.table.now + passed
        clock.held = False
        for tone in clock.run(passed):
            self.dialogue.sound(tone)
        if not clock.remaining:
            self.dialogue.on_time_up()
            self._follow_successors()
        return seconds - passed

    @property
    def _timing(self) -> bool:
        return not self._interruptions.current and self.dialogue.clock is not None and self.dialogue.clock.remaining > 0

    @property
    def _in_play(self) -> bool:
        """Whether the host should hold its tongue, clock or no clock."""
        return not self._interruptions.current and self.dialogue.traits.silent

    def _guess(self, guess: Guess) -> None:
        # A near miss on the screen would be a hint, and an unsure hit would be the term itself.
        self._show_heard(guess.heard if guess.verdict is Verdict.MISS else "")
        self.dialogue.on_guess(guess)
        self._follow_successors()

    def _utterance(self, utterance: Utterance) -> None:
        intent = self._grammar.understand(utterance.heard, self.listening.context) if utterance.trusted else None
        if utterance.tag != self.table.step and not (intent and intent.is_command):
            return
        if (
            intent
            or self._grammar.is_addressed(utterance.heard)
            or len(self._language.words(utterance.heard)) <= _LONGEST_FAILED_ANSWER
        ):
            self._respond(utterance.heard, intent)
        else:
            self._show_heard(utterance.heard)

    def _respond(self, text: str, intent: Intent | None) -> None:
        self._show_heard("" if intent and intent.is_private else text)
        if intent:
            self._obey(intent)
        elif self._grammar.is_addressed(text):
            self.dialogue.say("host.not_understood")
        elif self._language.words(text) and not (self._in_play or self._timing):
            self._failed_answers.note(self.dialogue, self.listening.context)

    def _show_heard(self, text: str) -> None:
        tells = any(
            self._language.matcher.match(term, text).verdict is not Verdict.MISS
            for term in self.dialogue.secret_terms()
        )
        self._heard = "" if tells or isinstance(self.dialogue, WaitingDialogue) else text

    def _obey(self, intent: Intent) -> None:
        self.table.narrator.do(Hush())
        self._obeyed_at = self.table.now
        self._attentive_until = self.table.now + _ATTENTION_SECONDS if intent.name == ATTENTION.name else 0.0
        own, step = self._own_handlers().get(intent.name), self.table.step
        try:
            (own or self.dialogue.handlers().get(intent.name, _refuse))(intent)
        except IllegalMove as refusal:
            self.dialogue.sound("refusal")
            self.dialogue.say(f"refusals.{refusal.reason}")
        if not own and self.table.step != step:
            self._interruptions.current = None  # a ruling that moves the game on also ends a pause
        self._follow_successors()
        self._interruptions.hold_if_a_secret_is_stuck()

    def _own_handlers(self) -> Handlers:
        dialogue, interruptions = self.dialogue, self._interruptions
        handlers = {
            **general.handlers(dialogue, interruptions.ask),
            "attention": lambda _: dialogue.sound("attention"),
            "carry_on": self._carry_on,
        }
        if isinstance(dialogue, WaitingDialogue):
            return handlers
        handlers |= {
            "remind": lambda intent: self._reminders.give(dialogue, intent.whose),
            "spell": lambda intent: self._reminders.give(dialogue, intent.whose, spelled=True),
            "pause": lambda _: interruptions.pause(),
            "stop": self._leave if dialogue.traits.final else lambda _: interruptions.ask_to_stop(),
            "goodbye": self._leave,
        }
        if interruptions.current is Interruption.CONFIRM:
            handlers |= {"yes": self._leave, "no": self._carry_on}
        if isinstance(dialogue, GameDialogue):
            handlers |= access.handlers(dialogue)
        if dialogue.traits.final:
            handlers |= dict.fromkeys(("again", "game", "lets_play"), self._play_again)
        return handlers

    def _carry_on(self, _: Intent) -> None:
        if self._interruptions.current:
            self._interruptions.carry_on()
        elif is_under_way(self.dialogue):
            self._interruptions.ask()
        elif saved := self.table.memory.unfinished():
            self._resume(saved)
        else:
            raise IllegalMove("nothing_unfinished")

    def _leave(self, _: Intent | None = None) -> None:
        self.dialogue.say("host.saved" if is_under_way(self.dialogue) else "host.goodbye")
        self._has_left = not self.table.options.serves
        if self.table.options.serves:
            self._wait()

    def _wait_if_deserted(self) -> None:
        limit = _GAME_DESERTED_AFTER if is_under_way(self.dialogue) else _DESERTED_AFTER
        is_waiting = isinstance(self.dialogue, WaitingDialogue)
        if self.table.options.serves and not is_waiting and self.table.now - self._obeyed_at > limit:
            self._wait()

    def _wait(self) -> None:
        self._interruptions.current, self._heard = None, ""
        self.dialogue.successor = WaitingDialogue(self.table)
        self._follow_successors()

    def _play_again(self, intent: Intent) -> None:
        assert isinstance(self.dialogue, GameDialogue)
        self.dialogue.successor = another_game(self.dialogue, str(intent.value or self.dialogue.topic))

    def _resume(self, saved: SavedGame) -> None:
        self.dialogue = game = restore(self.table, saved)
        game.say("host.welcome_back")
        game.recap()
        if game.clock and game.clock.audible:  # nobody is ready for a turn that runs from the moment of switching on
            self._interruptions.begin(Interruption.PAUSED)
        elif game.clock:
            game.clock.held = True
        self._interruptions.ask()

    def _follow_successors(self) -> None:
        while self.dialogue.successor:
            self.dialogue = self.dialogue.successor
            self.dialogue.begin()


def _refuse(_: Intent) -> None:
    raise IllegalMove("not_now")
