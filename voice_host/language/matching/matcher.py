"""Decides whether a guess names a term."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from voice_host.language.matching.dictionary import dictionary
from voice_host.language.matching.near_misses import NearMisses
from voice_host.language.matching.paraphrases import Paraphrases
from voice_host.language.matching.phrases import Analyser, Phrase, Span, has_a_pause
from voice_host.language.matching.sayings import find_saying
from voice_host.language.matching.written import Written
from voice_host.rules import Term

_LISTENED_FOR = 3  # paraphrases of a term, by sound; the rest are found in the transcript


class Strictness(StrEnum):
    EXACT = "exact"
    VARIANTS = "variants"
    GENEROUS = "generous"


class Verdict(StrEnum):
    HIT = "hit"
    NEAR = "near"  # the table is asked after the buzzer
    MISS = "miss"


@dataclass(frozen=True)
class Match:
    verdict: Verdict
    heard: str = ""  # the stretch of the text that matched, as written there


class Matcher:
    def __init__(self, analyser: Analyser, written: Written, paraphrases: Paraphrases) -> None:
        self.paraphrases = paraphrases
        self._written = written
        self._analyser = analyser
        self._near = NearMisses(analyser)

    def match(self, term: Term, heard: str, strictness: Strictness = Strictness.VARIANTS) -> Match:
        """The best verdict that any stretch of the text earns."""
        said = self._analyser.analyse(heard)
        for verdict, span in self._searches(term, heard, strictness):
            if not span:
                continue
            start, end = said[span[0]].start, said[span[1] - 1].end
            if not self._means_something_else(heard, span):
                return Match(verdict, heard[start:end])
            later = self.match(term, heard[end:], strictness)
            return later if later.verdict is Verdict.HIT else Match(Verdict.NEAR, heard[start:end])
        return Match(Verdict.MISS)

    def find(self, term: Term, text: str) -> str | None:
        """The first stretch of the text that says the term as it is listed. It is far quicker than `match`."""
        said = self._analyser.analyse(text)
        for phrase in self._phrases(term, Strictness.VARIANTS):
            if span := phrase.find(said):
                return text[said[span[0]].start : said[span[1] - 1].end]
        return None

    def accepted_forms(self, term: Term, strictness: Strictness) -> tuple[str, ...]:
        """The term and, unless the game is exact, its variants, as they are said. Each has a word in it."""
        texts = (term.text,) if strictness == Strictness.EXACT else (term.text, *term.variants)
        forms = (form for text in texts for form in self._written.forms(text))
        return tuple(form for form in dict.fromkeys(forms) if self._analyser.normaliser.words(form))

    def likely_forms(self, term: Term, strictness: Strictness) -> tuple[str, ...]:
        """The accepted forms, and the likeliest paraphrases that begin alike: one turned round fits stray sounds."""
        forms = self.accepted_forms(term, strictness)
        others = () if strictness == Strictness.EXACT or not forms else self.paraphrases.of(forms[0])
        stems = self._analyser.forms.stems
        alike = [
            one for one in others if not stems(one.lower().split()[0]).isdisjoint(stems(forms[0].lower().split()[0]))
        ]
        return tuple(dict.fromkeys((*forms, *alike[:_LISTENED_FOR])))

    def warm_up(self) -> None:
        """Loads the word lists, the pronunciations and the number words, which the first match would wait for."""
        self._analyser.analyse("1")
        dictionary()

    def _searches(self, term: Term, heard: str, strictness: Strictness) -> Iterator[tuple[Verdict, Span | None]]:
        """Runs each search only when the better ones have failed."""
        accepted, said, is_exact = self._phrases(term, strictness), self._analyser.analyse(heard), strictness == "exact"
        for at, phrase in enumerate(self._phrases(term, Strictness.VARIANTS)):
            yield Verdict.HIT if at < len(accepted) else Verdict.NEAR, phrase.find(said)
        for span in self._paraphrased(term, heard, "same"):
            yield Verdict.NEAR if is_exact else Verdict.HIT, span
        for form in self.accepted_forms(term, Strictness.VARIANTS):
            yield Verdict.NEAR if is_exact else Verdict.HIT, find_saying(self._analyser, form, heard)
        for phrase in accepted:
            yield Verdict.NEAR, self._near.close_call(phrase.core, heard)
        for span in () if is_exact else self._paraphrased(term, heard, "close"):
            yield Verdict.NEAR, span
        if strictness == Strictness.GENEROUS:
            for phrase in accepted:
                yield Verdict.NEAR, self._near.loose_guess(phrase.core, heard)

    def _paraphrased(self, term: Term, heard: str, kind: str) -> Iterator[Span]:
        said = self._analyser.analyse(heard)
        is_one_guess = sum(word.is_content for word in said) == 1
        for first, last in filter(None, (phrase.find(said) for phrase in self._loose_phrases(term, kind))):
            is_in_a_saying = kind == "same" and last - first == 1 and not is_one_guess  # "tickled pink"
            if not (is_in_a_saying or has_a_pause(heard, said[first:last])):
                yield first, last

    def _means_something_else(self, heard: str, span: Span) -> bool:
        """Whether it is ruled out, as in "not a dog", or is a part of another word, as in "hot dog"."""
        said, (first, last) = self._analyser.analyse(heard), span
        edges = (said[max(first - 1, 0) : first + 1], said[last - 1 : last + 1])
        pairs = [
            f"{pair[0].plain} {end}"
            for pair in edges
            if len(pair) == 2 and pair[0].is_content and pair[1].is_content and not has_a_pause(heard, pair)
            for end in pair[1].spellings
        ]
        is_closed = last - first == 1 and any(one.replace(" ", "") in dictionary().nouns for one in pairs)
        if is_closed or not self.paraphrases.compounds.isdisjoint(pairs):
            return True
        before, after = heard[: said[first].start].replace("’", "'"), heard[said[last - 1].end :]
        return bool(self.paraphrases.denial.search(f"{before}|{after}"))

    @lru_cache(maxsize=64)
    def _loose_phrases(self, term: Term, kind: str) -> tuple[Phrase, ...]:
        forms = self.accepted_forms(term, Strictness.VARIANTS)
        texts = dict.fromkeys(text for form in forms for text in self.paraphrases.of(form, kind))
        return tuple(Phrase(self._analyser, text, loose=True) for text in texts)

    @lru_cache(maxsize=64)
    def _phrases(self, term: Term, strictness: Strictness) -> tuple[Phrase, ...]:
        return tuple(Phrase(self._analyser, form) for form in self.accepted_forms(term, strictness))
