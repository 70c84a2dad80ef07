"""Abstratus's voting slips. One serves a player for a whole game: a row for each builder, a column for each round."""

from voice_host.games.abstratus.party import ROW
from voice_host.games.abstratus.pieces import LEVELS, PLAYER_COUNTS
from voice_host.language import lines
from voice_host.screens.paper.grid import Grid, places
from voice_host.screens.paper.sheets import GREY, Box, Sheets, Type

_PLAYERS = max(PLAYER_COUNTS)
_PADDING = 12
_NAME_SHARE = 0.36  # of the table's width


def draw_slips(sheets: Sheets) -> None:
    grid = Grid(1, 2) if sheets.large else Grid(2, 3)
    for cell in places(sheets, grid, _PLAYERS, lines.line("abstratus_paper.slips")):
        box, plain = cell.inset(_PADDING, _PADDING), Type(sheets.size(10))
        title = Type(24 if sheets.large else 14, bold=True)
        y = sheets.paragraph(lines.line("abstratus_paper.slip"), title, box.x, box.y, box.width) + 4
        y = sheets.paragraph(lines.line("abstratus_paper.slip_rule", words=ROW), plain, box.x, y, box.width) + 6
        _table(sheets, Box(box.x, y, box.width, box.bottom - y))


def _table(sheets: Sheets, box: Box) -> None:
    heading, names = Type(sheets.size(10), bold=True), box.width * _NAME_SHARE
    rounds = [*map(str, LEVELS), lines.phrase("abstratus_paper.tie")]
    rows = box.cells(1, 1 + _PLAYERS)
    y = box.y + (rows[0].height - heading.line_height) / 2
    sheets.write(lines.phrase("abstratus_paper.builder"), heading, box.x, y)
    columns = Box(box.x + names, box.y, box.width - names, box.height).cells(len(rounds), 1)
    for label, column in zip(rounds, columns, strict=True):
        sheets.write(label, heading, column.x + column.width / 2, y, 0.5)
        sheets.stroke((column.x, column.y), (column.x, column.bottom), colour=GREY)
    for place, row in enumerate(rows):
        sheets.stroke((row.x, row.bottom), (row.right, row.bottom), colour=GREY, weight=1 if place else 2)
