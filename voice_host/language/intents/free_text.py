"""Reads what no sentence template can list: a run of digits, a ballot, and a word that the host has never heard."""

import re

from voice_host.language import data
from voice_host.language.intents import names


def digits(text: str) -> str:
    tree = data.load("sentences")
    pieces = re.findall(r"[0-9]+|[^\W\d]+", text.lower())
    found = "".join(str(tree["digits"].get(piece, piece)) for piece in pieces if piece not in tree["around_digits"])
    return found if found.isdecimal() else ""


def ballot(text: str, known: tuple[str, ...]) -> tuple[str, tuple[str, ...]] | None:
    """The digits of "Ann votes 3 1 5", and the voter if one is named."""
    found = re.fullmatch(data.load("sentences")["ballot"], text.strip(), re.IGNORECASE)
    if not found or not (places := digits(found["places"])):
        return None
    voter = names.aliases(known).get(names.spoken(found["voter"] or ""))
    return (places, (voter,) if voter else ()) if voter or not found["voter"] else None


def dictated(text: str) -> tuple[str, str] | None:
    """The command, and the words that follow it just as they were written."""
    for command, pattern in data.load("sentences")["dictated"].items():
        if (found := re.search(pattern, text, re.IGNORECASE)) and (value := found["value"].strip(" .,:!?'\"")):
            return command, " ".join(value.split())
    return None
