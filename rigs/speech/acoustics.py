"""Putting a clean recording at a table: levels, rooms and noise."""

import random
from collections.abc import Sequence

import numpy as np
from scipy.signal import fftconvolve

from voice_host.audio.samples import EAR_RATE, Samples

LEVEL_FRAME = EAR_RATE // 50
DIRECT_SOUND = EAR_RATE * 5 // 1000


def level(sound: Samples) -> float:
    """The RMS of the louder half of the 20 ms frames, so that pauses do not count."""
    frames = sound[: len(sound) // LEVEL_FRAME * LEVEL_FRAME].reshape(-1, LEVEL_FRAME)
    powers = np.sort(np.mean(frames.astype(np.float64) ** 2, axis=1))
    return float(np.sqrt(powers[len(powers) // 2 :].mean()))


def at_level(sound: Samples, reference: float, decibels: float = 0.0) -> Samples:
    return np.asarray(sound * (reference * 10 ** (decibels / 20) / max(level(sound), 1e-9)), dtype=np.float32)


def from_direct_sound(room: Samples) -> Samples:
    """Drop the silence before an impulse response, which would be counted as the host's delay."""
    return room[max(0, int(np.abs(room).argmax()) - EAR_RATE // 1000) :]


def across_a_table(room: Samples) -> Samples:
    """Scale an impulse response's tail so that its first 5 ms are 5 dB above the rest."""
    direct, tail = room[:DIRECT_SOUND], room[DIRECT_SOUND:]
    gain = np.sqrt(np.sum(direct**2) / np.sum(tail**2) / 10**0.5)
    return np.concatenate([direct, tail * gain], dtype=np.float32)


def through(room: Samples, sound: Samples) -> Samples:
    return np.asarray(fftconvolve(sound, room)[: len(sound)], dtype=np.float32)


def looped(sound: Samples, length: int, start: int) -> Samples:
    return sound[(start + np.arange(length)) % len(sound)]


def babble(talk: Sequence[Samples], length: int, chance: random.Random) -> Samples:
    """Many people at once, none louder than the rest."""
    voices = chance.choices(talk, k=chance.randint(4, 9))
    parts = (at_level(looped(voice, length, chance.randrange(len(voice))), 0.05) for voice in voices)
    return np.asarray(sum(parts), dtype=np.float32)


def coloured(sound: Samples, chance: random.Random, decibels: float = 3.0) -> Samples:
    """As from another seat or microphone: each octave is up to that much louder or softer, and all of it is tilted."""
    octaves = np.arange(7)  # from 125 Hz
    gains = [chance.uniform(-decibels, decibels) for _ in octaves] + (octaves - 3) * chance.uniform(-1, 1)
    length = 1 << len(sound).bit_length()
    pitches = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / EAR_RATE), 1) / 125)
    spectrum = np.fft.rfft(sound, length) * 10 ** (np.interp(pitches, octaves, gains) / 20)
    return np.asarray(np.fft.irfft(spectrum)[: len(sound)], dtype=np.float32)
