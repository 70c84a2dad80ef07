"""Keeps the microphone's or the loudspeaker's stream running: notices that it has gone, and opens it again."""

from collections.abc import Callable
from contextlib import suppress

from voice_host.audio.devices.portaudio import Device, NoDevice, Stream, complaints_hidden, find_again
from voice_host.audio.devices.sound_server import Route
from voice_host.host.messages import Fault

DEAD_AFTER = 4.0
STEADY_AFTER = 1.5


class KeptStream:
    """`check` never waits. `reopen` may wait for ever, so it and `follow` belong to another thread."""

    def __init__(
        self, part: str, device: Device, open_stream: Callable[[Device], Stream], report: Callable[[Fault], None]
    ) -> None:
        self.device = device
        self.gone = self.stalled = self.muted = False
        self._part = part
        self._open = open_stream
        self._report = report
        self._stream: Stream | None = open_stream(device)
        self._last_callback = self._stream.last_callback
        self._quiet_for = self._steady_for = 0.0
        self._home: str | None = None
        self._now_on: str | None = None
        self._astray = False

    @property
    def needs_reopening(self) -> bool:
        return self._stream is None or self._quiet_for >= DEAD_AFTER

    @property
    def on_a_stand_in(self) -> bool:
        """Whether the server has moved it to something that is no real device."""
        return self._astray and self._now_on is None

    def check(self, seconds: float) -> None:
        """A device that dies raises nothing: its callbacks just stop."""
        stream = self._stream
        if stream and stream.last_callback != self._last_callback:
            self._last_callback, self._quiet_for, self.stalled = stream.last_callback, 0.0, False
            self._steady_for = 0.0 if self._astray else self._steady_for + seconds
        else:
            self._quiet_for, self._steady_for = self._quiet_for + seconds, 0.0
            self.stalled = self.stalled or self._quiet_for >= DEAD_AFTER
        gone = self._steady_for < STEADY_AFTER if self.gone else self.stalled or self._astray
        if gone != self.gone:
            self.gone = gone
            self._report(Fault(self._part, mended=not gone))

    def follow(self, route: Route) -> None:
        """A stream that the server has moved is left running, in case it can be heard there."""
        self.muted, self._now_on = route.muted, route.device
        astray = self._home is not None and self._home not in route.present
        if self._astray and not astray and route.device != self._home:
            self.close()  # its device is back, and a new stream will find it
        elif not astray:
            self._home = route.device or self._home
        self._astray = astray

    def reopen(self) -> None:
        self.close()
        with suppress(NoDevice), complaints_hidden():
            self.device = find_again(self.device)
            stream = self._open(self.device)
            self._last_callback, self._quiet_for, self._stream = stream.last_callback, 0.0, stream

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()
