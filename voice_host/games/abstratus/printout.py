"""Abstratus on paper: voting slips, each good for a whole game, and word cards, all of the least size that fits."""

from collections.abc import Sequence

from voice_host.games.abstratus.deck import contents_of
from voice_host.games.abstratus.rules.party import ROW
from voice_host.games.abstratus.rules.pieces import LEVELS, PLAYER_COUNTS, Word
from voice_host.host.card_numbers import number_of
from voice_host.screens.paper.grid import Grid, first_that_holds, places
from voice_host.screens.paper.sheets import GREY, LARGE_PRINT, Box, Sheets, TextStyle

_PLAYERS = max(PLAYER_COUNTS)
_SLIP_PADDING = 12
_NAME_SHARE = 0.36  # of the table's width


def draw_slips(sheets: Sheets) -> None:
    grid = Grid(1, 2) if sheets.large else Grid(2, 3)
    for cell in places(sheets, grid, _PLAYERS, sheets.lines.line("abstratus_paper.slips")):
        box, plain = cell.inset(_SLIP_PADDING, _SLIP_PADDING), TextStyle(sheets.size(10))
        title = TextStyle(24 if sheets.large else 14, bold=True)
        y = sheets.paragraph(sheets.lines.line("abstratus_paper.slip"), title, box.x, box.y, box.width) + 4
        y = sheets.paragraph(sheets.lines.line("abstratus_paper.slip_rule", words=ROW), plain, box.x, y, box.width) + 6
        _table(sheets, Box(box.x, y, box.width, box.bottom - y))


def _table(sheets: Sheets, box: Box) -> None:
    heading, names = TextStyle(sheets.size(10), bold=True), box.width * _NAME_SHARE
    rounds = [*map(str, LEVELS), sheets.lines.phrase("abstratus_paper.tie")]
    rows = box.cells(1, 1 + _PLAYERS)
    y = box.y + (rows[0].height - heading.line_height) / 2
    sheets.write(sheets.lines.phrase("abstratus_paper.builder"), heading, box.x, y)
    columns = Box(box.x + names, box.y, box.width - names, box.height).cells(len(rounds), 1)
    for label, column in zip(rounds, columns, strict=True):
        sheets.write(label, heading, column.x + column.width / 2, y, 0.5)
        sheets.stroke((column.x, column.y), (column.x, column.bottom), colour=GREY)
    for place, row in enumerate(rows):
        sheets.stroke((row.x, row.bottom), (row.right, row.bottom), colour=GREY, weight=1 if place else 2)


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
    for index, cell in zip(by_pile, places(sheets, grid, len(words), sheets.lines.line("paper.cards")), strict=True):
        _card(sheets, words[index], number_of(contents, index), cell)


def _card(sheets: Sheets, word: Word, number: str, cell: Box) -> None:
    box, room, middle = cell.inset(_PADDING, _PADDING), _room(sheets, cell), cell.x + cell.width / 2
    heading, pile = TextStyle(sheets.size(12), bold=True), TextStyle(sheets.size(10))
    sheets.write(sheets.lines.phrase("paper.card", number=number), heading, box.x, box.y)
    if word.level:
        sheets.write(
            sheets.lines.phrase("abstratus_paper.pile", level=word.level), TextStyle(heading.size), box.right, box.y, 1
        )
    sheets.stroke((box.x, room.y), (box.right, room.y))
    setting = _setting(sheets, word, cell)
    assert setting
    style, text = setting
    top = room.y + (room.height - len(text) * style.line_height) / 2
    for place, line in enumerate(text):
        sheets.write(line, style, middle, top + place * style.line_height, 0.5)
    sheets.write(sheets.lines.phrase(f"piles.{word.level or 'any'}"), pile, middle, box.bottom - pile.line_height, 0.5)


def _room(sheets: Sheets, cell: Box) -> Box:
    """What is left for the word, between the card's number and the pile's name."""
    return cell.inset(_PADDING, _PADDING + TextStyle(sheets.size(12)).line_height + 3)


def _setting(sheets: Sheets, word: Word, cell: Box) -> tuple[TextStyle, list[str]] | None:
    """The largest type that fits. A word is broken in the middle only in the smallest."""
    text, room = sheets.printable(word.text), _room(sheets, cell)
    sizes = _LARGE_SIZES if sheets.large else _SIZES
    for style in (TextStyle(size, bold=True) for size in sizes):
        wrapped = sheets.wrap(text, style, room.width)
        if len(wrapped) * style.line_height <= room.height and (" ".join(wrapped) == text or style.size == sizes[-1]):
            return style, wrapped
    return None
