"""Vosk. It proposes with a grammar, and checks against the best transcripts of its full vocabulary."""

import json
import math
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import vosk

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recogniser import Check
from voice_host.errors import InputError

UNKNOWN = "[unk]"
ALTERNATIVES = 10
# A grammar accepts wrong words with full confidence, so a phrase that only it hears is at best an unsure guess.
GRAMMAR_ONLY_DOUBT = 4.5


@dataclass(frozen=True)
class _Word:
    text: str
    began: float
    ended: float


@dataclass(frozen=True)
class _Alternative:
    score: float
    words: tuple[_Word, ...]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words if word.text != UNKNOWN)


class Vosk:
    stride = 1.25

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            # By path, never by language: that would use the network, and can exit the process.
            self._model = vosk.Model(str(folder))
        except Exception as error:  # The library raises nothing narrower.
            raise InputError(
                f"Cannot load a Vosk model from {folder}. Give the unpacked folder that holds am/ and conf/."
            ) from error

    def hear(self, window: Samples) -> "VoskHearing":
        return VoskHearing(self._model, window)


class VoskHearing:
    def __init__(self, model: vosk.Model, window: Samples) -> None:
        self._model = model
        self._seconds = len(window) / EAR_RATE
        self._pcm = (np.clip(window, -1.0, 1.0) * 32767).astype("<i2").tobytes()
        self._proposals: list[_Alternative] = []

    def transcribe(self, hints: tuple[str, ...] = ()) -> str:
        free = self._free[0].text
        # Vosk silently drops the words that it does not know, which would turn a term into one of its parts.
        known = [" ".join(words) for words in map(_words, hints) if words and all(map(self._knows, words))]
        if not known:
            return free
        rivals = [rival for rival in (free, UNKNOWN) if rival and all(map(self._knows, rival.split()))]
        grammar = json.dumps([*known, *rivals], ensure_ascii=False)
        self._proposals.append(self._decode(vosk.KaldiRecognizer(self._model, EAR_RATE, grammar))[0])
        return self._proposals[-1].text

    def check(self, before: str, phrase: str, after: str) -> Check:
        wanted = _words(phrase)
        weighed = [(alternative, self._free[0].score - alternative.score) for alternative in self._free]
        for alternative, doubt in weighed + [(proposal, GRAMMAR_ONLY_DOUBT) for proposal in self._proposals]:
            for first in range(len(alternative.words)):
                run = alternative.words[first : first + len(wanted)]
                if run and [word.text for word in run] == wanted:
                    return Check(doubt, run[0].began, run[-1].ended)
        return Check(math.inf, 0.0, self._seconds)

    @cached_property
    def _free(self) -> list[_Alternative]:
        return self._decode(vosk.KaldiRecognizer(self._model, EAR_RATE))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _decode(self, recogniser: vosk.KaldiRecognizer) -> list[_Alternative]:
        recogniser.SetWords(True)
        recogniser.SetMaxAlternatives(ALTERNATIVES)
        recogniser.AcceptWaveform(self._pcm)
        alternatives = [
            _Alternative(
                found["confidence"], tuple(_Word(w["word"], w["start"], w["end"]) for w in found.get("result", ()))
            )
            for found in json.loads(recogniser.FinalResult()).get("alternatives", ())
        ]
        return alternatives or [_Alternative(0.0, ())]


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())
