"""Transcribes the talk that is neither the term nor a request, for the screens."""

from voice_host.ears.pace import WINDOW, Load, Pace
from voice_host.ears.segmenter import END_OF_TALK, LEAD_IN, Look, Segment, Segmenter
from voice_host.ears.vad import FRAME_SECONDS
from voice_host.language.listening import Guess, Listening, Utterance
from voice_host.language.matching.matcher import Verdict


class Captions:
    def __init__(self, segmenter: Segmenter, pace: Pace) -> None:
        self._segmenter, self._pace = segmenter, pace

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
        if not any(map(str.isalnum, heard := look.hearing.caption())):
            return None
        if listening.term:
            return Guess(listening.tag, Verdict.MISS, heard, began, ended)
        may_go_on = now - ended < END_OF_TALK - FRAME_SECONDS  # it may be only a comma
        return Utterance(listening.tag, heard, False, began, ended, is_a_scrap=began != segment.began or may_go_on)
