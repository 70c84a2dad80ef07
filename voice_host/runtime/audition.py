"""Chooses a microphone by ear: the player talks, and the one that hears them best is taken."""

import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from voice_host.audio.devices.portaudio import Device, NoDevice, Stream, find_device, list_devices
from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.ears.gate import Gate
from voice_host.errors import InputError
from voice_host.language import lines

_SECONDS_EACH = 2.5
_FEWEST_VOICED_FRAMES = 8
_ATTEMPTS = 2


def choose_microphone(say: Callable[[str], None]) -> Device:
    default = find_device("input")
    candidates = list(dict.fromkeys([default, *list_devices("input")]))
    for _ in range(_ATTEMPTS):
        say(lines.line("announcer.keep_talking"))
        heard = {device: _voiced_frames(device) for device in candidates}
        if heard[best := max(heard, key=heard.__getitem__)] >= _FEWEST_VOICED_FRAMES:
            say(lines.line("announcer.microphone_chosen", name=best.name))
            return best
    raise InputError(lines.line("announcer.nothing_heard"))


def record(device: Device, seconds: float) -> Sound:
    blocks: list[Samples] = [np.zeros(1, np.float32)]
    with closing(Stream.recording(device, blocks.append)):
        time.sleep(seconds)
    return Sound(np.concatenate(blocks), device.rate)


def _voiced_frames(device: Device) -> int:
    try:
        return sum(Gate().feed(record(device, _SECONDS_EACH).at(EAR_RATE)))
    except NoDevice:
        return 0
