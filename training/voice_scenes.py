"""Scraps of each speaker's talk, in many rooms and colourings, for fitting the voice print."""

import random
from collections.abc import Iterator
from functools import cache

from rigs.speech import acoustics
from rigs.speech.corpus import Clip
from rigs.speech.voice_split import VoiceSplit
from training.scenes import Scenes
from voice_host.audio.samples import EAR_RATE, Samples, Sound

SPEEDS = (1.0, 0.9, 1.12)  # played at another speed, a voice is somebody else's
_FEWEST_SCRAPS = 3


def scraps(split: VoiceSplit, speed: float, seed: int) -> Iterator[tuple[str, Clip, Samples]]:
    """Each with the name of its voice."""
    scenes, chance = Scenes(split.surroundings, []), random.Random(f"{seed} {speed}")

    @cache
    def played(clip: Clip) -> Samples:
        return Sound(clip.read(), round(EAR_RATE * speed)).at(EAR_RATE)

    for speaker, clips in split.fitted.items():
        if len(clips) == 1 and clips[0].source == "speech-commands":  # one word cannot tell a voice from its words
            continue
        for number in range(max(len(clips), _FEWEST_SCRAPS)):
            clip = clips[number % len(clips)]
            scrap = _loud_stretch(played(clip), chance.uniform(0.6, 1.6), chance)
            scrap = acoustics.at_level(acoustics.coloured(scrap, chance, 5), 0.05)
            yield f"{speaker} {speed}", clip, scenes.staged(scrap, 0, 0.05, chance, alone=True)


def _loud_stretch(sound: Samples, seconds: float, chance: random.Random) -> Samples:
    length = min(round(seconds * EAR_RATE), len(sound))
    starts = [chance.randint(0, len(sound) - length) for _ in range(2)]
    return max((sound[start : start + length] for start in starts), key=acoustics.level)
