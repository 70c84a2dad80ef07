"""Follows the guesses of one turn from look to look: one hit at most, each near miss once, and repeats added up."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice_host.ears.recognisers.base import Score, Wording, wording_of
from voice_host.ears.segmenter import PAUSE, Look, Segmenter
from voice_host.ears.spotting.reactions import LATEST, Reaction, reaction_in
from voice_host.ears.spotting.spotter import Thresholds
from voice_host.language.language import Language
from voice_host.language.listening import Guess, Listening
from voice_host.language.matching.matcher import Verdict

_EDGE = 0.2  # a term this close to the end of a window may be the start of something else, so it gets a second look
_LONGEST_WAIT = LATEST + 0.55  # seconds from the end of a guess, in which a reaction has said its first word
_ROUND_A_WORD = 0.1  # its place is known no better
_SHORTEST_REACTION = 0.25
_LONGEST_WITH_RHYMES = 7  # letters
_WORTH_A_SECOND_LOOK = 2.0  # log-odds
_SHORTEST_REPEAT = 0.6  # seconds from end to end; anything closer is one guess in two looks
_LONGEST_REPEAT = 6.0  # anything further apart is two coincidences
_STANDS_OUT = 14.0  # decibels
_MOST_REPEATS = 2  # a wrong word that is repeated is misheard in the same way, so repeats must not prove everything


@dataclass(frozen=True)
class _Doubt:
    """A guess with the verdict that it gets if nobody reacts. With a yes it is a hit if it `is_the_term`."""

    guess: Guess
    is_the_term: bool


class Guesses:
    """Its methods give a sure hit at once. Any other guess waits a moment for the table's reaction."""

    def __init__(
        self, listening: Listening, language: Language, segmenter: Segmenter, hear: Callable[[float], Look]
    ) -> None:
        forms = language.matcher.likely_forms(listening.term, listening.strictness) if listening.term else ()
        self.is_open = listening.term is not None  # until the hit
        self.letters = max(map(len, forms), default=0) if self.is_open else None  # of the term's longest form
        self._doubt: _Doubt | None = None
        self._segmenter, self._hear = segmenter, hear
        self._was_denied = False  # the last guess that waited
        self._heard_until = 0.0  # for a reaction
        self._listening, self._language, self._recent = listening, language, segmenter.recent
        self._forms = [wording_of(language, form) for form in forms]
        self._since = self._waited_until = segmenter.now
        self._unsure_ends: list[float] = []
        self._glimpsed_at: float | None = None

    @property
    def in_doubt(self) -> bool:
        """Whether a guess waits that will be reported even with no reaction."""
        return self._doubt is not None and self._doubt.guess.verdict is not Verdict.MISS

    def waits_since(self, moment: float) -> bool:
        return self._doubt is not None and self._doubt.guess.began < moment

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

    def by_reaction(self) -> Guess | None:
        """For every frame. It listens when talk after the guess pauses, and a last time when the wait is over."""
        if not (doubt := self._doubt):
            return None
        now, ended, last_voice = self._recent.now, doubt.guess.ended, self._segmenter.last_voice
        is_new_talk = last_voice > max(self._heard_until, ended + _SHORTEST_REACTION)
        is_over = now - ended >= (_LONGEST_WAIT if now - last_voice < PAUSE else LATEST)
        if is_new_talk and (is_over or now - last_voice >= PAUSE):
            self._heard_until = now
            hearing, is_faint = self._hear(ended + _ROUND_A_WORD).hearing, doubt.guess.verdict is Verdict.MISS
            reaction = reaction_in(hearing, self._language, only_by_sound=is_faint)
            if reaction is Reaction.ASSENT and doubt.is_the_term:
                return self._close(replace(doubt.guess, verdict=Verdict.HIT))
            if reaction is Reaction.DENIAL and doubt.is_the_term:  # It may have been a no to somebody else.
                lower = Verdict.NEAR if doubt.guess.verdict is Verdict.HIT else Verdict.MISS
                return self._close(replace(doubt.guess, verdict=lower), is_denied=True)
        return self.without_waiting() if is_over else None

    def without_waiting(self) -> Guess | None:
        return self._close(self._doubt.guess) if self._doubt else None

    def _close(self, guess: Guess, *, is_denied: bool = False) -> Guess | None:
        self._doubt, self._waited_until, self._was_denied = None, guess.ended, is_denied
        self.is_open &= guess.verdict is not Verdict.HIT
        return None if guess.verdict is Verdict.MISS else guess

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
        is_the_term = at_best is Verdict.HIT
        if ended <= self._since or log_odds > (Thresholds.assented if is_the_term else most):
            return None
        is_near = log_odds <= max(most, Thresholds.unsure_hit)
        verdict = at_best if log_odds <= most else Verdict.NEAR if is_near else Verdict.MISS
        guess = Guess(self._listening.tag, verdict, wording.text, began, ended, log_odds)
        has_had_its_wait = (began + ended) / 2 < self._waited_until
        has_rhymes = len(wording.text) <= _LONGEST_WITH_RHYMES and not earlier
        if verdict is Verdict.HIT and (log_odds <= Thresholds.sure_hit or not has_rhymes):
            return self._close(guess)
        if has_had_its_wait and (verdict is not Verdict.HIT or self._was_denied):
            return None
        is_the_term = is_the_term and (verdict is Verdict.HIT or not self._is_only_a_part(look, wording))
        if is_the_term and verdict is Verdict.NEAR:
            self._unsure_ends = [*earlier, ended]
        old = self._doubt
        is_stale = old and old.guess.verdict is Verdict.MISS and began > old.guess.ended + _SHORTEST_REPEAT
        if not old or is_stale or _standing(guess, is_the_term) < _standing(old.guess, old.is_the_term):
            self._doubt = _Doubt(guess, is_the_term)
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


def _standing(guess: Guess, is_the_term: bool) -> tuple[bool, bool, float]:
    """The better of two guesses sorts first."""
    return guess.verdict is Verdict.MISS, not is_the_term, guess.log_odds
