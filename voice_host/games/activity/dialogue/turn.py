"""The course of a turn of Activity, from picking a pile to moving the pieces."""

from dataclasses import dataclass, field

from rapidfuzz import fuzz

from voice_host.games.activity.dealer import Dealer, Stock, starts_again
from voice_host.games.activity.dialogue import colour, commentary, credit, showing
from voice_host.games.activity.dialogue.modes import HouseRules, Modes
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.movement import Event
from voice_host.games.activity.rules.pieces import Mode, Task
from voice_host.games.activity.rules.state import Amend, ChooseTerm, Draw, Finish, MakeCard, Move, PastTurn, State, Swap
from voice_host.host import private_ways
from voice_host.host.commands import evening
from voice_host.host.evening_game import EveningGame
from voice_host.host.messages import AwaitEars, Judged, Reveal
from voice_host.host.options import Channel
from voice_host.host.own_terms import in_use, is_own
from voice_host.host.people import Person, Way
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
    result: tuple[int | None, str, str] | None = None  # of a turn that waits for the table to rule on the talking


class Turns:
    def __init__(self, host: EveningGame[State]) -> None:
        self._host = host
        self._match = host.language.matcher.match
        self._buzzed_at = 0.0
        self._said_again_at = 0
        self.lessons = credit.Lessons()
        self.foul: object = None  # the move of the last one that was called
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
            mimes=all(one.mimes for one in self._who_may_present(self.state.presenter)),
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
            evening.close_game(host)
        else:
            host.enter(Phase.CHOOSE_CARD)
            if host.table.preferences.talk == "chatty" and self.state.standing.turns:
                commentary.report_positions(host, self.state)
            host.watch_the_limit()
            commentary.call_turn(host, self.state, self.modes)
            self._brief_presenter()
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
            host.say("ask_talked", name=host.name(self.state.presenter))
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
        card = Dealer(self.state, self._stock(presenter), self.modes.suits, presenter).card(value)
        if isinstance(card, int):
            return card
        self.play(MakeCard(card))
        return self.state.card_count - 1

    def _stock(self, presenter: Id) -> Stock:
        """A secret term is kept from its author's whole team. With no teams all guess, so its author presents it."""
        house, state, table = self.house, self.state, self._host.table
        if house.cards:
            return Stock(own_deck=True)
        side, authors = state.sides[state.side], self._host.guests()
        guests = [
            text for text, some in authors.items() if state.setup.solo or some.isdisjoint((side.id, *side.players))
        ]
        known_to = {text: set(some) for text, some in authors.items()}
        for term in self._host.guest_terms_left():
            known_to.get(term.text, set()).update(term.shown_to)
        if easier := max(one.easier for one in self._who_may_present(presenter)):  # "young" sorts last
            return Stock((easier,), known_to=known_to, packs_only=True)
        # A list's writer may get its terms, but in no open round, where they could take them from another team.
        for one in in_use(table.lists, house.packs):
            if one.author not in (side.id, *side.players) and not state.setup.solo:
                known_to |= {entry.term.text: {one.author} for entry in one.entries if entry.term.text not in known_to}
        built_in = tuple(name for name in house.packs if not is_own(name))
        only_own = bool(house.packs) and not built_in
        return Stock(built_in, house.own_deck, table.listed(house.packs), guests, known_to, only_own)

    def _who_may_present(self, presenter: Id) -> list[Person]:
        """With their team. Where that presents under its own name, it may be any of its players."""
        side, table = self.state.sides[self.state.side], self._host.table
        others = (*side.players, *table.unseated) if presenter == side.id and not self.state.setup.solo else ()
        return [table.people[one] for one in (presenter, side.id, *others)]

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
        self.progress.voice = self.progress.objection = ""
        if self.progress.amending:
            self.finish(None, "not_counted")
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
        if self.progress.presenter_talked and line != "foul" and self._host.phase is not Phase.TALKED:
            self.progress.result = (guesser, line, by)
            self._stop_clock_for(Phase.TALKED)
            return
        term, clock = self.term, self._host.clock if self._host.phase is Phase.PRESENT else self.progress.stopped_clock
        took, left = (clock.total - clock.remaining, clock.remaining) if clock else (None, None)
        amending, guessed_in = self.progress.amending, took if line == "guessed" else None
        events = self.play(Amend(guesser, keeps_hand=True, by=by) if amending else Finish(guesser, guessed_in, by))
        self.foul = self._host.timeline.steps[-1].move if line == "foul" else self.foul
        if not amending:
            self._host.use_up_extra_time()
        self._host.say(line, term=term.text)
        if by and self._host.phase is not Phase.WHO_GUESSED:
            self._host.say("credited", name=self._host.name(by))
            if line == "guessed":
                self._host.explain("credit_rule")
        commentary.report_moves(self._host, self.state, events)
        if amending and guesser is not None and not events:
            self._host.say("stays_as_placed")
        if amending and not self.state.standing.winners:
            commentary.report_positions(self._host, self.state)
        elif line == "time_up":
            self._host.explain("count_it_rule")
        if line in ("guessed", "time_up", "given_up") and not self.state.standing.winners:
            colour.remark_on_turn(self._host, self.state, took, left)
        self.show_card()

    def _memorise(self) -> None:
        host, task = self._host, self.state.task
        assert task is not None
        host.enter(Phase.MEMORISE, Countdown.of(self.stretched(MEMORISE_SECONDS)))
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
            self._explain_task(task)
        if seconds := host.clock_seconds():
            host.explain("clock_rule", time=host.lines.duration(seconds))
        self.ask()

    def _brief_presenter(self) -> None:
        """The way of a presenter who cannot see is called on each time, since somebody may have to help."""
        host, state = self._host, self.state
        if not self.via:
            host.explain("first_turn")
            return
        is_known = state.presenter in host.unseeing and host.unseeing != host.lineup.everybody
        is_known &= state.setup.solo or state.presenter != state.sides[state.side].id
        if not is_known:
            host.explain(f"unseeing_if.{self.via}")
        else:
            (host.say if self.via == Way.WHISPER else host.explain)(
                f"unseeing.{self.via}", name=host.name(state.presenter)
            )

    def _explain_task(self, task: Task) -> None:
        host, slot = self._host, self.state.slot
        if slot is not None and self.house.cards is Channel.PAPER:
            host.say("your_line", number=slot + 1, colour=self.state.setup.board.colours[slot])
        mode = self.modes.of(task)
        if slot is None or mode != self.modes.at(slot):
            host.say("mode", mode=host.lines.phrase(f"modes.{mode}"))
        (host.say if host.table.preferences.talk == "chatty" else host.explain)(f"mode_rules.{mode}")
        if self.modes.needs_describing(task):
            host.say("describe_again" if host.table.narrator.has_said("activity.describe") else "describe")
        if self.via == Way.WHISPER and self.state.is_open:
            host.explain("whisperer_sits_out")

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
