"""Puts the host's meanings into words, from the line files."""

import re
from collections.abc import Iterable

from voice_host.language import data


def wordings(key: str, **fields: object) -> list[str]:
    """Every way of saying a line. Keys are "section.line"; fields are inserted as plain text."""
    return [_sentence_case(template.format(**fields)) for template in templates(key)]


def line(key: str, **fields: object) -> str:
    return wordings(key, **fields)[0]


def phrase(key: str, **fields: object) -> str:
    """A piece of a sentence, left in lower case."""
    return templates(key)[0].format(**fields)


def has(key: str) -> bool:
    section, name = key.split(".")
    return name in data.load("lines").get(section, {})


def listing(items: Iterable[object], joiner: str = "and") -> str:
    *leading, last = [str(item) for item in items] or [""]
    return phrase(f"words.{joiner}", leading=", ".join(leading), last=last) if leading else last


def counted(count: int, unit: str) -> str:
    return phrase(f"units.{unit}" if count == 1 else f"units.{unit}s", count=count)


def for_the_ear(text: str) -> str:
    """A voice would read a network address as a decimal number and a time."""

    def spelled_out(address: re.Match[str]) -> str:
        return address[0].replace(".", f" {phrase('words.dot')} ").replace(":", f", {phrase('words.colon')} ")

    return re.sub(r"\d+(?:\.\d+){3}(?::\d+)?", spelled_out, text)


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return counted(round(seconds), "second") if minutes < 2 or rest else counted(minutes, "minute")


def styled(key: str, styles: Iterable[str]) -> str:
    """A line may have other wordings for a style of play, under "line/style". The first style that has any wins."""
    return next((f"{key}/{style}" for style in styles if has(f"{key}/{style}")), key)


def team(name: str) -> str:
    """A plural name takes an article: "the Foxes", but "Team Red"."""
    return phrase("words.team", name=name) if re.match(phrase("words.plural_name"), name) else name


def templates(key: str) -> list[str]:
    section, name = key.split(".")
    found = data.load("lines")[section][name]
    return [found] if isinstance(found, str) else list(found)


def _sentence_case(text: str) -> str:
    return re.sub(r"(^|[.!?] )(\w)", lambda start: start[1] + start[2].upper(), text)
