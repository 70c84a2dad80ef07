"""A remote device and the network before it, on virtual time."""

import random
from collections import deque

import numpy as np

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import EAR_RATE
from voice_host.runtime.transports.remote import Remote
from voice_host.runtime.watchdog import TICK_SECONDS, Watchdog

STEP = 0.02
BLOCK = round(STEP * EAR_RATE)
CUT = "cut"


def hiss(seconds, seed=0):
    return np.random.default_rng(seed).normal(0, 0.1, round(seconds * EAR_RATE)).astype(np.float32)


class Host:
    """Stands in for the pipeline."""

    is_idle = hears_talk = False
    forgettings = 0

    def __init__(self):
        self.playlist = Playlist(EAR_RATE)
        self.captured, self.sounding, self.faults, self.notices, self.rechecks = [], [], [], [], []
        self.watchdog = Watchdog(self.faults.append)
        self.watch, self.note_sounding, self.mention = self.watchdog.watch, self.sounding.append, self.notices.append
        self.pull_loudspeaker = self.playlist.pull
        self.upcoming, self.take_cut = self.playlist.upcoming, self.playlist.take_cut

    @property
    def is_playing(self):
        return self.playlist.busy

    def capture(self, block, rate):
        self.captured.append(block)

    def pull_ahead(self, count):
        return self.playlist.pull(count) if self.playlist.has_more else None

    def forget_echo(self):
        self.forgettings += 1

    def recheck_echo(self):
        self.rechecks.append(sum(map(len, self.sounding)) / EAR_RATE)


class Wire:
    def __init__(self, delay, jitter):
        self._delay, self._jitter, self._chance, self._held = delay, jitter, random.Random(0), deque()

    def put(self, now, message):
        self._held.append((now + self._delay + self._chance.uniform(0, self._jitter), message))

    def take(self, now):
        while self._held and self._held[0][0] <= now + 1e-9:
            yield self._held.popleft()[1]


class RemoteRoom:
    """Its player starts once it holds `buffer` seconds, or the end of a sound."""

    plays_files = can_cut = False

    def __init__(self, delay=0.0, jitter=0.0, buffer=0.0, echo=0.3, name="satellite"):
        self.now, self.is_cut = 0.0, False
        self.host, self.played, self.gaps = Host(), [], 0
        self.remote = Remote(name, lambda: self.now)
        self.remote.real_time, self.remote.loudspeaker_rate = False, EAR_RATE
        self._up, self._down = Wire(delay, jitter), Wire(delay, jitter)
        self._buffer, self.echo, self._delay = buffer, echo, delay
        self._queue, self._is_playing = deque(), False
        self._noise = np.random.default_rng(1)

    def connect(self):
        self.remote.start(self.host)
        self.remote.attach(self)
        self.remote.note_round_trip(2 * self._delay)
        return self.run(1)

    def play(self, block, rate):
        self._down.put(self.now, block)

    def finish(self):
        self._down.put(self.now, None)

    def cut(self):
        if self.can_cut:
            self._down.put(self.now, CUT)
        return self.can_cut

    def run(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.remote.supply()
            for message in self._down.take(self.now):
                self._queue.clear() if message is CUT else self._queue.append(message)
            self.played.append(self._next_block())
            self.now += STEP
            self._up.put(self.now, self.echo * self.played[-1] + self._noise.normal(0, 0.001, BLOCK).astype("f4"))
            for block in () if self.is_cut else self._up.take(self.now):
                self.remote.hear(block, EAR_RATE)
            if len(self.played) % round(TICK_SECONDS / STEP) == 0:
                self.host.watchdog.check(TICK_SECONDS)
        return self

    def _next_block(self):
        if self._queue and self._queue[0] is None:
            self._queue.popleft()
            self._is_playing = False
        has_its_end = any(block is None for block in self._queue)
        self.gaps += self._is_playing and not self._queue
        self._is_playing = bool(self._queue) and (
            self._is_playing or has_its_end or len(self._queue) * STEP >= self._buffer
        )
        return self._queue.popleft() if self._is_playing else np.zeros(BLOCK, np.float32)


class FileRoom(RemoteRoom):
    """Its player takes whole files. Each cuts off the last at once, and starts after 0.3 to 0.5 s."""

    plays_files = can_cut = True

    def __init__(self, **options):
        super().__init__(**options)
        self.files, self._chance = [], random.Random(0)

    def play(self, block, rate):
        self.files.append(block)
        self.cut()
        blocks = np.pad(block, (self._chance.randint(15, 25) * BLOCK, -len(block) % BLOCK)).reshape(-1, BLOCK)
        for each in blocks:
            self._down.put(self.now, each)
