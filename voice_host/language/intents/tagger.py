"""The trained parser: a small BERT that cuts a remark into clauses, labels each, and tags the spans in it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from voice_host.errors import HostError
from voice_host.language.intents.words import Word

Floats = NDArray[np.float32]
FORMAT_VERSION = 1
HEADS = 12
CHAT = "chat"  # the label of talk among the players
# A word's tag is 0 for none, or else 2 * its role's place + 1 at the start of a span, and + 2 inside one.
ROLES = ("who", "not", "team", "with", "value", "age", "text", "versus", "host")
_SURNAME_PREFIX = re.compile(r"^\w['’]")  # a word's tag is read off its first piece, and the O of O'Neil says little
_MOST_PIECES = 5  # of one word


@dataclass(frozen=True)
class Span:
    role: str
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Clause:
    """`chances` are the probabilities of the labels."""

    words: tuple[Word, ...]
    chances: dict[str, float]
    spans: tuple[Span, ...]

    @property
    def label(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)

    def having(self, *roles: str) -> list[Span]:
        return [span for span in self.spans if span.role in roles]


class Pieces:
    """A remark as the network takes it: word pieces, each with the marks of its word and of the whole remark."""

    def __init__(self, tokenizer: str, marks: Sequence[str]) -> None:
        from tokenizers import Tokenizer  # slow to import

        self._tokenizer, self._marks = Tokenizer.from_str(tokenizer).compile(), list(marks)
        self._opening, self._closing = self._tokenizer.encode("", padding=None).ids

    def of(self, words: Sequence[Word], context: Sequence[str]) -> tuple[list[int], Floats, list[int]]:
        """Gives the pieces, their marks, and where each word's pieces start and the last one's end."""
        pieces, starts = [self._opening], []
        for word in words:
            starts.append(len(pieces))
            pieces += self._of_word("x" if word.known and not word.text.isalpha() else word.text)
        starts.append(len(pieces))
        marks = np.zeros((len(pieces) + 1, len(self._marks)), np.float32)
        marks[:, [self._marks.index(mark) for mark in context if mark in self._marks]] = 1
        for word, (start, end) in zip(words, pairwise(starts), strict=True):
            marks[start:end, [self._marks.index(mark) for mark in word.marks]] = 1
        return [*pieces, self._closing], marks, starts

    @lru_cache(maxsize=4096)  # noqa: B019 (a parser lasts as long as the program)
    def _of_word(self, text: str) -> list[int]:
        encoding = self._tokenizer.encode(
            _SURNAME_PREFIX.sub("", text).replace("’", "'"), add_special_tokens=False, padding=None
        )
        return list(encoding.ids[:_MOST_PIECES]) or [self._closing]


class Tagger:
    """It computes in floats, from weights that are stored as bytes, so that every processor reads a remark alike."""

    def __init__(self, path: Path) -> None:
        try:
            with np.load(path) as file:
                stored = dict(file)
            about: dict[str, Any] = json.loads(stored.pop("about").tobytes())
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            raise HostError(f"The parser in {path} is damaged or missing. Install voice-host again.") from error
        if about["version"] != FORMAT_VERSION:
            raise HostError(f"The parser in {path} is for another version. Install voice-host again.")
        self.labels: list[str] = about["labels"]
        self._pieces, self._layers = Pieces(about["tokenizer"], about["marks"]), about["layers"]
        self._table, self._table_scales = stored.pop("pieces"), stored.pop("pieces.scale")
        self._weights = {name: array * stored.get(f"{name}.scale", np.float32(1)) for name, array in stored.items()}

    def clauses(self, words: Sequence[Word], context: Sequence[str]) -> list[Clause]:
        pieces, marks, starts = self._pieces.of(words, context)
        states = self._encoded(pieces, marks)
        tags = self._linear(states[starts[:-1]], "tags").argmax(axis=1)
        is_a_start = self._linear(states[starts[:-1]], "starts")[:, 0] > 0
        cuts = [0, *(at for at in range(1, len(words)) if is_a_start[at]), len(words)]
        clauses = []
        for first, end in pairwise(cuts):
            chances = _softmax(self._linear(states[starts[first] : starts[end]].mean(axis=0), "labels"))
            spans = tuple(_spans(words[first:end], tags[first:end].tolist()))
            clauses.append(
                Clause(tuple(words[first:end]), dict(zip(self.labels, chances.tolist(), strict=True)), spans)
            )
        return clauses

    def _encoded(self, pieces: list[int], marks: Floats) -> Floats:
        states: Floats = self._table[pieces] * self._table_scales[pieces] + self._weights["places"][: len(pieces)]
        states = self._normed(states, "norm") + self._linear(marks, "marks")
        for layer in (f"layers.{number}" for number in range(self._layers)):
            mixed = self._linear(states, f"{layer}.query_key_value").reshape(len(pieces), 3, HEADS, -1)
            query, key, value = mixed.transpose(1, 2, 0, 3)
            attended = _softmax(query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5) @ value
            attended = self._linear(attended.transpose(1, 0, 2).reshape(states.shape), f"{layer}.attended")
            states = self._normed(states + attended, f"{layer}.first_norm")
            wide = self._linear(states, f"{layer}.widen")
            wide *= 0.5 * (1 + np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide)))  # GELU
            states = self._normed(states + self._linear(wide, f"{layer}.narrow"), f"{layer}.second_norm")
        return states

    def _linear(self, inputs: Floats, name: str) -> Floats:
        return np.asarray(inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"], np.float32)

    def _normed(self, states: Floats, name: str) -> Floats:
        standard = (states - states.mean(-1, keepdims=True)) / np.sqrt(states.var(-1, keepdims=True) + 1e-12)
        return np.asarray(standard * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"], np.float32)


def _softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True), np.float32)


def _spans(words: Sequence[Word], tags: list[int]) -> Iterator[Span]:
    roles = [ROLES[(tag - 1) // 2] if tag else None for tag in tags]
    cuts = [at for at, tag in enumerate(tags) if not at or tag % 2 or roles[at] != roles[at - 1]]
    for first, end in pairwise([*cuts, len(tags)]):
        if role := roles[first]:
            yield Span(role, tuple(words[first:end]))
