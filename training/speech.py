"""Speech to fit on: synthesised words and phrases, and the recordings whose licence allows it."""

import io
import random
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import onnxruntime
import piper
import soundfile

from rigs.speech.corpus import ENGLISH, Clip
from rigs.speech.split import Split, common_words
from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.decks.reader import read_deck
from voice_host.games.registry import GAMES
from voice_host.models.cache import ensure_model
from voice_host.voice.finishing import trim

_VOICES = {"piper-john": 36, "piper-ljspeech": 28, "piper-cori": 8, "espeak": 28}  # by share; Cori is slow
_ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc")
_TIMBRES = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt3", "Annie", "linda")
_FRAMES = (
    *["{}!", "{}?", "{}."] * 4,
    *("Is it {}?", "Is it a {}?", "It's a {}!", "Oh, {}!", "I know, {}!", "The {}?", "Maybe {}.", "No, {}!"),
    *("{} or {}?", "{} {}!", "{} and {}.", "{}, {}?", "I think it's {}.", "Something like {}."),
)


@dataclass(frozen=True, eq=False)
class Remark:
    text: str
    samples: Samples
    source: str
    guesses: tuple[str, ...] = ()  # the words that are surely in it, where its text is only roughly so


def recorded(clips: Sequence[Clip]) -> list[Remark]:
    return [Remark(clip.text, clip.read(), clip.source, clip.guesses * (clip.source == "ami")) for clip in clips]


def vocabulary(split: Split) -> list[str]:
    """Common words, and the decks' terms, apart from all that the benchmark reports on."""
    terms = [entry.term.text.lower() for game in GAMES.values() for entry in read_deck(game.deck)]
    return [text for text in common_words() + terms if not split.reported_terms & set(ENGLISH.words(text))]


def synthesised(split: Split, count: int, seed: int) -> Iterator[Remark]:
    chance, words = random.Random(seed), vocabulary(split)
    short, phrases = [word for word in words if len(word) <= 5], [text for text in words if " " in text]
    commands = [f"Game master, {command}." for command in ENGLISH.grammar.command_examples()]
    answers = [f"{text}." for text in "three four five yes no yeah nope one two six ready nobody everyone".split()]  # noqa: SIM905
    voices = {name: _open_piper(name, seed) for name in _VOICES if name != "espeak"}
    for _ in range(count):
        pool = chance.choices([short, words, phrases, commands, answers], [40, 36, 15, 6, 3])[0]
        frame = "{}" if pool in (commands, answers) else chance.choice(_FRAMES)
        text = frame.format(chance.choice(pool), chance.choice(words))
        name = chance.choices(list(_VOICES), list(_VOICES.values()))[0]
        sound = _by_piper(voices[name], text, chance) if name in voices else _by_espeak(text, chance)
        if len(samples := trim(sound)) > sound.rate // 5:
            yield Remark(text, Sound(samples, sound.rate).at(EAR_RATE), name)


def _open_piper(name: str, seed: int) -> piper.PiperVoice:
    (weights,) = ensure_model(name).glob("*.onnx")
    voice, options = piper.PiperVoice.load(weights), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(seed)
    voice.session = onnxruntime.InferenceSession(str(weights), options)
    return voice


def _by_piper(voice: piper.PiperVoice, text: str, chance: random.Random) -> Sound:
    manner = piper.SynthesisConfig(
        length_scale=chance.uniform(0.9, 1.35),
        noise_scale=chance.uniform(0.3, 0.7),
        noise_w_scale=chance.uniform(0.3, 0.8),
    )
    return Sound(
        np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text, manner)]), voice.config.sample_rate
    )


def _by_espeak(text: str, chance: random.Random) -> Sound:
    manner = ["-v", f"{chance.choice(_ACCENTS)}+{chance.choice(_TIMBRES)}"]
    manner += ["-s", str(chance.randint(120, 190)), "-p", str(chance.randint(30, 99))]
    wave = subprocess.run(["espeak-ng", *manner, "--stdout", text], capture_output=True, check=True).stdout
    return Sound(*soundfile.read(io.BytesIO(wave), dtype="float32"))
