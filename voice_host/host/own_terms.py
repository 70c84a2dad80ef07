"""The table's own terms: lists that somebody wrote for everybody, and secret terms for the others to get."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from voice_host.rules import Entry, Id

LONGEST_SECRET_TERM, MOST_SECRET_TERMS = 60, 200
MOST_LISTS, LONGEST_LIST = 30, 2000
OWN = "own"  # as a pack: all of the table's own terms
_LIST = "own:"


@dataclass(frozen=True, kw_only=True)
class Authored:
    """`device` is the random key of the phone that it came from."""

    author: Id
    author_name: str = ""
    device: str = field(default="", repr=False)

    def is_shown_to(self, seat: Id | None, device: str, name: str) -> bool:
        """A phone with no seat may be passed round, so its key counts only with the author's name."""
        if seat:
            return seat == self.author
        return bool(device) and device == self.device and name.casefold() == self.author_name.casefold()


@dataclass(frozen=True, kw_only=True)
class GuestTerm(Authored):
    text: str = field(repr=False)
    shown_to: tuple[Id, ...] = ()  # in earlier games


@dataclass(frozen=True, kw_only=True)
class WordList(Authored):
    name: str
    entries: tuple[Entry, ...] = field(repr=False)

    @property
    def pack(self) -> str:
        return _LIST + self.name


@dataclass(frozen=True)
class OwnTerms:
    """What is kept from one evening to the next."""

    lists: tuple[WordList, ...] = ()
    secret: tuple[GuestTerm, ...] = ()


def list_name(pack: str) -> str | None:
    return pack.removeprefix(_LIST) if pack.startswith(_LIST) else None


def is_own(pack: str) -> bool:
    return pack == OWN or pack.startswith(_LIST)


def in_use(lists: Sequence[WordList], packs: Collection[str]) -> list[WordList]:
    return [one for one in lists if one.pack in packs or OWN in packs]


def unused(
    terms: Iterable[GuestTerm], dealt: Collection[str], shown: Collection[tuple[str, Id]]
) -> tuple[GuestTerm, ...]:
    """Those that a game leaves for later, each with whoever has seen it on a card."""
    used = set(map(str.casefold, dealt))

    def seen_by(term: GuestTerm) -> tuple[Id, ...]:
        return tuple(
            dict.fromkeys((*term.shown_to, *(one for text, one in shown if text.casefold() == term.text.casefold())))
        )

    return tuple(replace(term, shown_to=seen_by(term)) for term in terms if term.text.casefold() not in used)
