"""The host: takes what was heard, typed or tapped, and the passing of time, and decides what to say and do."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.host import showing
from voice_host.host.cheers import Cheers
from voice_host.host.clarifying import Patience, apologise, follow_up_on_people, prompt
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
from voice_host.language.intents.understanding import Parse
from voice_host.language.listening import Guess, Listening, Report, Utterance, Voiceprint
from voice_host.language.matching.matcher import Verdict
from voice_host.language.request import Request
from voice_host.rules import Id
from voice_host.voices import Speaker

_ATTENTION_SECONDS, _FOLLOW_UP_SECONDS = 5.0, 20.0  # for which a request needs no wake words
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
        self._patience, self._cheers = Patience(), Cheers()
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
        listening = Listening() if self.table.interruptions.question else self.dialogue.listening()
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
            self._ask_about_people()
        effects = self.table.narrator.take_effects()
        if any(isinstance(effect, Say) for effect in effects):
            if self._spoke_in_step != self.table.step:
                self._patience.renew()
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
                self._dispatch([replace(sent, by_phone=True, is_tap=True)], "")

    def take_request(self, request: Request) -> None:
        """From a button that anybody at the table may have pressed. It counts as if it had been said."""
        self._dispatch([request], "")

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

    def advance(self, seconds: float, speaking: bool = False, hears_talk: bool = False) -> float:
        """Lets time pass, up to the end of the running clock. Returns the seconds that are still to pass."""
        table, clock = self.table, self.dialogue.clock
        if speaking and table.now < table.reminder.until:  # the host may be spelling it
            table.reminder.until += seconds
        if clock is None or not self._timing or (clock.held and speaking):
            table.now += seconds
            self.dialogue.count_play(seconds)
            self._dispatcher.let_check_lapse(speaking)
            self._ask_after_a_cheer(seconds, hears_talk)
            self._wait_for_an_answer(0 if speaking else seconds)
            limit = _GAME_DESERTED_AFTER if self.dialogue.is_under_way else _DESERTED_AFTER
            if table.options.serves and table.now - self._obeyed_at > limit and not self.dialogue.listening().idle:
                self._wait_to_be_called()
            return 0.0
        passed = min(seconds, clock.remaining, self._cheers.seconds_left)
        self._obeyed_at = table.now = table.now + passed
        self.dialogue.count_play(passed)
        clock.held = False
        for tone in clock.run(passed):
            self.dialogue.sound(tone)
        if not clock.remaining:
            self.dialogue.on_time_up()
            self._dispatcher.follow_successors()
        self._ask_after_a_cheer(passed, hears_talk)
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
            self.table.follow_up,
            clock and bool(clock.remaining),
        )
        if not self._offer or self._offer[0] != moment:
            self._offer = moment, self._dispatcher.context(), controls(self._dispatcher)
        return self._offer[1:]

    def _take_typed(self, text: str, speaker: Speaker, *, by_phone: bool = False) -> None:
        """Does for a typed line what the ears do for talk: while a term is wanted, it tells a guess from a request."""
        listening, language, now = self.listening, self._language, self.table.now
        if listening.term and language.words(text) and not language.grammar.understand(text, listening.context):
            found, context = language.matcher.match(listening.term, text, listening.strictness), listening.context
            may_be_a_request = language.understanding.names_the_host(text) or context.attentive or context.checking
            parse = language.understanding.read(text, context) if may_be_a_request else Parse()
            is_for_the_host = parse.is_addressed or bool(parse.requests)
            if found.verdict is Verdict.HIT or not is_for_the_host:
                seat, seats = speaker.name if by_phone else None, self.dialogue.guessing_seats()
                if seat and seats and seat not in seats and self.dialogue.overhear(text):
                    return
                if self._dispatcher.admits(seat, seats):
                    heard = found.heard if found.verdict is Verdict.NEAR else text
                    self._guess(Guess(listening.tag, found.verdict, heard, now, now, speaker=speaker))
                return
        self._take_words(Utterance(listening.tag, text, True, now, now), speaker.name, by_phone=by_phone)

    def _take_words(self, words: Utterance, by: Id | None, *, by_phone: bool = False, was_spoken: bool = False) -> None:
        """The one path from language to the dispatcher. A request that was clearly heard is never too late."""
        listening, dispatcher = self.listening, self._dispatcher
        context = replace(listening.context, speaker=self.dialogue.name(by) if by else None)
        parse = Parse() if words.is_a_scrap else self._language.understanding.read(words.heard, context)
        requests = [replace(one, by=by, by_phone=by_phone, is_clear=words.trusted) for one in parse.requests]
        if dispatcher.is_stale(words.tag):
            requests = [request for request in requests if words.trusted and not request.is_answer]
            if not requests:
                return
        if listening.introducing and not (words.trusted and parse.is_sure):
            if words.prints or not was_spoken:
                self._hush("")
                self.dialogue.on_remark(words.prints)
                dispatcher.follow_successors()
        elif audible := list(filter(dispatcher.is_audible, requests)):
            self._dispatch(audible, words.heard, was_spoken=was_spoken)
            if parse.is_addressed and self.table.narrator.is_silent:
                prompt(self.dialogue)
        elif parse.is_addressed or (parse.wants_a_reply and not (dispatcher.in_play or self._timing)):
            self._hush(words.heard)
            apologise(self.dialogue, asks_again=bool(context.asked) and not dispatcher.in_play)
        else:
            self.dialogue.overhear(words.heard)
            self._show_heard(words.heard)

    def _dispatch(self, requests: Sequence[Request], heard: str, *, was_spoken: bool = False) -> None:
        commands = [self._dispatcher.commands().get(request.command) for request in requests]
        self._hush(heard if all(command and not command.is_secret for command in commands) else "")
        self._dispatcher.dispatch(requests, was_spoken=was_spoken)
        if requests[0].command == ATTENTION.command:
            self._attentive_until = self.table.now + _ATTENTION_SECONDS
        elif self.table.follow_up and self._dispatcher.in_play:
            self._attentive_until = self.table.now + _FOLLOW_UP_SECONDS
        self._offer = None
        if self.table.is_closing and self.table.options.serves:
            self._wait_to_be_called()

    def _ask_about_people(self) -> None:
        table = self.table
        if self.dialogue.is_under_way and not (table.follow_up or table.interruptions.shown_as):
            table.follow_up = follow_up_on_people(self.dialogue)
            if table.follow_up:
                prompt(self.dialogue)

    def _wait_for_an_answer(self, seconds: float) -> None:
        """A follow-up that nobody answers gives way to the game's own question."""
        table, traits = self.table, self.dialogue.traits
        is_waiting = not (table.interruptions.shown_as or traits.silent or traits.final or self.dialogue.clock)
        if is_waiting and self._patience.runs_out(seconds, traits.patience):
            table.follow_up = None
            self.dialogue.ask()

    def _ask_after_a_cheer(self, seconds: float, hears_talk: bool) -> None:
        """The question stops the clock."""
        is_due = self._cheers.question_is_due(self.dialogue.entries, seconds, hears_talk=hears_talk)
        if is_due and self._dispatcher.in_play and self.dialogue.takes_cheers:
            self._dispatch([Request("count_it", is_sure=False, why="cheer")], "")

    def _wait_to_be_called(self) -> None:
        self._heard = ""
        self.table.end_evening(self.dialogue.guest_terms_left())
        self.dialogue.successor = WaitingDialogue(self.table)
        self._dispatcher.follow_successors()

    def _guess(self, guess: Guess) -> None:
        is_a_cheer = guess.verdict is Verdict.MISS and self._language.reactions.is_a_cheer(
            guess.heard, is_loud=guess.is_loud
        )
        self._cheers.note_talk(self.dialogue.entries, is_a_cheer=is_a_cheer)
        if not guess.heard:
            return
        if guess.verdict is not Verdict.HIT:
            self.dialogue.overhear(guess.heard)
        if guess.verdict is Verdict.HIT and self.table.interruptions.check:
            self._dispatcher.drop_check()
            guess = replace(guess, tag=self.table.step)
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
        self._patience.renew()

    def _show_heard(self, text: str) -> None:
        matches = (self._language.matcher.match(term, text) for term in self.dialogue.secret_terms())
        tells = any(found.verdict is not Verdict.MISS for found in matches)
        self._heard = "" if tells or self.dialogue.listening().idle else text
