"""The table outranks the host: its corrections to a game of Activity, and changes to the house rules."""

from dataclasses import replace

from voice_host.games.activity.dialogue import commentary
from voice_host.games.activity.dialogue.phases import Phase
from voice_host.games.activity.dialogue.turn import Turns
from voice_host.games.activity.rules import reducer
from voice_host.games.activity.rules.pieces import FINISH, START
from voice_host.games.activity.rules.state import PastCorrection, PastTurn, Place, State, Undo
from voice_host.host.dialogue import Handlers, NeedsAYes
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
            "got_it": self._got_it,
            "we_said_it": self._offer_to_count,
            "void": self._void,
            "foul": self._foul,
            "give_up": self._give_up,
            "undo": self._undo,
            "place": self._place,
            "advance": lambda intent: self._shift(intent, 1),
            "retreat": lambda intent: self._shift(intent, -1),
            **self._host.clock_handlers(self._set_time, self._turns.house.seconds, _TIME_STEP),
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

    def _got_it(self, intent: Intent) -> None:
        """It also means "I have read it", and "understood"."""
        if self._host.phase is Phase.MEMORISE:
            self._turns.present()
        elif self._turns.state.task:
            self._count_it(intent)
        else:
            self._offer_to_count(intent)

    def _offer_to_count(self, _: Intent) -> None:
        state = self._turns.state
        if self._host.phase in (Phase.PRESENT, Phase.CONFIRM) or (not state.hand and self._last_was_guessed() is False):
            raise NeedsAYes(Intent("count_it", is_command=True))
        self._host.ask()

    def _void(self, _: Intent) -> None:
        """A hit was none. No foul is called, and a turn in which nothing has counted goes on."""
        if self._host.phase in (Phase.CONFIRM, Phase.WHO_GUESSED):
            self._turns.overrule()
        elif self._turns.state.hand:
            raise IllegalMove("nothing_counted_yet")
        elif self._last_was_guessed():
            self._turn_to_running_or_last()
            self._turns.finish(None, "not_counted")
        else:
            raise IllegalMove("nothing_counted")

    def _shift(self, intent: Intent, direction: int) -> None:
        state = self._turns.state
        space = state.standing.positions[side_called(state, intent.names[0])] + direction * int(intent.value or 0)
        self._place(replace(intent, value=min(max(space, START), FINISH)))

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

    def _set_time(self, seconds: int) -> None:
        self._turns.house.seconds = seconds
        self._host.table.remember(turn_seconds=seconds)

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

    def _last_was_guessed(self) -> bool | None:
        turns = [past for past in self._turns.state.history if isinstance(past, PastTurn)]
        return turns[-1].guesser is not None if turns else None
