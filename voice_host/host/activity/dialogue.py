"""Activity as the host sees it: what it listens for in each phase, and how a game is begun and restored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, Self

import msgspec

from voice_host.decks.activity import board, make_cards
from voice_host.games.activity.pieces import Setup, check_sides
from voice_host.games.activity.state import Move, State
from voice_host.games.terms import Term
from voice_host.host.activity import commentary, showing
from voice_host.host.activity.rulings import Rulings, side_called
from voice_host.host.activity.turn import HouseRules, Progress, Turns
from voice_host.host.countdown import Countdown
from voice_host.host.dialogue import Handlers, Table
from voice_host.host.game_dialogue import GameDialogue
from voice_host.host.lineups import roll_call
from voice_host.host.options import Lineup
from voice_host.host.record import Record, SavedGame
from voice_host.host.scene import Scene
from voice_host.language import lines
from voice_host.language.grammar import Context
from voice_host.language.listening import Guess, Listening


@dataclass(frozen=True)
class Moment:
    phase: str
    clock: Countdown | None
    house: HouseRules
    progress: Progress


class ActivityDialogue(GameDialogue):
    topic = "activity"
    facts_before_play: ClassVar[Mapping[str, object]] = {"turn": None, "positions": {}}

    def __init__(self, table: Table, setup: Setup, house: HouseRules) -> None:
        super().__init__(table)
        self._turns = Turns(self, State.new(setup), house)

    @staticmethod
    def check_lineup(lineup: Lineup) -> None:
        check_sides(lineup.sides, lineup.solo)

    @classmethod
    def new(cls, table: Table, lineup: Lineup) -> Self:
        options, preferences = table.options, table.preferences
        cards = make_cards(options.decks[cls.topic])
        setup = Setup(lineup.sides, board(), cards, options.seed + table.games_begun, lineup.solo, options.card_bonus)
        seconds = preferences.turn_seconds if options.seconds is None else options.seconds
        return cls(table, setup, HouseRules(seconds, options.strictness or preferences.strictness, options.confirm))

    @classmethod
    def restore(cls, table: Table, saved: SavedGame) -> Self:
        moment = msgspec.convert(saved.moment, Moment)
        game = cls(table, msgspec.convert(saved.setup, Setup), moment.house)
        for move in saved.moves_as(Move):
            game._turns.play(move)
        game._turns.progress = moment.progress
        game.enter(moment.phase, moment.clock)
        return game

    def record(self) -> Record:
        turns = self._turns
        moment = Moment(self.phase, self.clock, turns.house, turns.progress)
        return Record(self.topic, self.number, turns.state.setup, tuple(turns.moves), moment, self.phase == "over")

    @property
    def lineup(self) -> Lineup:
        return Lineup(self._turns.state.setup.sides, self._turns.state.setup.solo)

    def begin(self) -> None:
        self.say("welcome", names=roll_call(self.lineup))
        if self.lineup.solo:
            self.explain("solo_rule")
        self._turns.next_turn()

    def recap(self) -> None:
        self._where()
        self._turns.reveal()
        if self.phase == "present" and self.clock:
            self.say("host.time_left", time=lines.counted(ceil(self.clock.remaining), "second"))

    def ask(self) -> None:
        self._turns.ask()

    def handlers(self) -> Handlers:
        turns = self._turns
        return {
            "pile": turns.draw,
            "slot": turns.choose_term,
            "ready": lambda _: turns.present(),
            "yes": lambda _: turns.credit(),
            "no": lambda _: turns.overrule(),
            "nobody": lambda _: turns.overrule(),
            "guesser": lambda intent: turns.name_guesser(side_called(turns.state, intent.names[0])),
            "where": lambda _: self._where(),
            "whose_turn": lambda _: self._whose_turn(),
            **Rulings(self, turns).handlers(),
        }

    def listening(self) -> Listening:
        if self.phase == "present":
            context = Context(None, self.lineup.names)
            return Listening(context=context, term=self._turns.term, strictness=self._turns.house.strictness)
        return Listening(context=Context(self.phase, self.lineup.names))

    def scene(self) -> Scene:
        return showing.scene(self._turns.state, self.phase)

    def secret_terms(self) -> Sequence[Term]:
        if self._turns.progress.time_is_up and self.phase != "present":
            return ()
        return [task.term for task in showing.tasks_in_hand(self._turns.state)]

    def on_guess(self, guess: Guess) -> None:
        self._turns.guess(guess)

    def on_time_up(self) -> None:
        if self.phase == "memorise":
            self._turns.present()
        else:
            self._turns.buzz()

    def on_ears_settled(self) -> None:
        self._turns.settle_doubts()

    def _where(self) -> None:
        commentary.report_positions(self, self._turns.state)
        self._whose_turn()

    def _whose_turn(self) -> None:
        if self.phase == "over":
            self.say("host.game_is_over")
        else:
            self.say("whose_turn", presenter=commentary.presenter_name(self._turns.state))
