"""Activity's cards. All of a deck's cards have one size: the smallest that holds each of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from voice_host.games.activity.deck import contents_of
from voice_host.games.activity.rules.pieces import Card, Task
from voice_host.host.card_numbers import number_of
from voice_host.screens.paper.grid import Grid, first_that_holds, places
from voice_host.screens.paper.sheets import BLACK, INKS, LARGE_PRINT, RED, Box, Sheets, TextStyle, tint

_GRIDS = (Grid(3, 3), Grid(2, 2), Grid(1, 2), Grid(1, 1))
# From the roomiest to the tightest.
_TERMS = (TextStyle(11, bold=True), TextStyle(9.5, bold=True), TextStyle(8.5))
_LARGE_TERMS = (TextStyle(22, bold=True), TextStyle(LARGE_PRINT, bold=True), TextStyle(LARGE_PRINT))
_PADDING = 9
_LEAST_GAP = 4
Setting = tuple[TextStyle, list[str]]  # a term's type and its lines


def draw_cards(sheets: Sheets, cards: Sequence[Card], colours: Sequence[str]) -> None:
    grid = first_that_holds(
        sheets,
        _GRIDS[2:] if sheets.large else _GRIDS,
        cards,
        lambda cell: _Face(sheets, colours, cell).settings,
        lambda card: max((task.term.text for task in card.tasks), key=len),
    )
    face = _Face(sheets, colours, sheets.area.cells(*grid)[0])
    contents = contents_of(cards)
    by_pile = sorted(range(len(cards)), key=lambda index: cards[index].value)
    for index, box in zip(by_pile, places(sheets, grid, len(cards), sheets.lines.line("paper.cards")), strict=True):
        face.draw(cards[index], number_of(contents, index), box)


class _Face:
    def __init__(self, sheets: Sheets, colours: Sequence[str], cell: Box) -> None:
        self._sheets, self._colours = sheets, colours
        self._heading = TextStyle(26 if sheets.large else 14, bold=True)
        self._label = TextStyle(sheets.size(7.5))
        self._term_types = _LARGE_TERMS if sheets.large else _TERMS
        self._badge = 30 if sheets.large else 17
        self._indent = self._badge * 1.35
        self._heading_height = self._heading.line_height + 5
        inside = cell.inset(_PADDING, _PADDING)
        self._width, self._height = inside.width - self._indent - 2, inside.height - self._heading_height
        self._set = cache(self._set_term)

    def settings(self, card: Card) -> list[Setting]:
        """The six terms as large as they can be together, or nothing if they do not fit."""
        for tightness in range(len(self._term_types)):
            settings = [self._set(task.term.text, tightness) for task in card.tasks]
            if self._gap(settings) >= _LEAST_GAP:
                return settings
        return []

    def draw(self, card: Card, number: str, cell: Box) -> None:
        sheets, box, settings = self._sheets, cell.inset(_PADDING, _PADDING), self.settings(card)
        sheets.write(sheets.lines.phrase("paper.card", number=number), self._heading, box.x, box.y)
        value = TextStyle(sheets.size(9), bold=True)
        level = box.y + 0.94 * (self._heading.size - value.size)
        sheets.write(sheets.lines.phrase("activity_paper.value", value=card.value), value, box.right, level, 1)
        y, gap = box.y + self._heading_height, self._gap(settings)
        sheets.stroke((box.x, y - 2), (box.right, y - 2))
        for slot, (task, setting) in enumerate(zip(card.tasks, settings, strict=True)):
            row = Box(box.x, y + gap * 0.75, box.width, self._height_of(setting))
            self._row(slot, task, setting, row)
            if task.red:
                sheets.frame(row.inset(-3, -min(gap / 2, 3)), RED, 1.2, 4)
            y += row.height + gap

    def _row(self, slot: int, task: Task, setting: Setting, row: Box) -> None:
        sheets, colour, (style, text) = self._sheets, self._colours[slot], setting
        badge = Box(row.x, row.y + (row.height - self._badge) / 2, self._badge, self._badge)
        sheets.frame(badge, INKS[colour], 1.4, self._badge / 4, tint(INKS[colour]))
        digit, left = TextStyle(sheets.size(10), bold=True), row.x + self._indent
        sheets.write(str(slot + 1), digit, badge.x + badge.width / 2, row.y + (row.height - digit.line_height) / 2, 0.5)
        mode = sheets.lines.phrase(f"activity_paper.{task.mode}")
        sheets.write(sheets.lines.phrase("activity_paper.slot", colour=colour, mode=mode), self._label, left, row.y)
        if task.red:
            mark = replace(self._label, bold=True, colour=RED)
            sheets.write(sheets.lines.phrase("activity_paper.open"), mark, row.right - 1, row.y, 1)
        style = replace(style, colour=RED if task.red else BLACK)
        for place, line in enumerate(text):
            sheets.write(line, style, left, row.y + self._label.line_height + place * style.line_height)

    def _set_term(self, term: str, tightness: int) -> Setting:
        """On one line if smaller type allows it, and wrapped otherwise."""
        text = self._sheets.printable(term)
        styles = self._term_types[tightness : tightness + 2]
        style = next((one for one in styles if self._sheets.width_of(text, one) <= self._width), styles[0])
        return style, self._sheets.wrap(text, style, self._width)

    def _height_of(self, setting: Setting) -> float:
        style, text = setting
        return self._label.line_height + len(text) * style.line_height

    def _gap(self, settings: Sequence[Setting]) -> float:
        return (self._height - sum(map(self._height_of, settings))) / len(settings)
