"""Activity as the host sees it: what it listens for in each phase, and who handles it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from voice_host.games.activity.deck import contents_of
from voice_host.games.activity.dialogue import showing
from voice_host.games.activity.dialogue.phases import PHASES, Phase
from voice_host.games.activity.dialogue.questions import Questions
from voice_host.games.activity.dialogue.rulings import Rulings, side_called
from voice_host.games.activity.dialogue.turn import HouseRules, Progress, Turns
from voice_host.games.activity.rules.pieces import SLOT_MODES, VALUES, Setup
from voice_host.games.activity.rules.state import Move, State
from voice_host.host.card_numbers import Dictation
from voice_host.host.dialogue import Handlers, Table
from voice_host.host.game import GameDialogue
from voice_host.host.options import Channel, Lineup, roll_call
from voice_host.host.phases import Countdown
from voice_host.host.record import Record
from voice_host.host.scene import Scene
from voice_host.language.intents.grammar import Context, Intent
from voice_host.language.listening import Guess, Listening
from voice_host.rules import Term


@dataclass(frozen=True)
class Moment:
    phase: Phase
    clock: Countdown | None
    house: HouseRules
    progress: Progress


class ActivityDialogue(GameDialogue):
    topic = "activity"
    phases = PHASES

    def __init__(self, table: Table, setup: Setup, house: HouseRules) -> None:
        super().__init__(table)
        self.house = house
        self._turns = Turns(self, State.new(setup), house)
        self._dictation = Dictation(self, contents_of(setup.cards) if house.cards is Channel.PAPER else [""])

    def replay(self, moves: Sequence[Move], moment: Moment) -> None:
        for move in moves:
            self._turns.play(move)
        self._turns.progress = moment.progress
        self.resume_in(moment.phase, moment.clock)

    def record(self) -> Record:
        turns = self._turns
        moment = Moment(Phase(self.phase), self.clock, turns.house, turns.progress)
        return self.record_of(turns.state.setup, turns.moves, moment, turns.state.seen)

    @property
    def lineup(self) -> Lineup:
        return Lineup(self._turns.state.setup.sides, self._turns.state.setup.solo)

    def begin(self) -> None:
        self.say("welcome", names=roll_call(self.lines, self.lineup))
        if self.lineup.solo:
            self.explain("solo_rule")
        self._turns.next_turn()

    def recap(self) -> None:
        Questions(self, self._turns).where()
        self._turns.reveal()
        self.say_time_left()

    def clock_seconds(self) -> float:
        return self._turns.stretched(self._turns.house.seconds)

    def ask(self) -> None:
        self._turns.ask()

    def handlers(self) -> Handlers:
        turns = self._turns
        declaring: Handlers = {"open_round": lambda _: turns.declare_open()} if turns.from_the_box else {}
        return {
            **declaring,
            "pile": self._pick_pile,
            "digits": lambda intent: self._take_digits(str(intent.value)),
            "slot": turns.choose_term,
            "ready": lambda _: turns.present(),
            "yes": lambda _: turns.accept(),
            "no": lambda _: turns.overrule(),
            "nobody": lambda _: turns.overrule(),
            "guesser": lambda intent: turns.name_guesser(side_called(turns.state, intent.names[0])),
            "you_pick": lambda _: self._pick_for_them(),
            **Questions(self, turns).handlers(),
            **Rulings(self, turns).handlers(),
        }

    def listening(self) -> Listening:
        question = self.question
        if question == "card_number" and self.table.options.channels != {Channel.PAPER}:
            question = "card_number_or_pile"
        context = Context(
            question, self.lineup.names, sides=tuple((one.name, *one.players) for one in self.lineup.sides)
        )
        if question:
            return Listening(context=context)
        return Listening(context=context, term=self._turns.term, strictness=self._turns.house.strictness)

    def scene(self) -> Scene:
        return showing.scene(self.lines, self._turns.state, self.phase, self.house)

    def styles(self) -> list[str]:
        turns = self._turns
        declared_open = ["open"] if turns.from_the_box and turns.state.is_open else []
        practised = ["practised"] if turns.state.standing.turns >= 2 * len(turns.state.setup.sides) else []
        return [*declared_open, *([turns.house.cards] if turns.house.cards else []), *super().styles(), *practised]

    def secret_terms(self) -> Sequence[Term]:
        if self._turns.progress.time_is_up and self.phase is not Phase.PRESENT:
            return ()
        return [task.term for task in showing.tasks_in_hand(self._turns.state)]

    def on_guess(self, guess: Guess) -> None:
        self._turns.guess(guess)

    def on_time_up(self) -> None:
        if self.phase is Phase.MEMORISE:
            self._turns.present()
        else:
            self._turns.buzz()

    def on_ears_settled(self) -> None:
        self._turns.settle_doubts()

    def hold(self) -> bool:
        if self.phase is Phase.MEMORISE:
            self.clock = None
        return super().hold()

    def _pick_for_them(self) -> None:
        state = self._turns.state
        chance = random.Random(f"{state.setup.seed}/{state.draws}")
        if self.phase is Phase.CHOOSE_TERM:
            self.say("picked_term", number=(number := chance.randint(1, len(SLOT_MODES))))
            self._turns.choose_term(Intent("slot", number))
        else:
            self.say("picked_card", value=(value := chance.choice(VALUES)))
            self._turns.pick_pile(value)

    def _pick_pile(self, intent: Intent) -> None:
        if self._dictation.has_begun:
            self._take_digits(str(intent.value))
        else:
            self._turns.pick_pile(int(intent.value or 0))

    def _take_digits(self, digits: str) -> None:
        if (card := self._dictation.take(digits)) is not None:
            self._turns.draw(card)
