"""Turns written text into the plain words that a person would say."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from voice_host.language.matching.lexicon import lexicon
from voice_host.language.matching.numerals import NUMERAL, numeral_readings

# What Unicode does not take apart into a plain character and an accent.
_LOOKALIKES = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "⁄": "/"}
    | dict.fromkeys("’‘ʼʻ`´′", "'")
)
_ACCENTS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")


class Token(NamedTuple):
    """A word, number or symbol, and where it stands in the text."""

    readings: tuple[str, ...]  # the usual one first; apostrophes are kept
    start: int
    end: int


def words(text: str) -> list[str]:
    """The words of a text in lower case, with no accents or punctuation, and with digits and symbols spelled out."""
    return [word for token in tokens(text) for word in token.readings[0].replace("'", "").split()]


def key(text: str) -> str:
    """Equal for two spellings of one term; empty if the text has no word."""
    known = lexicon()
    said = words(text)
    if len(said) > 1 and starts_with_article(text):
        del said[0]
    expanded = (known.abbreviations[word][0] if word in known.abbreviations else word for word in said)
    return "".join(known.american.get(word, word) for word in expanded).replace(" ", "")


def starts_with_article(text: str) -> bool:
    """True of "a frame", but not of "A-frame"."""
    first = text.split(maxsplit=1)
    return len(first) == 2 and first[0].casefold() in lexicon().articles


def tokens(text: str) -> list[Token]:
    pieces = [_fold(char) for char in text]
    origins = [index for index, piece in enumerate(pieces) for _ in piece]
    found = []
    for hit in _token_pattern().finditer("".join(pieces)):
        end = origins[hit.end() - 1] + 1
        while end < len(text) and not pieces[end]:  # an accent written after its letter
            end += 1
        found.append(Token(_readings(hit), origins[hit.start()], end))
    return found


def _readings(hit: re.Match[str]) -> tuple[str, ...]:
    known = lexicon()
    if hit["numeral"]:
        amounts = numeral_readings(hit["numeral"])
        if unit := known.currencies.get(hit["currency"]):
            return tuple(f"{amount} {unit}{ending}" for amount in amounts for ending in ("s", ""))
        return amounts
    if hit["symbol"]:
        return (known.symbols[hit["symbol"]],)
    word = unicodedata.normalize("NFC", hit[0].replace(".", ""))
    if word.endswith("in") and hit.string.startswith("'", hit.end()):  # singin'
        return word, f"{word}g"
    return (word,)


@cache
def _token_pattern() -> re.Pattern[str]:
    symbols, currencies = (re.escape("".join(signs)) for signs in (lexicon().symbols, lexicon().currencies))
    letter = rf"[^\x00-\x60\x7b-\x7f{symbols}{currencies}]"  # Folding leaves only letters and marks beyond ASCII.
    return re.compile(
        rf"""
            (?P<currency>[{currencies}])? (?P<numeral>{NUMERAL})
          | (?P<symbol>[{symbols}])
          | [a-z] (?:\.[a-z])+ (?!{letter})                   # T.V.
          | (?<=')n(?=')                                      # rock'n'roll
          | {letter}+ (?:'(?!n(?!{letter})){letter}+)*
        """,
        re.VERBOSE,
    )


@lru_cache(maxsize=16384)
def _fold(char: str) -> str:
    if char in lexicon().symbols or char in lexicon().currencies:
        return char
    char = char.translate(_LOOKALIKES)
    if char.isascii():
        return char.lower()
    category = unicodedata.category(char)
    if category == "Cf":  # soft hyphens and other invisible marks
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category[0] not in "LMN":
        return " "
    bare = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", char).casefold())
    return _ACCENTS.sub("", bare).translate(_LOOKALIKES)
