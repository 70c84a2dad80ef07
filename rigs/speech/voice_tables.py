"""Seeded tables of players in one room and noise: each one's introduction, and guesses in other words."""

import random
from dataclasses import dataclass

import numpy as np

from rigs.speech import acoustics
from rigs.speech.corpus import Clip
from rigs.speech.trials import NOISE_LEVEL
from rigs.speech.voice_split import Speakers
from voice_host.audio.samples import EAR_RATE, Samples

LEAD, TAIL = 1.0, 1.5  # seconds of the room alone, round each recording
SEATS = 7  # six players and a guest


@dataclass(frozen=True, eq=False)
class Said:
    clip: Clip
    sound: Samples
    second: Samples  # a second of it that has speech in it


@dataclass(frozen=True)
class Seat:
    """The introduction is two sentences, or a sentence and a shout for a speaker who has shouts."""

    name: str
    introduction: list[Said]
    guesses: list[Said]


def table(speakers: Speakers, surroundings: list[Clip], seed: str) -> list[Seat]:
    chance = random.Random(seed)
    room, noise = (chance.choice([c for c in surroundings if c.kind == kind]).read() for kind in ("room", "noise"))
    room = acoustics.across_a_table(acoustics.from_direct_sound(room))

    def said(clip: Clip) -> Said:
        # Each corpus speaker has a microphone of their own, which must not give them away.
        speech, lead = acoustics.coloured(clip.read(), chance), round(LEAD * EAR_RATE)
        sound = acoustics.through(room, np.pad(speech, (lead, round(TAIL * EAR_RATE))))
        sound *= NOISE_LEVEL / acoustics.level(sound[lead:][: len(speech)])
        around = acoustics.looped(noise, len(sound), chance.randrange(len(noise)))
        sound += acoustics.at_level(around, NOISE_LEVEL, -15)
        starts = range(0, max(len(speech) - EAR_RATE, 0) + 1, EAR_RATE // 10)
        levels = {start: acoustics.level(speech[start:][:EAR_RATE]) for start in starts}
        start = chance.choice([start for start in starts if levels[start] >= max(levels.values()) / 2])
        return Said(clip, sound, sound[lead + start :][:EAR_RATE])

    def seat(name: str) -> Seat:
        clips = chance.sample(speakers[name], len(speakers[name]))
        calm, shouts = ([clip for clip in clips if clip.kind == kind] for kind in ("sentence", "shout"))
        if not shouts:
            return Seat(name, [said(clip) for clip in calm[:2]], [said(clip) for clip in calm[2:5]])
        cry = next((clip for clip in shouts if clip.text == calm[0].text), shouts[0])
        others = [[clip for clip in kind if clip.text not in (calm[0].text, cry.text)] for kind in (calm, shouts)]
        return Seat(name, [said(calm[0]), said(cry)], [said(clip) for kind in others for clip in kind[:2]])

    return [seat(name) for name in chance.sample(sorted(speakers), min(SEATS, len(speakers)))]
