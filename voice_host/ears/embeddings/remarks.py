"""Finds where each remark of an introduction lies. It goes by loudness, since a battle cry need not be speech."""

from collections import deque

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.vad import FRAME, FRAME_SECONDS, Vad

_LONGEST, _PAUSE, _SHORTEST, _SMOOTHING = (round(seconds / FRAME_SECONDS) for seconds in (6.6, 0.7, 0.3, 0.16))
# As ratios of power: a remark is what stands over the room, but is never far under its own peak.
_OVER_THE_ROOM, _LEAST_RANGE, _MOST_RANGE = 5.0, 7.0, 60.0
_CRY_OVER_THE_ROOM = 50.0
_PERIODS = slice(EAR_RATE // 1000, EAR_RATE // 80)
_SILENCE = 1e-8
_FAINT = 2.5  # a remark this many times softer than the loudest is somebody else's


class Remarks:
    def __init__(self) -> None:
        self._room: deque[float] = deque(maxlen=_LONGEST)
        self._frames: deque[tuple[Samples, bool]] = deque(maxlen=_LONGEST)

    def feed(self, frame: Samples, is_speech: bool, now: float) -> tuple[float, float] | None:
        """When a remark has just ended: the times at which it began and ended."""
        self._room.append(float(np.var(frame)))
        self._frames.append((frame, is_speech))
        if len(self._frames) <= _PAUSE:
            return None
        powers = np.convolve(list(self._room)[-len(self._frames) :], np.ones(_SMOOTHING) / _SMOOTHING, "same")
        peak, room = powers.max(), sorted(self._room)[len(self._room) // 5]
        loud = np.flatnonzero(powers > min(max(room * _OVER_THE_ROOM, peak / _MOST_RANGE), peak / _LEAST_RANGE))
        if peak < _SILENCE or len(powers) - loud[-1] <= _PAUSE:
            return None
        frames, speech = zip(*(self._frames[index] for index in loud), strict=True)
        self._frames.clear()
        is_a_cry = peak > room * _CRY_OVER_THE_ROOM and np.mean([_has_pitch(frame) for frame in frames]) > 0.6
        if len(loud) < _SHORTEST or not (np.mean(speech) > 0.4 or is_a_cry):
            return None
        start = now - len(powers) * FRAME_SECONDS
        return start + int(loud[0]) * FRAME_SECONDS, start + int(loud[-1] + 1) * FRAME_SECONDS


def remarks_in(recording: Samples) -> list[Samples]:
    """Cuts a recording into remarks, as the ears would. Nothing is transcribed, since only the voice matters."""
    sound = np.pad(recording, (0, EAR_RATE - len(recording) % FRAME + -EAR_RATE % FRAME))
    remarks, found = Remarks(), []
    frames = zip(sound.reshape(-1, FRAME), Vad().feed(sound), strict=True)
    for count, (frame, is_speech) in enumerate(frames, start=1):
        if span := remarks.feed(frame, is_speech, count * FRAME_SECONDS):
            found.append(sound[round(span[0] * EAR_RATE) : round(span[1] * EAR_RATE)])
    loudest = max((remark.std() for remark in found), default=0)
    return [remark for remark in found if remark.std() * _FAINT >= loudest]


def _has_pitch(frame: Samples) -> bool:
    autocorrelation = np.fft.irfft(np.abs(np.fft.rfft(frame - frame.mean(), 2 * len(frame))) ** 2)
    # A rumble is like itself a moment later too, but does not first fall away.
    risen = autocorrelation[_PERIODS][np.minimum.accumulate(autocorrelation)[_PERIODS] < 0]
    return bool(risen.max(initial=0) > 0.5 * autocorrelation[0])
