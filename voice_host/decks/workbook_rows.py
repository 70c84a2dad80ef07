"""Finds the terms in an xlsx workbook, and cuts them into rows."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from voice_host.decks import headers, text_rows
from voice_host.decks.cells import Row, quote, row_error
from voice_host.decks.sheet_process import read_within_limits
from voice_host.decks.sheets import DATE, NO_RESULT, Sheet
from voice_host.errors import InputError

_MOST_SHEETS_NAMED = 5
_UNREADABLE = {
    DATE: "the spreadsheet has turned a cell into a date or a time. Format the column as text, and type it again.",
    NO_RESULT: "a formula has no stored result. Open the workbook in a spreadsheet and save it, or type the value.",
}


def rows(path: Path, data: bytes) -> Iterator[Row]:
    sheet = _with_terms(path, read_within_limits(path, data))
    if len({column for cells in sheet.values() for column in cells}) <= 1:
        return _single_column_rows(path, sheet)
    if header := _header(sheet):
        return _table_rows(path, sheet, header)
    raise row_error(path, min(sheet), "there are several columns, but no column is named 'term'. Add a header row.")


def _with_terms(path: Path, sheets: dict[str, Sheet]) -> Sheet:
    names = [name for name, sheet in sheets.items() if _header(sheet)] or list(sheets)
    if len(names) > 1:
        listed = ", ".join(map(quote, names[:_MOST_SHEETS_NAMED]))
        cure = "Give only one of them a column named 'term', or hide the others."
        raise InputError(f"The deck {path} has several sheets that could hold the terms: {listed}. {cure}")
    return sheets[names[0]] if names else {}


def _header(sheet: Sheet) -> int | None:
    top = islice(sheet.items(), headers.MOST_TITLE_ROWS)
    names = {number: set(map(headers.column_name, cells.values())) for number, cells in top}
    candidates = [number for number in names if "term" in names[number]]
    return max(candidates, key=lambda number: headers.known_count(names[number]), default=None)


def _single_column_rows(path: Path, sheet: Sheet) -> Iterator[Row]:
    """Read as the lines of a text file, which also suits a CSV file that was pasted in whole."""
    lines = [""] * max(sheet, default=0)
    for number, cells in sheet.items():
        (cell,) = cells.values()
        lines[number - 1] = _readable(path, number, cell)
    return text_rows.rows(path, "\n".join(lines))


def _table_rows(path: Path, sheet: Sheet, header: int) -> Iterator[Row]:
    names = ((column, headers.column_name(cell)) for column, cell in sheet[header].items())
    columns = headers.find_columns(path, header, names)
    for number, cells in sheet.items():
        if number > header and not headers.is_empty_or_comment(list(cells.values())):
            named = {name: _readable(path, number, cells.get(column, "")) for name, column in columns.items()}
            if not headers.is_header_again(named):
                yield Row(path, number, named)


def _readable(path: Path, number: int, cell: str) -> str:
    if cell in _UNREADABLE:
        raise row_error(path, number, _UNREADABLE[cell])
    return cell
