"""The sound card's devices as the watchdog sees them."""

import logging
import threading
from collections.abc import Callable

from voice_host.audio.devices.portaudio import Device, Stream, complaints_hidden, find_again
from voice_host.audio.devices.private_output import PrivateOutput
from voice_host.audio.devices.sound_server import Route
from voice_host.audio.samples import Samples
from voice_host.runtime.watchdog import Health, Part, in_background

_log = logging.getLogger(__name__)

DEAD_AFTER = 4.0
_EARPIECE_LOOK_SECONDS = 0.25
_LONGEST_CLOSE = 2.0  # a frozen sound server never answers


class WatchedStream(Part):
    """The microphone or the loudspeaker. `revive` calls `reopen`, once nothing else is being done to the card."""

    is_device = True

    def __init__(
        self,
        name: str,
        device: Device,
        open_stream: Callable[[Device], Stream],
        revive: Callable[["WatchedStream"], None],
    ) -> None:
        self.name = name
        self.device = device
        self.muted = False
        self._open = open_stream
        self._revive = revive
        self._stream: Stream | None = open_stream(device)
        self._last_callback = self._stream.last_callback
        self._quiet_for = 0.0
        self._home: str | None = None
        self._now_on: str | None = None
        self._astray = False

    @property
    def on_a_stand_in(self) -> bool:
        """Whether the server has moved it to something that is no real device."""
        return self._astray and self._now_on is None

    @property
    def is_running(self) -> bool:
        return self._stream is not None and not self._quiet_for

    def check(self, seconds: float) -> Health:
        """A device that dies raises nothing: its callbacks just stop."""
        stream = self._stream
        if stream and stream.last_callback != self._last_callback:
            self._last_callback, self._quiet_for = stream.last_callback, 0.0
        else:
            self._quiet_for += seconds
        if self._quiet_for >= DEAD_AFTER:
            return Health.FAILED
        if self._astray:
            return Health.UNPLUGGED
        return Health.UNSURE if self._quiet_for else Health.WORKING

    def restart(self) -> None:
        self._revive(self)

    def follow(self, route: Route) -> None:
        """A stream that the server has moved is left running, in case it can be heard there."""
        if route.device != self._now_on:
            _log.info("The sound server has the %s on %s", self.name, route.device)
        self.muted, self._now_on = route.muted, route.device
        astray = self._home is not None and self._home not in route.present
        is_back = self._astray and not astray and route.device != self._home
        if not astray and not is_back:
            self._home = route.device or self._home
        self._astray = astray
        if is_back:
            self.reopen()  # a new stream finds its device again

    def reopen(self) -> None:
        self.close()
        with complaints_hidden():
            self.device = find_again(self.device)
            stream = self._open(self.device)
        self._last_callback, self._quiet_for, self._stream = stream.last_callback, 0.0, stream

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            if stream.dropouts:
                _log.info("The %s dropped out %d times", self.name, stream.dropouts)
            stream.close()


class WatchedEarpiece(Part):
    """Has a thread of its own to look with: asking the sound server may wait, and a secret must stop at once."""

    name = "earpiece"
    is_device = True

    def __init__(self, output: PrivateOutput, pull: Callable[[int], Samples]) -> None:
        self._output = output
        self._pull = pull
        self._lock = threading.Lock()
        self._closing = threading.Event()
        output.open(pull)
        self._working = True
        in_background(self._keep_looking, "earpiece")

    def check(self, seconds: float) -> Health:
        return Health.WORKING if self._working else Health.FAILED

    def restart(self) -> None:
        with self._lock:
            if not self._closing.is_set():
                self._output.open(self._pull)
                self._working = True

    def close(self) -> None:
        self._closing.set()
        if self._lock.acquire(timeout=_LONGEST_CLOSE):
            self._output.close()
            self._lock.release()

    def _keep_looking(self) -> None:
        while not self._closing.wait(_EARPIECE_LOOK_SECONDS):
            with self._lock:
                if self._working and not self._output.working:
                    self._working = False
                    self._output.close()
