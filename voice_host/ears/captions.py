"""Transcribes the talk that is neither the term nor a request, for the screens."""

from voice_host.ears.pace import WINDOW, Load, Pace
from voice_host.ears.recognisers.base import MOST_MADE_UP
from voice_host.ears.segmenter import END_OF_TALK, LEAD_IN, Look, Segment, Segmenter
from voice_host.ears.vad import FRAME_SECONDS
from voice_host.language.listening import Guess, Listening, Utterance
from voice_host.language.matching.matcher import Verdict

_LOUDER, _SHORTEST_ROAR = 6.0, 0.8  # decibels; seconds


class Captions:
    def __init__(self, segmenter: Segmenter, pace: Pace) -> None:
        self._segmenter, self._pace = segmenter, pace
        self._usual_level: float | None = None  # of the talk, in decibels

    def is_due(self, segment: Segment) -> bool:
        """In unbroken talk, where a lively table gets fewer."""
        return self._segmenter.now - segment.reported_until >= WINDOW * (1 + 2 * self._segmenter.talk_density) - LEAD_IN

    def is_owed(self, segment: Segment) -> bool:
        """At the end of a segment."""
        return segment.reported_until == segment.began or segment.last_voice - segment.reported_until >= WINDOW / 2

    def take(self, segment: Segment, look: Look, listening: Listening) -> Guess | Utterance | None:
        """Reports the talk since the last report. It has no prompt, since one with the term would give that away."""
        began, ended, now = segment.reported_until, segment.last_voice, self._segmenter.now
        segment.reported_until = now
        if listening.introducing or self._pace.load is Load.HURRIED:
            return None
        heard = look.hearing.caption()
        has_words, is_loud = any(map(str.isalnum, heard)), self._is_loud(began, ended)
        if listening.term and (has_words or (is_loud and ended - began >= _SHORTEST_ROAR)):
            return Guess(listening.tag, Verdict.MISS, heard * has_words, began, ended, is_loud=is_loud)
        if not has_words:
            return None
        may_go_on = now - ended < END_OF_TALK - FRAME_SECONDS  # it may be only a comma
        is_a_scrap = began != segment.began or may_go_on
        if not is_a_scrap and len(heard.split()) <= MOST_MADE_UP and look.hearing.second_caption(()) == "":
            return None
        return Utterance(listening.tag, heard, False, began, ended, is_a_scrap)

    def _is_loud(self, began: float, ended: float) -> bool:
        level = self._segmenter.recent.level(began, ended)
        usual = level if self._usual_level is None else self._usual_level
        self._usual_level = (2 * usual + level) / 3
        return level >= usual + _LOUDER
