"""The ways in which a number written in digits is said."""

import re
from functools import lru_cache

from voice_host.language.matching.lexicon import lexicon

NUMERAL = r"""
    (?:1/[24]|3/4)(?![0-9])
  | [0-9]{1,2}:[0-9]{2}(?![0-9])
  | (?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+) (?:\.[0-9]+|(?:st|nd|rd|th|'?s)(?![a-z]))?
"""
_LONGEST_NUMBER = 15  # digits; more are read one by one


@lru_cache(maxsize=4096)
def numeral_readings(numeral: str) -> tuple[str, ...]:
    """Every reading of a text that matches NUMERAL, the usual one first."""
    return tuple(dict.fromkeys(_readings(numeral.replace(",", "").replace("'", ""))))


def _readings(numeral: str) -> list[str]:
    names = lexicon().numbers
    if "/" in numeral:
        return names.fractions[numeral]
    if ":" in numeral:
        hour, minutes = numeral.split(":")
        if minutes == "00":
            return [f"{_spell(hour)} {names.full_hour}", _spell(hour)]
        return [f"{_spell(hour)} {reading}" for reading in _whole(minutes)]
    if "." in numeral:
        whole, decimals = numeral.split(".")
        return [f"{_whole(whole)[0]} {names.point} {reading}" for reading in _digit_by_digit(decimals)]
    digits = numeral.rstrip("stndrh")
    suffix = numeral[len(digits) :]
    if suffix == "s":
        return [re.sub("y$", "ie", reading) + "s" for reading in _whole(digits)]
    if suffix and len(digits) <= _LONGEST_NUMBER:
        return _with_short_forms(_spell(digits, "ordinal"))
    return _whole(digits)


def _whole(digits: str) -> list[str]:
    if len(digits) > _LONGEST_NUMBER or digits.startswith("0"):
        return _digit_by_digit(digits)
    cardinals = _with_short_forms(_spell(digits))
    if len(digits) < 3:
        return cardinals
    if len(digits) > 4:
        return cardinals + _digit_by_digit(digits)
    in_pairs = [_spell(digits, "year")]
    if not digits.endswith("00"):
        in_pairs += [f"{_spell(digits[:-2])} {tail}" for tail in _whole(digits[-2:])]
    is_year = 1100 <= int(digits) < 2100
    return (in_pairs + cardinals if is_year else cardinals + in_pairs) + _digit_by_digit(digits)


def _with_short_forms(number: str) -> list[str]:
    """Adds "one hundred one", "a hundred and one" and "hundred and one" to "one hundred and one"."""
    names = lexicon().numbers
    forms = [number, number.replace(f" {names.scale_link} ", " ")]
    if number.startswith(f"{names.one} "):
        rests = [form.removeprefix(f"{names.one} ") for form in forms]
        forms += [f"{names.one_before_scale} {rest}" for rest in rests] + rests
    return forms


def _digit_by_digit(digits: str) -> list[str]:
    names = lexicon().numbers
    readings = [" ".join(zero if digit == "0" else _spell(digit) for digit in digits) for zero in names.zeros]
    return readings + [re.sub(r"\b(\w+) \1\b", rf"{names.double} \1", reading) for reading in readings]


@lru_cache(maxsize=4096)
def _spell(digits: str, kind: str = "cardinal") -> str:
    from num2words import num2words  # It loads every language, which most runs can do without.

    return " ".join(re.findall("[a-z]+", num2words(int(digits), to=kind)))
