"""Reads a printout as a table would: from its pages alone."""

import re
import shutil
import subprocess
from typing import NamedTuple

import pytest

_ROW = re.compile(r"^([1-6])\s(\w+) · (\w+)(\sopen round)?\n(.*?)(?=^[1-6]\s\w+ · |\Z)", re.M | re.S)


class Row(NamedTuple):
    number: int
    colour: str
    mode: str
    open: bool
    term: str


class PrintedCard(NamedTuple):
    number: str
    value: int
    rows: list[Row]


class WordCard(NamedTuple):
    number: str
    level: int | None
    word: str
    pile: str


def text_of(pdf, form="-raw"):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from Poppler")
    return subprocess.check_output(["pdftotext", form, "-enc", "UTF-8", pdf, "-"], encoding="utf-8").replace("\f", "\n")


def cards_in(pdf):
    _, *parts = re.split(r"Card (\d+)\s(\d) points\n", text_of(pdf))
    return [
        PrintedCard(number, int(value), [_row(*found) for found in _ROW.findall(rows)])
        for number, value, rows in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]


def word_cards_in(pdf):
    cards = []
    for card in re.split(r"^Card (?=\d)", text_of(pdf), flags=re.M)[1:]:
        number, level, word, pile = re.fullmatch(r"(\d+)(?:\sPile (\d))?\n(.*)\n(.*?)", card.strip(), re.S).groups()
        cards.append(WordCard(number, level and int(level), " ".join(word.split()), pile))
    return cards


def board_in(pdf):
    """The colour and mode of each space."""
    track = re.search(r"^Start$(.*)^Finish$", text_of(pdf), re.M | re.S)[1]
    return {int(space): (colour, mode) for space, colour, mode in re.findall(r"(\d+)\s+(\w+)\s+(\w+)", track)}


def _row(number, colour, mode, mark, term):
    return Row(int(number), colour, mode, bool(mark), " ".join(term.split()))
