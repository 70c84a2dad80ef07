"""Decides whether a guess names a term."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from voice_host.language.matching.near_misses import close_call, loose_guess
from voice_host.language.matching.normalise import words
from voice_host.language.matching.phrases import Phrase, Span, analyse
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
    form: str = ""  # the term or variant that it matched


def match(term: Term, heard: str, strictness: Strictness = Strictness.VARIANTS) -> Match:
    """The best verdict that any stretch of the text earns."""
    said = analyse(heard)
    for verdict, form, span in _searches(term, heard, strictness):
        if span:
            return Match(verdict, heard[said[span[0]].start : said[span[1] - 1].end], form)
    return Match(Verdict.MISS)


def accepted_forms(term: Term, strictness: Strictness) -> tuple[str, ...]:
    """The term and, unless the game is exact, its variants; a form with no word in it is left out."""
    forms = (term.text,) if strictness == Strictness.EXACT else (term.text, *term.variants)
    return tuple(form for form in dict.fromkeys(forms) if words(form))


def warm_up() -> None:
    """Loads the word lists, the pronunciations and the number words, which the first match would wait for."""
    analyse("1")


def _searches(term: Term, heard: str, strictness: Strictness) -> Iterator[tuple[Verdict, str, Span | None]]:
    """Runs each search only when the better ones have failed."""
    accepted = _phrases(term, strictness)
    for phrase in accepted:
        yield Verdict.HIT, phrase.text, phrase.find(analyse(heard))
    if strictness == Strictness.EXACT:
        for phrase in _phrases(term, Strictness.VARIANTS)[len(accepted) :]:
            yield Verdict.NEAR, phrase.text, phrase.find(analyse(heard))
    for phrase in accepted:
        yield Verdict.NEAR, phrase.text, close_call(phrase.core, heard)
    if strictness == Strictness.GENEROUS:
        for phrase in accepted:
            yield Verdict.NEAR, phrase.text, loose_guess(phrase.core, heard)


@lru_cache(maxsize=64)
def _phrases(term: Term, strictness: Strictness) -> tuple[Phrase, ...]:
    return tuple(Phrase(form) for form in accepted_forms(term, strictness))
