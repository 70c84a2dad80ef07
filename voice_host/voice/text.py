"""Prepares a line for a synthesiser: takes out what it would obey, and cuts it into pieces to render one by one."""

import re
import unicodedata

# Piper, eSpeak and macOS obey [[commands]]; Windows obeys <tags> and \tags\.
MARKUP = "[]<>\\"


def plain_text(text: str) -> str:
    return " ".join("".join(_harmless(character) for character in text).split())


def _harmless(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # Invisible, like a soft hyphen: the word goes on.
        return ""
    # eSpeak takes control characters for commands, and a lone surrogate cannot be encoded.
    return " " if character in MARKUP or category in ("Cc", "Cs") else character


_SENTENCE_END = re.compile(r"(?<=[.!?:])(?<!\b[A-Z][a-z]\.)\s+")
_SHORT = 22  # characters, which Piper renders in about a tenth of a second
_LONG = 60
_COMMA = re.compile(r"(?<=,)\s+")
# A speaker may draw breath before one of these, but not within the first few words.
_LINK = re.compile(r"(?<=.{10})\s+(?=(?:and|as|at|for|from|if|in|is|on|or|so|to|when|whether|with|would)\s)")


def sentences(text: str) -> list[str]:
    """A long one is cut at commas, since nothing newer can be rendered until the piece in hand is finished."""
    pieces = []
    for sentence in _SENTENCE_END.split(text):
        first, *clauses = _COMMA.split(sentence)
        pieces.append(first)
        for clause in clauses:
            if len(pieces[-1]) + len(clause) < _LONG:
                pieces[-1] += f" {clause}"
            else:
                pieces.append(clause)
    return pieces


def with_short_opening(text: str) -> list[str]:
    """The sentences, with a long first one cut in two where a pause sounds natural."""
    first, *rest = sentences(text)
    comma, link = _COMMA.search(first), _LINK.search(first)
    pause = comma if comma and (not link or comma.start() <= max(_SHORT, link.start())) else link
    if len(first) <= _SHORT or not pause:
        return [first, *rest]
    return [first[: pause.start()].removesuffix(",") + ",", first[pause.end() :], *rest]
