"""The host: takes what was heard and the passing of time, and decides what to say and do."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.base import IllegalMove
from voice_host.host import access, requests
from voice_host.host.dialogue import Dialogue, Handlers, Table
from voice_host.host.effects import Effect, Hush, Say
from voice_host.host.game_dialogue import GameDialogue
from voice_host.host.games import GAMES
from voice_host.host.inputs import Fault, Tap
from voice_host.host.narrator import Narrator
from voice_host.host.options import Channel, Options, Preferences
from voice_host.host.record import SavedGame
from voice_host.host.reminders import Reminders
from voice_host.host.scene import Action, ClockFace, Scene
from voice_host.host.setup import SetupDialogue, switch_to
from voice_host.language import lines
from voice_host.language.grammar import ATTENTION, Intent, answer_hints, buttons_for, is_addressed, understand
from voice_host.language.listening import Guess, Listening, Report, Utterance
from voice_host.language.matching import Verdict, match
from voice_host.language.normalise import words

_ATTENTION_SECONDS = 5.0
_LONGEST_FAILED_ANSWER = 4  # words; longer talk is chat
_MOST_EXPLANATIONS = 3
_LIST_CHOICES_AFTER = (2, 6)  # failures; a table that only chats is left in peace


class Host:
    """Each method changes the host's state at once; `take_effects` then gives what is to be done about it."""

    def __init__(
        self, options: Options, preferences: Preferences, saved: SavedGame | None = None, notices: Sequence[str] = ()
    ) -> None:
        """`notices` are lines about the equipment, which are said first."""
        self.table = Table(options, preferences, Narrator(options.seed))
        self.table.remember(own_words=preferences.with_words(options.new_words))
        self._has_left = False
        self._interruption: str | None = None  # "paused", or "confirm" while asking whether to stop
        self._attentive_until = 0.0
        self._failures = (0, 0)  # the step, and the failed answers in it
        self._heard = ""
        self._spoke_in_step = 0
        self._notices: list[str] = []
        self._faults: list[str] = []
        self._reminders = Reminders(self.table)
        self.dialogue: Dialogue = SetupDialogue(self.table, options.game, options.lineup)
        for notice in notices:
            self.dialogue.say(f"notices.{notice}")
        if options.invitation:
            requests.invite(self.dialogue)
        if saved:
            self._resume(saved)
        else:
            self.dialogue.begin()
            self._follow_successors()

    def take_effects(self) -> list[Effect]:
        while self._notices and not self._in_play:
            self.dialogue.say(f"notices.{self._notices.pop(0)}")
        effects = self.table.narrator.take_effects()
        if any(isinstance(effect, Say) for effect in effects):
            self._spoke_in_step = self.table.step
        return effects

    @property
    def is_done(self) -> bool:
        return self._has_left or (self.dialogue.phase == "over" and not self.table.options.stays)

    @property
    def listening(self) -> Listening:
        listening = self.dialogue.listening()
        context = replace(listening.context, attentive=self.table.now < self._attentive_until)
        if self._interruption:
            return Listening(self.table.step, replace(context, question=self._interruption))
        return replace(listening, tag=self.table.step, context=context)

    @property
    def scene(self) -> Scene:
        scene, clock = self.dialogue.scene(), self.dialogue.clock
        if self._interruption:
            hidden = tuple(replace(secret, fresh=False) for secret in scene.secrets)
            headline = lines.line(f"host.{self._interruption}_headline")
            scene = replace(scene, phase=self._interruption, headline=headline, secrets=hidden, ballot=None, several=())
        commands = [
            button for name in {**self.dialogue.handlers(), **self._own_handlers()} for button in buttons_for(name)
        ]
        running = clock is not None and self._timing and not clock.held
        return replace(
            scene,
            clock=ClockFace(clock.remaining, clock.total, running) if clock else None,
            choices=answer_hints(self.listening.context),
            caption=" ".join(self.table.narrator.last_speech) if self._spoke_in_step == self.table.step else "",
            heard=self._heard,
            secrets=self._reminders.refresh(scene.secrets),
            step=self.table.step,
            commands=tuple(Action(*button) for button in commands),
        )

    def take_tap(self, tap: Tap) -> None:
        if tap.step == self.table.step:
            self.take_line(tap.sentence, tap.seat)
            if not self.listening.term:
                self._heard = ""  # a tap is made in private, and may be a vote

    def take_fault(self, fault: Fault) -> None:
        if fault.mended and fault.part in self._faults:
            self._faults.remove(fault.part)
            self.dialogue.say(f"mended.{fault.part}")
            self._ask()
        elif not fault.mended and fault.part not in self._faults:
            self._faults.append(fault.part)
            self.table.narrator.do(Hush())
            if self.dialogue.phase not in ("setup", "over"):
                self._interrupt("paused")
                self.dialogue.sound("pause")
            self.dialogue.say(f"faults.{fault.part}")

    def take_line(self, text: str, by: str | None = None) -> None:
        """A typed line counts as if it had been heard clearly."""
        listening = self.listening
        if intent := understand(text, listening.context):
            intent = replace(intent, by=by)
        if intent is None and listening.term and words(text):
            verdict = match(listening.term, text, listening.strictness)
            if verdict.verdict is Verdict.HIT or not is_addressed(text):
                heard = verdict.heard if verdict.verdict is Verdict.NEAR else text
                self._guess(Guess(listening.tag, verdict.verdict, heard, self.table.now, self.table.now))
                return
        self._respond(text, intent)

    def take_report(self, report: Report) -> None:
        if isinstance(report, Guess):
            if report.tag == self.table.step:
                self._guess(report)
        else:
            self._utterance(report)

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
            return 0.0
        passed = min(seconds, clock.remaining)
        self.table.now += passed
        clock.held = False
        for tone in clock.run(passed):
            self.dialogue.sound(tone)
        if not clock.remaining:
            self.dialogue.on_time_up()
            self._follow_successors()
        return seconds - passed

    @property
    def _timing(self) -> bool:
        return not self._interruption and self.dialogue.clock is not None and self.dialogue.clock.remaining > 0

    @property
    def _in_play(self) -> bool:
        """Whether the host should hold its tongue, clock or no clock."""
        return self._timing or (not self._interruption and self.dialogue.phase in self.dialogue.silent_phases)

    def _guess(self, guess: Guess) -> None:
        # A near miss on the screen would be a hint, and an unsure hit would be the term itself.
        self._show_heard(guess.heard if guess.verdict is Verdict.MISS else "")
        self.dialogue.on_guess(guess)
        self._follow_successors()

    def _utterance(self, utterance: Utterance) -> None:
        intent = understand(utterance.heard, self.listening.context) if utterance.trusted else None
        if utterance.tag != self.table.step and not (intent and intent.is_command):
            return
        if intent or is_addressed(utterance.heard) or len(words(utterance.heard)) <= _LONGEST_FAILED_ANSWER:
            self._respond(utterance.heard, intent)
        else:
            self._show_heard(utterance.heard)

    def _respond(self, text: str, intent: Intent | None) -> None:
        self._show_heard("" if intent and intent.is_private else text)
        if intent:
            self._obey(intent)
        elif is_addressed(text):
            self.dialogue.say("host.not_understood")
        elif words(text):
            self._count_failure()

    def _show_heard(self, text: str) -> None:
        tells = any(match(term, text).verdict is not Verdict.MISS for term in self.dialogue.secret_terms())
        self._heard = "" if tells else text

    def _count_failure(self) -> None:
        step, failures = self._failures
        failures = failures + 1 if step == self.table.step else 1
        self._failures = (self.table.step, failures)
        choices = answer_hints(self.listening.context)
        explanation = f"{self.dialogue.topic}.failed_{self.listening.context.question}"
        if lines.has(explanation) and failures <= _MOST_EXPLANATIONS:
            self.dialogue.say(explanation, choices=lines.listing(choices, "or"))
        elif failures in _LIST_CHOICES_AFTER and choices and not self._in_play:
            self.dialogue.say("host.choices", choices=lines.listing(choices, "or"))

    def _obey(self, intent: Intent) -> None:
        self.table.narrator.do(Hush())
        self._attentive_until = self.table.now + _ATTENTION_SECONDS if intent.name == ATTENTION.name else 0.0
        own, step = self._own_handlers().get(intent.name), self.table.step
        try:
            (own or self.dialogue.handlers().get(intent.name, _refuse))(intent)
        except IllegalMove as refusal:
            self.dialogue.sound("refusal")
            self.dialogue.say(f"refusals.{refusal.reason}")
        if not own and self.table.step != step:
            self._interruption = None  # a ruling that moves the game on also ends a pause
        if self._lacks_a_channel and not self._interruption and self.dialogue.scene().secrets:
            self._interrupt("paused")
            self.dialogue.say("faults.earpiece")
        self._follow_successors()

    def _own_handlers(self) -> Handlers:
        stopping: Handlers = {"yes": self._leave, "no": self._carry_on} if self._interruption == "confirm" else {}
        return {
            **requests.handlers(self.dialogue, self._ask),
            **(access.handlers(self.dialogue) if isinstance(self.dialogue, GameDialogue) else {}),
            **stopping,
            "attention": self._attend,
            "remind": lambda intent: self._reminders.give(self.dialogue, intent.whose),
            "spell": lambda intent: self._reminders.give(self.dialogue, intent.whose, spelled=True),
            "pause": self._pause,
            "carry_on": self._carry_on,
            "stop": self._leave if self.dialogue.phase == "over" else self._ask_to_stop,
            "goodbye": self._leave,
            **({"again": self._play_again, "game": self._play_again} if self.dialogue.phase == "over" else {}),
        }

    @property
    def _lacks_a_channel(self) -> bool:
        return "earpiece" in self._faults and self.table.options.channels == {Channel.EARPIECE}

    def _ask(self) -> None:
        if self._interruption:
            self.dialogue.say(f"host.{self._interruption}")
        else:
            self.dialogue.ask()

    def _attend(self, _: Intent) -> None:
        self.dialogue.sound("attention")

    def _interrupt(self, interruption: str | None) -> None:
        self._interruption = interruption
        self.table.step += 1

    def _pause(self, _: Intent) -> None:
        self._interrupt("paused")
        self.dialogue.sound("pause")
        self._ask()

    def _ask_to_stop(self, _: Intent) -> None:
        self._interrupt("confirm")
        self._ask()

    def _carry_on(self, _: Intent) -> None:
        if not self._interruption:
            self._ask()
            return
        if self._lacks_a_channel:
            raise IllegalMove("no_earpiece")
        self._interrupt(None)
        for secret in self.dialogue.scene().secrets:
            if secret.fresh:
                self._reminders.give(self.dialogue, secret.to)
        clock = self.dialogue.clock
        if clock and not clock.remaining:  # the pause came between the buzzer and the verdict
            self.dialogue.on_ears_settled()
            return
        if clock:
            clock.held = True
        self._ask()
        self.dialogue.sound("resume")

    def _leave(self, _: Intent) -> None:
        record = self.dialogue.record()
        self.dialogue.say("host.saved" if record and not record.finished else "host.goodbye")
        self._has_left = True

    def _play_again(self, intent: Intent) -> None:
        played = self.dialogue
        assert isinstance(played, GameDialogue)
        name = str(intent.value or played.topic)
        if name not in GAMES:
            name = next(other for other in GAMES if other != played.topic)
        same = name == played.topic
        played.successor = (
            SetupDialogue(self.table, name, played.lineup) if same else switch_to(name, self.table, played.lineup)
        )

    def _resume(self, saved: SavedGame) -> None:
        self.dialogue = game = GAMES[saved.game].restore(self.table, saved)
        game.say("host.welcome_back")
        game.recap()
        if game.clock:  # nobody is ready for a clock that runs from the moment of switching on
            self._interrupt("paused")
        self._ask()

    def _follow_successors(self) -> None:
        while self.dialogue.successor:
            self.dialogue = self.dialogue.successor
            self.dialogue.begin()


def _refuse(_: Intent) -> None:
    raise IllegalMove("not_now")
