"""Piper's neural voices, on two threads at most: the table waits for them, and the ears have little to do meanwhile."""

import json
import os
import re
import textwrap
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import onnxruntime
import piper

from voice_host.audio.samples import Samples, Sound
from voice_host.voice.finishing import finish, trim
from voice_host.voice.phonemiser import Phonemiser
from voice_host.voice.text import plain_text

SENTENCE_GAP_SECONDS = 0.25
# Memory grows with the length of what is rendered at once, so a long sentence is cut at a comma, or else between words.
_MOST_IN_A_BREATH, MOST_PHONEMES = 100, 200
ONLY_FATAL_LOGS = 4
# With less random variation than they ship with, the voices slur less.
CLEAR_DICTION = piper.SynthesisConfig(noise_scale=0.333, noise_w_scale=0.333)


class PiperVoice:
    def __init__(self, folder: Path) -> None:
        (weights,) = folder.glob("*.onnx")
        config = piper.PiperConfig.from_dict(json.loads(weights.with_suffix(".onnx.json").read_bytes()))
        with ExitStack() as unless_it_loads:
            # The child starts while the model loads. An eSpeak that cannot start is then found out at once.
            self._phonemiser = unless_it_loads.enter_context(closing(Phonemiser(config.espeak_voice)))
            self._piper = piper.PiperVoice(session=_open_session(weights), config=config)
            self._phonemiser.sentences("")
            unless_it_loads.pop_all()
        self._rate = config.sample_rate

    def render(self, text: str, speed: float = 1.0) -> Sound:
        gap = np.zeros(round(SENTENCE_GAP_SECONDS * self._rate), np.float32)
        pieces = [gap]
        for phonemes in self._sentences(plain_text(text)):
            pieces += [self._speak(phonemes), gap]
        return finish(Sound(np.concatenate(pieces), self._rate), speed)

    def close(self) -> None:
        self._phonemiser.close()

    def _sentences(self, text: str) -> Iterator[str]:
        known = self._piper.config.phoneme_id_map
        for sentence in self._phonemiser.sentences(text):
            # Piper would log a warning for each phoneme that the voice lacks.
            phonemes = "".join(phoneme for phoneme in sentence if phoneme in known)
            if any(phoneme.isalpha() for phoneme in phonemes):
                yield from _in_breaths(phonemes)

    def _speak(self, phonemes: str) -> Samples:
        audio = self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(list(phonemes)), CLEAR_DICTION)
        return trim(Sound(np.asarray(audio, dtype=np.float32), self._rate))


def _open_session(weights: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(2, os.cpu_count() or 1)
    options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.inter_op.allow_spinning", "0")
    # Both would hold on to the memory of the longest line for the whole game.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    # Optimising the graph takes three times as long as loading it, and hardly speeds up a line.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = ONLY_FATAL_LOGS
    # The voice varies at random. A session takes its seed as it opens, and so says the same lines alike in every run.
    onnxruntime.set_seed(1)
    return onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])


def _in_breaths(phonemes: str) -> list[str]:
    commas = [found.end() for found in re.finditer(r"\w\S*, (?=\S*\w)", phonemes)]
    if len(phonemes) <= _MOST_IN_A_BREATH or not commas:
        return textwrap.wrap(phonemes, MOST_PHONEMES)
    cut = min(commas, key=lambda at: abs(2 * at - len(phonemes)))
    return _in_breaths(phonemes[:cut].rstrip()) + _in_breaths(phonemes[cut:])
