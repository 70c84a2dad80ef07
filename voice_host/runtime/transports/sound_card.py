"""This computer's own microphone, loudspeaker and earpiece."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from voice_host.audio.devices.portaudio import (
    Device,
    Direction,
    NoDevice,
    Stream,
    abandon_portaudio,
    find_device,
    microphone_is_denied,
    rescan,
)
from voice_host.audio.devices.private_output import find_private_output
from voice_host.audio.devices.sound_server import own_routes
from voice_host.audio.samples import Samples, pulled_at
from voice_host.errors import InputError
from voice_host.runtime.process import give_back_memory
from voice_host.runtime.transports.base import Connection, Transport
from voice_host.runtime.transports.watched_devices import WatchedEarpiece, WatchedStream
from voice_host.runtime.watchdog import in_background

_log = logging.getLogger(__name__)

SAVE_POWER_AFTER = 3.0  # seconds of calm: opening a device again leaves a short gap, which must not fall in a command
_LOOK_SECONDS = 2.0
_ATTEMPTS_PER_RESCAN = 3  # a rescan interrupts whichever device still works
_DRAIN_SECONDS = 0.2  # closing a stream loses what is still in its buffer
_LONGEST_CLOSE = 2.0


class PowerSaving:
    """When to use long blocks. Talk does not end it, since the ears miss nothing. A game does, or anything to play."""

    def __init__(self) -> None:
        self._calm_for = 0.0

    @property
    def is_due(self) -> bool:
        return self._calm_for >= SAVE_POWER_AFTER

    def check(self, seconds: float, *, needed: bool, talk: bool) -> None:
        self._calm_for = 0.0 if needed or (talk and not self.is_due) else self._calm_for + seconds

    def end(self) -> None:
        self._calm_for = 0.0


class SoundCard(Transport):
    """A microphone or loudspeaker that is missing is done without. An earpiece is never done without."""

    _connection: Connection

    def __init__(self, microphone: str | None, speaker: str | None, earpiece: str | None) -> None:
        self.problems: list[str] = []
        self._input, self._output = self._find("input", microphone), self._find("output", speaker)
        self._private_output = None if earpiece is None else find_private_output(earpiece, self._output)
        self.microphone_rate = self._input.rate if self._input else None
        self.loudspeaker_rate = self._output.rate if self._output else None
        self.earpiece_rate = self._private_output.rate if self._private_output else None
        self._streams: dict[str, WatchedStream] = {}
        self._earpiece: WatchedEarpiece | None = None
        self._attempts: dict[str, int] = {}
        self._power_saving, self._saving_power = PowerSaving(), False
        self._handling = threading.Lock()  # held while streams are opened or closed
        self._closing, self._woken = threading.Event(), threading.Event()

    def start(self, connection: Connection) -> None:
        self._connection = connection
        if not self._open("loudspeaker", self._output, self._play):
            self.loudspeaker_rate = None
        if self._private_output:
            try:
                self._earpiece = WatchedEarpiece(self._private_output, connection.pull_earpiece)
            except NoDevice as error:
                raise InputError(f"The earpiece cannot be used. {error}") from error
            connection.watch(self._earpiece)
        if not self._open("microphone", self._input, self._record):
            self.microphone_rate = None
        if self._streams:
            in_background(self._keep_looking, "sound card")

    def tick(self, seconds: float) -> None:
        self._power_saving.check(seconds, needed=not self._connection.is_idle, talk=self._connection.hears_talk)

    def wake(self) -> None:
        self._power_saving.end()
        if self._saving_power:
            self._woken.set()

    def close(self) -> None:
        self._closing.set()
        self._woken.set()
        if self._earpiece:
            self._earpiece.close()
        if self._handling.acquire(timeout=_LONGEST_CLOSE):
            self._handling.release()
        else:
            _log.warning("The sound system is stuck, and is left as it is")
            abandon_portaudio()
        if "loudspeaker" in self._streams:
            time.sleep(_DRAIN_SECONDS)
        for stream in reversed(self._streams.values()):
            stream.close()

    def _find(self, direction: Direction, wanted: str | None) -> Device | None:
        with self._doing_without():
            return find_device(direction, wanted)
        return None

    def _open(self, name: str, device: Device | None, open_stream: Callable[[Device], Stream]) -> bool:
        if device:
            _log.info("The %s is %s", name, device)
            with self._doing_without():
                self._streams[name] = WatchedStream(name, device, open_stream, self._revive)
                self._connection.watch(self._streams[name])
        return name in self._streams

    @contextmanager
    def _doing_without(self) -> Iterator[None]:
        try:
            yield
        except NoDevice as error:
            _log.warning("%s", str(error), exc_info=True)
            if str(error) not in self.problems:
                self.problems.append(str(error))

    def _play(self, device: Device) -> Stream:
        assert self.loudspeaker_rate
        if self._saving_power:  # What it took would be lost in its long buffer on waking.
            return Stream.playing(device, lambda count: np.zeros(count, dtype=np.float32), saving_power=True)
        return Stream.playing(device, pulled_at(device.rate, self._connection.pull_loudspeaker, self.loudspeaker_rate))

    def _record(self, device: Device) -> Stream:
        def capture(block: Samples) -> None:
            # A monitor would feed the ears an output's sound, which may be the earpiece's.
            stream = self._streams.get("microphone")
            self._connection.capture(np.zeros_like(block) if stream and stream.on_a_stand_in else block, device.rate)

        return Stream.recording(device, capture, saving_power=self._saving_power)

    def _revive(self, stream: WatchedStream) -> None:
        with self._handling:
            if self._closing.is_set():
                return
            stream.close()
            self._attempts[stream.name] = attempts = self._attempts.get(stream.name, 0) + 1
            if attempts >= _ATTEMPTS_PER_RESCAN and not self._connection.is_playing:
                self._attempts.clear()
                rescan()
            stream.reopen()

    def _keep_looking(self) -> None:
        while not self._closing.is_set():
            self._woken.clear()
            with _surviving(), self._handling:
                while self._saving_power != self._power_saving.is_due and not self._closing.is_set():
                    self._change_block_length()
            with _surviving():
                self._follow_the_system()
            self._woken.wait(_LOOK_SECONDS)

    def _change_block_length(self) -> None:
        self._saving_power = self._power_saving.is_due
        _log.info("Saving power: %s", self._saving_power)
        for stream in self._streams.values():
            stream.close()
        self._connection.forget_echo()
        for stream in reversed(self._streams.values()):  # The microphone first, to hear the first sound's echo.
            with _surviving():
                stream.reopen()
        if self._saving_power:
            give_back_memory()

    def _follow_the_system(self) -> None:
        routes = own_routes()
        with self._handling:
            for stream in self._streams.values():
                if stream.is_running:
                    self._attempts.pop(stream.name, None)
                if not self._closing.is_set() and (route := routes.get(stream.device.direction)):
                    stream.follow(route)
        if microphone := self._streams.get("microphone"):
            muted = "muted" if microphone.muted else None
            self.silence_notice = "microphone_denied" if microphone_is_denied() else muted


@contextmanager
def _surviving() -> Iterator[None]:
    """A failing sound system raises all kinds of errors. The watchdog finds whichever stream is left dead."""
    try:
        yield
    except Exception:
        _log.exception("The sound system failed")
