"""The host: takes what was heard, typed or tapped, and the passing of time, and decides what to say and do."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host import showing
from voice_host.host.clarifying import FailedAnswers, say_what_is_unclear
from voice_host.host.commands import general, pausing
from voice_host.host.controls import controls
from voice_host.host.dialogue import Dialogue
from voice_host.host.dispatcher import Dispatcher
from voice_host.host.messages import Drawn, Effect, Fault, FromPhone, Hush, Say, Typed
from voice_host.host.options import Invitation, Options, Preferences
from voice_host.host.record import Memory, SavedGame
from voice_host.host.scene import Controls, Scene
from voice_host.host.setup.questions import SetupDialogue
from voice_host.host.setup.waiting import WaitingDialogue
from voice_host.host.table import Table
from voice_host.host.voice_book import VoiceBook
from voice_host.language.intents.grammar import ATTENTION, Context
from voice_host.language.intents.understanding import Parse, Sureness
from voice_host.language.listening import Guess, Listening, Report, Utterance, Voiceprint
from voice_host.language.matching.matcher import Verdict
from voice_host.language.request import Request
from voice_host.rules import Id
from voice_host.voices import Speaker

_ATTENTION_SECONDS, _OFFER_SECONDS = 5.0, 12.0  # for which a request needs no wake words
# Seconds with no word to it after which a host that is always on goes back to waiting: outside a game, and in one.
_DESERTED_AFTER, _GAME_DESERTED_AFTER = 180, 1800
_LONGEST_NAME = 8  # words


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
        self.table = table = Table(options, preferences, memory or Memory(), voices or VoiceBook())
        table.remember(own_words=preferences.with_words(options.new_words))
        self._language = options.language
        self._has_moved = False
        self._attentive_until = self._obeyed_at = 0.0
        self._heard = ""
        self._spoke_in_step = 0
        self._notices: list[str] = []
        self._hit: Guess | None = None  # that waits for its Voiceprint
        self._failed_answers = FailedAnswers()
        self._offer: tuple[object, Context, Controls] | None = None
        first = WaitingDialogue(table) if options.serves else SetupDialogue.from_options(table, options.game)
        self._dispatcher = Dispatcher(first)
        for notice in notices:
            first.say(f"notices.{notice}")
        general.invite(first)
        if saved:
            pausing.resume(first, saved)
        else:
            first.begin()
        self._dispatcher.follow_successors()

    @property
    def dialogue(self) -> Dialogue:
        return self._dispatcher.dialogue

    @property
    def is_done(self) -> bool:
        return self.table.is_closing or (self.dialogue.traits.final and not self.table.options.stays)

    @property
    def listening(self) -> Listening:
        context = replace(self._on_offer()[0], attentive=self.table.now < self._attentive_until)
        listening = Listening() if self.table.interruptions.shown_as else self.dialogue.listening()
        return replace(listening, tag=self.table.step, context=context, wants_voices=bool(self.dialogue.known_voices()))

    @property
    def scene(self) -> Scene:
        offered = self._on_offer()[1]
        return replace(
            showing.scene_of(self.dialogue, is_timing=self._timing),
            choices=tuple(answer.label for answer in offered.answers),
            controls=offered,
            caption=" ".join(self.table.narrator.last_speech) if self._spoke_in_step == self.table.step else "",
            heard=self._heard,
        )

    def take_effects(self) -> list[Effect]:
        """News waits for the end of a turn."""
        if not self._dispatcher.in_play:
            while self._notices:
                self.dialogue.say(f"notices.{self._notices.pop(0)}")
            if self._has_moved:
                self._has_moved = False
                general.invite(self.dialogue)
            self._ask_about_a_namesake()
        effects = self.table.narrator.take_effects()
        if any(isinstance(effect, Say) for effect in effects):
            self._spoke_in_step = self.table.step
        return effects

    def take_from_phone(self, sent: FromPhone) -> None:
        if self._dispatcher.is_stale(sent.step):
            return
        match sent:
            case Drawn(stroke, _, seat):
                if (sketch := self.scene.sketch) and seat in (None, *sketch.seats) and sketch.fits(stroke):
                    self.dialogue.on_stroke(stroke)
            case Typed(text, _, seat):
                self._take_typed(text, Speaker(seat), by_phone=True)
                self._heard = self._heard if self.listening.term else ""  # it is typed in private, and may be a vote
            case Request():
                self._dispatch(replace(sent, by_phone=True, is_tap=True), "")

    def take_line(self, text: str) -> None:
        """A typed line counts as if it had been heard clearly."""
        self._take_typed(text, Speaker())

    def take_line_as(self, text: str) -> None:
        """The line begins with the name of whoever is to have said it."""
        words, names, context = text.split(), self._language.grammar.names, self.listening.context
        known = names.aliases(context.names)
        lengths = [n for n in range(len(words[:_LONGEST_NAME]), 0, -1) if names.spoken(" ".join(words[:n])) in known]
        length = next(iter(lengths), 1)
        given = " ".join(words[:length])
        one = context.id_of(name) if (name := known.get(names.spoken(given))) else None
        if not known and not self.table.people.is_unsayable(given):  # nobody is at the table yet
            one = self.table.people.enrol(given)
        self._take_typed(" ".join(words[length:]), Speaker(one, is_guest=not one, is_certain=bool(one)))

    def take_report(self, report: Report) -> None:
        if isinstance(report, Utterance):
            self._take_words(report, self.dialogue.speaker_of(report.prints).name, was_spoken=True)
        elif isinstance(report, Voiceprint):
            hit, self._hit = self._hit, None
            if hit and hit.tag == report.tag == self.table.step:
                self._judge(replace(hit, prints=report.prints, speaker=self.dialogue.speaker_of(report.prints)))
        elif report.tag == self.table.step:
            self._guess(replace(report, speaker=self.dialogue.speaker_of(report.prints)))

    def take_fault(self, fault: Fault) -> None:
        pausing.take_fault(self.dialogue, fault)

    def take_invitation(self, invitation: Invitation) -> None:
        """The pages have a new address."""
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
        table, clock = self.table, self.dialogue.clock
        if speaking and table.now < table.reminder.until:  # the host may be spelling it
            table.reminder.until += seconds
        if clock is None or not self._timing or (clock.held and speaking):
            table.now += seconds
            self.dialogue.count_play(seconds)
            self._dispatcher.let_check_lapse(speaking)
            limit = _GAME_DESERTED_AFTER if self.dialogue.is_under_way else _DESERTED_AFTER
            if table.options.serves and table.now - self._obeyed_at > limit and not self.dialogue.listening().idle:
                self._wait_to_be_called()
            return 0.0
        passed = min(seconds, clock.remaining)
        self._obeyed_at = table.now = table.now + passed
        self.dialogue.count_play(passed)
        clock.held = False
        for tone in clock.run(passed):
            self.dialogue.sound(tone)
        if not clock.remaining:
            self.dialogue.on_time_up()
            self._dispatcher.follow_successors()
        return seconds - passed

    @property
    def _timing(self) -> bool:
        clock = self.dialogue.clock
        return not self.table.interruptions.shown_as and clock is not None and clock.remaining > 0

    def _on_offer(self) -> tuple[Context, Controls]:
        """It is asked for many times a second, and changes only with a request, a move or a phase."""
        clock = self.dialogue.clock
        moment = (
            self.table.step,
            len(self.dialogue.timeline.moves),
            self.table.naming,
            clock and bool(clock.remaining),
        )
        if not self._offer or self._offer[0] != moment:
            self._offer = moment, self._dispatcher.context(), controls(self._dispatcher)
        return self._offer[1:]

    def _take_typed(self, text: str, speaker: Speaker, *, by_phone: bool = False) -> None:
        """Does for a typed line what the ears do for talk: while a term is wanted, it tells a guess from a request."""
        listening, language, now = self.listening, self._language, self.table.now
        if listening.term and language.words(text) and not language.grammar.understand(text, listening.context):
            found = language.matcher.match(listening.term, text, listening.strictness)
            is_for_the_host = language.understanding.is_addressed(text) or (
                listening.context.attentive and language.understanding.read(text, listening.context).request
            )
            if found.verdict is Verdict.HIT or not is_for_the_host:
                if self._dispatcher.admits(speaker.name if by_phone else None, self.dialogue.guessing_seats()):
                    heard = found.heard if found.verdict is Verdict.NEAR else text
                    self._guess(Guess(listening.tag, found.verdict, heard, now, now, speaker=speaker))
                return
        self._take_words(Utterance(listening.tag, text, True, now, now), speaker.name, by_phone=by_phone)

    def _take_words(self, words: Utterance, by: Id | None, *, by_phone: bool = False, was_spoken: bool = False) -> None:
        """The one path from language to the dispatcher. A request that was clearly heard is never too late."""
        listening, dispatcher = self.listening, self._dispatcher
        context = replace(listening.context, speaker=self.dialogue.name(by) if by else None)
        parse = Parse(Sureness.CHAT) if words.is_a_scrap else self._language.understanding.read(words.heard, context)
        is_sure = parse.sureness is Sureness.SURE
        request = parse.request and replace(
            parse.request, by=by, by_phone=by_phone, is_sure=is_sure, is_clear=words.trusted
        )
        if dispatcher.is_stale(words.tag) and not (words.trusted and request and not request.is_answer):
            return
        if listening.introducing and not (words.trusted and is_sure):
            if words.prints or not was_spoken:
                self._hush("")
                self.dialogue.on_remark(words.prints)
                dispatcher.follow_successors()
        elif request and dispatcher.is_audible(request):
            self._dispatch(request, words.heard, was_spoken=was_spoken)
        elif parse.unclear:
            self._hush(words.heard)
            say_what_is_unclear(self.dialogue, parse.unclear)
            if parse.unclear.line == "offers" and not listening.term:
                self._attentive_until = self.table.now + _OFFER_SECONDS
        else:
            self._show_heard(words.heard)
            if parse.sureness is not Sureness.CHAT and not (dispatcher.in_play or self._timing):
                self._failed_answers.note(self.dialogue, listening.context)

    def _dispatch(self, request: Request, heard: str, *, was_spoken: bool = False) -> None:
        command = self._dispatcher.commands().get(request.command)
        self._hush("" if not command or command.is_secret else heard)
        if request.command == ATTENTION.command:
            self._attentive_until = self.table.now + _ATTENTION_SECONDS
        self._dispatcher.dispatch(request, was_spoken=was_spoken)
        self._offer = None
        if self.table.is_closing and self.table.options.serves:
            self._wait_to_be_called()

    def _ask_about_a_namesake(self) -> None:
        table, dialogue = self.table, self.dialogue
        is_free = not (table.naming or table.interruptions.shown_as) and dialogue.is_under_way
        while is_free and not table.naming and table.people.namesakes:
            if (one := table.people.namesakes.pop(0)) in dialogue.lineup.everybody:
                table.naming, name = one, dialogue.name(one)
                dialogue.say("host.namesake", name=name.rpartition(" ")[0], stopgap=name)

    def _wait_to_be_called(self) -> None:
        self._heard = ""
        self.table.end_evening()
        self.dialogue.successor = WaitingDialogue(self.table)
        self._dispatcher.follow_successors()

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
        self._dispatcher.follow_successors()

    def _hush(self, heard: str) -> None:
        self._show_heard(heard)
        self.table.narrator.do(Hush())
        self._obeyed_at, self._attentive_until = self.table.now, 0.0

    def _show_heard(self, text: str) -> None:
        matches = (self._language.matcher.match(term, text) for term in self.dialogue.secret_terms())
        tells = any(found.verdict is not Verdict.MISS for found in matches)
        self._heard = "" if tells or self.dialogue.listening().idle else text
