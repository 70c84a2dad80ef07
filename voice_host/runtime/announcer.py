"""Speaks when there is no game to speak in: before the models are there, and after a failure."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from voice_host.audio.devices.portaudio import Device, Stream, find_device
from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import Sound
from voice_host.errors import HostError
from voice_host.language import lines
from voice_host.models.cache import is_cached
from voice_host.voice.choose import PIPER_MODELS, Voice, open_voice

_QUIET_BETWEEN_REPORTS = 20.0
_DRAIN_SECONDS = 0.3


def play_aloud(sound: Sound, device: Device) -> None:
    playlist = Playlist(device.rate)
    playlist.add_tone(sound.at(device.rate))
    with closing(Stream.playing(device, playlist.pull)):
        time.sleep(sound.seconds + _DRAIN_SECONDS)


class Announcer:
    """It fetches nothing, and is silent if there is no loudspeaker or voice: its messages are written as well."""

    def __init__(self, speaker: str | None) -> None:
        self._speaker = speaker
        self._voice: Voice | None = None
        self._talker = ThreadPoolExecutor(1)
        self._reported_at: float | None = None

    def say(self, text: str) -> None:
        self._talker.submit(self._say, text).result()

    def report_download(self, _title: str, done: int, total: int) -> None:
        if self._reported_at is None:
            line = lines.line("announcer.fetching")
        elif time.monotonic() - self._reported_at >= _QUIET_BETWEEN_REPORTS:
            line = lines.line("announcer.progress", done=done // 10**6, total=total // 10**6)
        else:
            return
        self._reported_at = time.monotonic()
        self._talker.submit(self._say, line)

    def close(self) -> None:
        self._talker.shutdown(cancel_futures=True)
        if self._voice:
            self._voice.close()
            self._voice = None

    def _say(self, text: str) -> None:
        with suppress(HostError):
            device = self._find_speaker()
            name = "piper" if is_cached(PIPER_MODELS["piper"]) else "system"
            self._voice = self._voice or open_voice(name, None, lambda _: None)
            play_aloud(self._voice.render(text), device)

    def _find_speaker(self) -> Device:
        with suppress(HostError):
            return find_device("output", self._speaker)
        return find_device("output")
