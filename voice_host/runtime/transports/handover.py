"""Lets a browser take over from the computer's own way of hearing and speaking, for as long as it is linked."""

from collections.abc import Callable
from typing import Any

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.runtime.transports.base import Connection, Transport
from voice_host.runtime.transports.remote import RATE, Remote
from voice_host.runtime.watchdog import Health, Part

_SOUND_CALLS = ("capture", "pull_ahead", "take_cut", "note_sounding", "forget_echo", "recheck_echo")


class Handover(Transport):
    """The earpiece stays where it is."""

    _connection: Connection

    def __init__(self, own: Transport, browser: Remote) -> None:
        self._own, self._browser = own, browser
        self._was_linked = False
        self.real_time = own.real_time
        self.microphone_rate = own.microphone_rate or EAR_RATE
        self.loudspeaker_rate = browser.loudspeaker_rate = own.loudspeaker_rate or RATE
        self.earpiece_rate, self.screens = own.earpiece_rate, own.screens

    def start(self, connection: Connection) -> None:
        self._connection = connection
        self._own.start(_SteppingBack(connection, lambda: self._browser.is_linked))
        self._browser.start(connection)
        self.problems = self._own.problems

    @property
    def notices(self) -> list[str]:
        return [*self._own.notices, "browser_offered"] if self._own.notices else []

    def lacks(self, part: str) -> bool:
        return self._in_use.lacks(part)

    @property
    def is_sounding(self) -> bool:
        return self._in_use.is_sounding

    @property
    def lag(self) -> float:
        return self._in_use.lag

    def tick(self, seconds: float) -> None:
        self._own.tick(seconds)
        self._browser.has_a_stand_in = not (self._own.lacks("microphone") or self._own.lacks("loudspeaker"))
        self.silence_notice = self._in_use.silence_notice
        if self._was_linked and not self._browser.is_linked:
            self._connection.forget_echo()
        self._was_linked = self._browser.is_linked
        if self._browser.take_is_new():
            self._connection.mention("browser_in_use")

    def wake(self) -> None:
        self._own.wake()
        self._browser.wake()

    def close(self) -> None:
        self._browser.close()
        self._own.close()

    @property
    def _in_use(self) -> Transport:
        return self._browser if self._browser.is_linked else self._own


class _SteppingBack:
    """The connection of a transport that is deaf, silent and never at fault while another is in use."""

    def __init__(self, connection: Connection, is_replaced: Callable[[], bool]) -> None:
        self._connection = connection
        self._is_replaced = is_replaced

    def __getattr__(self, name: str) -> Any:
        """Passes on every call, but drops those about the microphone or the loudspeaker while they are replaced."""
        call = getattr(self._connection, name)
        if name not in _SOUND_CALLS:
            return call
        return lambda *arguments: None if self._is_replaced() else call(*arguments)

    def pull_loudspeaker(self, count: int) -> Samples:
        return np.zeros(count, np.float32) if self._is_replaced() else self._connection.pull_loudspeaker(count)

    def watch(self, part: Part) -> None:
        self._connection.watch(part if part.name == "earpiece" else _Excused(part, self._is_replaced))


class _Excused(Part):
    def __init__(self, part: Part, is_replaced: Callable[[], bool]) -> None:
        self.name, self.is_device, self.resumes_play = part.name, part.is_device, part.resumes_play
        self._part = part
        self._is_replaced = is_replaced

    def check(self, seconds: float) -> Health:
        health, self.cause = self._part.check(seconds), self._part.cause
        return Health.UNSURE if self._is_replaced() else health

    def restart(self) -> None:
        self._part.restart()

    def close(self) -> None:
        self._part.close()
