"""Decides whether a guess names a term."""

from dataclasses import dataclass
from enum import StrEnum

from voice_host.games.terms import Term
from voice_host.language.normalise import key, words


class Strictness(StrEnum):
    EXACT = "exact"
    VARIANTS = "variants"
    GENEROUS = "generous"


class Verdict(StrEnum):
    HIT = "hit"
    NEAR = "near"
    MISS = "miss"


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    heard: str = ""
    form: str = ""


def match(term: Term, heard: str, strictness: Strictness = Strictness.VARIANTS) -> Match:
    said = words(heard)
    for form in accepted_forms(term, strictness):
        for start in range(len(said)):
            for end in range(start + 1, len(said) + 1):
                if "".join(said[start:end]) == key(form):
                    return Match(Verdict.HIT, " ".join(said[start:end]), form)
    return Match(Verdict.MISS)


def accepted_forms(term: Term, strictness: Strictness) -> tuple[str, ...]:
    forms = (term.text,) if strictness == Strictness.EXACT else (term.text, *term.variants)
    return tuple(form for form in forms if key(form))


def warm_up() -> None:
    words("")
