"""Vosk. It proposes with a grammar, and checks against the best transcripts of its full vocabulary."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import vosk

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.base import Score, Wording
from voice_host.errors import InputError

UNKNOWN = "[unk]"
ALTERNATIVES = 10
# A grammar accepts wrong words with full confidence, so a phrase that only it hears is at best an unsure guess.
BEST_LOG_ODDS = -3.0
GRAMMAR_ONLY_LOG_ODDS = 0.75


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


class _Decoder:
    def __init__(self, model: vosk.Model, *grammar: str) -> None:
        self._recogniser = vosk.KaldiRecognizer(model, EAR_RATE, *grammar)
        self._recogniser.SetWords(True)
        self._recogniser.SetMaxAlternatives(ALTERNATIVES)
        self._seconds_heard = 0.0

    def decode(self, window: Samples) -> list[_Alternative]:
        """The best transcripts first, with times from the start of the window."""
        # Vosk's own times run on from one window to the next.
        offset = self._seconds_heard
        self._seconds_heard += len(window) / EAR_RATE
        self._recogniser.AcceptWaveform((np.clip(window, -1.0, 1.0) * 32767).astype("<i2").tobytes())
        alternatives = []
        for found in json.loads(self._recogniser.FinalResult()).get("alternatives", ()):
            timed = found.get("result", ())
            words = tuple(_Word(word["word"], word["start"] - offset, word["end"] - offset) for word in timed)
            alternatives.append(_Alternative(found["confidence"], words))
        return alternatives or [_Alternative(0.0, ())]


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
        # Kept, because a new decoder of the full vocabulary is several times slower on its first window.
        self._free_decoder = _Decoder(self._model)

    def hear(self, window: Samples) -> "VoskHearing":
        return VoskHearing(self._model, window, self._free_decoder.decode(window))


class VoskHearing:
    def __init__(self, model: vosk.Model, window: Samples, free: list[_Alternative]) -> None:
        self._model = model
        self._window = window
        self._free = free
        self._proposed: set[Wording] = set()
        self._proposals: list[_Alternative] = []

    def transcribe(self, hints: tuple[str, ...] = (), opening: str = "", vocabulary: tuple[str, ...] = ()) -> str:
        free = self._free[0].text
        # Vosk silently drops the words that it does not know, which would turn a term into one of its parts.
        known = [
            " ".join(words) for words in map(_words, vocabulary or hints) if words and all(map(self._knows, words))
        ]
        if not known:
            return free
        rivals = [rival for rival in (free, UNKNOWN) if rival and all(map(self._knows, rival.split()))]
        grammar = json.dumps([*known, *rivals], ensure_ascii=False)
        self._proposals.append(_Decoder(self._model, grammar).decode(self._window)[0])
        return self._proposals[-1].text

    def caption(self) -> str:
        return self.transcribe()

    def second_caption(self, names: tuple[str, ...]) -> None:
        return None

    def estimate(self, wording: Wording) -> Score:
        return self.verify(wording, 0.0)

    def verify(self, wording: Wording, threshold: float) -> Score:
        wanted = _words(wording.text)
        if wording not in self._proposed:
            self._proposed.add(wording)
            self.transcribe((wording.text,))
        weighed = [(one, BEST_LOG_ODDS + self._free[0].score - one.score) for one in self._free]
        for alternative, log_odds in weighed + [(proposal, GRAMMAR_ONLY_LOG_ODDS) for proposal in self._proposals]:
            for first in range(len(alternative.words)):
                run = alternative.words[first : first + len(wanted)]
                if run and [word.text for word in run] == wanted:
                    return Score(log_odds, run[0].began, run[-1].ended)
        return Score(math.inf, 0.0, len(self._window) / EAR_RATE)

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())
