"""A microphone and loudspeaker across the network, which may come and go."""

import logging
import threading
import time
from collections.abc import Callable

from voice_host.audio.link import RemoteEnd
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.runtime.transports.base import Connection, Transport
from voice_host.runtime.transports.file_device import FileDevice
from voice_host.runtime.transports.remote_device import LEAD, RemoteDevice
from voice_host.runtime.watchdog import TICK_SECONDS, Health, Part, in_background

_log = logging.getLogger(__name__)

RATE = 22_050  # the voices' own
SILENT_AFTER = 2.0
_SUPPLY_SECONDS = 0.01


class Remote(Transport, Part):
    """Is the `HostEnd` for whoever talks to the device. `name` is also the cause of a loss that has no other."""

    microphone_rate = EAR_RATE
    is_device = True

    def __init__(self, name: str, now: Callable[[], float] = time.monotonic) -> None:
        self.name = self.cause = name
        self.loudspeaker_rate = RATE
        self.has_a_stand_in = False  # that takes over when the device is given up
        self._now = now
        self._connection: Connection | None = None
        self._remote_end: RemoteEnd | None = None
        self._device: RemoteDevice | None = None
        self._lead = LEAD
        self._is_wanted = self._is_missed = self._is_new = False
        self._silent_for = 0.0
        self._lock = threading.RLock()
        self._closing, self._woken = threading.Event(), threading.Event()

    @property
    def is_linked(self) -> bool:
        return self._remote_end is not None and self._silent_for < SILENT_AFTER

    def attach(self, remote_end: RemoteEnd) -> None:
        with self._lock:
            self._is_new |= not self._is_wanted
            self._remote_end, self._device, self._silent_for, self._is_wanted = remote_end, None, 0.0, True

    def hear(self, block: Samples, rate: int) -> None:
        with self._lock:
            self._silent_for = 0.0
            if len(block) and (device := self._ready_device()):
                device.hear(block, rate, self._now())
                self._lead = device.lead

    def note_round_trip(self, seconds: float) -> None:
        with self._lock:
            if device := self._ready_device():
                device.round_trip.messages.append(seconds)

    def lose(self, cause: str) -> None:
        with self._lock:
            self._remote_end, self._device, self.cause, self._is_wanted = None, None, cause, True

    def release(self) -> None:
        with self._lock:
            self._remote_end, self._device, self._lead = None, None, LEAD
            self._is_wanted = not (self.has_a_stand_in or self._connection is None or self._connection.is_idle)
            self.cause = f"{self.name}_stopped" if self._is_wanted else f"{self.name}_released"

    def start(self, connection: Connection) -> None:
        self._connection = connection
        connection.watch(self)
        if self.real_time:
            in_background(self._keep_supplying, self.name)

    def supply(self) -> bool:
        """Sends what is due, and tells whether there will soon be more."""
        with self._lock:
            if not (self._connection and self._device and self.is_linked):
                return False
            self._device.supply(self._now())
            return self._device.is_sending or self._connection.is_playing

    def check(self, seconds: float) -> Health:
        assert self._connection
        with self._lock:
            self._silent_for += seconds
            if self.is_linked or not self._is_wanted:
                self._is_missed = False
                return Health.WORKING
            if self._remote_end:
                self.cause = self.name
            # Nobody wants to be told at night that the Wi-Fi has been away.
            self._is_missed |= not self._connection.is_idle
            return Health.UNPLUGGED if self._is_missed else Health.UNSURE

    def take_is_new(self) -> bool:
        """Whether a device has been attached, since the last call, that is not just back from a loss."""
        with self._lock:
            is_new, self._is_new = self._is_new, False
            return is_new

    def lacks(self, part: str) -> bool:
        return not self.is_linked

    @property
    def is_sounding(self) -> bool:
        with self._lock:
            return self._device is not None and self.is_linked and self._device.is_sounding(self._now())

    @property
    def lag(self) -> float:
        with self._lock:
            return self._device.lag(self._now()) if self._device and self.is_linked else 0.0

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        self._closing.set()
        self._woken.set()
        with self._lock:
            self._connection = self._device = None

    def _ready_device(self) -> RemoteDevice | None:
        """A device may be attached while the models are still loading."""
        if self._connection and self._remote_end and not self._device:
            ends = self._connection, self._remote_end, self.loudspeaker_rate or RATE
            self._device = FileDevice(*ends) if self._remote_end.plays_files else RemoteDevice(*ends, self._lead)
            self._connection.forget_echo()
            self._woken.set()
        return self._device

    def _keep_supplying(self) -> None:
        while not self._closing.is_set():
            self._woken.clear()
            self._woken.wait(_SUPPLY_SECONDS if self.supply() else TICK_SECONDS)
