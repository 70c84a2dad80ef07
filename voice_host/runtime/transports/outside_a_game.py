"""Uses the sound card for a moment, with no pipeline: to play a sound, to record one, or to choose a microphone."""

import logging
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from voice_host.audio.devices.portaudio import (
    Device,
    NoDevice,
    Stream,
    at_a_supported_rate,
    find_device,
    list_devices,
    microphone_is_denied,
)
from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.ears.vad import Vad
from voice_host.errors import HostError, InputError
from voice_host.language.lines import Lines

_log = logging.getLogger(__name__)

_DRAIN_SECONDS = 0.3
_SECONDS_EACH = 2.5
_FEWEST_VOICED_FRAMES = 8
_ATTEMPTS = 2


def play_aloud(sound: Sound, device: Device) -> None:
    playlist = Playlist(device.rate)
    playlist.add_tone(sound.at(device.rate))
    with closing(Stream.playing(device, playlist.pull)):
        time.sleep(sound.seconds + _DRAIN_SECONDS)


def find_loudspeaker(wanted: str | None) -> Callable[[Sound], None]:
    """Gives a way to play a sound. The default output stands in, since the news may be that `wanted` is missing."""
    try:
        device = find_device("output", wanted)
    except HostError:
        _log.info("The default output stands in for the loudspeaker", exc_info=True)
        device = find_device("output")
    return lambda sound: play_aloud(sound, device)


def choose_microphone(lines: Lines, say: Callable[[str], None]) -> Device:
    """The player talks, and the one that hears them best is taken."""
    default = find_device("input")
    candidates = list(dict.fromkeys([default, *list_devices("input")]))
    for _ in range(_ATTEMPTS):
        say(lines.line("announcer.keep_talking"))
        heard = {device: _voiced_frames(device) for device in candidates}
        if heard[best := max(heard, key=heard.__getitem__)] >= _FEWEST_VOICED_FRAMES:
            say(lines.line("announcer.microphone_chosen", name=best.name))
            return best
    raise InputError(lines.line("notices.microphone_denied" if microphone_is_denied() else "announcer.nothing_heard"))


def record(device: Device, seconds: float) -> Sound:
    blocks: list[Samples] = [np.zeros(1, np.float32)]
    with closing(Stream.recording(device, blocks.append)):
        time.sleep(seconds)
    return Sound(np.concatenate(blocks), device.rate)


def _voiced_frames(device: Device) -> int:
    try:
        return sum(Vad().feed(record(at_a_supported_rate(device), _SECONDS_EACH).at(EAR_RATE)))
    except NoDevice:
        _log.info("%s cannot be tried", device, exc_info=True)
        return 0
