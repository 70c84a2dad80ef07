"""The course of a turn of Activity, from picking a pile to moving the pieces."""

from dataclasses import dataclass, field

from rapidfuzz import fuzz

from voice_host.games.activity.dealer import Dealer, starts_again
from voice_host.games.activity.dialogue import briefing, colour, commentary, credit, showing
from voice_host.games.activity.dialogue.modes import HouseRules, Modes
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.stock import allowed_modes, stock_for
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.movement import Event
from voice_host.games.activity.rules.pieces import Mode
from voice_host.games.activity.rules.state import (
    Amend,
    ChooseTerm,
    Draw,
    Finish,
    Foul,
    MakeCard,
    Move,
    PastTurn,
    State,
    Swap,
)
from voice_host.host import finale, private_ways
from voice_host.host.evening_game import EveningGame
from voice_host.host.messages import AwaitEars, Judged, Reveal
from voice_host.host.options import Channel
from voice_host.host.people import Way
from voice_host.host.phases import Countdown
from voice_host.language.listening import Guess
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Id, IllegalMove, Term

MEMORISE_SECONDS = 10
_SILENT_MODES = (Mode.DRAW, Mode.MIME)


@dataclass
class Progress:
    """What a turn has gathered that the rules do not know."""

    doubts: list[str] = field(default_factory=list)  # near misses, to be put to the table after the buzzer
    time_is_up: bool = False
    stopped_clock: Countdown | None = None  # runs on if the table says that a hit was none
    amending: bool = False  # the open question is about the turn before
    voice: Id = ""  # whose the hit was, if the host is sure
    objection: str = ""  # to a hit in that voice
    presenter_talked: bool = False
    foul_called: bool = False  # by a shout, with no wake words
    result: tuple[int | None, str, str] | None = None  # of a turn that waits for the table to rule on the talking


class Turns:
    def __init__(self, host: EveningGame[State]) -> None:
        self._host = host
        self._match = host.language.matcher.match
        self._buzzed_at = 0.0
        self._said_again_at = 0
        self.lessons = credit.Lessons()
        self.accepted: tuple[str, str] | None = None  # a term, and the last near miss that was let count for it

    @property
    def state(self) -> State:
        return self._host.state

    @property
    def house(self) -> HouseRules:
        assert isinstance(self._host.house, HouseRules)
        return self._host.house

    @property
    def progress(self) -> Progress:
        progress: Progress = self._host.progress
        return progress

    @property
    def modes(self) -> Modes:
        return Modes(
            self._host.lines,
            self.state,
            self.house,
            self._host.unseeing,
            allowed_modes(self._host, self.state.presenter),
        )

    @property
    def via(self) -> str:
        return private_ways.way_for(self._host, self.state.presenter) or ""

    @property
    def in_question(self) -> State:
        """The game as it stood in the turn that is being talked about."""
        return reducer.last_turn(self.state) if self.progress.amending else self.state

    @property
    def term(self) -> Term:
        task = self.in_question.task
        if task is None:
            raise IllegalMove("no_turn_running")
        kept = self._host.table.preferences.variants.get(task.term.text, ())
        return Term(task.term.text, (*task.term.variants, *kept))

    def play(self, move: Move) -> list[Event]:
        _, events = reducer.apply(self.state, move)
        self._host.timeline.play(move)
        return events

    def next_turn(self) -> None:
        host = self._host
        host.progress = Progress()
        if self.state.standing.winners:
            host.enter(Phase.OVER)
            commentary.report_win(host, self.state)
            colour.tell_the_game(host, self.state)
            finale.close_game(host)
        else:
            host.enter(Phase.CHOOSE_CARD)
            if host.table.preferences.talk == "chatty" and self.state.standing.turns:
                commentary.report_positions(host, self.state)
            host.watch_the_limit()
            commentary.call_turn(host, self.state, self.modes)
            briefing.call_presenter(host, self.via)
            if host.table.preferences.talk != "brief":
                commentary.point_out_a_pile(host, self.state)
        self.ask()

    def show_card(self) -> None:
        """Goes to where the presenter reads the card in hand or, with none, draws one."""
        self._host.progress = Progress()
        if self.state.task:
            self._memorise()
        elif self.state.hand:
            self._host.enter(Phase.CHOOSE_TERM)
            self.reveal()
            self._host.explain("start_rule")
            self.ask()
        else:
            self.next_turn()

    def ask(self) -> None:
        host = self._host
        if host.phase is Phase.CONFIRM and self.progress.objection:
            host.say(f"ask_{self.progress.objection}", name=host.name(self.progress.voice))
        elif host.phase is Phase.TALKED:
            host.say(
                "ask_foul_called" if self.progress.foul_called else "ask_talked", name=host.name(self.state.presenter)
            )
        elif host.phase is Phase.CONFIRM and self.progress.doubts and self.progress.time_is_up:
            heard = self.progress.doubts[0]
            unsure_hit = self._match(self.term, heard, self.house.strictness).verdict is Verdict.HIT
            host.say("ask_unsure_hit" if unsure_hit else "ask_near_miss", heard=heard, term=self.term.text)
        elif host.traits.final:
            host.offer_more()
        else:
            host.say(f"ask_{host.phase}")

    @property
    def from_the_box(self) -> bool:
        return self.house.cards is Channel.BOX

    def stretched(self, seconds: float) -> float:
        """For the team whose turn it is or, with three players, for all of them."""
        state = self.state
        sides = state.sides if state.setup.solo else [state.sides[state.side]]
        return self._host.table.stretched(seconds, (one for side in sides for one in (side.id, *side.players)))

    def card_worth(self, value: int, presenter: Id = "") -> int:
        if self.from_the_box:
            return self._blank(value, red=False)
        presenter = presenter or self.state.presenter
        card = Dealer(self.state, stock_for(self._host, presenter), self.modes.suits, presenter).card(value)
        if isinstance(card, int):
            return card
        self.play(MakeCard(card))
        return self.state.card_count - 1

    def declare_open(self) -> None:
        """The presenter's own card has a red term, so its stand-in is changed for a red one."""
        self.play(Swap(self._blank(self.state.value or 0, red=True), free=True))
        if self._host.phase is Phase.MEMORISE:
            self._memorise()
        else:
            self._host.say("open_round")

    def draw(self, card: int) -> None:
        self.play(Draw(card))
        if self.from_the_box and self.state.task is None:
            self.play(ChooseTerm(0))
        self.show_card()

    def choose_term(self, number: int) -> None:
        self.play(ChooseTerm(number - 1))
        self._memorise()

    def reveal(self, *, fresh: bool = True) -> None:
        """One that is not `fresh` is for programs alone."""
        secret = showing.secret(self._host, self.state, self.modes, self.via, fresh=fresh)
        if secret and not self.from_the_box:
            self._host.table.narrator.do(Reveal(secret))
            if fresh:
                self._host.sound("secret")

    def present(self) -> None:
        self._host.enter(Phase.PRESENT, Countdown.of(self._host.clock_seconds(), audible=True, held=False))
        self._host.sound("start")

    def is_in_time(self, guess: Guess) -> bool:
        return not self.progress.time_is_up or guess.began < self._buzzed_at

    def guess(self, guess: Guess) -> None:
        if not self.is_in_time(guess):
            return
        who = guess.speaker.name and self._host.name(guess.speaker.name)
        self._host.table.narrator.do(Judged(guess.verdict, guess.heard, who))
        if guess.verdict is Verdict.HIT:
            self._take_hit(guess)
            return
        is_presenter = guess.speaker.is_certain and credit.is_the_presenter(self.state, guess.speaker.name)
        is_silent_mode = self.state.task and not self.from_the_box and self.modes.of(self.state.task) in _SILENT_MODES
        self.progress.presenter_talked |= bool(is_presenter and is_silent_mode)
        if guess.verdict is Verdict.NEAR and not is_presenter:
            self._doubt(guess.heard)

    def _take_hit(self, guess: Guess) -> None:
        progress, speaker = self.progress, guess.speaker
        progress.objection = credit.objection(self.state, speaker.name) if speaker.is_certain else ""
        progress.voice = (speaker.name or "") if progress.objection else credit.credited(self.state, speaker)
        progress.doubts.clear()
        self.lessons.hear(self.state.draws, guess.prints)
        if self.house.confirm or progress.objection:
            self._stop_clock_for(Phase.CONFIRM)
        else:
            self.credit()

    def buzz(self) -> None:
        self.progress.time_is_up, self._buzzed_at = True, self._host.table.now
        self._host.sound("buzzer")
        self._host.table.narrator.do(AwaitEars(self._host.table.step))

    def settle_doubts(self) -> None:
        if self.progress.doubts:
            self._host.enter(Phase.CONFIRM)
            self.ask()
        else:
            self.finish(None, "time_up")

    def credit(self) -> None:
        """The term was guessed. If it was open to all, the voice or the table must say by whom."""
        progress = self.progress
        by = "" if progress.objection else progress.voice
        progress.voice = progress.objection = ""
        if by and (side := credit.side_of(self.state, by)) is not None:
            self.finish(side, "guessed", by)
        elif self.in_question.is_open:
            self._stop_clock_for(Phase.WHO_GUESSED)
        else:
            self.finish(self.in_question.side, "counted" if self.progress.amending else "guessed")

    def accept(self) -> None:
        """The table says that what the host heard counts."""
        heard = self.progress.doubts[0] if self.progress.doubts and self.progress.time_is_up else None
        if heard and self._match(self.term, heard).verdict is not Verdict.HIT:
            self.accepted = (self.term.text, heard)
            self._host.explain("keep_rule")
        self.credit()

    def name_guesser(self, one: Id) -> None:
        asked = self.in_question
        if (side := credit.side_of(asked, one)) is None:
            raise IllegalMove("cannot_guess")
        by = one if one in self._host.playing.players and not credit.is_the_presenter(asked, one) else ""
        turns = [past.drawing for past in self.state.history if isinstance(past, PastTurn)]
        self.lessons.confirm(turns[-1] if self.progress.amending else self.state.draws, by)
        self.finish(side, "counted" if self.progress.amending else "guessed", by)

    def rule_on_talking(self, *, is_a_foul: bool) -> None:
        if not (result := self.progress.result):
            raise IllegalMove("not_now")
        if is_a_foul:
            self._host.sound("foul")
        self.finish(*((None, "foul", "") if is_a_foul else result))

    def overrule(self) -> None:
        """The table says that what the host heard does not count."""
        is_out, self.progress.voice, self.progress.objection = bool(self.progress.objection), "", ""
        if self.progress.amending:
            self.finish(None, "not_counted")
        elif is_out and not self.progress.time_is_up:  # everybody has heard it
            self.replay()
        elif self.progress.time_is_up:
            self.progress.doubts = self.progress.doubts[1:] if self._host.phase is Phase.CONFIRM else []
            self.settle_doubts()
        else:
            fresh = Countdown.of(self._host.clock_seconds(), audible=True)  # if it was stopped before it started
            self._host.enter(Phase.PRESENT, self.progress.stopped_clock or fresh)
            self._host.retime()
            self.ask()
            self._host.sound("resume")

    def finish(self, guesser: int | None, line: str, by: Id = "") -> None:
        is_disputed = (self.progress.presenter_talked or self.progress.foul_called) and not self.progress.amending
        if is_disputed and line != "foul" and self._host.phase is not Phase.TALKED:
            self.progress.result = (guesser, line, by)
            self._stop_clock_for(Phase.TALKED)
            return
        term, clock = self.term, self._host.clock if self._host.phase is Phase.PRESENT else self.progress.stopped_clock
        took, left = (clock.total - clock.remaining, clock.remaining) if clock else (None, None)
        amending, guessed_in = self.progress.amending, took if line == "guessed" else None
        foul = self._foul() if line == "foul" else None
        events = self.play(Amend(guesser, True, by, foul) if amending else Finish(guesser, guessed_in, by, foul))
        if not amending:
            self._host.use_up_extra_time()
        self._host.say(line, term=term.text)
        if by and self._host.phase is not Phase.WHO_GUESSED:
            self._host.say("credited", name=self._host.name(by))
            if line == "guessed":
                self._host.explain("credit_rule")
        commentary.report_moves(self._host, self.state, events)
        if guesser is not None and not events:
            self._host.say("stays_as_placed" if amending else "all_spent_on_hints")
        if amending and not self.state.standing.winners:
            commentary.report_positions(self._host, self.state)
        elif line == "time_up":
            self._host.explain("count_it_rule")
        if line in ("guessed", "time_up", "given_up") and not self.state.standing.winners:
            colour.remark_on_turn(self._host, self.state, took, left)
        self.show_card()

    def replay(self) -> None:
        """The running turn begins again, with another term. The first stays untold, since undo brings it back."""
        host, value = self._host, self.state.value or 0
        self.play(
            Swap(None if self.house.cards is Channel.PAPER else self.card_worth(value), free=True, is_a_replay=True)
        )
        host.progress = Progress()
        host.say("replayed")
        self.show_card()

    def _foul(self) -> Foul:
        if self.progress.amending:
            last = next(past for past in reversed(self.state.history) if isinstance(past, PastTurn))
            return Foul(last.guesser, last.by)
        guesser, _, by = self.progress.result or (None, "", "")
        return Foul(guesser, by)

    def _memorise(self) -> None:
        host, task = self._host, self.state.task
        assert task is not None
        is_told = self.via in (Way.WHISPER, Way.PHONE)  # which takes as long as it takes
        host.enter(Phase.MEMORISE, None if is_told else Countdown.of(self.stretched(MEMORISE_SECONDS)))
        self.reveal()
        if not self.house.cards and starts_again(self.state) and self._said_again_at != self.state.draws:
            self._said_again_at = self.state.draws
            host.say("packs.starts_again")
        if task.red and not self.state.setup.solo:
            host.sound("open_round")
            host.say("open_round")
            host.explain("open_round_rule")
        if self.from_the_box:
            host.explain("got_it_rule")
            if self.modes.as_played(Mode.DRAW, task.red) != Mode.DRAW:
                for rule in ("activity.spoken_modes_rule", "mode_rules.telegram", "mode_rules.roleplay"):
                    host.explain(rule)
        else:
            briefing.explain_task(host, task, self.modes, self.via)
        if seconds := host.clock_seconds():
            host.explain("clock_rule", time=host.lines.duration(seconds))
        self.ask()

    def _blank(self, value: int, red: bool) -> int:
        return [(card.value, card.tasks[0].red) for card in self.state.setup.cards].index((value, red))

    def _doubt(self, heard: str) -> None:
        """One question after a buzzer is enough: about an unsure hit, or else the guess that is most like the term."""

        def merit(doubt: str) -> tuple[bool, float]:
            return self._match(self.term, doubt).verdict is Verdict.HIT, fuzz.ratio(
                doubt.lower(), self.term.text.lower()
            )

        self.progress.doubts = [max((heard, *self.progress.doubts), key=merit)]

    def _stop_clock_for(self, phase: Phase) -> None:
        if self._host.phase is Phase.PRESENT and (clock := self._host.clock):
            self.progress.stopped_clock, clock.held = clock, True
        self._host.enter(phase)
        self.ask()
