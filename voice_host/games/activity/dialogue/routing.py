"""Activity as the host sees it: what it listens for in each phase, and who handles it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.games.activity.deck import contents_of
from voice_host.games.activity.dialogue import colour, commentary, showing, steps
from voice_host.games.activity.dialogue.exchanges import Exchanges
from voice_host.games.activity.dialogue.modes import HouseRules
from voice_host.games.activity.dialogue.phases import PHASES, Phase
from voice_host.games.activity.dialogue.questions import Questions
from voice_host.games.activity.dialogue.rulings import Rulings
from voice_host.games.activity.dialogue.turn import Progress, Turns
from voice_host.games.activity.rules import seating
from voice_host.games.activity.rules.pieces import SLOT_MODES, VALUES, Mode, Setup
from voice_host.games.activity.rules.state import State, Swap
from voice_host.host.card_numbers import Dictation
from voice_host.host.dialogue import Handlers, Table
from voice_host.host.evening_game import EveningGame
from voice_host.host.options import Channel, Lineup, roll_call
from voice_host.host.phases import Countdown
from voice_host.host.record import Record
from voice_host.host.requests import evening
from voice_host.host.scene import RecapLine, Scene, Sketch, Stroke
from voice_host.host.tally import Highlights
from voice_host.host.timeline import Ink, Step, Timeline
from voice_host.host.voice_book import Lesson
from voice_host.language.intents.grammar import Context, Intent
from voice_host.language.listening import Guess, Listening
from voice_host.rules import Ending, Reseat, Term

_USUAL_TURN, _BETWEEN_TURNS = 60, 20  # seconds, until the table has shown its own pace


@dataclass(frozen=True)
class Moment:
    phase: Phase
    clock: Countdown | None
    house: HouseRules
    progress: Progress


class ActivityDialogue(EveningGame[State]):
    topic = "activity"
    phases = PHASES
    house: HouseRules
    clock_step, clock_preference = 15, "turn_seconds"

    def __init__(self, table: Table, setup: Setup, house: HouseRules) -> None:
        super().__init__(table, Timeline(State.new(setup), steps.RULES))
        self.house, self.progress = house, Progress()
        self._turns = Turns(self, house)
        self._dictation = Dictation(self, contents_of(setup.cards) if house.cards is Channel.PAPER else [""])

    def replay(self, moves: Sequence[object], moment: Moment) -> None:
        for move in moves:
            self.timeline.play(move)
        self.progress = moment.progress
        self.resume_in(moment.phase, moment.clock)

    def record(self) -> Record:
        moment = Moment(Phase(self.phase), self.clock, self.as_saved(self.house), self.progress)
        return self.record_of(self.state.setup, moment)

    def dealt_terms(self) -> Sequence[str]:
        return self.state.seen

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.state.sides, self.state.setup.solo)

    @property
    def roster(self) -> Reseat:
        return Reseat(
            self.state.sides, tuple(seat.side.name for seat in self.state.standing.seats if seat.partly_named)
        )

    @property
    def ending(self) -> Ending:
        return self.state.standing.ending

    def begin(self) -> None:
        self.say("welcome", names=roll_call(self.lines, self.lineup))
        if self.lineup.solo:
            self.explain("solo_rule")
        evening.open_game(self)
        if self.house.eyes_free and not self.house.describes:
            self.explain("describes_offer")
        self._turns.next_turn()

    def recap(self, *, reveals: bool = True) -> None:
        Questions(self, self._turns).where()
        self._turns.reveal(fresh=reveals and self.traits.reading)
        self.say_time_left()

    def hold_after_resume(self) -> None:
        self.hold()
        super().hold_after_resume()

    def clock_seconds(self) -> float:
        seconds = self._turns.stretched(self.house.seconds)
        return seconds and seconds + self.house.extra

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
            "guesser": lambda intent: turns.name_guesser(intent.names[0]),
            "was_a_foul": lambda _: turns.rule_on_talking(is_a_foul=True),
            "no_foul": lambda _: turns.rule_on_talking(is_a_foul=False),
            "you_pick": lambda _: self._pick_for_them(),
            **Questions(self, turns).handlers(),
            **Rulings(self, turns).handlers(),
            **Exchanges(self, turns).handlers(),
        }

    def idle_commands(self) -> set[str]:
        idle = Rulings(self, self._turns).idle_commands() | Exchanges(self, self._turns).idle_commands()
        return idle if self.state.standing.turns else idle | {"recap"}

    def check_roster(self, roster: Reseat) -> None:
        seating.check_roster(roster, self.state.setup.solo)

    def change(self, move: Reseat | Ending) -> None:
        self.timeline.play(move)

    def settle(self, before: State, undone: Step[State] | None = None) -> None:
        state = self.state
        if undone and state.standing.positions != before.standing.positions and not state.standing.winners:
            self.say_standing()
        is_same_turn = (state.hand, state.presenter) == (before.hand, before.presenter) and not self.progress.amending
        if is_same_turn and state.hand:
            return
        if undone and isinstance(undone.move, Swap) and undone.move.free and self.phase is Phase.PRESENT:
            return
        places = [(one.standing.positions[one.side], one.standing.winners) for one in (state, before)]
        is_the_same = places[0] == places[1] and not (self.phase is Phase.CHOOSE_CARD and state.hand)
        if not (is_same_turn and is_the_same and not undone):
            self._turns.show_card()

    def describe(self, step: Step[State]) -> str:
        return steps.describe(self.lines, step)

    def say_standing(self) -> None:
        commentary.report_positions(self, self.state)

    def seconds_for_a_last_round(self) -> float:
        standing, sides = self.state.standing, len(self.state.sides)
        expected = (self.house.seconds or _USUAL_TURN) + _BETWEEN_TURNS
        pace = (self.house.played + expected) / (standing.turns + 1)
        return pace * (sides - standing.up + sides / 2)

    def announce_last_round(self) -> None:
        commentary.announce_last_round(self, self.state)

    def objection_to_ending(self) -> str:
        return "uneven" if self.state.side else "running" if self.phase is Phase.PRESENT else ""

    def highlights(self) -> Highlights:
        return colour.highlights(self.lines, self.state)

    def story(self) -> tuple[RecapLine, ...]:
        return showing.story(self.lines, self.state)

    def gallery(self) -> tuple[Sketch, ...]:
        return showing.gallery(self.state, self.timeline.drawings)

    def lessons(self) -> Sequence[Lesson]:
        return self._turns.lessons.standing(self.state)

    def forget_lessons(self) -> None:
        self._turns.lessons.forget()

    def on_stroke(self, stroke: Stroke) -> None:
        self.timeline.play(Ink(self.state.draws, stroke))

    def listening(self) -> Listening:
        question = self.question
        if question == "card_number" and self.table.options.channels != {Channel.PAPER}:
            question = "card_number_or_pile"
        sides = tuple((one.name, *one.players) for one in self.lineup.sides)
        context = Context(question, self.lineup.names, sides=sides)
        if self.phase is Phase.WHO_GUESSED:
            asked = self._turns.in_question
            guessers = [asked.sides[side] for side in asked.guessers]
            named = (name for side in guessers for name in (side.name, *side.players))
            context = replace(
                context, offered=tuple(n for n in named if n != asked.presenter or n in [s.name for s in guessers])
            )
        if question:
            return Listening(context=context)
        return Listening(context=context, term=self._turns.term, strictness=self._turns.house.strictness)

    def scene(self) -> Scene:
        state, turns = self.state, self._turns
        scene = showing.scene(self.lines, state, self.phase, self.house, turns.via)
        if (
            self.phase is Phase.PRESENT
            and state.task
            and (turns.from_the_box or turns.modes.of(state.task) == Mode.DRAW)
        ):
            return replace(scene, sketch=Sketch(state.presenter, self.timeline.drawings.get(state.draws, ())))
        return scene

    def styles(self) -> list[str]:
        turns = self._turns
        declared_open = ["open"] if turns.from_the_box and turns.state.is_open else []
        practised = ["practised"] if turns.state.standing.turns >= 2 * len(turns.state.sides) else []
        return [*declared_open, *([turns.house.cards] if turns.house.cards else []), *super().styles(), *practised]

    def secret_terms(self) -> Sequence[Term]:
        if self._turns.progress.time_is_up and self.phase is not Phase.PRESENT:
            return ()
        return [task.term for task in showing.tasks_in_hand(self._turns.state)]

    def chime_for(self, hit: Guess) -> None:
        if self._turns.is_in_time(hit):
            self.sound("hit")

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
            self._turns.draw(self._turns.card_worth(value))

    def _pick_pile(self, intent: Intent) -> None:
        if self._dictation.has_begun:
            self._take_digits(str(intent.value))
        else:
            self._turns.draw(self._turns.card_worth(int(intent.value or 0)))

    def _take_digits(self, digits: str) -> None:
        if (card := self._dictation.take(digits)) is not None:
            self._turns.draw(card)
