"""Follows the guesses of one turn from look to look: one hit at most, each near miss once, and repeats added up."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_host.ears.recognisers.base import Hearing
from voice_host.ears.spotting.phrases import Spotter
from voice_host.ears.spotting.recent_sound import RecentSound
from voice_host.language.listening import Guess, Listening
from voice_host.language.matching.matcher import Verdict

# A term this close to the edge of a window may be the start of something else, so it gets a second look.
_EDGE = 0.5
_SECOND_CHANCE = 1.0  # seconds for which an unsure guess waits to become a sure one
_WORTH_A_SECOND_LOOK = 2.5  # doubt
_SHORTEST_REPEAT = 0.9  # seconds from end to end; anything closer is one guess in two looks
_LONGEST_REPEAT = 6.0  # anything further apart is two coincidences
_STANDS_OUT = 7.0  # decibels
_LIVELY = 0.5  # the share of talk from which a table gives chance all the tries that `Limits.buried` allows for
_MOST_REPEATS = 2  # a wrong word that is repeated is misheard in the same way, so repeats must not prove everything


@dataclass(frozen=True)
class Look:
    """One window. It is `cut_off` if the loudest voice was still talking at its end.

    `bustle` is the share of the recent past in which somebody talked.
    """

    hearing: Hearing
    proposal: str
    start: float
    end: float
    cut_off: bool
    bustle: float


class Search(Enum):
    NO_TERM = auto()
    OPEN = auto()
    HIT = auto()


class Guesses:
    def __init__(self, listening: Listening, spotter: Spotter, recent: RecentSound) -> None:
        self.search = Search.OPEN if listening.term else Search.NO_TERM
        self.near: Guess | None = None  # not yet reported
        self._listening = listening
        self._spotter, self._limits = spotter, spotter.limits
        self._recent = recent
        self._since = self._near_until = recent.now
        self._unsure_ends: list[float] = []
        self._glimpsed_at: float | None = None

    def wants_second_look(self, after: Look | None) -> bool:
        return after is not None and after.end == self._glimpsed_at

    def judge(self, look: Look, text: str, talk: tuple[float, float], *, finished: bool = False) -> Guess | None:
        """Gives a hit at once. `talk` is when the talk began, and when it was last heard."""
        glimpsed = self._glimpsed_at is not None and 0 < look.end - self._glimpsed_at <= _EDGE
        if self.search is not Search.OPEN:
            return None
        if not (spotted := self._spotter.spot_guess(look.hearing, text, self._listening, quick=True)):
            return None
        began = max(look.start + spotted.check.began, talk[0])
        ended = max(min(look.start + spotted.check.ended, talk[1]), began)
        if ended <= self._since:
            return None
        at_edge = look.cut_off and not finished and not spotted.followed and look.end - ended < _EDGE
        if at_edge and not glimpsed:
            self._glimpsed_at = look.end if spotted.check.doubt <= _WORTH_A_SECOND_LOOK else self._glimpsed_at
            return None
        buried = min(max(1 - self._recent.prominence(began, ended) / _STANDS_OUT, 0.0), 1.0)
        handicap = buried * self._limits.buried * min(max(look.bustle / _LIVELY, 0.5), 1.0)
        if not (spotted := self._spotter.spot_guess(look.hearing, text, self._listening, handicap=handicap)):
            return None
        doubt = spotted.check.doubt
        latest = min(began, ended - _SHORTEST_REPEAT)
        earlier = [end for end in self._unsure_ends if ended - _LONGEST_REPEAT < end < latest]
        relief = min(len(earlier), _MOST_REPEATS) * self._limits.repeat
        sure = spotted.whole and doubt - relief <= self._limits.hit
        if at_edge and not sure:
            return None
        guess = Guess(self._listening.tag, Verdict.HIT if sure else Verdict.NEAR, spotted.heard, began, ended, doubt)
        if sure:
            self.search, self.near = Search.HIT, None
            return guess
        if spotted.whole:
            self._unsure_ends = [*earlier, ended]
        if (began + ended) / 2 >= self._near_until and (self.near is None or doubt < self.near.doubt):
            self.near = guess
        return None

    def take_near(self, now: float, *, at_once: bool) -> Guess | None:
        near = self.near
        if near is None or not (at_once or now - near.ended >= _SECOND_CHANCE):
            return None
        self.near, self._near_until = None, near.ended
        return near
