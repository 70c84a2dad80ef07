"""Varies a clean remark: other throats, shouting, rooms, noise and other talk."""

import random
from collections.abc import Sequence

import numpy as np
from scipy.signal import lfilter

from rigs.speech import acoustics
from rigs.speech.corpus import Clip
from training.speech import Remark
from voice_host.audio.samples import EAR_RATE, Samples, Sound


class Scenes:
    def __init__(self, clips: Sequence[Clip], talk: Sequence[Remark], meetings: Sequence[Clip] = ()) -> None:
        self._rooms = [acoustics.from_direct_sound(clip.read()) for clip in clips if clip.kind == "room"]
        self._noises = [clip.read() for clip in clips if clip.kind == "noise"]
        self._talk = [remark.samples for remark in talk if len(remark.samples) > 2 * EAR_RATE]
        self._guesses = [remark.samples for remark in talk if len(remark.samples) < 1.2 * EAR_RATE]
        self._meetings = [clip.read() for clip in meetings]

    def voiced(self, remark: Remark, chance: random.Random) -> Samples:
        """Played faster, a voice is a child's. A shout has stronger overtones, and overloads the microphone."""
        is_synthesised = remark.source.startswith(("piper", "espeak"))
        pitch = chance.uniform(0.85, 1.4) if is_synthesised else chance.uniform(0.9, 1.12)
        sound = Sound(remark.samples, round(EAR_RATE * pitch / 100) * 100).at(EAR_RATE)
        sound = lfilter([1, chance.uniform(-0.9, 0.6)], [1], sound)
        if chance.random() < 0.3:
            sound = np.tanh(sound / np.abs(sound).max() * chance.uniform(1, 5))
        return acoustics.at_level(sound, 0.05)

    def staged(
        self, speech: Samples, before: float, after: float, chance: random.Random, *, alone: bool = False
    ) -> Samples:
        sound = np.pad(speech, (round(before * EAR_RATE), round(after * EAR_RATE)))
        setting = chance.choices(["quiet", "table", "party", "crosstalk"], [8, 44, 28, 0 if alone else 20])[0]
        if setting != "quiet":
            room = chance.choice(self._rooms) if chance.random() < 0.5 else _made_up_room(chance)
            room = room if setting == "party" else acoustics.across_a_table(room)
            sound = acoustics.through(room, sound)
            sound *= 0.05 / acoustics.level(sound[round(before * EAR_RATE) :][: len(speech)])
            decibels = chance.uniform(-13, -4) if setting == "party" else chance.uniform(-24, -11)
            sound += acoustics.at_level(self.noise(len(sound), chance), 0.05, decibels)
        if setting == "crosstalk":
            talk = self._other_talk(len(sound), round(before * EAR_RATE), chance)
            sound += acoustics.at_level(acoustics.through(room, talk), 0.05, chance.uniform(-11, -4))
        return np.asarray(np.clip(sound * 10 ** chance.uniform(-0.7, 0.6), -1, 1), dtype=np.float32)

    def noise(self, length: int, chance: random.Random) -> Samples:
        draw = chance.random()
        if draw < 0.25 and self._talk:
            return acoustics.babble(self._talk + self._meetings, length, chance)
        if draw < 0.8:  # with laughter, dishes and a party among them
            return acoustics.looped(chance.choice(self._noises), length, chance.randrange(60 * EAR_RATE))
        hiss = np.random.default_rng(chance.getrandbits(32)).normal(size=length)
        return np.asarray(lfilter([1], [1, -chance.uniform(0, 0.99)], hiss), dtype=np.float32)

    def _other_talk(self, length: int, onset: int, chance: random.Random) -> Samples:
        """Read or spontaneous talk, or another guess that overlaps this one."""
        if chance.random() < 0.3:
            guess = np.pad(chance.choice(self._guesses), (max(onset + chance.randint(-8000, 8000), 0), length))
            return guess[:length]
        talk = chance.choice(self._meetings if self._meetings and chance.random() < 0.4 else self._talk)
        return acoustics.looped(talk, length, chance.randrange(len(talk)))


def _made_up_room(chance: random.Random) -> Samples:
    """The corpus has four rooms, which alone would be learnt by heart."""
    seconds = chance.uniform(0.2, 1.4)
    times = np.arange(round(seconds * EAR_RATE)) / EAR_RATE
    hiss = np.random.default_rng(chance.getrandbits(32)).normal(size=len(times))
    tail = lfilter([1], [1, -chance.uniform(0, 0.7)], hiss) * 10 ** (-3 * times / seconds)
    tail *= 10 ** chance.uniform(-0.2, 0.4) / np.linalg.norm(tail)
    tail[0] = 1
    return np.asarray(tail, dtype=np.float32)
