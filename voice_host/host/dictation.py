"""Takes down the number of a printed card, which may come in pieces."""

from collections.abc import Sequence

from voice_host.decks.numbers import card_numbered, length_of_numbers
from voice_host.host.dialogue import Dialogue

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
