"""Microphones and loudspeakers, each at the rate that it offers: USB microphones refuse 16 kHz."""

import atexit
import os
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.errors import HostError, InputError

Direction = Literal["input", "output"]

# A microphone's buffer delays nothing while it is empty; a loudspeaker's is always full, and delays every sound.
_BLOCK_SECONDS = {"input": 0.02, "output": 0.01}
_LATENCY_SECONDS = {"input": 0.1, "output": 0.04}
_DOZING_BLOCK_SECONDS, _DOZING_LATENCY_SECONDS = 0.2, 0.6
_NAMES = {"input": "microphone", "output": "loudspeaker"}
_LONGEST_CLOSE = 2.0
_CARD_NUMBER = re.compile(r"(?<=hw:)\d+")  # ALSA may give a card another when it is plugged in again

# Restarting PortAudio frees every stream, so nothing may be opening or closing meanwhile.
_restart_lock = threading.Lock()
_running: set["Stream"] = set()
_closing: set["Stream"] = set()


class NoDevice(HostError):
    pass


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int
    direction: Direction


def list_devices(direction: Direction) -> list[Device]:
    return [_device(info, direction) for info in _portaudio().query_devices() if info[f"max_{direction}_channels"]]


def find_device(direction: Direction, wanted: str | None = None) -> Device:
    """The system's default, or the device with this number, this name, or this in its name."""
    devices = list_devices(direction)
    if wanted is None:
        default = _portaudio().default.device[direction]
        if devices:
            return next((device for device in devices if device.index == default), devices[0])
        raise NoDevice(f"No {_NAMES[direction]} was found. Plug one in, and start again.")
    exact = [device for device in devices if wanted in (str(device.index), device.name)]
    if found := exact or [device for device in devices if wanted.casefold() in device.name.casefold()]:
        return found[0]
    known = ", ".join(f"{device.index} ({device.name})" for device in devices)
    cure = f"Choose one of: {known}." if devices else "None is plugged in."
    raise InputError(f"There is no {_NAMES[direction]} called {wanted!r}. {cure}")


def find_again(device: Device) -> Device:
    """By name, since its number and its rate may have changed."""
    devices, name = list_devices(device.direction), _CARD_NUMBER.sub("", device.name)
    exact = [other for other in devices if other.name == device.name]
    if found := exact or [other for other in devices if _CARD_NUMBER.sub("", other.name) == name]:
        return found[0]
    raise _gone(device)


def rescan() -> None:
    """PortAudio lists devices only as it starts, so this restarts it. Running streams go on after a short gap."""
    portaudio = _portaudio()
    with _restart_lock:
        if _closing:
            return
        for stream in _running:
            stream._release()
        with suppress(portaudio.PortAudioError):
            portaudio._terminate()
        with suppress(portaudio.PortAudioError):
            portaudio._initialize()
        for stream in list(_running):
            try:
                stream._stream = stream._open()
            except NoDevice:
                _running.remove(stream)


@contextmanager
def complaints_hidden() -> Iterator[None]:
    """ALSA and PortAudio write several lines to stderr for each device that they cannot open."""
    with Path(os.devnull).open("w") as nowhere, os.fdopen(os.dup(2), "w") as stderr:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)


def abandon_portaudio() -> None:
    """For when a call to it is stuck: its tidying up at exit would be too."""
    atexit.unregister(_portaudio()._exit_handler)


class Stream:
    """A running device. Its callbacks run on PortAudio's thread, and must not wait for anything.

    One that is `dozing` has long blocks, because in a quiet room most of the work is waking up for each.
    """

    def __init__(self, device: Device, exchange: Callable[[Samples], None], *, dozing: bool = False) -> None:
        self.device = device
        self.dropouts = 0
        self.last_callback = time.monotonic()
        self._exchange = exchange
        self._block_seconds = _DOZING_BLOCK_SECONDS if dozing else _BLOCK_SECONDS[device.direction]
        self._latency_seconds = _DOZING_LATENCY_SECONDS if dozing else _LATENCY_SECONDS[device.direction]
        with _restart_lock:
            self._stream = self._open()
            _running.add(self)

    @classmethod
    def recording(cls, device: Device, take: Callable[[Samples], None], *, dozing: bool = False) -> "Stream":
        return cls(device, lambda frames: take(frames.mean(axis=1, dtype=np.float32)), dozing=dozing)

    @classmethod
    def playing(cls, device: Device, pull: Callable[[int], Samples], *, dozing: bool = False) -> "Stream":
        return cls(device, lambda frames: np.copyto(frames, pull(len(frames))[:, None]), dozing=dozing)

    @property
    def active(self) -> bool:
        with suppress(_portaudio().PortAudioError):
            stream = self._stream
            return self in _running and (stream is None or bool(stream.active))
        return False

    def close(self) -> None:
        """A dead stream may never finish closing, and is then left to it."""
        closer = threading.Thread(target=self._close, name="closing a stream", daemon=True)
        closer.start()
        closer.join(_LONGEST_CLOSE)
        if closer.is_alive():
            abandon_portaudio()

    def _close(self) -> None:
        with _restart_lock:
            if self not in _running:
                return
            _running.remove(self)
            _closing.add(self)
        self._release()
        _closing.remove(self)

    def _release(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.abort(ignore_errors=True)
            stream.close(ignore_errors=True)

    def _open(self) -> Any:
        portaudio, device = _portaudio(), _renumbered(self.device)
        kind = portaudio.InputStream if device.direction == "input" else portaudio.OutputStream
        for channels in sorted({1, min(2, device.channels), device.channels}):
            try:
                stream = kind(
                    device=device.index,
                    samplerate=device.rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(device.rate * self._block_seconds),
                    latency=self._latency_seconds,
                    callback=self._callback,
                )
                stream.start()
            except portaudio.PortAudioError as error:
                refusal = error.args[0]
            else:
                return stream
        raise NoDevice(
            f"The {_NAMES[device.direction]} {device.name!r} cannot be opened ({refusal}). "
            "Close any other program that uses it, or choose another."
        )

    def _callback(self, frames: Samples, _count: int, _times: object, trouble: object) -> None:
        self.last_callback = time.monotonic()
        self.dropouts += bool(trouble)
        self._exchange(frames)


def _renumbered(device: Device) -> Device:
    """After a rescan, an old number could send the earpiece's secrets to the loudspeaker."""
    with suppress(_portaudio().PortAudioError):
        if numbers := [other.index for other in list_devices(device.direction) if other.name == device.name]:
            return device if device.index in numbers else replace(device, index=numbers[0])
    raise _gone(device)


def _gone(device: Device) -> NoDevice:
    return NoDevice(f"The {_NAMES[device.direction]} {device.name!r} has gone. Plug it in again.")


def _device(info: dict[str, Any], direction: Direction) -> Device:
    rate, channels = round(info["default_samplerate"]), info[f"max_{direction}_channels"]
    return Device(info["index"], info["name"], rate, channels, direction)


def _portaudio() -> Any:
    """Imported late, because the import itself fails where PortAudio is missing or cannot start."""
    try:
        import sounddevice
    except Exception as error:
        raise NoDevice(
            f"The sound system cannot be used ({error}). On Debian, run: sudo apt-get install libportaudio2"
        ) from error
    return sounddevice
