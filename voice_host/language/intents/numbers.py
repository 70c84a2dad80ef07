"""Finds the numbers in a sentence. Each is read whole, however many words it has."""

import re
from dataclasses import dataclass
from typing import Any

from text_to_num import alpha2digit


@dataclass(frozen=True)
class Number:
    """It has no `value` if its words are number words but no one number, as in "one thirty"."""

    value: float | None
    start: int
    end: int


class Numbers:
    def __init__(self, code: str, rules: dict[str, Any]) -> None:
        self._code, self._rules = code, rules
        word = f"(?:{'|'.join(rules['words'].split())})"
        self.pattern: re.Pattern[str] = re.compile(rules["run"].format(word=word))

    def find(self, plain: str) -> list[Number]:
        return [Number(self._value(found), *found.span()) for found in self.pattern.finditer(plain)]

    def spelled(self, text: str) -> str:
        """Writes out the numerals that would otherwise be read as years, or lose their sign."""
        from num2words import num2words  # It loads every language, which most runs can do without.

        def in_words(numeral: re.Match[str]) -> str:
            return str(num2words(int(numeral[0].replace(",", "")), lang=self._code)).replace(",", "")

        return re.sub(r"(?<![\w.,:-])(-\d{1,12}|[1-9]\d{3,11}|\d{1,3}(,\d{3}){1,3})(?![\w]|[.,:]\d)", in_words, text)

    def _value(self, found: re.Match[str]) -> float | None:
        digits = alpha2digit(found["number"], self._code, threshold=0)
        if found["fraction"] or not re.fullmatch(r"\d+(\.\d+)?", digits):
            return None
        return (float(digits) + 0.5 * bool(found["half"])) * (-1 if found["minus"] else 1)
