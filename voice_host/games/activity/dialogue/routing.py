"""Activity as the host sees it: what it listens for in each phase, and what it shows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from voice_host.games.activity.deck import contents_of
from voice_host.games.activity.dialogue import colour, commentary, credit, showing, steps
from voice_host.games.activity.dialogue.modes import HouseRules
from voice_host.games.activity.dialogue.phases import PHASES, Phase
from voice_host.games.activity.dialogue.turn import Progress, Turns
from voice_host.games.activity.rules import seating
from voice_host.games.activity.rules.pieces import Mode, Setup
from voice_host.games.activity.rules.state import PastTurn, State, Swap
from voice_host.host.card_numbers import Dictation
from voice_host.host.command import CommandTable
from voice_host.host.commands import evening
from voice_host.host.evening_game import EveningGame
from voice_host.host.interruptions import Motion
from voice_host.host.options import Channel
from voice_host.host.people import Lineup, Way
from voice_host.host.phases import Countdown
from voice_host.host.record import Record
from voice_host.host.scene import RecapLine, Scene, Sketch, Stroke
from voice_host.host.table import Table
from voice_host.host.tally import Highlights
from voice_host.host.timeline import Ink, Step, Timeline
from voice_host.host.voice_book import Lesson
from voice_host.language.listening import Guess, Listening
from voice_host.language.request import Request
from voice_host.rules import Ending, Id, Reseat, Term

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
    takes_cheers = True
    house: HouseRules
    clock_step, clock_preference = 15, "turn_seconds"

    def __init__(self, table: Table, commands: CommandTable, setup: Setup, house: HouseRules) -> None:
        super().__init__(table, commands, Timeline(State.new(setup), steps.RULES))
        self.house, self.progress = house, Progress()
        self.turns = Turns(self)
        self.dictation = Dictation(self, contents_of(setup.cards) if house.cards is Channel.PAPER else [""])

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

    def shown_terms(self) -> Sequence[tuple[str, Id]]:
        return self.state.shown

    @property
    def playing(self) -> Lineup:
        return Lineup(self.state.sides, self.state.setup.solo)

    @property
    def roster(self) -> Reseat:
        return Reseat(self.state.sides, tuple(seat.side.id for seat in self.state.standing.seats if seat.partly_named))

    @property
    def ending(self) -> Ending:
        return self.state.standing.ending

    def begin(self) -> None:
        evening.welcome(self)
        if self.lineup.solo:
            self.explain("solo_rule")
        evening.open_game(self)
        if self.unseeing and not self.house.describes:
            self.explain("describes_offer")
        self.turns.next_turn()

    def recap(self, *, reveals: bool = True) -> None:
        self.say_standing()
        self.say_whose_turn()
        self.turns.reveal(fresh=reveals and self.traits.reading)
        self.say_time_left()

    def hold_after_resume(self) -> None:
        self.hold()
        super().hold_after_resume()

    def clock_seconds(self) -> float:
        seconds = self.turns.stretched(self.house.seconds)
        return seconds and seconds + self.house.extra

    def ask(self) -> None:
        self.turns.ask()

    def say_whose_turn(self) -> None:
        if self.traits.final:
            self.say("host.game_is_over")
        else:
            self.say("whose_turn", presenter=commentary.presenter_name(self, self.state))

    def presenting_seats(self) -> tuple[Id, ...]:
        side = self.state.sides[self.state.side]
        return side.id, *side.players

    def guessing_seats(self) -> Collection[Id]:
        state = self.state
        sides = (state.sides[side] for side in state.guessers)
        return [one for side in sides for one in (side.id, *side.players) if not credit.is_the_presenter(state, one)]

    def breaks_off(self, step: Step[State]) -> bool:
        return steps.breaks_off(step)

    def pick_up(self) -> None:
        self.turns.reveal() if self.traits.reading else self.say_time_left()
        self.ask()

    def check_roster(self, roster: Reseat) -> None:
        seating.check_roster(roster, self.state.setup.solo)

    def settle(self, before: State, undone: Step[State] | None = None) -> None:
        state = self.state
        if undone and undone.talk:
            self.return_to(undone.talk)
            self.say_standing()
            self.pick_up()
            return
        if undone and state.standing.positions != before.standing.positions and not state.standing.winners:
            self.say_standing()
        is_same_turn = (state.hand, state.presenter) == (before.hand, before.presenter) and not self.progress.amending
        if is_same_turn and state.hand:
            if not undone and self._author_would_guess():
                self.turns.replay()
            return
        if (
            undone
            and isinstance(undone.move, Swap)
            and undone.move.free
            and not undone.move.is_a_replay
            and self.phase is Phase.PRESENT
        ):
            return
        places = [(one.standing.positions[one.side], one.standing.winners) for one in (state, before)]
        is_the_same = places[0] == places[1] and not (self.phase is Phase.CHOOSE_CARD and state.hand)
        if not (is_same_turn and is_the_same and not undone):
            self.turns.show_card()

    def _author_would_guess(self) -> bool:
        """After a change of teams."""
        task, seats = self.state.task, self.guessing_seats()
        return any(
            task and one.text == task.term.text and one.author in seats for one in self.table.evening.guest_terms
        )

    def describe(self, step: Step[State]) -> str:
        return steps.describe(self, step)

    def say_standing(self) -> None:
        commentary.report_positions(self, self.state)

    @property
    def rounds_played(self) -> int:
        return self.state.standing.turns // len(self.state.sides)

    def seconds_for_a_last_round(self) -> float:
        standing, sides = self.state.standing, len(self.state.sides)
        expected = (self.house.seconds or _USUAL_TURN) + _BETWEEN_TURNS
        pace = (self.house.played + expected) / (standing.turns + 1)
        return pace * (sides - standing.up + sides / 2)

    def announce_last_round(self) -> None:
        if self.ending.next_wins:
            self.say("next_wins")
        else:
            commentary.announce_last_round(self, self.state)

    def objection_to_ending(self) -> str:
        return "uneven" if self.state.side else "running" if self.phase is Phase.PRESENT else ""

    def own_highlights(self) -> Highlights:
        return colour.highlights(self.state)

    def story(self) -> tuple[RecapLine, ...]:
        return showing.story(self, self.state)

    def turns_by_ear(self) -> tuple[int, dict[int, bool]] | None:
        ruled = {past.drawing: past.guesser is not None for past in self.state.history if isinstance(past, PastTurn)}
        return None if self.turns.from_the_box else (self.state.draws, ruled)

    def gallery(self) -> tuple[Sketch, ...]:
        return showing.gallery(self, self.state, self.timeline.drawings)

    def lessons(self) -> Sequence[Lesson]:
        return self.turns.lessons.standing(self.state)

    def forget_lessons(self) -> None:
        self.turns.lessons.forget()

    def on_stroke(self, stroke: Stroke) -> None:
        self.timeline.play(Ink(self.state.draws, stroke))

    def listening(self) -> Listening:
        question = self.question
        if question == "card_number" and self.table.options.channels != {Channel.PAPER}:
            question = "card_number_or_pile"
        context = self.context(question)
        if self.phase is Phase.WHO_GUESSED:
            asked = self.turns.in_question
            guessers = [asked.sides[side] for side in asked.guessers]
            named = (one for side in guessers for one in (side.id, *side.players) if one in self.lineup.everybody)
            context = self.context(question, offered=(one for one in named if not credit.is_the_presenter(asked, one)))
        if question:
            return Listening(context=context)
        return Listening(context=context, term=self.turns.term, strictness=self.turns.house.strictness)

    def scene(self) -> Scene:
        state, turns = self.state, self.turns
        scene = showing.scene(self, state, turns.modes, turns.via)
        if (
            self.phase is Phase.PRESENT
            and state.task
            and (turns.from_the_box or turns.modes.of(state.task) == Mode.DRAW)
        ):
            strokes, phones = self.timeline.drawings.get(state.draws, ()), showing.presenting_phones(state)
            return replace(scene, sketch=Sketch(self.name(state.presenter), strokes, seats=phones))
        return scene

    def styles(self) -> list[str]:
        turns = self.turns
        declared_open = ["open"] if turns.from_the_box and turns.state.is_open else []
        has_played = any(game.topic == self.topic and not game.is_under_way for game in self.table.played)
        practised = ["practised"] * (has_played or turns.state.standing.turns >= 2 * len(turns.state.sides))
        told = ["told"] * (turns.via in (Way.WHISPER, Way.PHONE) and not turns.from_the_box)
        return [
            *declared_open,
            *told,
            *([turns.house.cards] if turns.house.cards else []),
            *super().styles(),
            *practised,
        ]

    def secret_terms(self) -> Sequence[Term]:
        if self.turns.progress.time_is_up and self.phase is not Phase.PRESENT:
            return ()
        return [task.term for task in showing.tasks_in_hand(self.turns.state)]

    def overhear(self, talk: str) -> bool:
        is_a_call = self.phase is Phase.PRESENT and self.language.reactions.calls_a_foul(talk, self.turns.term.text)
        self.progress.foul_called |= is_a_call
        return is_a_call

    def motion(self, subject: str = "") -> Motion:
        """The open question, or else whether there has been a foul in this turn, or whether the last one counts."""

        def ruling(command: str, *, is_answer: bool = False, why: str = "") -> tuple[Request]:
            return (Request(command, is_answer=is_answer, why=why, is_confirmed=True),)

        turns = [past for past in self.state.history if isinstance(past, PastTurn)]
        if self.phase is Phase.CONFIRM and subject == "foul":
            return Motion("votes.foul", ruling("foul"))
        if self.phase is Phase.CONFIRM:
            return Motion("votes.counts", ruling("yes", is_answer=True), ruling("no", is_answer=True))
        if self.phase is Phase.TALKED:
            return Motion("votes.foul", ruling("was_a_foul", is_answer=True), ruling("no_foul", is_answer=True))
        if self.phase is Phase.PRESENT:
            return Motion("votes.foul", ruling("foul"))
        if self.phase is Phase.WHO_GUESSED and len(self.lineup.sides) == 2:
            first, second = (Request.of("guesser", who=(side.id,), is_answer=True) for side in self.lineup.sides)
            return Motion("votes.guesser", (first,), (second,), self.called(first.given.who[0]))
        if self.phase is Phase.WHO_GUESSED or not turns:
            return Motion()
        if turns[-1].foul and turns[-1].foul.guesser is not None:
            return Motion("votes.last_foul", if_no=ruling("withdraw_foul"))
        if subject == "foul" and turns[-1].guesser is not None:
            return Motion("votes.foul", ruling("foul", why="last_turn"))
        return Motion(
            "votes.last_counts", *((ruling("count_it"), ()) if turns[-1].guesser is None else ((), ruling("void")))
        )

    def take_new_modes(self) -> None:
        """A term that has been read stays, and is got across in the new way."""
        if self.phase is Phase.CHOOSE_CARD and self.state.slot is not None:
            commentary.call_turn(self, self.state, self.turns.modes)
            self.ask()
        elif self.traits.reading:
            self.turns.show_card()

    def chime_for(self, hit: Guess) -> None:
        if self.turns.is_in_time(hit):
            self.sound("hit")

    def on_guess(self, guess: Guess) -> None:
        self.turns.guess(guess)

    def on_time_up(self) -> None:
        if self.phase is Phase.MEMORISE:
            self.turns.present()
        else:
            self.turns.buzz()

    def on_ears_settled(self) -> None:
        self.turns.settle_doubts()

    def hold(self) -> bool:
        if self.phase is Phase.MEMORISE:
            self.clock = None
        return super().hold()
