"""Turns written text into the plain words that a person would say."""

import re
import unicodedata


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("&", " and ").replace("'", ""))
    return re.findall(r"[^\W_]+", "".join(char for char in plain if not unicodedata.combining(char)))


def key(text: str) -> str:
    return "".join(words(text))
