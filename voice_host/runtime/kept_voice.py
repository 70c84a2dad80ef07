"""Keeps the host talking: replaces a voice that crashes or never returns."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import Any

from voice_host.audio.samples import Sound
from voice_host.errors import HostError
from voice_host.host.messages import Fault
from voice_host.models.cache import OnProgress
from voice_host.runtime.patience import TICK_SECONDS, Result, Strikes, in_background
from voice_host.voice.choose import Voice, open_voice

STUCK_AFTER = 20.0
_LONGEST_CLOSE = 2.0


class KeptVoice:
    """A line that fails raises HostError, which never quotes it. By then the fault has been reported."""

    def __init__(
        self, name: str, progress: OnProgress | None, warn: Callable[[str], None], report: Callable[[Fault], None]
    ) -> None:
        self._report = report
        self._strikes = Strikes()
        self._replacements = cycle(("system", name))  # a stuck Piper may hold a lock that a new one would need
        self._closed = False
        self._running: list[Future[Any]] = []
        self._on_fallback = warn
        self._voice: Voice | None = open_voice(name, progress, lambda reason: self._on_fallback(reason))
        self._on_fallback = self._report_fallback

    def render(self, text: str, speed: float = 1.0) -> Sound:
        if (voice := self._voice) and not self._closed:
            with suppress(Exception):
                return self._patiently(partial(voice.render, text, speed))
            if not self._closed:
                self._replace(voice)
        raise HostError("The voice failed.")

    def close(self) -> None:
        self._closed = True
        wait(self._running, _LONGEST_CLOSE)
        if self._voice:
            wait([in_background(self._voice.close, "closing a voice")], _LONGEST_CLOSE)

    def _replace(self, failed: Voice) -> None:
        self._voice = None
        in_background(failed.close, "closing a voice")
        while not self._closed and not self._strikes.one_too_many():
            self._report(Fault("voice"))
            with suppress(Exception):
                self._voice = self._patiently(partial(open_voice, next(self._replacements), None, lambda _: None))
                self._report(Fault("voice", mended=True))
                return
        self._report(Fault("voice_for_good"))

    def _report_fallback(self, _reason: str) -> None:
        self._report(Fault("voice"))
        self._report(Fault("voice", mended=True))

    def _patiently(self, work: Callable[[], Result]) -> Result:
        self._running = [future := in_background(work, "rendering")]
        waited = 0.0
        while waited < STUCK_AFTER and not self._closed and not wait([future], TICK_SECONDS).done:
            waited += TICK_SECONDS
        return future.result(timeout=0)
