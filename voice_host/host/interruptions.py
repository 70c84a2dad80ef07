"""What stops a game for a while: a pause, a question of the host's own, and a part that has failed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice_host.language.request import FILL, SPEAKER, Request
from voice_host.rules import Id


@dataclass(frozen=True)
class Motion:
    """`question` is the key of its line. With none, it is the question of the check that was open."""

    question: str = "votes.plain"
    if_yes: tuple[Request, ...] = ()
    if_no: tuple[Request, ...] = ()
    name: str = ""  # of whoever it is about


@dataclass(frozen=True)
class Vote:
    motion: Motion
    ballots: Mapping[Id, bool] = field(default_factory=dict)  # from phones, by seat


@dataclass(frozen=True)
class Check:
    """The host has asked whether the first of the `requests` was meant. A no brings up the next.

    `then` is the rest of the remark, which waits for the answer. With a `vote`, the whole table is asked.
    """

    requests: tuple[Request, ...]
    asked_at: float
    then: tuple[Request, ...] = ()
    vote: Vote | None = None


@dataclass(frozen=True)
class FollowUp:
    """The host has asked for what a request lacks. The game does not wait for that, and any other request ends it."""

    request: Request
    question: str

    def is_answered_by(self, request: Request) -> bool:
        return request.command == FILL or (request.is_answer and request.command == self.request.command)

    def filled_by(self, answer: Request) -> Request:
        given = self.request.given
        kept = replace(given, names=()) if self.question == "lacks_who" else given
        filled = replace(self.request, given=kept).giving(answer.given)
        named = [one for one in answer.given.who if one != SPEAKER] or answer.given.who  # "me, Tom"
        who = tuple(dict.fromkeys((*given.who, *named))) if self.question == "lacks_who" else given.who
        is_clear = self.request.is_clear and answer.is_clear
        is_sure = answer.is_sure and (self.request.is_sure or self.request.is_answer)
        return replace(filled, given=replace(filled.given, who=who), is_sure=is_sure, is_clear=is_clear)


@dataclass(frozen=True)
class Interruptions:
    """A check lies over whatever else is open, and any other answer or request ends it."""

    is_paused: bool = False
    is_stopping: bool = False
    check: Check | None = None
    faults: Mapping[str, str] = field(default_factory=dict)  # each part's cause
    resumes_until: float = -math.inf  # while the pause is a fault's, and nobody has asked for one

    @property
    def question(self) -> str | None:
        return "stopping" if self.is_stopping else "paused" if self.is_paused else None

    @property
    def shown_as(self) -> str | None:
        """The phase that programs see, while the game is stopped."""
        return "confirm" if self.check or self.is_stopping else self.question
