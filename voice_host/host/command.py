"""How a command is declared. Its words are the entry of the same name in the language's `commands/`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, TypedDict, TypeVar, Unpack

from voice_host.language.request import Request
from voice_host.rules import Id

D = TypeVar("D")  # the kind of dialogue that it needs
Run = Callable[[D, Request], None]
ANY = None


class IfUnsure(Enum):
    ASK = auto()
    OBEY = auto()
    NEED_CLEAR_WORDS = auto()  # it cannot be put as a question, so what may have been misheard is let go


class Undo(Enum):
    ALONE = auto()
    NO_STEP = auto()  # only its moves are steps: it is part of a turn, or no change to the game
    IMPOSSIBLE = auto()


class NeedsAYes(Exception):
    """A command wants the table to confirm the first of these in its place. A no offers the next."""

    def __init__(self, *requests: Request) -> None:
        super().__init__(requests[0].command)
        self.requests = requests


class Lacks(Exception):
    """A request needs its "who", "team", "text" or "value". The host asks for that, and keeps the rest."""

    def __init__(self, what: str, request: Request | None = None) -> None:
        super().__init__(what)
        self.what, self.request = what, request


class Means(Exception):
    """Just now a command is other words for this request, which the dispatcher considers in its place."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.command)
        self.request = request


@dataclass(frozen=True)
class Command(Generic[D]):
    """`run` may raise IllegalMove, NeedsAYes, Lacks or Means."""

    run: Run[D]
    takes: Mapping[str, Collection[object] | None] = field(default_factory=dict)  # what it needs, and may be given
    menus: Mapping[str, Callable[[D], Collection[str]]] = field(default_factory=dict)  # for a form's fields
    when: Callable[[D], object] = lambda _: True  # it is a command at all
    unless: Callable[[D, Request], str] = lambda *_: ""  # the reason for refusing it, and for showing no button
    prepare: Callable[[D, Request], Request] = lambda _, request: request  # before it is confirmed; may raise as `run`
    seats: Callable[[D], Collection[Id]] | None = None  # whose phones may give it, if not all; a passed one may
    confirm: Callable[[D, Request], str] = lambda *_: ""  # the reason for asking first, however sure
    narrowed_by: Collection[str] = ()  # while it is asked about, these stand for it, with their arguments
    if_unsure: IfUnsure = IfUnsure.ASK
    undo: Undo = Undo.ALONE
    is_answer: bool = False  # it needs its question to be open
    is_personal: bool = False  # it is about whoever gives it, unless they name somebody
    is_a_fact: bool = False  # about people, who need not be in the lineup yet
    is_secret: bool = False  # its words are shown to nobody
    is_aside: bool = False  # it leaves a check open


class Declaration(TypedDict, Generic[D], total=False):
    takes: Mapping[str, Collection[object] | None]
    menus: Mapping[str, Callable[[D], Collection[str]]]
    when: Callable[[D], object]
    unless: Callable[[D, Request], str]
    prepare: Callable[[D, Request], Request]
    seats: Callable[[D], Collection[Id]]
    confirm: Callable[[D, Request], str]
    narrowed_by: Collection[str]
    if_unsure: IfUnsure
    undo: Undo
    is_answer: bool
    is_personal: bool
    is_a_fact: bool
    is_secret: bool
    is_aside: bool


CommandTable = Mapping[str, Command[Any]]


class Commands(dict[str, Command[Any]], Generic[D]):
    """A module's commands, each under the name of its function, or under the `names` given."""

    def add(self, *names: str, **how: Unpack[Declaration[D]]) -> Callable[[Run[D]], Run[D]]:
        def declare(run: Run[D]) -> Run[D]:
            self.update(dict.fromkeys(names or [run.__name__], Command(run, **how)))
            return run

        return declare

    def answer(self, *names: str, **how: Unpack[Declaration[D]]) -> Callable[[Run[D]], Run[D]]:
        how["is_answer"] = True
        return self.add(*names, **how)

    def query(self, *names: str, **how: Unpack[Declaration[D]]) -> Callable[[Run[D]], Run[D]]:
        """One that changes nothing, so it is neither confirmed nor taken back."""
        how.setdefault("if_unsure", IfUnsure.OBEY)
        how["undo"] = Undo.NO_STEP
        return self.add(*names, **how)


def no_button_unless(is_of_use: object, request: Request) -> str:
    """An `unless` for what would change nothing: it gets no button, though by voice the host says how things stand."""
    return "no_change" if request.is_tap and not is_of_use else ""
