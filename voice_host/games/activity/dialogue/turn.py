"""The course of a turn of Activity, from picking a pile to moving the pieces."""

from dataclasses import dataclass, field

from voice_host.games.activity.dialogue import colour, commentary, showing
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.movement import Event
from voice_host.games.activity.rules.pieces import SLOT_MODES, Mode, Task
from voice_host.games.activity.rules.state import Amend, ChooseTerm, Draw, Finish, Move, State, Undo
from voice_host.host.dialogue import Dialogue
from voice_host.host.messages import AwaitEars, Judged, Reveal
from voice_host.host.options import Channel, TableRules
from voice_host.host.phases import Countdown
from voice_host.language.intents.grammar import Intent
from voice_host.language.listening import Guess
from voice_host.language.matching.matcher import Strictness, Verdict
from voice_host.rules import IllegalMove, Term

MEMORISE_SECONDS = 10
_MOST_DOUBTS = 2  # more questions than this after one buzzer are a nuisance


@dataclass
class HouseRules(TableRules):
    seconds: int
    strictness: Strictness
    confirm: bool


@dataclass
class Progress:
    """What a turn has gathered that the rules do not know."""

    doubts: list[str] = field(default_factory=list)  # near misses, to be put to the table after the buzzer
    time_is_up: bool = False
    stopped_clock: Countdown | None = None  # runs on if the table says that a hit was none
    amending: bool = False  # the open question is about the turn before


class Turns:
    def __init__(self, host: Dialogue, state: State, house: HouseRules) -> None:
        self.state = state
        self.house = house
        self.moves: list[Move] = []
        self.progress = Progress()
        self._host = host
        self._match = host.language.matcher.match
        self._buzzed_at = 0.0
        self.accepted: tuple[str, str] | None = None  # a term, and the last near miss that was let count for it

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
        self.state, events = reducer.apply(self.state, move)
        self.moves.append(move)
        return events

    def next_turn(self) -> None:
        self.progress = Progress()
        if self.state.standing.winners:
            self._host.enter(Phase.OVER)
            commentary.report_win(self._host, self.state)
            colour.tell_the_game(self._host, self.state)
        else:
            self._host.enter(Phase.CHOOSE_CARD)
            if self._host.table.preferences.talk == "chatty" and self.state.standing.turns:
                commentary.report_positions(self._host, self.state)
            commentary.call_turn(self._host, self.state, self.house.eyes_free)
            self._host.explain("first_turn")
            if self._host.table.preferences.talk != "brief":
                commentary.point_out_a_pile(self._host, self.state)
        self.ask()

    def ask(self) -> None:
        host = self._host
        if host.phase is Phase.CONFIRM and self.progress.doubts and self.progress.time_is_up:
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
        setup = self.state.setup
        sides = setup.sides if setup.solo else [setup.sides[self.state.side]]
        return self._host.table.stretched(seconds, (name for side in sides for name in (side.name, *side.players)))

    def pick_pile(self, value: int) -> None:
        self.draw(self._blank(value, red=False) if self.from_the_box else reducer.deal(self.state, value).card)

    def declare_open(self) -> None:
        """The presenter's own card has a red term, so its stand-in is changed for a red one."""
        if (value := self.state.value) is None:
            raise IllegalMove("no_turn_running")
        if self.state.is_open:
            raise IllegalMove("already_open")
        self.play(Undo())
        if self._host.phase is Phase.MEMORISE:
            self.draw(self._blank(value, red=True))
        else:
            self._take(self._blank(value, red=True))
            self._host.say("open_round")

    def draw(self, card: int) -> None:
        self._take(card)
        if self.state.task:
            self._memorise()
        else:
            self._host.enter(Phase.CHOOSE_TERM)
            self.reveal()
            self._host.explain("start_rule")
            self.ask()

    def choose_term(self, intent: Intent) -> None:
        self.play(ChooseTerm(int(intent.value or 0) - 1))
        self._memorise()

    def reveal(self) -> None:
        if not self.from_the_box and (secret := showing.secret(self._host.lines, self.state, self.house.eyes_free)):
            self._host.table.narrator.do(Reveal(secret))
            self._host.sound("secret")

    def present(self) -> None:
        self._host.enter(Phase.PRESENT, Countdown.of(self.stretched(self.house.seconds), audible=True, held=False))
        self._host.sound("start")

    def guess(self, guess: Guess) -> None:
        if self.progress.time_is_up and guess.began >= self._buzzed_at:
            return
        if guess.verdict is Verdict.HIT:
            self._host.sound("hit")
        self._host.table.narrator.do(Judged(guess.verdict, guess.heard))
        if guess.verdict is Verdict.NEAR:
            self._doubt(guess.heard)
        elif guess.verdict is Verdict.HIT:
            self.progress.doubts.clear()
            if self.house.confirm:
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
        """The term was guessed. If it was open to all, the table must say by whom."""
        if self.in_question.is_open:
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

    def name_guesser(self, side: int) -> None:
        self.finish(side, "counted" if self.progress.amending else "guessed")

    def overrule(self) -> None:
        """The table says that what the host heard does not count."""
        if self.progress.amending:
            self.finish(None, "not_counted")
        elif self.progress.time_is_up:
            self.progress.doubts = self.progress.doubts[1:] if self._host.phase is Phase.CONFIRM else []
            self.settle_doubts()
        else:
            self._host.enter(Phase.PRESENT, self.progress.stopped_clock)
            self.ask()
            self._host.sound("resume")

    def finish(self, guesser: int | None, line: str) -> None:
        term, clock = self.term, self._host.clock if self._host.phase is Phase.PRESENT else self.progress.stopped_clock
        events = self.play(Amend(guesser) if self.progress.amending else Finish(guesser))
        self._host.say(line, term=term.text)
        commentary.report_moves(self._host, self.state, events)
        if self.progress.amending and not self.state.standing.winners:
            commentary.report_positions(self._host, self.state)
        elif line == "time_up":
            self._host.explain("count_it_rule")
        if line in ("guessed", "time_up", "given_up") and not self.state.standing.winners:
            took, left = (clock.total - clock.remaining, clock.remaining) if clock else (None, None)
            colour.remark_on_turn(self._host, self.state, took, left)
        self.next_turn()

    def _memorise(self) -> None:
        host, task = self._host, self.state.task
        assert task is not None
        host.enter(Phase.MEMORISE, Countdown.of(self.stretched(MEMORISE_SECONDS)))
        self.reveal()
        if task.red and not self.state.setup.solo:
            host.sound("open_round")
            host.say("open_round")
            host.explain("open_round_rule")
        if self.from_the_box:
            host.explain("got_it_rule")
            if commentary.as_played(self.state, Mode.DRAW, task.red, self.house.eyes_free) != Mode.DRAW:
                for rule in ("activity.spoken_modes_rule", "mode_rules.telegram", "mode_rules.roleplay"):
                    host.explain(rule)
        else:
            self._explain_task(task)
        if seconds := self.stretched(self.house.seconds):
            host.explain("clock_rule", time=host.lines.duration(seconds))
        self.ask()

    def _explain_task(self, task: Task) -> None:
        host, slot = self._host, self.state.slot
        if slot is not None and self.house.cards is Channel.PAPER:
            host.say("your_line", number=slot + 1, colour=self.state.setup.board.colours[slot])
        mode = commentary.as_played(self.state, task.mode, task.red, self.house.eyes_free)
        if slot is None or mode != commentary.as_played(self.state, SLOT_MODES[slot], False, self.house.eyes_free):
            host.say("mode", mode=host.lines.phrase(f"modes.{mode}"))
        (host.say if host.table.preferences.talk == "chatty" else host.explain)(f"mode_rules.{mode}")

    def _take(self, card: int) -> None:
        self.play(Draw(card))
        if self.from_the_box and self.state.task is None:
            self.play(ChooseTerm(0))

    def _blank(self, value: int, red: bool) -> int:
        return [(card.value, card.tasks[0].red) for card in self.state.setup.cards].index((value, red))

    def _doubt(self, heard: str) -> None:
        """The latest doubts are kept, and an unsure hit outranks any near miss."""
        key = self._host.language.analyser.normaliser.key
        doubts = [heard, *(doubt for doubt in self.progress.doubts if key(doubt) != key(heard))]
        doubts.sort(key=lambda doubt: self._match(self.term, doubt).verdict is not Verdict.HIT)
        self.progress.doubts = doubts[:_MOST_DOUBTS]

    def _stop_clock_for(self, phase: Phase) -> None:
        if self._host.phase is Phase.PRESENT and (clock := self._host.clock):
            self.progress.stopped_clock, clock.held = clock, True
        self._host.enter(phase)
        self.ask()
