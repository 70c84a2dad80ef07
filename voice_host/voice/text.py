"""Prepares a line for a synthesiser: takes out what it would obey, and cuts it into pieces to render one by one."""

import re
import unicodedata

from voice_host.language.lines import Lines

# Piper, eSpeak and macOS obey [[commands]]; Windows obeys <tags> and \tags\.
MARKUP = "[]<>\\"
_SHORT = 22  # characters, which Piper renders in about a tenth of a second
_LONG = 60
_COMMA = re.compile(r"(?<=,)\s+")


def plain_text(text: str) -> str:
    return " ".join("".join(_harmless(character) for character in text).split())


def _harmless(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # Invisible, like a soft hyphen: the word goes on.
        return ""
    # eSpeak takes control characters for commands, and a lone surrogate cannot be encoded.
    return " " if character in MARKUP or category in ("Cc", "Cs") else character


def sentences(lines: Lines, text: str) -> list[str]:
    """Splits text. A long sentence is cut at commas, since nothing newer is rendered until a piece is finished."""
    pieces = []
    for sentence in re.split(rf"(?<=[.!?:])(?<!{lines.phrase('speech.abbreviation')})\s+", text):
        first, *clauses = _COMMA.split(sentence)
        pieces.append(first)
        for clause in clauses:
            if len(pieces[-1]) + len(clause) < _LONG:
                pieces[-1] += f" {clause}"
            else:
                pieces.append(clause)
    return pieces


def with_short_opening(lines: Lines, text: str) -> list[str]:
    """The sentences, with a long first one cut in two where a pause sounds natural, after its first few words."""
    first, *rest = sentences(lines, text)
    links = "|".join(lines.phrase("speech.linking_words").split())
    comma, link = _COMMA.search(first), re.search(rf"(?<=.{{10}})\s+(?=(?:{links})\s)", first)
    pause = comma if comma and (not link or comma.start() <= max(_SHORT, link.start())) else link
    if len(first) <= _SHORT or not pause:
        return [first, *rest]
    return [first[: pause.start()].removesuffix(",") + ",", first[pause.end() :], *rest]
