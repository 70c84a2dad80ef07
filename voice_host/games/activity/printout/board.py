"""Activity's track, which winds down the page, and its pieces."""

from voice_host.games.activity.rules.pieces import FINISH, SLOT_MODES, START, TEAM_COUNTS, Board
from voice_host.screens.paper.grid import Grid, cutting_lines
from voice_host.screens.paper.sheets import BLACK, INKS, Box, Sheets, TextStyle, tint

_COLUMNS = 5
_GAP = 6  # on each side of a space, which leaves room for an arrow


def draw_board(sheets: Sheets, board: Board) -> None:
    rows = 5 if sheets.large else 10
    cells = sheets.area.cells(_COLUMNS, rows)
    for space in range(START, FINISH + 1):
        row, step = divmod(space, _COLUMNS)
        if space % len(cells) == 0:
            sheets.new_page(sheets.lines.line("paper.board") if space == START else None)
        onward = -1 if row % 2 else 1
        cell = cells[row % rows * _COLUMNS + range(_COLUMNS)[::onward][step]]
        _space(sheets, board, space, cell.inset(_GAP, _GAP))
        if space < FINISH:
            _arrow(sheets, cell, *((0, 1) if step == _COLUMNS - 1 else (onward, 0)))


def draw_pieces(sheets: Sheets) -> None:
    """At the foot of the open page: strips that stand when folded in the middle."""
    count, area = max(TEAM_COUNTS), sheets.area
    strip = Box(area.x + (area.width - 56 * count) / 2, area.bottom - 100, 56 * count, 100)
    caption = TextStyle(sheets.size(11))
    sheets.write(sheets.lines.line("activity_paper.pieces"), caption, strip.x + strip.width / 2, strip.y - 26, 0.5)
    cutting_lines(sheets, strip, Grid(count, 1))
    for cell, sign in zip(strip.cells(count, 2), sheets.lines.wordings("activity_paper.signs") * 2, strict=True):
        sheets.frame(cell.inset(5, 4), BLACK, 1, 6)
        sheets.write(sign, TextStyle(26), cell.x + cell.width / 2, cell.y + 8, 0.5)


def _space(sheets: Sheets, board: Board, space: int, box: Box) -> None:
    slot, middle = board.slot_at(space), box.x + box.width / 2
    if slot is None:
        sheets.frame(box, BLACK, 3, 9)
        name = sheets.lines.phrase("activity_paper.start" if space == START else "activity_paper.finish")
        sheets.write(name, TextStyle(20, bold=True), middle, box.y + box.height / 2 - 12, 0.5)
        return
    colour = board.colours[slot]
    sheets.frame(box, INKS[colour], 2, 9)
    number = TextStyle(30 if sheets.large else 16, bold=True)
    words = [
        (colour, TextStyle(sheets.size(10))),
        (sheets.lines.phrase(f"activity_paper.{SLOT_MODES[slot]}"), TextStyle(sheets.size(13), bold=True)),
    ]
    badge = Box(box.x, box.y, box.width, number.line_height + (14 if sheets.large else 5))
    sheets.frame(badge, INKS[colour], 2, 9, tint(INKS[colour]))
    sheets.write(str(space), number, middle, badge.y + (badge.height - number.line_height) / 2, 0.5)
    y = (badge.bottom + box.bottom - sum(style.line_height for _, style in words)) / 2
    for text, style in words:
        sheets.write(text, style, middle, y, 0.5)
        y += style.line_height


def _arrow(sheets: Sheets, cell: Box, across: int, down: int) -> None:
    """On the edge of the cell that leads to the next one."""
    x, y = cell.x + cell.width * (1 + across) / 2, cell.y + cell.height * (1 + down) / 2
    ends = [(x - 2.5 * across + side * down, y - 2.5 * down + side * across) for side in (-6, 6)]
    sheets.stroke(ends[0], (x + 2 * across, y + 2 * down), ends[1], weight=1.8)
