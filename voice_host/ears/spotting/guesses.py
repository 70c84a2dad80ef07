"""Follows the guesses of one turn from look to look: one hit at most, each near miss once, and repeats added up."""

from voice_host.ears.recognisers.base import Score, Wording, wording_of
from voice_host.ears.segmenter import Look, Segmenter
from voice_host.ears.spotting.spotter import Thresholds
from voice_host.language.language import Language
from voice_host.language.listening import Guess, Listening
from voice_host.language.matching.matcher import Verdict

_EDGE = 0.2  # a term this close to the end of a window may be the start of something else, so it gets a second look
_SECOND_CHANCE = 1.0  # seconds for which an unsure guess waits to become a sure one
_WORTH_A_SECOND_LOOK = 2.0  # log-odds
_SHORTEST_REPEAT = 0.6  # seconds from end to end; anything closer is one guess in two looks
_LONGEST_REPEAT = 6.0  # anything further apart is two coincidences
_STANDS_OUT = 14.0  # decibels
_MOST_REPEATS = 2  # a wrong word that is repeated is misheard in the same way, so repeats must not prove everything


class Guesses:
    """Its methods give a hit at once. A near miss waits in `near`."""

    def __init__(self, listening: Listening, language: Language, segmenter: Segmenter) -> None:
        forms = language.matcher.accepted_forms(listening.term, listening.strictness) if listening.term else ()
        self.is_open = listening.term is not None  # until the hit
        self.letters = max(map(len, forms), default=0) if self.is_open else None  # of the term's longest form
        self.near: Guess | None = None
        self._listening, self._language, self._recent = listening, language, segmenter.recent
        self._forms = [wording_of(language, form) for form in forms]
        self._since = self._near_until = segmenter.now
        self._unsure_ends: list[float] = []
        self._glimpsed_at: float | None = None

    def wants_second_look(self, after: Look | None) -> bool:
        return after is not None and after.end == self._glimpsed_at

    def by_sound(self, look: Look) -> Guess | None:
        """Seeks whichever form of the term fits the sound best."""
        if not self.is_open or not self._forms:
            return None
        wording = min(self._forms, key=lambda form: look.hearing.estimate(form).log_odds)
        estimate = look.hearing.estimate(wording)
        is_second_look = self._glimpsed_at is not None and 0 < look.end - self._glimpsed_at <= 2 * _EDGE
        if look.cut_off and look.end - look.start - estimate.ended < _EDGE and not is_second_look:
            if estimate.log_odds <= _WORTH_A_SECOND_LOOK:
                self._glimpsed_at = look.end
            return None
        return self._weigh(look, wording, Verdict.HIT)

    def by_transcript(self, look: Look) -> Guess | None:
        """Finds what only the matcher knows: plurals, other small words, and loose matches."""
        if not self.is_open or not self._listening.term:
            return None
        found = self._language.matcher.match(
            self._listening.term, look.hearing.transcribe(), self._listening.strictness
        )
        if found.verdict is Verdict.MISS:
            return None
        wording = wording_of(self._language, found.heard.strip('.,!?"'))
        at_edge = look.cut_off and look.end - look.start - look.hearing.estimate(wording).ended < _EDGE
        return None if at_edge else self._weigh(look, wording, found.verdict)

    def take_near(self, *, at_once: bool) -> Guess | None:
        near = self.near
        if near is None or not (at_once or self._recent.now - near.ended >= _SECOND_CHANCE):
            return None
        self.near, self._near_until = None, near.ended
        return near

    def _weigh(self, look: Look, wording: Wording, at_best: Verdict) -> Guess | None:
        estimate = look.hearing.estimate(wording)
        handicap = self._handicap(look, estimate)
        earlier = [
            end for end in self._unsure_ends if _SHORTEST_REPEAT < look.start + estimate.ended - end < _LONGEST_REPEAT
        ]
        most = (
            Thresholds.hit + min(len(earlier), _MOST_REPEATS) * Thresholds.repeat
            if at_best is Verdict.HIT
            else Thresholds.loose_match
        )
        score = look.hearing.verify(wording, most - handicap)
        began, ended, log_odds = (
            look.start + score.began,
            min(look.start + score.ended, look.end),
            score.log_odds + handicap,
        )
        if ended <= self._since or log_odds > (max(most, Thresholds.unsure_hit) if at_best is Verdict.HIT else most):
            return None
        guess = Guess(
            self._listening.tag, at_best if log_odds <= most else Verdict.NEAR, wording.text, began, ended, log_odds
        )
        if guess.verdict is Verdict.HIT:
            self.is_open, self.near = False, None
            return guess
        if at_best is Verdict.HIT and not self._is_only_a_part(look, wording):
            self._unsure_ends = [*earlier, ended]
        if (began + ended) / 2 >= self._near_until and (self.near is None or log_odds < self.near.log_odds):
            self.near = guess
        return None

    def _is_only_a_part(self, look: Look, wording: Wording) -> bool:
        """Whether all that was said is some of the term's words. However often they come, they are not the term."""
        parts = self._language.words(wording.text)
        said = self._language.words(look.hearing.caption()) if parts[1:] else []
        found = {next((part for part in parts if word.startswith(part)), None) for word in said}
        return bool(found) and found < set(parts)

    def _handicap(self, look: Look, place: Score) -> float:
        prominence = self._recent.prominence(look.start + place.began, min(look.start + place.ended, look.end))
        buried = min(max(1 - prominence / _STANDS_OUT, 1 / 2), 1.0)
        return max(buried * Thresholds.buried * look.talk_density, Thresholds.lone * look.is_lone)
