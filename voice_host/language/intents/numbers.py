"""The one reader of numbers, lengths of time and times of day. It reads all of its text, or gives nothing."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

from text_to_num import alpha2digit

_NUMERAL = re.compile(r"[-+]?\d{1,12}(\.\d{1,6})?")
_TOKEN = re.compile(r"(?:(?<![\w-])[-+])?\d+(?:[.:/,]\d+)*|[^\W\d]+")
DIAL = 12 * 60  # minutes


class Numbers:
    def __init__(self, code: str, words: Mapping[str, Any]) -> None:
        self._code, self._words = code, words

    def is_part_of_one(self, word: str) -> bool:
        """Whether a word beside a number would belong to it."""
        word = word.lower()
        return word in self._words["minus"] or (
            any(map(str.isdigit, alpha2digit(word, self._code, threshold=0))) and word not in self._words["units"]
        )

    def is_a_unit(self, word: str) -> bool:
        return word.lower() in self._words["units"]

    def whole(self, text: str) -> int | None:
        """Also an ordinal: "third", "3rd"."""
        tokens = [token for token in self._tokens(text, self._words["amounts"]) if token not in self._words["idle"]]
        if len(tokens) == 3 and tokens[1].isalpha() and tokens[2] == "1":  # "the third one"
            tokens.pop()
        numerals = [token for token in tokens if any(map(str.isdigit, token))]
        if not numerals and len(tokens) == 1 and tokens[0] in (alike := self._words["sound_alikes"]):
            return self.whole(alike[tokens[0]])
        if not numerals and set(tokens) & set(self._words["one"]):
            return 1
        if len(numerals) != 1 or not re.fullmatch(r"-?\d{1,12}", numerals[0]):
            return None
        return int(numerals[0]) * (-1 if set(tokens) & set(self._words["minus"]) else 1)

    def seconds(self, text: str, usual: int) -> float | None:
        """Parts add up, as in "a minute twenty". A number with no unit is in the `usual` one."""
        units, total, unit = self._words["units"], 0.0, 0
        amount: float | None = None  # that waits for its unit
        for token in self._with_units(text):
            number = float(token) if _NUMERAL.fullmatch(token) else None
            if token in units:
                if unit and units[token] >= unit:  # "thirty seconds, ten seconds" is two lengths
                    return None
                total, unit, amount = total + (1 if amount is None else amount) * units[token], units[token], None
            elif (digital := re.fullmatch(r"(\d{1,2}):([0-5]\d)", token)) and amount is None and not unit:
                return (60 * int(digital[1]) + int(digital[2])) * usual
            elif number is None:
                if token not in (*self._words["one"], *self._words["idle"]):
                    return None
            elif token[0] == "+" and amount is None and unit:  # "a minute and a half"
                total += number * unit
            elif token[0] == "+" or amount is None:
                amount = (amount or 0) + number
            elif not unit and 0 < amount < 10 <= number < 60:  # "one thirty"
                total, unit, amount = amount * 60 * usual, 60 * usual, number
            else:
                return None
        return None if amount is None and not unit else total + (amount or 0) * (unit / 60 if unit else usual)

    def time_of_day(self, text: str) -> int | None:
        """In minutes on a dial of twelve hours, since the next such time is meant."""
        tokens = self._tokens(text, self._words["times_of_day"])
        parts = [
            int(part) for token in tokens for part in re.split("[:.]", token) if part.isdecimal() and len(part) < 3
        ]
        sign = -1 if set(tokens) & set(self._words["before_the_hour"]) else 1
        hour, minutes = [*parts, 0, 0][:2]
        if sign < 0 or set(tokens) & set(self._words["after_the_hour"]):
            hour, minutes = minutes, hour
        return (60 * hour + sign * minutes) % DIAL if 0 < len(parts) <= 2 and hour <= 24 and minutes < 60 else None

    def _with_units(self, text: str) -> Iterator[str]:
        """The units are cut out first, or "thirty second" would be an ordinal. "For" is a four only before one."""
        units, alike = self._words["units"], self._words["sound_alikes"]
        parts = re.split(rf"\b({'|'.join(units)})\b", text.lower())
        for part, unit in zip_longest(parts[::2], parts[1::2]):
            yield from self._tokens(alike.get(part.strip(), part) if unit else part, self._words["amounts"])
            yield from [unit] if unit else ()

    def _tokens(self, text: str, phrases: Mapping[str, str]) -> list[str]:
        text = text.lower().replace("−", "-")
        for phrase, numeral in phrases.items():
            text = re.sub(rf"\b{phrase}\b", f" ; {numeral} ; ", text)
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", alpha2digit(text.rstrip(" -"), self._code, threshold=0))
        return _TOKEN.findall(text)
