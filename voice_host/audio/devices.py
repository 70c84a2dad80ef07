"""Microphones and loudspeakers, each at the rate that it offers: USB microphones refuse 16 kHz."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.errors import HostError, InputError

Direction = Literal["input", "output"]

# A microphone's buffer delays nothing while it is empty; a loudspeaker's is always full, and delays every sound.
_BLOCK_SECONDS = {"input": 0.02, "output": 0.01}
_LATENCY_SECONDS = {"input": 0.1, "output": 0.04}
_NAMES = {"input": "microphone", "output": "loudspeaker"}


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


class Stream:
    """A running device. Its callbacks run on PortAudio's thread, and must not wait for anything."""

    def __init__(self, device: Device, exchange: Callable[[Samples], None]) -> None:
        self.device = device
        self.dropouts = 0
        self.last_callback = time.monotonic()
        self._exchange = exchange
        self._stream = self._open()

    @classmethod
    def recording(cls, device: Device, take: Callable[[Samples], None]) -> "Stream":
        return cls(device, lambda frames: take(frames.mean(axis=1, dtype=np.float32)))

    @classmethod
    def playing(cls, device: Device, pull: Callable[[int], Samples]) -> "Stream":
        return cls(device, lambda frames: np.copyto(frames, pull(len(frames))[:, None]))

    @property
    def active(self) -> bool:
        with suppress(_portaudio().PortAudioError):
            return bool(self._stream.active)
        return False

    def close(self) -> None:
        with suppress(_portaudio().PortAudioError):
            self._stream.abort()
            self._stream.close()

    def _open(self) -> Any:
        portaudio, device = _portaudio(), self.device
        kind = portaudio.InputStream if device.direction == "input" else portaudio.OutputStream
        for channels in sorted({1, min(2, device.channels), device.channels}):
            try:
                stream = kind(
                    device=device.index,
                    samplerate=device.rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(device.rate * _BLOCK_SECONDS[device.direction]),
                    latency=_LATENCY_SECONDS[device.direction],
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
