"""Abstratus's word cards. All of a deck's cards have one size: the smallest that holds each of them."""

from collections.abc import Sequence

from voice_host.decks.abstratus import contents_of
from voice_host.decks.numbers import number_of
from voice_host.games.abstratus.pieces import Word
from voice_host.language import lines
from voice_host.screens.paper.grid import Grid, first_that_holds, places
from voice_host.screens.paper.sheets import LARGE_PRINT, Box, Sheets, Type

_GRIDS = (Grid(3, 6), Grid(2, 4), Grid(1, 3))
_SIZES = (20, 16, 13, 10)
_LARGE_SIZES = (32, 26, 22, LARGE_PRINT)
_PADDING = 10


def draw_word_cards(sheets: Sheets, words: Sequence[Word]) -> None:
    grid = first_that_holds(
        sheets,
        _GRIDS[1:] if sheets.large else _GRIDS,
        words,
        lambda cell: lambda word: _setting(sheets, word, cell) is not None,
        lambda word: word.text,
    )
    contents = contents_of(words)
    by_pile = sorted(range(len(words)), key=lambda index: (words[index].level is None, words[index].level))
    for index, cell in zip(by_pile, places(sheets, grid, len(words), lines.line("paper.cards")), strict=True):
        _card(sheets, words[index], number_of(contents, index), cell)


def _card(sheets: Sheets, word: Word, number: str, cell: Box) -> None:
    box, room, middle = cell.inset(_PADDING, _PADDING), _room(sheets, cell), cell.x + cell.width / 2
    heading, pile = Type(sheets.size(12), bold=True), Type(sheets.size(10))
    sheets.write(lines.phrase("paper.card", number=number), heading, box.x, box.y)
    if word.level:
        sheets.write(lines.phrase("abstratus_paper.pile", level=word.level), Type(heading.size), box.right, box.y, 1)
    sheets.stroke((box.x, room.y), (box.right, room.y))
    setting = _setting(sheets, word, cell)
    assert setting
    style, text = setting
    top = room.y + (room.height - len(text) * style.line_height) / 2
    for place, line in enumerate(text):
        sheets.write(line, style, middle, top + place * style.line_height, 0.5)
    sheets.write(lines.phrase(f"piles.{word.level or 'any'}"), pile, middle, box.bottom - pile.line_height, 0.5)


def _room(sheets: Sheets, cell: Box) -> Box:
    """What is left for the word, between the card's number and the pile's name."""
    return cell.inset(_PADDING, _PADDING + Type(sheets.size(12)).line_height + 3)


def _setting(sheets: Sheets, word: Word, cell: Box) -> tuple[Type, list[str]] | None:
    """The largest type that fits. A word is broken in the middle only in the smallest."""
    text, room = sheets.printable(word.text), _room(sheets, cell)
    sizes = _LARGE_SIZES if sheets.large else _SIZES
    for style in (Type(size, bold=True) for size in sizes):
        wrapped = sheets.wrap(text, style, room.width)
        if len(wrapped) * style.line_height <= room.height and (" ".join(wrapped) == text or style.size == sizes[-1]):
            return style, wrapped
    return None
