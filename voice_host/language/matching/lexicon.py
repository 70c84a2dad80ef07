"""A language's words and patterns for matching. Its words.yaml says what each is for."""

import re
from typing import Any

import msgspec
from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

Pattern = re.Pattern[str]
Rewrites = list[tuple[Pattern, str]]  # each with its replacement


class WordSet(frozenset[str]):
    """In the file, words with spaces between them."""


class NumberWords(msgspec.Struct, frozen=True):
    zeros: list[str]
    double: str
    point: str
    one: str
    one_before_scale: str
    scale_link: str
    scales: WordSet
    full_hour: str
    fractions: dict[str, list[str]]
    ordinal_suffixes: WordSet
    plural: Rewrites
    years: tuple[int, int]


class Plurals(msgspec.Struct, frozen=True):
    regular: str
    endings: dict[str, list[str]]
    after_regular: str
    irregular: dict[str, str]
    pairs: WordSet
    not_plurals: WordSet
    singular: Pattern
    singular_by_sound: Pattern
    singular_if_unknown: Pattern
    of_function_words: Pattern


class Sounds(msgspec.Struct, frozen=True):
    same: Rewrites
    rough: Rewrites
    singular_ending: str


class WrittenRules(msgspec.Struct, frozen=True):
    either: str
    set_phrases: WordSet
    in_a_name: WordSet
    greek: Pattern
    ruling: str
    rulers: WordSet
    counted: WordSet
    numeral_words: WordSet
    also_letters: WordSet
    signs: list[tuple[Pattern, list[str]]]


class Lexicon(msgspec.Struct, frozen=True):
    code: str
    articles: WordSet
    determiners: WordSet
    loose_determiners: WordSet
    stand_ins: dict[str, WordSet]
    interchangeable: list[WordSet]
    function_words: WordSet
    prepositions: WordSet
    contractions: WordSet
    expansions: dict[str, list[str]]
    possessive: str
    clipped_endings: dict[str, str]
    clipped_link: str
    hesitations: WordSet
    heteronyms: WordSet
    symbols: dict[str, str]
    currencies: dict[str, list[str]]
    abbreviations: dict[str, list[str]]
    american: dict[str, str]
    british: dict[str, str]
    inflections: WordSet
    stem_changes: Rewrites
    numbers: NumberWords
    plurals: Plurals
    sounds: Sounds
    written: WrittenRules


def make_lexicon(code: str, data: dict[str, Any]) -> Lexicon:
    wrong = data["not_spellings"].split()
    american = {word: other for word, other in BRITISH_ENGLISH_SPELLINGS.items() if word not in wrong}
    american |= data["spellings"]
    data = data | {"code": code, "american": american, "british": {other: word for word, other in american.items()}}
    return msgspec.convert(
        data, Lexicon, dec_hook=lambda kind, text: WordSet(text.split()) if kind is WordSet else re.compile(text)
    )


def rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text
