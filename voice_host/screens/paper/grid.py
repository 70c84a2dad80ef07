"""Cards of one size, laid edge to edge so that one cut serves two, whatever is on them."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from voice_host.errors import InputError
from voice_host.screens.paper.sheets import GREY, Box, Sheets

MOST_PAGES = 300
_Card = TypeVar("_Card")


class Grid(NamedTuple):
    columns: int
    rows: int


def first_that_holds(
    sheets: Sheets,
    grids: Sequence[Grid],
    cards: Sequence[_Card],
    fits_in: Callable[[Box], Callable[[_Card], object]],
    longest_term: Callable[[_Card], str],
) -> Grid:
    """`fits_in` takes a cell, and gives the test of whether a card fits in it."""
    for grid in grids:
        _check_pages(len(cards), grid)
        fits = fits_in(sheets.area.cells(*grid)[0])
        overfull = next((card for card in cards if not fits(card)), None)
        if overfull is None:
            return grid
    longest = longest_term(overfull) if overfull else ""
    raise InputError(f"A card's terms do not fit on a page. Shorten '{longest}', or leave out --large.")


def _check_pages(cards: int, grid: Grid) -> None:
    pages = ceil(cards / (grid.columns * grid.rows))
    if pages > MOST_PAGES:
        raise InputError(
            f"The deck's {cards} cards would fill at least {pages} pages, and the limit is {MOST_PAGES}. "
            "Split it into smaller decks, or play without paper."
        )


def places(sheets: Sheets, grid: Grid, cards: int, bookmark: str) -> Iterator[Box]:
    """A place for each card. Pages are begun as they are needed, with their cutting lines."""
    cells = sheets.area.cells(*grid)
    for first in range(0, cards, len(cells)):
        sheets.new_page(None if first else bookmark)
        cutting_lines(sheets, sheets.area, grid)
        yield from cells[: cards - first]


def cutting_lines(sheets: Sheets, area: Box, grid: Grid) -> None:
    for x in (area.x + area.width * column / grid.columns for column in range(grid.columns + 1)):
        sheets.stroke((x, area.y), (x, area.bottom), colour=GREY, weight=0.5, dash=3)
    for y in (area.y + area.height * row / grid.rows for row in range(grid.rows + 1)):
        sheets.stroke((area.x, y), (area.right, y), colour=GREY, weight=0.5, dash=3)
