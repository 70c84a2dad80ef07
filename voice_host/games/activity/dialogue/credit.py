"""What a known voice changes in a turn: who is credited, which hit is questioned, and what is learnt."""

from voice_host.games.activity.rules.state import PastTurn, State
from voice_host.host.voice_book import Lesson
from voice_host.rules import Id
from voice_host.voices import Print, Speaker


def side_of(state: State, one: Id | None) -> int | None:
    return next((at for at, side in enumerate(state.sides) if one in (side.id, *side.players)), None)


def is_the_presenter(state: State, one: Id | None) -> bool:
    """A team that presents under its own name has guessers under that name too."""
    return one == state.presenter and (state.setup.solo or one != state.sides[state.side].id)


def objection(state: State, one: Id | None) -> str:
    """Why a hit in that voice cannot simply count."""
    if is_the_presenter(state, one):
        return "by_presenter"
    return "by_rival" if side_of(state, one) not in (None, *state.guessers) else ""


def credited(state: State, speaker: Speaker) -> str:
    """Whom a hit goes to, if the voice says so."""
    return "" if side_of(state, speaker.name) is None or objection(state, speaker.name) else speaker.name or ""


class Lessons:
    """A lesson holds for as long as its turn stands with that guesser, so an undo or a correction takes it back."""

    def __init__(self) -> None:
        self._heard: dict[int, Print] = {}  # by the turn's draw
        self._confirmed: set[tuple[int, Id]] = set()

    def hear(self, draw: int, prints: tuple[Print, ...]) -> None:
        self._heard.pop(draw, None)
        if prints:
            self._heard[draw] = prints[0]

    def confirm(self, draw: int, player: Id) -> None:
        self._confirmed.add((draw, player))

    def forget(self) -> None:
        self._heard.clear()

    def standing(self, state: State) -> list[Lesson]:
        turns = (past for past in state.history if isinstance(past, PastTurn)) if self._heard else ()
        return [
            (turn.by, self._heard[turn.drawing])
            for turn in turns
            if (turn.drawing, turn.by) in self._confirmed and turn.drawing in self._heard
        ]
