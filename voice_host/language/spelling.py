"""Spells a term out, for a listener who did not catch it."""

import unicodedata

from voice_host.language import lines

_MARKS = {"-": "hyphen", "'": "apostrophe", "\u2019": "apostrophe", "&": "ampersand"}


def spelled(term: str, *, with_examples: bool = False) -> str:
    """Each letter is a sentence, which a voice says slowly and by its name: "ox" is "O. X.".

    `with_examples` adds a word to the letters that sound like others: "O for Orange. X.".
    """
    words = [
        " ".join(f"{_name(each, with_examples)}." for each in word if each.isalnum() or each in _MARKS)
        for word in unicodedata.normalize("NFC", term).split()
    ]
    return f" {lines.line('spelling.next_word')} ".join(filter(None, words))


def _name(character: str, with_example: bool) -> str:
    if character in _MARKS:
        return lines.line(f"spelling.{_MARKS[character]}")
    letter = character.upper()
    key = f"letter_examples.{letter}"
    return lines.line(key) if with_example and lines.has(key) else letter
