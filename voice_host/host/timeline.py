"""A game's moves, with undo and redo. Those are moves too, so the journal only grows and a replay rebuilds it all."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from voice_host.host.scene import Stroke
from voice_host.rules import Ending, IllegalMove

State = TypeVar("State")


@dataclass(frozen=True)
class TakeBack:
    """An `exact` one also returns to a turn that the step broke off."""

    steps: int = 1
    exact: bool = False


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class Bookmark:
    """Where the conversation stood before the last step or, `for_redo`, before the last undo."""

    talk: Any
    for_redo: bool = False


Patch = dict[str, dict[str, Any]]  # values by section and name; None is for one that is not there


@dataclass(frozen=True)
class Note:
    """What a command changed outside the rules. It is here to be taken back; what is in force is saved elsewhere.

    It belongs to the step that is `back` from the end or, at 0, is a step of its own.
    """

    command: str
    before: Patch
    after: Patch
    back: int = 0


@dataclass(frozen=True)
class Lapse:
    """Drops the notes of that command, on that house rule or, for "talk", on the conversation: their moment is over."""

    rule: str

    def ends(self, move: object) -> bool:
        return isinstance(move, Note) and self.rule in (move.command, *move.before, *move.before.get("house", ()))


@dataclass(frozen=True)
class Ink:
    """A stroke of the drawing with that number. An empty one rubs out the last."""

    drawing: int
    stroke: Stroke


TimelineMove = TakeBack | Redo | Bookmark | Note | Lapse | Ink


@dataclass(frozen=True)
class Step(Generic[State]):
    """What one undo takes back."""

    move: object
    before: State
    talk: Any = None
    note: Note | None = None
    over: "Steps[State]" = field(default=(), repr=False, compare=False)  # the steps as they were before it


Steps = tuple[Step[State], ...]


@dataclass(frozen=True)
class Undone(Generic[State]):
    """`step` was taken back, and the rest is how things stood until then."""

    step: Step[State]
    steps: Steps[State]
    state: State
    talk: Any = None


@dataclass(frozen=True)
class TimelineRules(Generic[State]):
    """Each takes the present first. `rewind` undoes a step, and `restore` redoes; both leave dealt cards dealt."""

    apply: Callable[[State, Any], State]
    steps_after: Callable[[Steps[State], Step[State]], Steps[State]]
    rewind: Callable[[State, Step[State]], State]
    restore: Callable[[State, State], State]
    dealing: tuple[type, ...] = ()  # moves that the host makes by itself after an undo, and that leave redo open


NO_RULES = TimelineRules[None](lambda *_: None, lambda steps, step: (*steps, step), lambda *_: None, lambda *_: None)


class Timeline(Generic[State]):
    def __init__(self, state: State, rules: TimelineRules[State]) -> None:
        self.state = state
        self.moves: list[object] = []
        self.steps: Steps[State] = ()
        self.undone: list[Undone[State]] = []
        self.drawings: dict[int, tuple[Stroke, ...]] = {}
        self._rules = rules

    def play(self, move: object) -> None:
        match move:
            case TakeBack():
                self._take_back(move)
            case Redo():
                self._redo()
            case Bookmark(talk, for_redo=True):
                self.undone[-1] = replace(self.undone[-1], talk=talk)
            case Bookmark(talk):
                self.steps = (*self.steps[:-1], replace(self.steps[-1], talk=talk))
            case Note(back=back) if back:
                noted = self.steps[-back]
                self.steps = tuple(replace(step, note=move) if step is noted else step for step in self.steps)
            case Lapse():
                self.steps = tuple(step for step in self.steps if not move.ends(step.move))
            case Ink(drawing, stroke):
                strokes = self.drawings.get(drawing, ())
                self.drawings[drawing] = (*strokes, stroke) if stroke else strokes[:-1]
            case Ending(by_the_clock=True):
                self.state = self._rules.apply(self.state, move)
            case _:
                self._advance(move)
        self.moves.append(move)

    def _advance(self, move: object) -> None:
        step = Step(move, self.state, note=move if isinstance(move, Note) else None, over=self.steps)
        self.state = self.state if step.note else self._rules.apply(self.state, move)
        self.steps = self._rules.steps_after(self.steps, step)
        if not isinstance(move, self._rules.dealing):
            self.undone.clear()

    def made_since(self, steps: Steps[State]) -> list[Step[State]]:
        earlier = set(map(id, steps))
        return [step for step in self.steps if id(step) not in earlier]

    def is_dealing(self, step: Step[State]) -> bool:
        return isinstance(step.move, self._rules.dealing)

    def _take_back(self, move: TakeBack) -> None:
        if move.steps > len(self.steps):
            raise IllegalMove("nothing_to_undo")
        step, now = self.steps[-move.steps], self.state
        self.undone.append(Undone(step, self.steps, now))
        self.steps = step.over if move.exact else self.steps[: -move.steps]
        if move.exact:
            self.state = self._rules.restore(now, step.before)
        elif move.steps > 1 or not isinstance(step.move, Note):
            self.state = self._rules.rewind(now, step)

    def _redo(self) -> None:
        if not self.undone:
            raise IllegalMove("nothing_to_redo")
        undone = self.undone.pop()
        self.state, self.steps = self._rules.restore(self.state, undone.state), undone.steps
