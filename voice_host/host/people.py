"""The players and teams of an evening. All else knows them by id, so a name is only ever a name."""

import zlib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from voice_host.language.request import SPEAKER, Team
from voice_host.rules import Id, IllegalMove, Side

LONGEST_NAME = 40
LONGEST_STRETCH = 10
MODES = ("draw", "explain", "mime")


class Way(StrEnum):
    """How a secret reaches a player who cannot see or read."""

    EARPIECE = "earpiece"
    PHONE = "phone"
    WHISPER = "whisper"


class Person(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player or a team, and what the table has told of them. `stretch` multiplies their clocks, and 0 is none."""

    name: str
    is_team: bool = False
    said_as: str = ""
    eyes_free: bool = False
    way: Way | None = None
    easier: Literal["", "young-children", "older-children"] = ""
    stretch: Annotated[float, Meta(ge=0, le=LONGEST_STRETCH)] = 1.0
    reads: bool = True
    draws: bool = True
    explains: bool = True
    mimes: bool = True
    is_unseated: bool = False  # told of, but in no lineup

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(mode for mode, can in zip(MODES, (self.draws, self.explains, self.mimes), strict=True) if can)

    @property
    def has_facts(self) -> bool:
        return self != Person(self.name, self.is_team, is_unseated=self.is_unseated)


@dataclass(frozen=True)
class Lineup:
    """Who plays: teams or, if `solo`, single players."""

    sides: tuple[Side, ...] = ()
    solo: bool = False
    variant: str = ""  # of the game, where it has several

    @property
    def players(self) -> tuple[Id, ...]:
        return self.everybody if self.solo else tuple(player for side in self.sides for player in side.players)

    @property
    def everybody(self) -> tuple[Id, ...]:
        """Each team, and then its players."""
        return tuple(one for side in self.sides for one in (side.id, *side.players))

    def side_of(self, one: Id | None) -> Side | None:
        return next((side for side in self.sides if one in (side.id, *side.players)), None)


@dataclass(frozen=True)
class Signup:
    """A lineup by name, as the table gives it."""

    teams: tuple[Team, ...]
    solo: bool = False
    variant: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for team in self.teams for name in (team.name, *team.players))


class People(dict[Id, Person]):
    """`known` gives those of earlier evenings, and `spoken` how a name sounds."""

    def __init__(self, spoken: Callable[[str], str], known: Callable[[], Mapping[Id, Person]] = dict) -> None:
        self.namesakes: list[Id] = []  # whose names are stopgaps that the table has not been asked about
        self._spoken, self._known = spoken, known

    def name(self, one: Id) -> str:
        return self[one].name

    def called(self, name: str, among: Iterable[Id]) -> Id | None:
        return next((one for one in among if self._sound(self.name(one)) == self._sound(name)), None)

    def is_unsayable(self, name: str) -> bool:
        return name == SPEAKER or not (self._spoken(name) and name.isprintable() and len(name) <= LONGEST_NAME)

    def enrol(self, name: str, beside: Collection[Id] = (), *, is_team: bool = False) -> Id:
        """Finds or makes somebody who is none of those `beside` them. A second Sam is "Sam 2" for now."""
        if self.is_unsayable(name):
            raise IllegalMove("unsayable_name")
        if namesake := self.called(name, beside):
            if is_team or self[namesake].is_team:
                raise IllegalMove("same_name")
            stopgaps = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
            self.namesakes.append(one := self.enrol(next(n for n in stopgaps if not self.called(n, beside))))
            return one
        everybody = {**self._known(), **self}
        same = [one for one, person in everybody.items() if self._sound(person.name) == self._sound(name)]
        # Made from the name, an id is the same in a journal and in settings that were begun afresh.
        ids = (f"p{zlib.crc32(self._sound(name).encode(), tries):08x}" for tries in count())
        one = same[-1] if same else next(one for one in ids if one not in everybody)
        self[one] = structs.replace(everybody.get(one, Person(name)), name=name, is_team=is_team)
        return one

    def line_up(self, signup: Signup) -> Lineup:
        seated: list[Id] = []

        def seat(name: str, *, is_team: bool = False) -> Id:
            seated.append(self.enrol(name, seated, is_team=is_team))
            return seated[-1]

        sides = (Side(seat(one.name, is_team=not signup.solo), tuple(map(seat, one.players))) for one in signup.teams)
        return Lineup(tuple(sides), signup.solo, signup.variant)

    def _sound(self, name: str) -> str:
        return self._spoken(name).replace(" ", "")
