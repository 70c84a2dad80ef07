"""The words in which a table takes a guess: yes, no, a cheer, and a call of "foul!"."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Phrases:
    """Those that are `sought` are listened for by their sound. The others must be in a transcript."""

    sought: Sequence[str]
    others: Sequence[str]
    words: Callable[[str], list[str]]

    def found_in(self, text: str) -> list[str]:
        """Each as often as it comes."""
        return [self._by_words[found] for found in self._pattern.findall(" ".join(self.words(text)))]

    @cached_property
    def _by_words(self) -> dict[str, str]:
        return {" ".join(self.words(phrase)): phrase for phrase in (*self.sought, *self.others)}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(rf"\b(?:{'|'.join(sorted(self._by_words, key=len, reverse=True))})\b")


class Reactions:
    def __init__(self, lists: Mapping[str, Any], words: Callable[[str], list[str]]) -> None:
        self.assent = Phrases(lists["usual_assent"], lists["assent"], words)
        self.denial = Phrases(lists["usual_denial"], lists["denial"], words)
        self._cheers, self._hedges = Phrases((), lists["cheers"], words), Phrases((), lists["hedges"], words)
        self._words = words
        self._foul, self._foul_call = Phrases((), lists["foul"], words), re.compile(lists["foul_call"], re.IGNORECASE)

    def calls_a_foul(self, text: str, term: str) -> bool:
        """If the word is a part of the term, it is only a guess."""
        return bool(self._foul_call.search(text)) and not self._foul.found_in(term)

    def is_a_cheer(self, text: str, *, is_loud: bool) -> bool:
        """A calm "yes" is only encouragement. A roar has no words."""
        if self.denial.found_in(text) or self._hedges.found_in(text):
            return False
        yeses, cheers, words = self.assent.found_in(text), self._cheers.found_in(text), self._words(text)
        is_most_of_it = 2 * len(self._words(" ".join(yeses + cheers))) >= len(words)
        return is_most_of_it and (bool(cheers) or len(yeses) > 1 or is_loud)
