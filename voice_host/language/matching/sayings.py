"""Finds a saying or a long title, which people seldom have word for word."""

from collections.abc import Sequence
from itertools import dropwhile

from voice_host.language.matching.dictionary import dictionary
from voice_host.language.matching.phrases import Analyser, Span, Word, has_a_pause

_FEWEST_WORDS, _FEWEST_KEY_WORDS = 5, 3
_MOST_ADDED, _MOST_ADDED_KEY_WORDS = 2, 1


def find_saying(analyser: Analyser, saying: str, heard: str) -> Span | None:
    """Its key words must all come, in order and in any form. Other small words may differ, and a word may be added."""
    words, said, lexicon = analyser.analyse(saying), analyser.analyse(heard), analyser.lexicon

    def key_words(run: Sequence[Word]) -> list[Word]:
        return [word for word in run if word.is_content or word.plain in lexicon.prepositions]

    def is_same(wanted: Word, word: Word) -> bool:
        pair = {wanted.plain, word.plain}
        is_one_verb = len({dictionary().bases.get(one, one) for one in pair}) == 1
        return is_one_verb or analyser.share_a_stem(wanted, word) or any(pair <= one for one in lexicon.interchangeable)

    wanted = list(dropwhile(lambda word: not word.is_content, key_words(words)))
    if len(words) < _FEWEST_WORDS or len(wanted) < _FEWEST_KEY_WORDS:
        return None
    for first in (at for at, word in enumerate(said) if is_same(wanted[0], word)):
        rest = iter(enumerate(said[first : first + len(words) + _MOST_ADDED], first + 1))
        ends = [next((end for end, word in rest if is_same(one, word)), 0) for one in wanted]
        run = said[first : ends[-1]]
        is_broken_up = has_a_pause(heard, run) and not has_a_pause(saying, words)
        if all(ends) and not is_broken_up and len(key_words(run)) <= len(wanted) + _MOST_ADDED_KEY_WORDS:
            return first, ends[-1]
    return None
