"""A loudspeaker, a room and a microphone, simulated round the real playlist, echo guard and barge-in."""

import random
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np
import soxr
from scipy.signal import fftconvolve

from rigs.echo.peers import Canceller
from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.runtime.microphone import BargeIn

BLOCK = EAR_RATE // 50


@dataclass(frozen=True, eq=False)
class Hardware:
    """`response` includes the echo's gain; `latency` is from the playlist to the guard, in seconds."""

    response: Samples
    latency: float
    clips_at: float = 1.0
    drift: float = 0.0
    dropout_at: float | None = None
    canceller: Canceller = Canceller.OWN

    def echo(self, played: Samples) -> Samples:
        sound = fftconvolve(np.clip(played, -self.clips_at, self.clips_at), self.response)
        if self.drift:
            sound = soxr.resample(sound, EAR_RATE, EAR_RATE * (1 + self.drift))
        sound = np.pad(sound, (round(self.latency * EAR_RATE), EAR_RATE))
        if self.dropout_at is not None:
            sound = np.insert(sound, round(self.dropout_at * EAR_RATE), np.zeros(BLOCK))
        return np.asarray(sound[: len(played)], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Outcome:
    for_the_ears: Samples
    stopped_at: float | None


def play_scene(host: Samples, room: Samples, hardware: Hardware, seed: int = 0, *, may_stop: bool = True) -> Outcome:
    """The host plays `host` while the microphone also hears `room`. Once it gives way, it stays silent."""
    rng = random.Random(seed)
    guard, playlist = hardware.canceller.open(), _WatchedPlaylist(EAR_RATE)
    barge_in = BargeIn(playlist)
    playlist.add_speech(Future())
    played = np.pad(host, (0, len(room) - len(host)))
    heard = room + hardware.echo(played)
    sounding = np.flatnonzero(host)
    cleaned, stopped_at, played_to = [], None, 0
    for start in range(0, len(room), BLOCK):
        # The loudspeaker's callbacks come in bursts.
        if played_to <= start:
            count = BLOCK * rng.randint(1, 2)
            guard.played(played[played_to : played_to + count])
            played_to += count
        cleaned.append(guard.clean(heard[start : start + BLOCK]))
        if may_stop and stopped_at is None and len(sounding) and sounding[0] <= start < sounding[-1]:
            barge_in.update(guard.player_is_talking, BLOCK / EAR_RATE)
            if playlist.was_held:
                stopped_at = (start + BLOCK) / EAR_RATE
                played[played_to:] = 0
                heard = room + hardware.echo(played)
    return Outcome(np.concatenate(cleaned), stopped_at)


def onset_of(speech: Samples) -> int:
    """The first sample within 20 dB of the peak."""
    return int(np.argmax(np.abs(speech) > 0.1 * np.abs(speech).max()))


class _WatchedPlaylist(Playlist):
    was_held = False

    def hold(self) -> None:
        self.was_held = True
