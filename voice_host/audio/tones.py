"""The host's signals. Each has its own rhythm and contour, so that nobody needs an ear for pitch to tell them apart."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_host.audio.samples import Samples, Sound

RATE = 48_000
ATTACK_SECONDS = 0.004
RELEASE_SECONDS = 0.02


@dataclass(frozen=True)
class Timbre:
    harmonics: tuple[float, ...]
    # How many times the sound dies away by a factor of e in the course of a note.
    decay: float


PURE = Timbre((1.0,), decay=0.5)
FLUTE = Timbre((1.0, 0.25, 0.1), decay=0.3)
BELL = Timbre((1.0, 0.3, 0.12, 0.05), decay=3.5)
WOOD = Timbre((1.0, 0.15, 0.0, 0.2), decay=3.0)
HORN = Timbre((1.0, 0.8, 0.7, 0.5, 0.35, 0.2, 0.1), decay=0.2)


@dataclass(frozen=True)
class Note:
    start: float
    seconds: float
    # MIDI numbers: 60 is middle C, and one step is a semitone.
    pitch: float
    glide: float = 0.0


@dataclass(frozen=True)
class Tune:
    timbre: Timbre
    peak: float
    notes: tuple[Note, ...]


def _run(pitches: tuple[int, ...], step: float, seconds: float) -> tuple[Note, ...]:
    return tuple(Note(index * step, seconds, pitch) for index, pitch in enumerate(pitches))


TUNES = {
    "start": Tune(FLUTE, 0.45, (*_run((72, 72), 0.13, 0.07), Note(0.26, 0.26, 84))),
    # These two sound while people guess: brief, soft, and too narrow to cover a word.
    "half_time": Tune(PURE, 0.22, (Note(0, 0.18, 88),)),
    "ten_seconds": Tune(PURE, 0.25, _run((93, 93, 93), 0.09, 0.05)),
    "hit": Tune(BELL, 0.6, (Note(0, 0.12, 83), Note(0.09, 0.5, 88))),
    "buzzer": Tune(HORN, 0.5, (Note(0, 0.8, 55, glide=-1),)),
    "secret": Tune(BELL, 0.35, _run((81, 88, 80), 0.22, 0.3)),
    "move": Tune(WOOD, 0.4, (Note(0, 0.08, 72, glide=7),)),
    "knock_back": Tune(FLUTE, 0.4, (Note(0, 0.32, 81, glide=-17), Note(0.42, 0.08, 60))),
    "win": Tune(
        HORN,
        0.45,
        (
            *_run((67, 67, 67, 72), 0.12, 0.09),
            *(Note(start, 0.2, pitch) for start, pitch in ((0.7, 76), (0.95, 72), (1.2, 76))),
            Note(1.5, 0.9, 79),
        ),
    ),
    "pause": Tune(WOOD, 0.4, (Note(0, 0.14, 76), Note(0.22, 0.4, 69))),
    "resume": Tune(WOOD, 0.4, _run((69, 73, 76, 81), 0.085, 0.08)),
    "undo": Tune(FLUTE, 0.3, (Note(0, 0.09, 79, glide=-7), Note(0.14, 0.09, 79, glide=-7))),
    "redo": Tune(FLUTE, 0.3, (Note(0, 0.05, 72), Note(0.3, 0.05, 76), Note(0.4, 0.05, 79))),
    "wrong": Tune(WOOD, 0.35, (Note(0, 0.05, 64), Note(0.5, 0.25, 59))),
    "last_round": Tune(BELL, 0.45, _run((76, 76, 76, 76), 0.33, 0.12)),
    "vote": Tune(WOOD, 0.35, _run((76, 76), 0.1, 0.06)),
    "turn": Tune(WOOD, 0.35, _run((67, 74), 0.11, 0.1)),
    "open_round": Tune(HORN, 0.3, (*_run((67, 67, 67), 0.09, 0.06), Note(0.27, 0.2, 74))),
    "attention": Tune(PURE, 0.3, (Note(0, 0.12, 76, glide=5),)),
    "refusal": Tune(WOOD, 0.35, _run((62, 62), 0.2, 0.12)),
    "lose": Tune(FLUTE, 0.4, (*_run((72, 71, 70), 0.24, 0.2), Note(0.72, 0.45, 69, glide=-2))),
    "foul": Tune(HORN, 0.45, (Note(0, 0.11, 63), Note(0.18, 0.22, 57))),
}


@cache
def tone(name: str) -> Sound:
    tune = TUNES[name]
    notes = [(round(note.start * RATE), _play(note, tune.timbre)) for note in tune.notes]
    mix = np.zeros(max(start + len(samples) for start, samples in notes), np.float32)
    for start, samples in notes:
        mix[start : start + len(samples)] += samples
    mix *= tune.peak / np.abs(mix).max()
    mix.flags.writeable = False  # Every caller shares this array.
    return Sound(mix, RATE)


def _play(note: Note, timbre: Timbre) -> Samples:
    progress = np.linspace(0, 1, round(note.seconds * RATE))
    hertz = 440 * 2 ** ((note.pitch + note.glide * progress - 69) / 12)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = sum(weight * np.sin(number * phase) for number, weight in enumerate(timbre.harmonics, start=1))
    # Rounded edges, since a corner in the envelope is heard as a click.
    attack = np.minimum(progress * note.seconds / ATTACK_SECONDS, 1)
    release = np.minimum((1 - progress) * note.seconds / RELEASE_SECONDS, 1)
    envelope = (np.sin(attack * np.pi / 2) * np.sin(release * np.pi / 2)) ** 2 * np.exp(-timbre.decay * progress)
    return np.asarray(wave * envelope, dtype=np.float32)
