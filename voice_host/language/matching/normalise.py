"""Turns written text into the plain words that a person would say."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from voice_host.language.matching.lexicon import Lexicon
from voice_host.language.matching.numerals import Numerals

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


class Normaliser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._numerals = Numerals(lexicon)

    def words(self, text: str) -> list[str]:
        """The words of a text in lower case, with no accents or punctuation, and digits and symbols spelled out."""
        return [word for token in self.tokens(text) for word in token.readings[0].replace("'", "").split()]

    def key(self, text: str) -> str:
        """Equal for two spellings of one term; empty if the text has no word."""
        known = self._lexicon
        said = self.words(text)
        if len(said) > 1 and self.starts_with_article(text):
            del said[0]
        expanded = (known.abbreviations[word][0] if word in known.abbreviations else word for word in said)
        return "".join(known.american.get(word, word) for word in expanded).replace(" ", "")

    def starts_with_article(self, text: str) -> bool:
        """True of "a frame", but not of "A-frame"."""
        first = text.split(maxsplit=1)
        return len(first) == 2 and first[0].casefold() in self._lexicon.articles

    def tokens(self, text: str) -> list[Token]:
        pieces = [self._fold(char) for char in text]
        origins = [index for index, piece in enumerate(pieces) for _ in piece]
        found = []
        for hit in self._token_pattern().finditer("".join(pieces)):
            end = origins[hit.end() - 1] + 1
            while end < len(text) and not pieces[end]:  # an accent written after its letter
                end += 1
            found.append(Token(self._readings(hit), origins[hit.start()], end))
        return found

    def _readings(self, hit: re.Match[str]) -> tuple[str, ...]:
        known = self._lexicon
        if hit["numeral"]:
            amounts = self._numerals.readings_of(hit["numeral"])
            if units := known.currencies.get(hit["currency"]):
                if amounts == (known.numbers.one,):
                    units, amounts = units[::-1], (*amounts, known.numbers.one_before_scale)
                return tuple(f"{amount} {unit}" for amount in amounts for unit in units)
            return amounts
        if hit["symbol"]:
            return (known.symbols[hit["symbol"]],)
        word = unicodedata.normalize("NFC", hit[0].replace(".", ""))
        clipped = known.clipped_endings.items() if hit.string.startswith("'", hit.end()) else ()
        return word, *(word.removesuffix(short) + full for short, full in clipped if word.endswith(short))

    @cache
    def _token_pattern(self) -> re.Pattern[str]:
        symbols, currencies = (re.escape("".join(signs)) for signs in (self._lexicon.symbols, self._lexicon.currencies))
        letter = rf"[^\x00-\x60\x7b-\x7f{symbols}{currencies}]"  # Folding leaves only letters and marks beyond ASCII.
        link = re.escape(self._lexicon.clipped_link)
        return re.compile(
            rf"""
                (?P<currency>[{currencies}])? (?P<numeral>{self._numerals.pattern})
              | (?P<symbol>[{symbols}])
              | [a-z] (?:\.[a-z])+ (?!{letter})                   # T.V.
              | (?<='){link}(?=')                                 # rock'n'roll
              | {letter}+ (?:'(?!{link}(?!{letter})){letter}+)*
            """,
            re.VERBOSE,
        )

    @lru_cache(maxsize=16384)
    def _fold(self, char: str) -> str:
        if char in self._lexicon.symbols or char in self._lexicon.currencies:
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
