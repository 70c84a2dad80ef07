"""Finds guesses that are not the term, but close enough to ask the table about."""

from collections.abc import Callable, Iterator, Sequence

from rapidfuzz.distance import OSA

from voice_host.language.matching.phrases import Span, Word, analyse, is_same_word
from voice_host.language.matching.pronunciation import halves
from voice_host.language.matching.word_forms import stems

Run = Sequence[Word]

# One slip is allowed for every so many letters or phonemes of the term.
_CLOSE_SLIP_EVERY = 6
_LOOSE_SLIP_EVERY = 4
_PAUSES = frozenset(",.;:!?…")


def close_call(term: Run, text: str) -> Span | None:
    """A slip of spelling or sound, another inflection, other small words, or one word swapped."""
    return _first_stretch(
        term,
        text,
        lambda said: (
            _is_inflection(term, said)
            or _is_slip(term, said, _CLOSE_SLIP_EVERY)
            or _has_same_content(term, said)
            or _is_one_swap(term, said)
        ),
    )


def loose_guess(term: Run, text: str) -> Span | None:
    """Every part in any order, a greater slip, or a compound with one half swapped."""
    parts = [part for word in term if word.is_content for part in _split(word)]
    return _all_parts(parts, analyse(text)) or _first_stretch(
        term,
        text,
        lambda said: (
            _is_slip(term, said, _LOOSE_SLIP_EVERY)
            or _is_one_swap(parts, [part for word in said for part in _split(word)])
        ),
    )


def _first_stretch(term: Run, text: str, is_near: Callable[[Run], bool]) -> Span | None:
    heard = analyse(text)
    return next((span for span in _stretches(text, len(term) + 2) if is_near(heard[span[0] : span[1]])), None)


def _stretches(text: str, longest: int) -> Iterator[Span]:
    """Runs of words with no pause inside: "Animal? Dog?" is two guesses."""
    heard = analyse(text)
    for first in range(len(heard)):
        for last in range(first, min(first + longest, len(heard))):
            if last > first and _PAUSES.intersection(text[heard[last - 1].end : heard[last].start]):
                break
            yield first, last + 1


def _is_inflection(term: Run, said: Run) -> bool:
    if len(term) == len(said) and all(map(_share_stem, term, said)):
        return True
    return all(word.is_content for word in said) and bool(stems(_letters(term)) & stems(_letters(said)))


def _is_slip(term: Run, said: Run, every: int) -> bool:
    wanted, heard = _letters(term), _letters(said)
    if not (_is_within(wanted, heard, every) or _is_within(_sound(term), _sound(said), every)):
        return False
    is_padded = any(not said[edge].is_content and said[edge].plain != term[edge].plain for edge in (0, -1))
    return not is_padded and not _is_lone_part(term, said)


def _is_within(wanted: str, heard: str, every: int) -> bool:
    slips = len(wanted) // every
    return bool(wanted and heard) and OSA.distance(wanted, heard, score_cutoff=slips) <= slips


def _is_lone_part(term: Run, said: Run) -> bool:
    parts = [part for word in term for part in _split(word)]
    return any(
        len(said) < len(whole) and all(any(_share_stem(word, part) for part in whole) for word in said)
        for whole in (term, parts)
    )


def _has_same_content(term: Run, said: Run) -> bool:
    """True of "walk dog" for "walk the dog", and of "fish or chips" for "fish and chips"."""
    wanted, heard = ([word for word in run if word.is_content] for run in (term, said))
    has_small_words = 1 < len(wanted) < len(term)
    return has_small_words and said[0].is_content and len(wanted) == len(heard) and all(map(_share_stem, wanted, heard))


def _is_one_swap(term: Run, said: Run) -> bool:
    if len(term) != len(said):
        return False
    swapped = [heard for wanted, heard in zip(term, said, strict=True) if not is_same_word(wanted, heard)]
    if len(swapped) != 1 or not swapped[0].is_content:
        return False
    kept = [word for word in said if word is not swapped[0]]
    return any(word.is_content for word in kept) and not any(is_same_word(word, swapped[0]) for word in kept)


def _all_parts(parts: Run, heard: Run) -> Span | None:
    pieces = [(index, piece) for index, word in enumerate(heard) for piece in _split(word)]
    places = []
    for part in parts:
        found = next((pair for pair in pieces if _share_stem(part, pair[1])), None)
        if found is None:
            return None
        pieces.remove(found)
        places.append(found[0])
    return (min(places), max(places) + 1) if len(places) > 1 else None


def _split(word: Word) -> Run:
    parts = halves(word.plain)
    return analyse(" ".join(parts)) if parts else (word,)


def _share_stem(first: Word, second: Word) -> bool:
    if is_same_word(first, second):
        return True
    return first.is_content and second.is_content and bool(_stems(first) & _stems(second))


def _stems(word: Word) -> set[str]:
    return {stem for spelling in word.spellings for stem in stems(spelling)}


def _letters(run: Run) -> str:
    return "".join(word.plain for word in run)


def _sound(run: Run) -> str:
    return "".join(word.sounds[0] for word in run) if all(word.sounds for word in run) else ""
