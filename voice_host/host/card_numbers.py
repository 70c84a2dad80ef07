"""The numbers on printed cards. One gives the card's place in the deck, a mark of what is on it, and a check digit."""

import zlib
from collections.abc import Sequence

from stdnum import damm

from voice_host.host.dialogue import Dialogue
from voice_host.rules import IllegalMove

_FEWEST_MARKS = 20  # so that another deck's card passes for this deck's once in twenty times at most


def number_of(contents: Sequence[str], index: int) -> str:
    """`contents` holds what is on each card of the deck."""
    lowest, marks = _layout(len(contents))
    digits = str(lowest + index * marks + zlib.crc32(contents[index].encode()) % marks)
    return digits + damm.calc_check_digit(digits)


def card_numbered(contents: Sequence[str], number: str) -> int:
    """The check digit catches any one wrong digit, and any two neighbours swapped."""
    if len(number) != length_of_numbers(contents) or not damm.is_valid(number):
        raise IllegalMove("misheard_number")
    lowest, marks = _layout(len(contents))
    index = (int(number[:-1]) - lowest) // marks
    if index not in range(len(contents)) or number_of(contents, index) != number:
        raise IllegalMove("other_deck")
    return index


def length_of_numbers(contents: Sequence[str]) -> int:
    return len(str(_layout(len(contents))[0])) + 1


def _layout(cards: int) -> tuple[int, int]:
    lowest = 1000
    while 9 * lowest // cards < _FEWEST_MARKS:
        lowest *= 10
    return lowest, 9 * lowest // cards


_LONGEST_GAP = 4.0


class Dictation:
    def __init__(self, host: Dialogue, contents: Sequence[str]) -> None:
        self._host = host
        self._contents = contents
        self._digits = ""
        self._heard_at = 0.0

    @property
    def has_begun(self) -> bool:
        return bool(self._digits) and self._host.table.now - self._heard_at <= _LONGEST_GAP

    def take(self, digits: str) -> int | None:
        """The card, once its number is whole."""
        if not (digits.isascii() and digits.isdecimal()):
            raise IllegalMove("misheard_number")
        length = length_of_numbers(self._contents)
        if len(digits) < length and self.has_begun:
            digits = self._digits + digits
        if len(digits) >= length:
            self._digits = ""
            return card_numbered(self._contents, digits)
        if not self.has_begun:
            self._host.say("host.more_digits", count=length)
        self._digits, self._heard_at = digits, self._host.table.now
        return None
