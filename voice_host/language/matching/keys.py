"""Keys by which very many texts can be compared at once: two are one answer if they share a key."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import islice, product

from voice_host.language.matching.phrases import Analyser

_MOST_KEYS = 16  # of one text; the usual readings come first
# A long number is compared by its digits, since spelling each one out would take most of the time.
_LONG_NUMBER = re.compile("([0-9]{5,})")

Choices = tuple[tuple[str, ...], ...]  # for each word, what it may stand for


def key_maker(analyser: Analyser) -> Callable[[str], list[str]]:
    """It keeps what it has learnt of each word for as long as it lasts."""
    return partial(_keys, analyser, cache(partial(_choices, analyser)))


def _keys(analyser: Analyser, choices: Callable[[str], Choices], text: str) -> list[str]:
    pieces = _LONG_NUMBER.sub(r" \1 ", text).split()[analyser.normaliser.starts_with_article(text) :]
    words = [word for piece in pieces for word in choices(piece)]
    return [key or text for key in map("".join, islice(product(*words), _MOST_KEYS))]


def _choices(analyser: Analyser, piece: str) -> Choices:
    tokens, forms_of = analyser.normaliser.tokens, analyser.forms.forms_of
    if _LONG_NUMBER.fullmatch(piece):
        return ((piece,),)
    words = [(piece.lower(),)] if piece.isascii() and piece.isalpha() else [one.readings for one in tokens(piece)]
    return tuple(
        tuple(form.replace(" ", "") for one in readings for form in ((one,) if " " in one else forms_of(one)))
        for readings in words
    )
