"""Ranks the meanings that make sense just now by how like their examples a sentence is."""

# A language lasts as long as the program, so the caches on its methods keep nothing alive.
# ruff: noqa: B019

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voice_host.language.intents.likeness import Encoder, Likeness
from voice_host.language.intents.sentence import Sentences
from voice_host.language.request import Request


@dataclass(frozen=True)
class Meaning:
    request: Request
    reader: str | None = None
    wording: str = field(default="", compare=False)
    is_bare: bool = field(default=True, compare=False)


CHAT = Meaning(Request("chat"))
Scores = dict[Meaning, float]


class Phrasings:
    """A group is the answers to one question, or one request, or the chat."""

    def __init__(
        self, tree: dict[str, Any], commands: dict[str, Any], sentences: Sentences, encoder: Encoder | None
    ) -> None:
        self._sentences = sentences
        self._examples: list[str] = []
        self._groups: dict[tuple[str, str], list[tuple[Meaning, range]]] = {}
        self._add(("chat", ""), CHAT, tree["chat"])
        for name, command in commands.items():
            for entry in (one for one in (command, *command.get("also", ())) if "said" in one):
                self._add(("request", name), _meaning(name, entry, is_answer=False), entry["said"])
        for question, answers in tree["answers"].items():
            for name, entry in answers.items():
                self._add(("answer", question), _meaning(name, entry, is_answer=True), entry["said"])
        self._likeness = Likeness(self._examples, self._moods, encoder)

    def scores(self, masked: Sequence[str], questions: tuple[str, ...], commands: frozenset[str]) -> list[Scores]:
        meanings, among, labels = self._candidates(questions, commands)
        scores = self._likeness.scores(masked, among, labels, len(meanings))
        return [dict(zip(meanings, row.tolist(), strict=True)) for row in scores]

    def strange_words(self, masked: str, meaning: Meaning) -> list[str]:
        """Those that no example of the meaning has, nor many others: "beers", in "I'll have four beers"."""
        return [word for word in masked.split() if word not in self._vocabulary(meaning)]

    @lru_cache(maxsize=128)
    def _vocabulary(self, meaning: Meaning) -> set[str]:
        members = [member for group in self._groups.values() for member in group]
        own = {word for one, rows in members if one == meaning for row in rows for word in self._examples[row].split()}
        return own | set(self._sentences.rules["common_words"].split())

    @lru_cache(maxsize=32)
    def _candidates(
        self, questions: tuple[str, ...], commands: frozenset[str]
    ) -> tuple[list[Meaning], NDArray[np.intp], NDArray[np.intp]]:
        """Of two meanings with the same example, an answer keeps it, or else a request that needs no wake words."""
        keys = [*(("answer", name) for name in questions), *(("request", name) for name in sorted(commands))]
        members = [member for key in keys for member in self._groups.get(key, [])]
        members = sorted(members, key=lambda member: not member[0].is_bare) + self._groups["chat", ""]
        rows: dict[str, tuple[int, int]] = {}
        labels: dict[Meaning, int] = {}
        for meaning, own in members:
            label = labels.setdefault(meaning, len(labels))
            for row in own:
                rows.setdefault(self._examples[row], (row, label))
        among, labelled = np.array(list(rows.values())).T
        return list(labels), among, labelled

    def _add(self, key: tuple[str, str], meaning: Meaning, said: str) -> None:
        sentences, first = self._sentences, len(self._examples)
        name = (sentences.rules["masks"]["name"],)
        self._examples += [sentences.masked(sentences.plain(example, name)) for example in _split(said)]
        self._groups.setdefault(key, []).append((meaning, range(first, len(self._examples))))

    def _moods(self, masked: str) -> tuple[bool, bool]:
        return self._sentences.has("negation", masked), self._sentences.has("asking", masked)


def _split(said: str) -> list[str]:
    return re.split(r"\s*\|\s*", said)


def _meaning(name: str, entry: dict[str, Any], *, is_answer: bool) -> Meaning:
    request = Request.of(entry.get("means", name), entry.get("value"), is_answer=is_answer)
    return Meaning(request, entry.get("reader"), _split(entry["said"])[0], entry.get("bare", is_answer))
