"""Finds a phrase in a transcript, on whole words.

A run of the phrase's words equals a run of heard words if the two share a signature: a spelling with the spaces taken
out, or a sound. The phrase is found when such runs cover it, back to back.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, pairwise, product

from voice_host.language.matching.lexicon import Lexicon
from voice_host.language.matching.normalise import Normaliser
from voice_host.language.matching.pronunciation import Pronunciations
from voice_host.language.matching.word_forms import WordForms

Span = tuple[int, int]  # the first word, and the one after the last

_LONGEST_RUN = 8  # words of a phrase that may be written as one, short of the whole phrase
_PAUSES = frozenset(",.;:!?…")
_MOST_SIGNATURES = 256  # of one run; the usual readings come first


@dataclass(frozen=True, slots=True)
class Word:
    plain: str
    spellings: tuple[str, ...]
    sounds: tuple[str, ...]
    is_content: bool
    start: int
    end: int
    is_initials: bool = False


class Analyser:
    """Cuts a text into words, each with all its spellings and sounds."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.normaliser = Normaliser(lexicon)
        self.spoken = Pronunciations(lexicon)
        self.forms = WordForms(lexicon, self.spoken)

    @lru_cache(maxsize=64)
    def analyse(self, text: str) -> tuple[Word, ...]:
        return tuple(
            Word(*self._describe(token.readings), token.start, token.end, _is_initials(text[token.start : token.end]))
            for token in self.normaliser.tokens(text)
        )

    def is_same_word(self, first: Word, second: Word) -> bool:
        shared = set(first.spellings + first.sounds) & set(second.spellings + second.sounds)
        return bool(shared) and self.are_same_words([first], [second])

    def share_a_stem(self, first: Word, second: Word) -> bool:
        if self.is_same_word(first, second):
            return True
        return first.is_content and second.is_content and bool(self._stems(first) & self._stems(second))

    def _stems(self, word: Word) -> set[str]:
        return {stem for spelling in word.spellings for stem in self.forms.stems(spelling)}

    def are_same_words(self, wanted: Sequence[Word], heard: Sequence[Word]) -> bool:
        """Rules out runs that share a signature by accident."""
        plural = self.lexicon.plurals.regular
        if len(wanted) == len(heard) == 1:
            # The dictionary holds names and rare words that differ from a common one by a last "s": "glas", "buss".
            shorter, longer = sorted((wanted[0], heard[0]), key=lambda word: len(word.plain))
            return not (shorter.plain.endswith(plural) and longer.plain == shorter.plain + plural) or (
                shorter.plain in longer.spellings
            )
        if len(heard) == 1 and all(len(word.plain) == 1 for word in wanted):  # "U S" is not "us"
            return heard[0].is_initials or heard[0].is_content
        first, second = ([word.plain for word in run] for run in (wanted, heard))
        if first == second or "".join(first).removesuffix(plural) != "".join(second).removesuffix(plural):
            return True
        # Moving a space can make other words: "car seat" and "cars eat", "carton" and "cart on".
        is_respaced = min(len(first), len(second)) > 1 or (len(first) == 1 and not all(w.is_content for w in heard))
        return not (is_respaced and self.spoken.sound_apart(first, second))

    @lru_cache(maxsize=8192)
    def _describe(self, readings: tuple[str, ...]) -> tuple[str, tuple[str, ...], tuple[str, ...], bool]:
        forms = [
            form for reading in readings for form in ((reading,) if " " in reading else self.forms.forms_of(reading))
        ]
        spoken = [sound for form in forms for sound in _joined([self.spoken.sounds(word) for word in form.split()])]
        spellings = tuple(dict.fromkeys(form.replace(" ", "") for form in forms))
        is_content = spellings[0] not in self.lexicon.function_words and spellings[0] not in self.lexicon.contractions
        return spellings[0], spellings, tuple(dict.fromkeys(spoken)), is_content


class Phrase:
    """A term or a variant, prepared for searching. In a `loose` one, small words may differ or be left out."""

    def __init__(self, analyser: Analyser, text: str, *, loose: bool = False) -> None:
        self._analyser = analyser
        self._words = analyser.analyse(text)
        has_article = len(self._words) > 1 and analyser.normaliser.starts_with_article(text)
        if len(self._words) == 1 and (word := self._words[0]).plain in analyser.lexicon.plurals.pairs:
            self._words = (replace(word, spellings=(word.plain,), sounds=()),)
        self.core = self._words[has_article:]
        self._alike = analyser.lexicon.interchangeable if loose else []
        self._optional = [
            index
            for index, word in enumerate(self._words)
            if (loose and word.plain in analyser.lexicon.stand_ins) or (has_article and not index)
        ]
        self._runs: dict[str, set[Span]] = defaultdict(set)
        for span, signatures in self._signed_runs():
            for signature in signatures:
                self._runs[signature].add(span)
        self._signatures = sorted(self._runs)

    def find(self, heard: Sequence[Word]) -> Span | None:
        """The first stretch of heard words that says the whole phrase."""
        hesitations = self._analyser.lexicon.hesitations - {word.plain for word in self._words}
        stutters = {
            at for at, (one, after) in enumerate(pairwise(heard)) if one.plain == after.plain and not one.is_content
        }
        places = [place for place, word in enumerate(heard) if word.plain not in hesitations and place not in stutters]
        span = self._find(heard)
        if span or len(places) == len(heard) or not (span := self._find([heard[place] for place in places])):
            return span
        return places[span[0]], places[span[1] - 1] + 1

    def _find(self, heard: Sequence[Word]) -> Span | None:
        # For each heard position: how many of the phrase's words are covered up to it, and where that began.
        covered: dict[int, dict[int, int]] = defaultdict(dict)
        for position in range(len(heard) + 1):
            here = covered.pop(position, {})
            here.setdefault(0, position)
            for index in self._optional:
                if index in here:
                    here.setdefault(index + 1, here[index])
            if here.get(len(self._words), position) < position:
                return here[len(self._words)], position
            for (first, last), end in self._runs_from(heard, position):
                if first in here and self._analyser.are_same_words(self._words[first:last], heard[position:end]):
                    covered[end].setdefault(last, here[first])
        return None

    def _runs_from(self, heard: Sequence[Word], position: int) -> Iterator[tuple[Span, int]]:
        """The runs of the phrase that are heard from a position on, each with the position after it."""
        begun = {""}
        for index in range(position, len(heard)):
            endings = heard[index].spellings + heard[index].sounds
            begun = {start + ending for start in begun for ending in endings if self._begins_a_run(start + ending)}
            if not begun:
                return
            for span in sorted({span for signature in begun for span in self._runs.get(signature, ())}):
                yield span, index + 1

    def _begins_a_run(self, start: str) -> bool:
        index = bisect_left(self._signatures, start)
        return index < len(self._signatures) and self._signatures[index].startswith(start)

    def _signed_runs(self) -> Iterator[tuple[Span, Iterable[str]]]:
        count = len(self._words)
        spellings = [self._spellings_at(index) for index in range(count)]
        spans = {(first, last) for first in range(count) for last in range(first + 1, count + 1)[:_LONGEST_RUN]}
        for first, last in spans | {(0, count)}:
            yield (first, last), _joined(spellings[first:last])
            yield (first, last), _joined([word.sounds for word in self._words[first:last]])
        lexicon = self._analyser.lexicon
        for index, word in enumerate(self._words[1:-1], start=1):
            if self._alike and index in self._optional:
                yield (index, index + 1), lexicon.stand_ins[word.plain]
            for group in self._alike or [lexicon.determiners]:
                if word.plain in group:
                    yield (index, index + 1), group

    def _spellings_at(self, index: int) -> tuple[str, ...]:
        """A word's spellings, with those it has inside a number: "a hundred one" for "one hundred and one"."""
        numbers = self._analyser.lexicon.numbers
        word = self._words[index]
        before = self._words[index - 1].plain if index else ""
        after = self._words[index + 1].plain if index + 1 < len(self._words) else ""
        if word.plain == numbers.one and after in numbers.scales:
            return (*word.spellings, numbers.one_before_scale)
        if word.plain == numbers.scale_link and before in numbers.scales:
            return (*word.spellings, "")
        return word.spellings


def has_a_pause(text: str, words: Sequence[Word]) -> bool:
    """Between words of the text: "Animal? Dog?" is two guesses."""
    return any(_PAUSES.intersection(text[one.end : after.start]) for one, after in pairwise(words))


def _is_initials(written: str) -> bool:
    return "." in written or written.isupper()


def _joined(choices: Sequence[Sequence[str]]) -> Iterator[str]:
    return filter(None, map("".join, islice(product(*choices), _MOST_SIGNATURES)))
