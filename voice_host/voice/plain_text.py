"""Keeps a team's name, or any other text, from being read as an instruction to the synthesiser."""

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
