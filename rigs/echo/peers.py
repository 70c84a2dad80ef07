"""Library echo cancellers in the guard's place, for comparison. They need `pip install pyaec livekit`."""

from collections.abc import Callable
from enum import StrEnum
from importlib import import_module

import numpy as np

from voice_host.audio.echo.tracks import Track
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.echo_guard import EchoGuard
from voice_host.ears.vad import Vad
from voice_host.errors import InputError

_FRAME = EAR_RATE // 100
_FULL_SCALE = 32767
_TALK_FRAMES = 2

Cancel = Callable[[list[int], list[int]], list[int]]


class Canceller(StrEnum):
    OWN = "own"
    SPEEX = "pyaec"
    WEBRTC = "livekit"

    def open(self) -> "EchoGuard | LibraryGuard":
        if self is Canceller.OWN:
            return EchoGuard()
        try:
            return LibraryGuard(_speex() if self is Canceller.SPEEX else _webrtc())
        except ImportError as error:
            raise InputError(f"{self} is not installed. Run: pip install {self}") from error


class LibraryGuard:
    """A player is whatever voice the library leaves. Every block but the last must be a multiple of 10 ms."""

    def __init__(self, cancel: Cancel) -> None:
        self._cancel = cancel
        self._played = Track()
        self._heard_to = 0
        self._vad = Vad(0.6)
        self._voiced_for = 0

    @property
    def player_is_talking(self) -> bool:
        return self._voiced_for >= _TALK_FRAMES

    def played(self, block: Samples) -> None:
        self._played.append(block)

    def clean(self, block: Samples) -> Samples:
        left: list[int] = []
        for frame in np.pad(block, (0, -len(block) % _FRAME)).reshape(-1, _FRAME):
            self._heard_to += _FRAME
            left += self._cancel(_whole(frame), _whole(self._played.before(self._heard_to, _FRAME)))
        cleaned = np.asarray(np.array(left) / _FULL_SCALE, dtype=np.float32)
        for voiced in self._vad.feed(cleaned):
            self._voiced_for = self._voiced_for + 1 if voiced else 0
        return cleaned


def _speex() -> Cancel:
    # It does not look for the delay, so its filter must span the longest latency as well as the room.
    cancel: Cancel = import_module("pyaec").Aec(_FRAME, 64 * _FRAME, EAR_RATE).cancel_echo
    return cancel


def _webrtc() -> Cancel:
    rtc = import_module("livekit.rtc")
    module = rtc.AudioProcessingModule(echo_cancellation=True)

    def cancel(heard: list[int], played: list[int]) -> list[int]:
        near, far = (rtc.AudioFrame(np.array(x, np.int16).tobytes(), EAR_RATE, 1, _FRAME) for x in (heard, played))
        module.process_reverse_stream(far)
        module.process_stream(near)
        return list(near.data)

    return cancel


def _whole(sound: Samples) -> list[int]:
    return list(map(int, np.clip(sound, -1, 1) * _FULL_SCALE))
