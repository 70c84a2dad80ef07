"""Tells a table from a plain list in a text, and cuts either into rows."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from voice_host.decks import headers
from voice_host.decks.cells import MODES, Row, clean, quote, row_error
from voice_host.errors import InputError

_DELIMITERS = ",;\t|"
_LONGEST_HEADER = 10_000
_MOST_COMMAS_IN_A_TERM = 3
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_BULLET = re.compile(r"(?:[-*•]|[0-9]+[.)]) ")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')

Line = tuple[int, str]  # its number, from 1, and its text


@dataclass(frozen=True)
class _Header:
    number: int
    delimiter: str
    names: list[str]


def rows(path: Path, text: str) -> Iterator[Row]:
    lines = text.split("\n")
    filled = [(number, line) for number, line in enumerate(lines, start=1) if _has_content(line)]
    delimiters = _DELIMITERS
    if filled and (declared := _SEPARATOR_LINE.fullmatch(filled[0][1])):
        delimiters = declared[1].strip('" ') + delimiters
        del filled[0]
    top = filled[: headers.MOST_TITLE_ROWS]
    if header := _table_header(top, delimiters):
        return _table_rows(path, lines, header)
    return _list_rows(path, filled[_list_start(path, top) :])


def _has_content(line: str) -> bool:
    """False for a comment, and for a spreadsheet's empty row."""
    return line[:1].isalnum() or (bool(clean(line).strip(',;" ')) and not line.startswith("# "))


def _table_header(top: list[Line], delimiters: str) -> _Header | None:
    candidates = (_Header(number, mark, _names(line, mark)) for number, line in top for mark in delimiters)
    found = [header for header in candidates if "term" in header.names and len(header.names) > 1]
    return max(found, key=lambda header: headers.known_count(header.names), default=None)


def _names(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True))
    return [headers.column_name(cell) for cell in cells]


def _table_rows(path: Path, lines: list[str], header: _Header) -> Iterator[Row]:
    columns = headers.find_columns(path, header.number, enumerate(header.names))
    for number, record in _records(path, lines, header):
        cells = [clean(cell) for cell in record]
        if headers.is_empty_or_comment(cells):
            continue
        if any(cells[len(header.names) :]):
            problem = f"{quote(header.delimiter.join(cells))} has more cells than the header."
            raise row_error(path, number, f"{problem} Put double quotes round a cell that holds {header.delimiter!r}.")
        named = {name: cells[index] if index < len(cells) else "" for name, index in columns.items()}
        if not headers.is_header_again(named):
            _refuse_other_delimiter(path, number, cells, header)
            yield Row(path, number, named)


def _records(path: Path, lines: list[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    padding = re.compile(f'" +(?={re.escape(header.delimiter)}|$)')
    body = ((padding.sub('"', line) if '"' in line else line) + "\n" for line in lines[header.number :])
    number = header.number + 1
    try:
        for record in csv.reader(body, delimiter=header.delimiter, skipinitialspace=True, strict=True):
            yield number, record
            number += 1
    except csv.Error:
        cure = 'Close the quote, and write a quote inside a quoted cell as "".'
        raise row_error(path, number, f"a double quote is out of place, or a cell is far too long. {cure}") from None


def _refuse_other_delimiter(path: Path, number: int, cells: list[str], header: _Header) -> None:
    if not any(cells[1:]) and header.names[0] == "term" and _holds_settings(cells[0]):
        problem = f"{quote(cells[0])} is not split as the header is. Put {header.delimiter!r} between its cells."
        raise row_error(path, number, problem)


def _list_start(path: Path, top: list[Line]) -> int:
    """How many lines a list's "term" heading takes up, with any title above it."""
    for index, (number, line) in enumerate(top):
        if _names(line, ",") != ["term"]:
            continue
        if index == 0 or top[index - 1][0] < number - 1:
            return index + 1
        cure = "Put an empty line above a heading; if it is a term, add a first line that says term."
        raise row_error(path, number, f"{quote(line)} could be a term, or a heading under a title. {cure}")
    return 0


def _list_rows(path: Path, lines: list[Line]) -> Iterator[Row]:
    _refuse_other_layouts(path, lines)
    terms = [(number, _unquoted(clean(line).rstrip(",; "))) for number, line in lines]
    is_bulleted = all(_BULLET.match(term) for _, term in terms)
    for number, term in terms:
        yield Row(path, number, {"term": term.partition(" ")[2] if is_bulleted else term})


def _unquoted(term: str) -> str:
    quoted = _QUOTED.fullmatch(term)
    return quoted[1].replace('""', '"').strip() if quoted else term


def _refuse_other_layouts(path: Path, lines: list[Line]) -> None:
    """Read as a list, any of these would give nonsense terms without a word of warning."""
    if not lines:
        return
    number, first = lines[0]
    if first.lstrip().startswith(("{", "[", "<")) and lines[-1][1].rstrip().endswith(("}", "]", ">")):
        raise InputError(f"The deck {path} looks like JSON or markup. Save it as CSV, or with one term a line.")
    if len(lines) == 1 and sum(map(first.count, ",;")) > _MOST_COMMAS_IN_A_TERM and not _QUOTED.fullmatch(first):
        raise row_error(path, number, f"{quote(first)} could be one term or many. Put each on a line of its own.")
    in_columns = [line for line in lines if _has_columns(line[1])]
    if len(in_columns) > len(lines) / 2:
        number, line = in_columns[0]
        cure = "Name the column of terms 'term' in a first row; or, in a list, put double quotes round such a term."
        raise row_error(path, number, f"{quote(line)} looks like a table's row, but no column is named 'term'. {cure}")


def _has_columns(line: str) -> bool:
    """In prose, a space follows a comma; "1,000" is a number."""
    line = line.strip().rstrip(",;")
    if _QUOTED.fullmatch(line):
        return False
    return _holds_settings(line) or bool(re.search(r"[\t|]|[,;](?! |[0-9]{3})", line))


def _holds_settings(text: str) -> bool:
    cells = [cell.strip().casefold() for cell in re.split("[,;]", text)]
    has_value = not cells[0].isdigit() and any(cell in ("3", "4", "5") for cell in cells[1:])
    return has_value or (len(cells) > 1 and any(cell in MODES for cell in cells))
