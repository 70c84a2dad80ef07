"""Scores a sentence against labelled examples: by its words, and by its meaning if there is a sentence encoder."""

import math
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

_WORD_SLOTS = 1024
_NEIGHBOURS = 48
# The shares of likeness. An encoder hardly tells "count it" from "don't count it", or from "does it count".
_BY_MEANING, _BY_WORDS, _BY_MOODS = 0.55, 0.3, (0.1, 0.05)
_REACH = 0.45  # the unlikeness at which an example's say has fallen to a third
_SMOOTHING = 0.05


class Encoder(Protocol):
    def encode(self, sentences: Sequence[str], *, keep: bool = False) -> Vectors:
        """A row of length one for each. With `keep`, they are worth storing for the next run."""


class Likeness:
    """`moods` says whether a sentence denies, and whether it asks."""

    def __init__(
        self, examples: Sequence[str], moods: Callable[[str], Sequence[bool]], encoder: Encoder | None
    ) -> None:
        self._moods, self._encoder = moods, encoder
        self._count = len(examples)
        self._uses = Counter(piece for example in examples for piece in set(_pieces(example)))
        self._vectors = self._embedded(examples, keep=True)

    def scores(
        self, sentences: Sequence[str], among: NDArray[np.intp], labels: NDArray[np.intp], count: int
    ) -> list[Vectors]:
        """For each sentence, each label's score: near 1 among its examples, and near 0 far from them.

        It is kernel regression on the nearest examples, so that ten alike count for little more than one.
        """
        scores = []
        for everything in self._embedded(sentences) @ self._vectors.T:
            likeness = everything[among]
            nearest = np.argsort(-likeness)[:_NEIGHBOURS]
            theirs = self._vectors[among[nearest]]
            overlaps = np.exp((theirs @ theirs.T - 1) / _REACH) + _SMOOTHING * np.eye(len(nearest))
            weights = np.linalg.solve(overlaps, np.exp((likeness[nearest] - 1) / _REACH))
            scores.append(np.bincount(labels[nearest], weights, count).astype(np.float32))
        return scores

    def _embedded(self, sentences: Sequence[str], *, keep: bool = False) -> Vectors:
        words = np.zeros((len(sentences), _WORD_SLOTS), dtype=np.float32)
        for row, sentence in zip(words, sentences, strict=True):
            for piece in _pieces(sentence):
                code, rarity = zlib.crc32(piece.encode()), math.log(self._count / (self._uses[piece] + 2))
                row[code % _WORD_SLOTS] += rarity * (0.6 if " " in piece else 1.0) * (1 if code >> 31 else -1)
        words /= np.linalg.norm(words, axis=1, keepdims=True) + 1e-9
        moods = np.array([self._moods(sentence) for sentence in sentences])
        parts = [moods * np.sqrt(_BY_MOODS), ~moods * np.sqrt(_BY_MOODS)]
        if self._encoder:
            parts += [words * _BY_WORDS**0.5, self._encoder.encode(sentences, keep=keep) * _BY_MEANING**0.5]
        else:
            parts += [words * (_BY_WORDS + _BY_MEANING) ** 0.5]
        return np.concatenate(parts, axis=1, dtype=np.float32)


def _pieces(sentence: str) -> list[str]:
    words = sentence.replace(",", "").split()
    return [*words, *map(" ".join, pairwise(["^", *words, "$"]))]
