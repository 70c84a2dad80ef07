"""Finds guesses that are not the term, but close enough to ask the table about."""

from collections.abc import Callable, Iterator, Sequence

from rapidfuzz.distance import OSA

from voice_host.language.matching.phrases import Analyser, Span, Word, has_a_pause

Run = Sequence[Word]

# One edit is allowed for every so many letters or phonemes of the term.
_CLOSE_LENGTH_PER_EDIT = 6
_LOOSE_LENGTH_PER_EDIT = 4


class NearMisses:
    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser

    def close_call(self, term: Run, text: str) -> Span | None:
        """Finds a few edits of spelling or sound, another inflection, other small words, or one word swapped."""
        return self._first_span(
            term,
            text,
            lambda said: (
                self._is_inflection(term, said)
                or self._is_few_edits_away(term, said, _CLOSE_LENGTH_PER_EDIT)
                or self._has_same_content(term, said)
                or self._is_one_swap(term, said)
            ),
        )

    def loose_guess(self, term: Run, text: str) -> Span | None:
        """Finds every part in any order, a greater edit distance, or a compound with one half swapped."""
        parts = [part for word in term if word.is_content for part in self._split(word)]
        return self._all_parts(parts, self._analyser.analyse(text)) or self._first_span(
            term,
            text,
            lambda said: (
                self._is_few_edits_away(term, said, _LOOSE_LENGTH_PER_EDIT)
                or self._is_one_swap(parts, [part for word in said for part in self._split(word)])
            ),
        )

    def _first_span(self, term: Run, text: str, is_near: Callable[[Run], bool]) -> Span | None:
        heard = self._analyser.analyse(text)
        return next((span for span in self._spans(text, len(term) + 2) if is_near(heard[span[0] : span[1]])), None)

    def _spans(self, text: str, longest: int) -> Iterator[Span]:
        """Runs of words with no pause inside."""
        heard = self._analyser.analyse(text)
        for first in range(len(heard)):
            for last in range(first, min(first + longest, len(heard))):
                if last > first and has_a_pause(text, heard[last - 1 : last + 1]):
                    break
                yield first, last + 1

    def _is_inflection(self, term: Run, said: Run) -> bool:
        if len(term) == len(said) and all(map(self._analyser.share_a_stem, term, said)):
            return True
        return all(word.is_content for word in said) and bool(
            self._analyser.forms.stems(_letters(term)) & self._analyser.forms.stems(_letters(said))
        )

    def _is_few_edits_away(self, term: Run, said: Run, length_per_edit: int) -> bool:
        wanted, heard = _letters(term), _letters(said)
        if not (_is_within(wanted, heard, length_per_edit) or _is_within(_sound(term), _sound(said), length_per_edit)):
            return False
        is_padded = any(not said[edge].is_content and said[edge].plain != term[edge].plain for edge in (0, -1))
        return not is_padded and not self._is_lone_part(term, said)

    def _is_lone_part(self, term: Run, said: Run) -> bool:
        parts = [part for word in term for part in self._split(word)]
        return any(
            len(said) < len(whole)
            and all(any(self._analyser.share_a_stem(word, part) for part in whole) for word in said)
            for whole in (term, parts)
        )

    def _has_same_content(self, term: Run, said: Run) -> bool:
        """True of "walk dog" for "walk the dog", and of "fish or chips" for "fish and chips"."""
        wanted, heard = ([word for word in run if word.is_content] for run in (term, said))
        has_small_words = (
            len(wanted) > 1 and (len(wanted) < len(term) or len(heard) < len(said)) and said[-1].is_content
        )
        return (
            has_small_words
            and said[0].is_content
            and len(wanted) == len(heard)
            and all(map(self._analyser.share_a_stem, wanted, heard))
        )

    def _is_one_swap(self, term: Run, said: Run) -> bool:
        """Determiners aside, but none stands at an end."""
        determiners = self._analyser.lexicon.loose_determiners
        if said[0].plain in determiners or said[-1].plain in determiners:
            return False
        term, said = ([word for word in run if word.plain not in determiners] for run in (term, said))
        if len(term) != len(said):
            return False
        swapped = [
            heard for wanted, heard in zip(term, said, strict=True) if not self._analyser.share_a_stem(wanted, heard)
        ]
        if len(swapped) != 1 or not swapped[0].is_content:
            return False
        kept = [word for word in said if word is not swapped[0]]
        return any(word.is_content for word in kept) and not any(
            self._analyser.is_same_word(word, swapped[0]) for word in kept
        )

    def _all_parts(self, parts: Run, heard: Run) -> Span | None:
        pieces = [(index, piece) for index, word in enumerate(heard) for piece in self._split(word)]
        places = []
        for part in parts:
            found = next((pair for pair in pieces if self._analyser.share_a_stem(part, pair[1])), None)
            if found is None:
                return None
            pieces.remove(found)
            places.append(found[0])
        return (min(places), max(places) + 1) if len(places) > 1 else None

    def _split(self, word: Word) -> Run:
        parts = self._analyser.spoken.halves(word.plain)
        return self._analyser.analyse(" ".join(parts)) if parts else (word,)


def _is_within(wanted: str, heard: str, length_per_edit: int) -> bool:
    edits = len(wanted) // length_per_edit
    return bool(wanted and heard) and OSA.distance(wanted, heard, score_cutoff=edits) <= edits


def _letters(run: Run) -> str:
    return "".join(word.plain for word in run)


def _sound(run: Run) -> str:
    return "".join(word.sounds[0] for word in run) if all(word.sounds for word in run) else ""
