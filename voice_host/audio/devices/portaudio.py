"""Microphones and loudspeakers, each at the rate that it offers: USB microphones refuse 16 kHz."""

import atexit
import logging
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.errors import HostError, InputError

_log = logging.getLogger(__name__)

Direction = Literal["input", "output"]

# A microphone's buffer delays nothing while it is empty; a loudspeaker's is always full, and delays every sound.
_BLOCK_SECONDS = {"input": 0.02, "output": 0.01}
_LATENCY_SECONDS = {"input": 0.1, "output": 0.04}
_SAVING_BLOCK_SECONDS, _SAVING_LATENCY_SECONDS = 0.2, 0.6
_NAMES = {"input": "microphone", "output": "loudspeaker"}
_USUAL_RATES = (48_000, 44_100, 32_000, 16_000, 24_000, 22_050, 96_000, 8_000)
_RESTRICTED, _DENIED = 1, 2  # AVFoundation's AVAuthorizationStatus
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
    rate: int = field(compare=False)
    channels: int
    direction: Direction
    host_api: str = ""  # Windows lists a device once for each


def list_devices(direction: Direction) -> list[Device]:
    """Their rates are untried."""
    return [_device(info, direction) for info in _portaudio().query_devices() if info[f"max_{direction}_channels"]]


def find_device(direction: Direction, wanted: str | None = None) -> Device:
    """The system's default, or the device with this number, this name, or this in its name."""
    devices = list_devices(direction)
    if wanted is None:
        default = _portaudio().default.device[direction]
        if devices:
            return at_a_supported_rate(next((device for device in devices if device.index == default), devices[0]))
        raise NoDevice(f"No {_NAMES[direction]} was found. Plug one in, and start again.")
    exact = [device for device in devices if wanted in (str(device.index), device.name)]
    if found := exact or [device for device in devices if wanted.casefold() in device.name.casefold()]:
        return at_a_supported_rate(found[0])
    known = ", ".join(f"{device.index} ({device.name})" for device in devices)
    cure = f"Choose one of: {known}." if devices else "None is plugged in."
    raise InputError(f"There is no {_NAMES[direction]} called {wanted!r}. {cure}")


def find_again(device: Device) -> Device:
    """By name, since its number and its rate may have changed."""
    devices, name = _of_its_kind(device), _CARD_NUMBER.sub("", device.name)
    exact = [other for other in devices if other.name == device.name]
    if found := exact or [other for other in devices if _CARD_NUMBER.sub("", other.name) == name]:
        return at_a_supported_rate(found[0])
    raise _gone(device)


def at_a_supported_rate(device: Device) -> Device:
    """PortAudio gives one default rate for both directions, but a speakerphone may record at 16 kHz and play at 48."""
    portaudio = _portaudio()
    check = portaudio.check_input_settings if device.direction == "input" else portaudio.check_output_settings
    with complaints_hidden():
        for rate in dict.fromkeys((device.rate, *_USUAL_RATES)):
            for channels in _channel_counts(device):
                with suppress(portaudio.PortAudioError):  # which is its way of saying no
                    check(device=device.index, channels=channels, dtype="float32", samplerate=rate)
                    return replace(device, rate=rate)
    return device  # It is busy or gone, and opening it will say which.


def microphone_is_denied() -> bool:
    """macOS opens a microphone that the user has refused to this program, and gives silence."""
    if sys.platform == "darwin":
        from AVFoundation import AVCaptureDevice, AVMediaTypeAudio  # of PyObjC, which pyttsx3 installs there

        return AVCaptureDevice.authorizationStatusForMediaType_(AVMediaTypeAudio) in (_RESTRICTED, _DENIED)
    return False


def rescan() -> None:
    """PortAudio lists devices only as it starts, so this restarts it. Running streams go on after a short gap."""
    portaudio = _portaudio()
    with _restart_lock:
        if _closing:
            return
        for stream in _running:
            stream._release()
        for step in (portaudio._terminate, portaudio._initialize):
            try:
                step()
            except portaudio.PortAudioError:
                _log.exception("PortAudio could not be restarted")
        for stream in list(_running):
            try:
                stream._stream = stream._open()
            except NoDevice:
                _log.exception("%s did not survive a rescan", stream.device)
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

    One that is `saving_power` has long blocks, because in a quiet room most of the work is waking up for each.
    """

    def __init__(self, device: Device, exchange: Callable[[Samples], None], *, saving_power: bool = False) -> None:
        self.device = device
        self.dropouts = 0
        self.last_callback = time.monotonic()
        self._exchange = exchange
        self._block_seconds = _SAVING_BLOCK_SECONDS if saving_power else _BLOCK_SECONDS[device.direction]
        self._latency_seconds = _SAVING_LATENCY_SECONDS if saving_power else _LATENCY_SECONDS[device.direction]
        with _restart_lock:
            self._stream = self._open()
            _running.add(self)

    @classmethod
    def recording(cls, device: Device, take: Callable[[Samples], None], *, saving_power: bool = False) -> "Stream":
        return cls(device, lambda frames: take(frames.mean(axis=1, dtype=np.float32)), saving_power=saving_power)

    @classmethod
    def playing(cls, device: Device, pull: Callable[[int], Samples], *, saving_power: bool = False) -> "Stream":
        return cls(device, lambda frames: np.copyto(frames, pull(len(frames))[:, None]), saving_power=saving_power)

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
            _log.warning("%s does not close", self.device)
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
        for channels in _channel_counts(device):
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
    try:
        numbers = [other.index for other in _of_its_kind(device) if other.name == device.name]
    except _portaudio().PortAudioError as error:
        raise _gone(device) from error
    if not numbers:
        raise _gone(device)
    return device if device.index in numbers else replace(device, index=numbers[0])


def _of_its_kind(device: Device) -> list[Device]:
    return [other for other in list_devices(device.direction) if other.host_api == device.host_api]


def _channel_counts(device: Device) -> list[int]:
    return sorted({1, min(2, device.channels), device.channels})


def _gone(device: Device) -> NoDevice:
    return NoDevice(f"The {_NAMES[device.direction]} {device.name!r} has gone. Plug it in again.")


def _device(info: dict[str, Any], direction: Direction) -> Device:
    rate, channels = round(info["default_samplerate"]), info[f"max_{direction}_channels"]
    return Device(
        info["index"], info["name"], rate, channels, direction, _portaudio().query_hostapis(info["hostapi"])["name"]
    )


def _portaudio() -> Any:
    """Imported late, because the import itself fails where PortAudio is missing or cannot start."""
    try:
        import sounddevice
    except Exception as error:
        raise NoDevice(
            f"The sound system cannot be used ({error}). On Debian, run: sudo apt-get install libportaudio2"
        ) from error
    return sounddevice
