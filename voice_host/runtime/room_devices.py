"""Joins the room's microphone and loudspeaker to the ears and the voice, and watches over them."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress

import numpy as np

from voice_host.audio.devices.portaudio import Device, Stream, abandon_portaudio, rescan
from voice_host.audio.devices.sound_server import own_routes
from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import Samples, pulled_at
from voice_host.runtime.doze import Doze
from voice_host.runtime.kept_ears import KeptEars
from voice_host.runtime.kept_stream import KeptStream
from voice_host.runtime.levels import Levels
from voice_host.runtime.loop import Loop
from voice_host.runtime.memory import give_back_memory
from voice_host.runtime.microphone import Microphone
from voice_host.runtime.patience import TICK_SECONDS, in_background

_MEND_SECONDS = 2.0
_TIDY_SECONDS = 30.0  # memory that was given back is a little slow to use again
_ATTEMPTS_PER_RESCAN = 3  # a rescan interrupts whichever device still works
_DRAIN_SECONDS = 0.2  # closing a stream loses what is still in its buffer
_LONGEST_CLOSE = 2.0


class RoomDevices:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._streams: list[KeptStream] = []
        self._checks: list[Callable[[], None]] = []
        self._playlist: Playlist | None = None
        self._microphone: Microphone | None = None
        self._attempts = 0
        self._doze, self._dozing = Doze(), False
        self._closing, self._roused = threading.Event(), threading.Event()
        self._watchers: list[Future[None]] = []

    @property
    def level(self) -> float | None:
        return self._microphone.level if self._microphone else None

    def attach_loudspeaker(self, device: Device, playlist: Playlist) -> None:
        def pull(count: int) -> Samples:
            block = playlist.pull(count)
            return self._microphone.note_played(block) if self._microphone else block

        def play(found: Device) -> Stream:
            if self._dozing:  # What it took would be lost in its long buffer on waking.
                return Stream.playing(found, lambda count: np.zeros(count, dtype=np.float32), dozing=True)
            return Stream.playing(found, pulled_at(found.rate, pull, playlist.rate))

        def check() -> None:
            if stream.stalled:  # Unspoken lines would pile up, and hold the game's clock.
                playlist.clear()
                playlist.pull(playlist.rate)

        stream = self._keep("loudspeaker", device, play)
        playlist.on_added = self._rouse
        self._checks.append(check)
        self._playlist = playlist

    def attach_microphone(self, device: Device, ears: KeptEars) -> None:
        microphone, levels = Microphone(device.rate, self._playlist, ears.hear), Levels(self._loop.post_report)

        def record(found: Device) -> Stream:
            microphone.rate = found.rate
            return Stream.recording(found, capture, dozing=self._dozing)

        def capture(block: Samples) -> None:
            # A monitor would feed the ears an output's sound, which may be the earpiece's.
            microphone.capture(np.zeros_like(block) if any(kept.on_a_stand_in for kept in attached) else block)

        def inspect(block: Samples, seconds: float) -> None:
            if not stream.gone and not self._is_playing:
                levels.take(block, seconds, ears.listening, known_muted=stream.muted)

        def check() -> None:
            ears.check(TICK_SECONDS)
            self._doze.check(TICK_SECONDS, needed=self._is_playing or not ears.listening.idle, talk=ears.hear_talk)
            if stream.stalled:  # The ears tell the time by their samples, and the buzzer waits for the ears.
                microphone.capture(np.zeros(round(TICK_SECONDS * microphone.rate), dtype=np.float32))

        attached: list[KeptStream] = []  # empty while the first callbacks come
        attached.append(stream := self._keep("microphone", device, record))
        microphone.inspect = inspect
        self._checks.append(check)
        self._microphone = microphone
        self._repeat("microphone", microphone.work)

    def watch(self) -> None:
        if self._streams:
            self._watchers = [
                self._repeat("watching", self._check, lambda: self._closing.wait(TICK_SECONDS)),
                self._repeat("mending", self._mend, lambda: self._roused.wait(_MEND_SECONDS)),
                self._repeat("tidying", self._tidy, lambda: self._closing.wait(_TIDY_SECONDS)),
            ]

    def close(self) -> None:
        self._closing.set()
        self._roused.set()
        if wait(self._watchers, _LONGEST_CLOSE).not_done:
            abandon_portaudio()
        if self._playlist:
            time.sleep(_DRAIN_SECONDS)
        for stream in reversed(self._streams):
            stream.close()
        if self._microphone:
            self._microphone.close()

    @property
    def _is_playing(self) -> bool:
        return self._playlist is not None and self._playlist.busy

    def _keep(self, part: str, device: Device, open_stream: Callable[[Device], Stream]) -> KeptStream:
        self._streams.append(stream := KeptStream(part, device, open_stream, self._loop.post_report))
        return stream

    def _check(self) -> None:
        for stream in self._streams:
            stream.check(TICK_SECONDS)
        for check in self._checks:
            check()

    def _rouse(self) -> None:
        self._doze.rouse()
        if self._dozing:
            self._roused.set()

    def _change_pace(self) -> None:
        self._dozing = self._doze.is_due
        for stream in self._streams:
            stream.close()
        if self._microphone:
            self._microphone.start_afresh()
        for stream in reversed(self._streams):  # The microphone first, so that it hears the echo of the first sound.
            stream.reopen()
        if self._dozing:
            give_back_memory()

    def _tidy(self) -> None:
        if not self._is_playing:
            give_back_memory()

    def _mend(self) -> None:
        self._roused.clear()
        # A failing sound system raises all kinds of errors, and the cure for each is to try again.
        with suppress(Exception):
            while self._dozing != self._doze.is_due and not self._closing.is_set():
                self._change_pace()
        with suppress(Exception):
            routes = own_routes()
            for stream in self._streams:
                if route := routes.get(stream.device.direction):
                    stream.follow(route)
        with suppress(Exception):
            self._reopen([stream for stream in self._streams if stream.needs_reopening])

    def _reopen(self, dead: list[KeptStream]) -> None:
        for stream in dead:
            stream.close()
        self._attempts = self._attempts + bool(dead) if any(stream.gone for stream in self._streams) else 0
        if dead and self._attempts >= _ATTEMPTS_PER_RESCAN and not self._is_playing:
            self._attempts = 0
            rescan()
        for stream in dead:
            if not self._closing.is_set():
                stream.reopen()

    def _repeat(self, name: str, work: Callable[[], None], pause: Callable[[], object] = lambda: None) -> Future[None]:
        def run() -> None:
            try:
                while not self._closing.is_set():
                    work()
                    pause()
            except Exception as error:
                self._loop.post_failure(error)

        return in_background(run, name)
