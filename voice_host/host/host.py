"""The host: takes what was heard and the passing of time, and decides what to say and do."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host import dressing
from voice_host.host.conductor import Conductor
from voice_host.host.dialogue import Dialogue, Table
from voice_host.host.game import GameDialogue, is_under_way
from voice_host.host.messages import Drawn, Effect, Fault, Hush, Say, Tap
from voice_host.host.options import Invitation, Options, Preferences
from voice_host.host.record import Memory, SavedGame
from voice_host.host.requests import ending, general
from voice_host.host.requests.doubts import FailedAnswers, changes_the_game, say_what_is_unclear, twins_of
from voice_host.host.scene import ClockFace, Scene
from voice_host.host.setup.questions import SetupDialogue
from voice_host.host.setup.waiting import WaitingDialogue
from voice_host.host.voice_book import VoiceBook
from voice_host.language.intents.grammar import ATTENTION
from voice_host.language.intents.understanding import Reading, Sureness
from voice_host.language.listening import Guess, Listening, Report, Utterance, Voiceprint
from voice_host.language.matching.matcher import Verdict
from voice_host.voices import Print, Speaker

_ATTENTION_SECONDS, _OFFER_SECONDS = 5.0, 12.0  # for which a request needs no wake words
_LONGEST_NAME = 5  # words
_PERSONAL = {
    "remind",
    "spell",
    "leaves",
    "one_done",
    "easier",
    "not_easier",
    "aloud",
    "ballot",
    "new_names",
    "sides",
    "split",
}
# These cannot be put as a question, so a line that may have been misheard is let go.
_NEEDS_TRUST = {"guest_term", "attention", "meant", "digits", "ballot"}


class Host:
    """Each method changes the host's state at once; `take_effects` then gives what is to be done about it."""

    def __init__(
        self,
        options: Options,
        preferences: Preferences,
        saved: SavedGame | None = None,
        notices: Sequence[str] = (),
        memory: Memory | None = None,
        voices: VoiceBook | None = None,
    ) -> None:
        """`notices` are lines about the equipment, which are said first."""
        self.table = table = Table(options, preferences, memory or Memory(), voices=voices or VoiceBook())
        table.remember(own_words=preferences.with_words(options.new_words))
        self._language, self._grammar = options.language, options.language.grammar
        self._understanding = options.language.understanding
        self._has_moved = False
        self._attentive_until = self._obeyed_at = 0.0
        self._heard = ""
        self._hit: Guess | None = None  # that waits for its Voiceprint
        self._spoke_in_step = 0
        self._notices: list[str] = []
        self._failed_answers = FailedAnswers()
        first = WaitingDialogue(table) if options.serves else SetupDialogue(table, options.game, options.lineup)
        self._conductor = Conductor(table, first)
        self._reminders, self._interruptions = self._conductor.reminders, self._conductor.interruptions
        for notice in notices:
            self.dialogue.say(f"notices.{notice}")
        general.invite(self.dialogue)
        if saved:
            self._conductor.resume(saved)
        else:
            self.dialogue.begin()
            self._conductor.follow_successors()

    @property
    def dialogue(self) -> Dialogue:
        return self._conductor.dialogue

    def take_effects(self) -> list[Effect]:
        while self._notices and not self._conductor.in_play:
            self.dialogue.say(f"notices.{self._notices.pop(0)}")
        if self._has_moved and not self._conductor.in_play:
            self._has_moved = False
            general.invite(self.dialogue)
        effects = self.table.narrator.take_effects()
        if any(isinstance(effect, Say) for effect in effects):
            self._spoke_in_step = self.table.step
        return effects

    @property
    def is_done(self) -> bool:
        return self._conductor.has_left or (self.dialogue.traits.final and not self.table.options.stays)

    @property
    def listening(self) -> Listening:
        listening = self.dialogue.listening()
        interruptions, requests = self._interruptions, frozenset(self._conductor.requests())
        context = replace(listening.context, attentive=self.table.now < self._attentive_until, requests=requests)
        wants_voices = bool(self.dialogue.known_voices())
        if interruptions.shown_as:
            question = interruptions.current or context.question
            context = replace(context, question=question, checking=bool(interruptions.check))
            return Listening(self.table.step, context, wants_voices=wants_voices)
        return replace(listening, tag=self.table.step, context=context, wants_voices=wants_voices)

    @property
    def scene(self) -> Scene:
        scene, clock = self.dialogue.scene(), self.dialogue.clock
        if phase := self._interruptions.shown_as:
            hidden = tuple(replace(secret, fresh=False) for secret in scene.secrets)
            reason = "check" if self._interruptions.check else self._interruptions.current
            headline = self._language.lines.line(f"host.{reason}_headline")
            scene = replace(
                scene,
                phase=phase,
                headline=headline,
                secrets=hidden,
                ballot=None,
                several=(),
                answerers=(),
                sketch=None,
            )
        scene = replace(
            scene,
            clock=ClockFace(clock.remaining, clock.total, self._timing and not clock.held) if clock else None,
            choices=self._grammar.answer_hints(self.listening.context),
            caption=" ".join(self.table.narrator.last_speech) if self._spoke_in_step == self.table.step else "",
            heard="" if isinstance(self.dialogue, WaitingDialogue) else self._heard,
            secrets=self._reminders.refresh(scene.secrets),
            step=self.table.step,
        )
        return dressing.dressed(scene, self.dialogue, self._conductor.requests(), self._reminders)

    def take_tap(self, tap: Tap) -> None:
        if tap.step == self.table.step:
            self._line(tap.sentence, Speaker(), tap.seat)
            if not self.listening.term:
                self._heard = ""  # a tap is made in private, and may be a vote

    def take_stroke(self, drawn: Drawn) -> None:
        sketch = self.scene.sketch
        if sketch and drawn.step == self.table.step and drawn.seat in (None, sketch.by) and sketch.fits(drawn.stroke):
            self.dialogue.on_stroke(drawn.stroke)

    def take_line(self, text: str) -> None:
        """A typed line counts as if it had been heard clearly."""
        self._line(text, Speaker())

    def take_line_as(self, text: str) -> None:
        """The line begins with the name of whoever is to have said it."""
        words, names = text.split(), self._grammar.names
        known = names.aliases(self.dialogue.listening().context.names)
        lengths = [n for n in range(len(words[:_LONGEST_NAME]), 0, -1) if names.spoken(" ".join(words[:n])) in known]
        length = next(iter(lengths), 1)
        given = " ".join(words[:length])
        name = known.get(names.spoken(given), None if known else given)
        self._line(" ".join(words[length:]), Speaker(name, is_guest=not name, is_certain=bool(name)))

    def _line(self, text: str, speaker: Speaker, seat: str | None = None) -> None:
        listening = self.listening
        if listening.term and self._language.words(text) and not self._grammar.understand(text, listening.context):
            verdict = self._language.matcher.match(listening.term, text, listening.strictness)
            is_for_the_host = self._understanding.is_addressed(text) or (
                listening.context.attentive and self._understanding.read(text, listening.context).intent
            )
            if verdict.verdict is Verdict.HIT or not is_for_the_host:
                heard = verdict.heard if verdict.verdict is Verdict.NEAR else text
                self._guess(
                    Guess(listening.tag, verdict.verdict, heard, self.table.now, self.table.now, speaker=speaker)
                )
                return
        reading = self._read(text, speaker, seat)
        if listening.introducing and reading.sureness is not Sureness.SURE:
            self._remark(())
            return
        if seat and reading.intent and not reading.intent.is_command:
            answerers = self.scene.answerers
            if answerers and seat not in answerers:
                self.dialogue.sound("refusal")
                self.dialogue.say("host.not_yours", names=self._language.lines.listing(answerers, "or"))
                return
        self._respond(text, reading)

    def _read(self, text: str, speaker: Speaker, seat: str | None = None) -> Reading:
        """A phone speaks for its owner in everything, but a voice only where it says "me" or "my"."""
        reading = self._understanding.read(text, replace(self.listening.context, speaker=seat or speaker.name))
        if not (intent := reading.intent):
            return reading
        return replace(reading, intent=replace(intent, by=seat or (speaker.name if intent.name in _PERSONAL else None)))

    def _remark(self, prints: Sequence[Print]) -> None:
        self._hush("")
        self.dialogue.on_remark(prints)
        self._conductor.follow_successors()

    def take_report(self, report: Report) -> None:
        if isinstance(report, Utterance):
            self._utterance(report)
        elif isinstance(report, Voiceprint):
            hit, self._hit = self._hit, None
            if hit and hit.tag == report.tag == self.table.step:
                self._judge(replace(hit, prints=report.prints, speaker=self.dialogue.speaker_of(report.prints)))
        elif report.tag == self.table.step:
            self._guess(replace(report, speaker=self.dialogue.speaker_of(report.prints)))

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
            self._count_play(seconds)
            self._interruptions.let_check_lapse(speaking)
            self._conductor.wait_if_deserted(self._obeyed_at)
            return 0.0
        passed = min(seconds, clock.remaining)
        self._obeyed_at = self.table.now = self.table.now + passed
        self._count_play(passed)
        clock.held = False
        for tone in clock.run(passed):
            self.dialogue.sound(tone)
        if not clock.remaining:
            self.dialogue.on_time_up()
            self._conductor.follow_successors()
        return seconds - passed

    def _count_play(self, seconds: float) -> None:
        if isinstance(game := self.dialogue, GameDialogue) and is_under_way(game) and not self._interruptions.current:
            game.house.played += seconds
            if not self._interruptions.check:
                ending.watch(game)

    @property
    def _timing(self) -> bool:
        return (
            not self._interruptions.shown_as and self.dialogue.clock is not None and self.dialogue.clock.remaining > 0
        )

    def _guess(self, guess: Guess) -> None:
        if guess.verdict is Verdict.HIT:
            self.dialogue.chime_for(guess)
        if guess.print_follows:
            self._hit = guess
        else:
            self._judge(guess)

    def _judge(self, guess: Guess) -> None:
        # A near miss on the screen would be a hint, and an unsure hit would be the term itself.
        self._show_heard(guess.heard if guess.verdict is Verdict.MISS else "")
        self.dialogue.on_guess(guess)
        self._conductor.follow_successors()

    def _utterance(self, utterance: Utterance) -> None:
        """A line that may have been misheard ends as a question at most."""
        speaker = self.dialogue.speaker_of(utterance.prints)
        reading = Reading(Sureness.CHAT) if utterance.is_a_scrap else self._read(utterance.heard, speaker)
        if self.listening.introducing and not (utterance.trusted and reading.sureness is Sureness.SURE):
            if utterance.tag == self.table.step and utterance.prints:
                self._remark(utterance.prints)
            return
        if utterance.tag != self.table.step and not (
            utterance.trusted and reading.intent and reading.intent.is_command
        ):
            return
        if (
            (intent := reading.intent)
            and changes_the_game(self.dialogue, intent)
            and (twins := twins_of(self.dialogue, intent))
        ):
            self._hush(utterance.heard)
            self._interruptions.begin_check(intent, *twins)
        elif utterance.trusted or (intent and intent.name not in _NEEDS_TRUST):
            self._respond(utterance.heard, reading if utterance.trusted else reading.at_most(Sureness.FAIRLY))
        else:
            self._respond(utterance.heard, Reading(Sureness.UNUSABLE) if intent else reading)

    def _respond(self, text: str, reading: Reading) -> None:
        intent = reading.intent
        if reading.sureness >= Sureness.LOST:
            self._hush("" if intent and intent.is_private else text)
        else:
            self._show_heard(text)
        if intent and reading.sureness is Sureness.FAIRLY and changes_the_game(self.dialogue, intent):
            self._interruptions.begin_check(intent)
        elif intent:
            if intent.name == ATTENTION.name:
                self._attentive_until = self.table.now + _ATTENTION_SECONDS
            self._conductor.take(intent)
        elif reading.unclear:
            say_what_is_unclear(self.dialogue, reading.unclear)
            if reading.unclear.line == "offers" and not self.listening.term:
                self._attentive_until = self.table.now + _OFFER_SECONDS
        elif reading.sureness is Sureness.UNUSABLE and not (self._conductor.in_play or self._timing):
            self._failed_answers.note(self.dialogue, self.listening.context)

    def _hush(self, heard: str) -> None:
        self._show_heard(heard)
        self.table.narrator.do(Hush())
        self._obeyed_at, self._attentive_until = self.table.now, 0.0

    def _show_heard(self, text: str) -> None:
        tells = any(
            self._language.matcher.match(term, text).verdict is not Verdict.MISS
            for term in self.dialogue.secret_terms()
        )
        self._heard = "" if tells or isinstance(self.dialogue, WaitingDialogue) else text
