"""Chooses the sound that a report's embedding is made from: as much of the one voice as there is, and no other."""

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recent_sound import RecentSound
from voice_host.ears.vad import FRAME, FRAME_SECONDS

_LONGEST = 2.5
_MARGIN = 0.12  # a word's place is known no better
_PAUSE = round(0.35 / FRAME_SECONDS)  # after which the talk may be somebody else's
_SAME_VOICE = 12.0  # times less power than the words themselves
_TALKED_OVER, _LOUDER = 2.5, 3.0  # seconds of talk before the words; decibels
_MISS = 1.2
# Seconds embedded for each second that the recogniser looks at, and how many may be saved up.
_SHARE, _MOST_SAVED = 0.1, 2.4


class Excerpts:
    def __init__(self, recent: RecentSound) -> None:
        self._recent = recent
        self._allowance = 0.0

    def note_look(self, seconds: float) -> None:
        self._allowance = min(self._allowance + _SHARE * seconds, _MOST_SAVED)

    def between(self, began: float, ended: float) -> Samples:
        sound = self._recent.since(began)
        return sound[: max(len(sound) - len(self._recent.since(ended)), 0)]

    def around(self, began: float, ended: float, talk_began: float) -> Samples:
        """Some words, with the rest of their remark unless they were called over other talk."""
        began, ended = max(began, ended - _LONGEST) - _MARGIN, ended + _MARGIN
        words = self.between(began, ended)
        is_over_talk = began - talk_began > _TALKED_OVER and self._recent.prominence(began, ended) > _LOUDER
        if len(words) < FRAME or is_over_talk:
            return words
        least = float(np.var(words)) / _SAME_VOICE
        began -= _goes_on(self.between(max(ended - _LONGEST, talk_began - _MARGIN), began)[::-1], least)
        return self.between(began, ended + _goes_on(self.between(ended, began + _LONGEST), least))

    def if_affordable(self, began: float, ended: float) -> Samples | None:
        """The loudest stretch of a miss. A turn has many, so only some get an embedding."""
        sound, length = self.between(began - _MARGIN, ended), round(_MISS * EAR_RATE)
        if self._allowance < (seconds := min(len(sound), length) / EAR_RATE):
            return None
        self._allowance -= seconds
        starts = range(0, max(len(sound) - length, 0) + 1, 4 * FRAME)
        return max((sound[start : start + length] for start in starts), key=lambda part: float(part @ part))


def _goes_on(sound: Samples, least: float) -> float:
    """The seconds until the first pause."""
    loud = np.flatnonzero(np.var(sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME), axis=1) > least) + 1
    before_a_pause = np.maximum.accumulate(np.diff(loud, prepend=0)) <= _PAUSE
    return int(loud[before_a_pause].max(initial=0)) * FRAME_SECONDS
