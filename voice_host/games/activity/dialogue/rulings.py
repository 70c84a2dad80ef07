"""The table outranks the host: its corrections to a game of Activity, and changes to the house rules."""

from voice_host.games.activity.dialogue import commentary
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.turn import Turns
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.state import PastCorrection, PastTurn, Place, State, Undo
from voice_host.host.dialogue import Handlers
from voice_host.host.game import GameDialogue
from voice_host.language.intents.grammar import Intent
from voice_host.language.matching.matcher import Strictness
from voice_host.rules import IllegalMove

_TIME_STEP = 15


def side_called(state: State, name: str) -> int:
    return next(index for index, side in enumerate(state.setup.sides) if name in (side.name, *side.players))


class Rulings:
    def __init__(self, host: GameDialogue, turns: Turns) -> None:
        self._host = host
        self._turns = turns

    def handlers(self) -> Handlers:
        return {
            "count_it": self._count_it,
            "foul": self._foul,
            "give_up": self._give_up,
            "undo": self._undo,
            "place": self._place,
            "more_time": lambda _: self._change_time(_TIME_STEP),
            "less_time": lambda _: self._change_time(-_TIME_STEP),
            "keep": self._keep,
            "strictness": self._set_strictness,
        }

    def _count_it(self, _: Intent) -> None:
        state = self._turns.state
        if state.task:
            self._host.sound("hit")
        elif not reducer.last_turn(state).is_open and self._last_was_guessed():
            raise IllegalMove("already_counted")
        self._turn_to_running_or_last()
        self._turns.credit()

    def _foul(self, _: Intent) -> None:
        self._turn_to_running_or_last()
        self._host.sound("foul")
        self._turns.finish(None, "foul")

    def _give_up(self, _: Intent) -> None:
        self._turns.finish(None, "given_up")

    def _undo(self, _: Intent) -> None:
        before = self._turns.state
        self._turns.play(Undo())
        self._host.sound("undo")
        correction = not before.hand and isinstance(before.history[-1], PastCorrection)
        self._host.say("correction_undone" if correction else "undone")
        if self._turns.state.standing.positions != before.standing.positions:
            commentary.report_positions(self._host, self._turns.state)
        self._turns.next_turn()

    def _place(self, intent: Intent) -> None:
        before = self._turns.state
        side, space = side_called(before, intent.names[0]), int(intent.value or 0)
        self._turns.play(Place(side, space))
        lines = self._host.lines
        self._host.say(
            "placed", side=commentary.side_name(lines, before, side), space=commentary.space_name(lines, space)
        )
        changes_the_mode = self._host.phase is Phase.CHOOSE_CARD and side == before.side
        if changes_the_mode or before.standing.winners or self._turns.state.standing.winners:
            self._turns.next_turn()

    def _change_time(self, seconds: int) -> None:
        house = self._turns.house
        house.seconds = self._host.change_time(house.seconds, seconds)
        self._host.table.remember(turn_seconds=house.seconds)
        self._host.retime()

    def _keep(self, _: Intent) -> None:
        if not self._turns.accepted:
            raise IllegalMove("nothing_to_keep")
        (term, heard), table = self._turns.accepted, self._host.table
        kept = dict.fromkeys((*table.preferences.variants.get(term, ()), heard))
        table.remember(variants=table.preferences.variants | {term: tuple(kept)})
        self._host.say("kept", heard=heard, term=term)

    def _set_strictness(self, intent: Intent) -> None:
        self._turns.house.strictness = strictness = Strictness(str(intent.value))
        self._host.table.remember(strictness=strictness)
        self._host.say(f"strictness_{strictness}")

    def _turn_to_running_or_last(self) -> None:
        if self._turns.state.task is None:
            reducer.last_turn(self._turns.state)  # refuses if there is none
            self._turns.progress.amending = True

    def _last_was_guessed(self) -> bool:
        turns = [past for past in self._turns.state.history if isinstance(past, PastTurn)]
        return turns[-1].guesser is not None
