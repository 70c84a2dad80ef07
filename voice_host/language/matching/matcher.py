"""Decides whether a guess names a term."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from voice_host.language.matching.near_misses import NearMisses
from voice_host.language.matching.phrases import Analyser, Phrase, Span
from voice_host.language.matching.written import Written
from voice_host.rules import Term


class Strictness(StrEnum):
    EXACT = "exact"
    VARIANTS = "variants"
    GENEROUS = "generous"


class Verdict(StrEnum):
    HIT = "hit"
    NEAR = "near"  # the table is asked after the buzzer
    MISS = "miss"


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    heard: str = ""  # the stretch of the text that matched, as written there


class Matcher:
    def __init__(self, analyser: Analyser, written: Written) -> None:
        self._written = written
        self._analyser = analyser
        self._near = NearMisses(analyser)

    def match(self, term: Term, heard: str, strictness: Strictness = Strictness.VARIANTS) -> Match:
        """The best verdict that any stretch of the text earns."""
        said = self._analyser.analyse(heard)
        for verdict, span in self._searches(term, heard, strictness):
            if span:
                return Match(verdict, heard[said[span[0]].start : said[span[1] - 1].end])
        return Match(Verdict.MISS)

    def find(self, term: Term, text: str) -> str | None:
        """The first stretch of the text that says the term. It is far quicker than `match`, which seeks near misses."""
        said = self._analyser.analyse(text)
        for phrase in self._phrases(term, Strictness.VARIANTS):
            if span := phrase.find(said):
                return text[said[span[0]].start : said[span[1] - 1].end]
        return None

    def accepted_forms(self, term: Term, strictness: Strictness) -> tuple[str, ...]:
        """The term and, unless the game is exact, its variants, as they are said. Each has a word in it."""
        texts = (term.text,) if strictness == Strictness.EXACT else (term.text, *term.variants)
        forms = (form for text in texts for form in self._written.forms(text))
        return tuple(form for form in dict.fromkeys(forms) if self._analyser.normaliser.words(form))

    def warm_up(self) -> None:
        """Loads the word lists, the pronunciations and the number words, which the first match would wait for."""
        self._analyser.analyse("1")

    def _searches(self, term: Term, heard: str, strictness: Strictness) -> Iterator[tuple[Verdict, Span | None]]:
        """Runs each search only when the better ones have failed."""
        accepted = self._phrases(term, strictness)
        for phrase in accepted:
            yield Verdict.HIT, phrase.find(self._analyser.analyse(heard))
        if strictness == Strictness.EXACT:
            for phrase in self._phrases(term, Strictness.VARIANTS)[len(accepted) :]:
                yield Verdict.NEAR, phrase.find(self._analyser.analyse(heard))
        for phrase in accepted:
            yield Verdict.NEAR, self._near.close_call(phrase.core, heard)
        if strictness == Strictness.GENEROUS:
            for phrase in accepted:
                yield Verdict.NEAR, self._near.loose_guess(phrase.core, heard)

    @lru_cache(maxsize=64)
    def _phrases(self, term: Term, strictness: Strictness) -> tuple[Phrase, ...]:
        return tuple(Phrase(self._analyser, form) for form in self.accepted_forms(term, strictness))
