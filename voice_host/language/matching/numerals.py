"""The ways in which a number written in digits is said."""

import re
import string
from functools import lru_cache

from voice_host.language.matching.lexicon import Lexicon, rewritten

_LONGEST_NUMBER = 15  # digits; more are read one by one


class Numerals:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        suffixes = "|".join((*sorted(lexicon.numbers.ordinal_suffixes), f"'?{lexicon.plurals.regular}"))
        self.pattern = rf"""
            (?:{"|".join(lexicon.numbers.fractions)})(?![0-9])
          | [0-9]{{1,2}}:[0-9]{{2}}(?![0-9])
          | (?:[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])|[0-9]+) (?:\.[0-9]+|(?:{suffixes})(?![a-z]))?
        """

    @lru_cache(maxsize=4096)
    def readings_of(self, numeral: str) -> tuple[str, ...]:
        """Every reading of a text that matches `pattern`, the usual one first."""
        return tuple(dict.fromkeys(self._readings(numeral.replace(",", "").replace("'", ""))))

    def _readings(self, numeral: str) -> list[str]:
        names = self._lexicon.numbers
        if "/" in numeral:
            return names.fractions[numeral]
        if ":" in numeral:
            hour, minutes = numeral.split(":")
            if minutes == "00":
                return [f"{self._spell(hour)} {names.full_hour}", self._spell(hour)]
            return [f"{self._spell(hour)} {reading}" for reading in self._whole(minutes)]
        if "." in numeral:
            whole, decimals = numeral.split(".")
            return [f"{self._whole(whole)[0]} {names.point} {reading}" for reading in self._digit_by_digit(decimals)]
        suffix = numeral.lstrip(string.digits)
        digits = numeral.removesuffix(suffix)
        if suffix == self._lexicon.plurals.regular:
            return [rewritten(reading, names.plural) for reading in self._whole(digits)]
        if suffix and len(digits) <= _LONGEST_NUMBER:
            return self._with_short_forms(self._spell(digits, "ordinal"))
        return self._whole(digits)

    def _whole(self, digits: str) -> list[str]:
        if len(digits) > _LONGEST_NUMBER or digits.startswith("0"):
            return self._digit_by_digit(digits)
        cardinals = self._with_short_forms(self._spell(digits))
        if len(digits) < 3:
            return cardinals
        if len(digits) > 4:
            return cardinals + self._digit_by_digit(digits)
        in_pairs = [self._spell(digits, "year")]
        if not digits.endswith("00"):
            in_pairs += [f"{self._spell(digits[:-2])} {tail}" for tail in self._whole(digits[-2:])]
        first, last = self._lexicon.numbers.years
        is_year = first <= int(digits) <= last
        return (in_pairs + cardinals if is_year else cardinals + in_pairs) + self._digit_by_digit(digits)

    def _with_short_forms(self, number: str) -> list[str]:
        """Adds "one hundred one", "a hundred and one" and "hundred and one" to "one hundred and one"."""
        names = self._lexicon.numbers
        forms = [number, number.replace(f" {names.scale_link} ", " ")]
        if number.startswith(f"{names.one} "):
            rests = [form.removeprefix(f"{names.one} ") for form in forms]
            forms += [f"{names.one_before_scale} {rest}" for rest in rests] + rests
        return forms

    def _digit_by_digit(self, digits: str) -> list[str]:
        names = self._lexicon.numbers
        readings = [" ".join(zero if digit == "0" else self._spell(digit) for digit in digits) for zero in names.zeros]
        return readings + [re.sub(r"\b(\w+) \1\b", rf"{names.double} \1", reading) for reading in readings]

    @lru_cache(maxsize=4096)
    def _spell(self, digits: str, kind: str = "cardinal") -> str:
        from num2words import num2words  # It loads every language, which most runs can do without.

        return " ".join(re.findall("[a-z]+", num2words(int(digits), lang=self._lexicon.code, to=kind)))
