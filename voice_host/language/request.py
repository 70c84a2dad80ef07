"""A request: what the table wants of the host. Language ends here, and every way in makes one."""

from dataclasses import dataclass, field, replace

from voice_host.rules import Entry, Id

Value = str | int | None
FILL = "fill"  # the command of the answer to a follow-up
EVERYBODY = "<all>"  # as the text of a command that is usually about one player
SPEAKER = "<me>"  # in place of a name or an id, where the host does not know who is speaking


@dataclass(frozen=True)
class Team:
    """A team or a single player by name, before the host has given out ids. A team's name may be left to the host."""

    name: str
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Arguments:
    """Each command takes a few of these. `who` and `team` are at the table, while `names` may be new to the host."""

    number: int | None = None
    text: str = ""
    who: tuple[Id, ...] = ()
    team: Id | None = None
    names: tuple[str, ...] = ()
    teams: tuple[Team, ...] = ()
    numbers: tuple[int, ...] = ()
    packs: tuple[str, ...] = ()
    but: tuple[Id, ...] = ()  # who is left out, or replaced


@dataclass(frozen=True)
class Request:
    command: str
    given: Arguments = Arguments()
    by: Id | None = None  # known by their voice, or because it is their phone
    by_phone: bool = False
    is_tap: bool = False  # of a button or a form, and not in words
    step: int | None = None  # that it was meant for, if it may have come late
    is_answer: bool = False  # to the open question
    is_sure: bool = True  # of what the words mean
    is_clear: bool = True  # of what the words were
    why: str = ""  # the host asks about it, or has asked
    is_confirmed: bool = False
    entries: tuple[Entry, ...] = field(default=(), repr=False)  # a list that a phone has sent with it
    device: str = field(default="", repr=False, compare=False)  # that phone's own key

    @classmethod
    def of(cls, command: str, value: Value = None, *, who: tuple[Id, ...] = (), is_answer: bool = False) -> "Request":
        return cls(command, Arguments(who=who), is_answer=is_answer).with_value(value)

    def with_value(self, value: Value) -> "Request":
        if value is None:
            return self
        return self.giving(Arguments(text=value) if isinstance(value, str) else Arguments(number=value))

    def giving(self, more: Arguments) -> "Request":
        changes = {name: value for name, value in vars(more).items() if value or value == 0}
        return replace(self, given=replace(self.given, **changes))

    @property
    def value(self) -> Value:
        """The number or else the text, for saying back."""
        return self.given.text or None if self.given.number is None else self.given.number

    @property
    def number(self) -> int:
        return self.given.number or 0

    @property
    def whose(self) -> Id | None:
        return self.given.who[0] if self.given.who else self.by
