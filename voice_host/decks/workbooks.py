"""Reads the cells of a workbook's visible sheets, or the lines of a document, as the text that was typed into them.

A child process does it, and is stopped if it takes too much memory or time: a few kilobytes of workbook can ask a
spreadsheet library for gigabytes, and calamine aborts when it cannot have them.
"""

import datetime
import logging
import pickle
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from voice_host.decks.cells import MOST_ROWS, DeckFile, clean
from voice_host.limits import collector_paused, run_in_a_child

Sheet = dict[int, dict[int, str]]  # by row and column, from 1; empty cells are left out
_Rows = Iterator[tuple[int, dict[int, str]]]

MOST_MEMORY_MEGABYTES = 600
MOST_SECONDS = 120.0
MOST_UNPACKED_MEGABYTES = 250
MOST_TEXT_MEGABYTES = 50
_MOST_PARTS = 5_000
_MOST_TAGS = 12_000_000
_MOST_CELLS = 50_000_000  # with the empty ones to the left of a filled one
_LAST_ROW = 1_048_576

_XLSX = (".xlsx", ".xlsm", ".xltx")
SUFFIXES = (*_XLSX, ".xls", ".xlsb", ".ods", ".docx", ".odt")
# calamine is the faster by far, but only openpyxl copes with what these find. A false alarm costs only time.
_BEYOND_CALAMINE = (
    re.compile(rb"<(\w+:)?f[ />]"),  # a formula
    re.compile(rb"t=.e[\"']"),  # an error code
    re.compile(rb"numFmtId=.(9|10)\b"),  # a percentage
    re.compile(rb"formatCode=.(00|[^>]*%)"),  # leading zeros, or a percentage in a format of its own
    re.compile(rb" r=.([A-Z]{2,3}\d|[K-Z]\d{6}|[A-Z]?\d{7})"),  # a far cell, up to which it would fill the memory
)

# Stand-ins for what cannot be read. No cleaned cell holds a control character.
_DATE, _NO_RESULT = "\0date", "\0formula"
UNREADABLE = {
    _DATE: "the spreadsheet has turned a cell into a date or a time. Format the column as text, and type it again.",
    _NO_RESULT: "a formula has no stored result. Open the workbook in a spreadsheet and save it, or type the value.",
}
_TOO_LARGE = "is too large: it {}. Copy the terms into a new workbook."
_TOO_MANY_CELLS = _TOO_LARGE.format("has too many cells")
_TOO_MANY_ROWS = _TOO_LARGE.format(f"has more than {MOST_ROWS:,} filled rows")
_OUT_OF_MEMORY = _TOO_LARGE.format("needs more memory than there is")
_ENCRYPTED = "is encrypted. Save it without a password."

_log = logging.getLogger(__name__)


class _Refused(Exception):
    """The cause and the cure, to follow the deck's name."""


def read_within_limits(file: DeckFile) -> dict[str, Sheet]:
    try:
        return _ask_child(file.path)
    except _Refused as error:
        _log.info("A workbook was refused (%s).", ", ".join(getattr(error, "__notes__", ["over a limit"])))
        raise file.error(str(error)) from error


def _ask_child(path: Path) -> dict[str, Sheet]:
    try:
        output = run_in_a_child(answer_parent, str(path), megabytes=MOST_MEMORY_MEGABYTES, seconds=MOST_SECONDS)
    except MemoryError:
        raise _Refused(_TOO_LARGE.format(f"needs more than {MOST_MEMORY_MEGABYTES} MB of memory")) from None
    except TimeoutError:
        raise _Refused(_TOO_LARGE.format(f"takes more than {MOST_SECONDS:.0f} seconds to read")) from None
    except ChildProcessError as status:
        _log.warning("The workbook's reader ended with status %s.", status)
        raise _Refused(_OUT_OF_MEMORY) from None
    answer: dict[str, Sheet] | _Refused = pickle.loads(output)
    if isinstance(answer, _Refused):
        raise answer
    return answer


def answer_parent() -> None:
    """Runs in the child."""
    path = Path(sys.argv[1])
    answer: dict[str, Sheet] | _Refused
    try:
        answer = read_sheets(path)
    except _Refused as error:
        answer = error
    except MemoryError:
        answer = _Refused(_OUT_OF_MEMORY)
    except BaseException as error:  # a panic in calamine is not an Exception
        cure = "Save it again, or end its name with .csv if it is text."
        answer = _Refused(f"is damaged, or is no {path.suffix[1:]} file. {cure}")
        answer.add_note(type(error).__name__)  # for the log, which must not have its text: that may quote a term
    pickle.dump(answer, sys.stdout.buffer)


@collector_paused()
def read_sheets(path: Path) -> dict[str, Sheet]:
    # A password wraps any Excel workbook in a container with a stream of this name.
    if "EncryptedPackage".encode("utf-16-le") in path.read_bytes():
        raise _Refused(_ENCRYPTED)
    suffix = path.suffix.lower()
    read = {".docx": _with_python_docx, ".odt": _with_odfdo}.get(suffix, _with_calamine)
    for xml in () if suffix == ".xls" else _checked_parts(path):
        if suffix in _XLSX and any(sign.search(xml) for sign in _BEYOND_CALAMINE):
            read = _with_openpyxl
    return {name: sheet for name, rows in read(path) if (sheet := _filled(rows))}


def _checked_parts(path: Path) -> Iterator[bytes]:
    """Yields the XML, but refuses at once what would otherwise be refused when the memory or the time had run out."""
    with ZipFile(path) as archive:
        parts, tags = archive.infolist(), 0
        if any(part.flag_bits & 1 for part in parts):
            raise _Refused(_ENCRYPTED)
        if len(parts) > _MOST_PARTS:
            raise _Refused(_TOO_LARGE.format(f"has more than {_MOST_PARTS:,} parts"))
        if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * 1_000_000:
            raise _Refused(_TOO_LARGE.format(f"unpacks to more than {MOST_UNPACKED_MEGABYTES} MB"))
        for part in (part for part in parts if part.filename.endswith(".xml")):
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # a part that is really longer fails its checksum
            if b"<!ENTITY" in xml:
                raise _Refused("declares XML entities, as no spreadsheet does. Save it again as .xlsx.")
            if xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>") > MOST_ROWS:  # rows that end in a value
                raise _Refused(_TOO_MANY_ROWS)
            if (tags := tags + xml.count(b"<")) > _MOST_TAGS:
                raise _Refused(_TOO_MANY_CELLS)
            yield xml


def _with_calamine(path: Path) -> Iterator[tuple[str, _Rows]]:
    from python_calamine import CalamineError, SheetTypeEnum, SheetVisibleEnum, load_workbook

    def typed(rows: Iterable[list[Any]], first: int) -> _Rows:
        for number, row in _numbered(rows):
            yield number, {column: _typed(value) for column, value in enumerate(row, first) if value != ""}

    try:
        workbook = load_workbook(path)
        for sheet in workbook.sheets_metadata:
            is_shown = sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            if is_shown and (cells := workbook.get_sheet_by_name(sheet.name)).start:
                yield sheet.name, typed(cells.iter_rows(), cells.start[1] + 1)
    except CalamineError as error:
        if "cell limit" in str(error).lower():  # it has no class of its own
            raise _Refused(_TOO_MANY_CELLS) from error
        raise


def _with_openpyxl(path: Path) -> Iterator[tuple[str, _Rows]]:
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import EMPTY_CELL
    from openpyxl.utils.escape import unescape

    def stored_cells(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
        sheet.reset_dimensions()  # the stated ones may be wrong
        return ((number, [one for one in row if one is not EMPTY_CELL]) for number, row in _numbered(sheet.iter_rows()))

    def typed(cell: Any) -> str:
        return clean(unescape(cell.value)) if isinstance(cell.value, str) else _typed(cell.value, cell.number_format)

    def rows(sheet: Any) -> _Rows:
        """openpyxl gives either results or formulas, and a formula with no result looks like a formatted empty cell."""
        blank: set[tuple[int, int]] = set()
        for number, cells in stored_cells(sheet):
            blank.update((number, cell.column) for cell in cells if cell.value is None and cell.data_type != "str")
            yield number, {cell.column: typed(cell) for cell in cells if cell.value is not None}
        if blank:
            for number, cells in stored_cells(load_workbook(path, read_only=True)[sheet.title]):
                formulas = [cell.column for cell in cells if cell.data_type == "f"]
                yield number, {column: _NO_RESULT for column in formulas if (number, column) in blank}

    for sheet in load_workbook(path, read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, rows(sheet)


def _with_python_docx(path: Path) -> Iterator[tuple[str, _Rows]]:
    from docx import Document
    from docx.table import Table

    rows: list[list[str]] = []
    for block in Document(str(path)).iter_inner_content():
        if isinstance(block, Table):
            rows += ([cell.text for cell in row.cells] for row in block.rows)
        else:
            style = str(block.style and block.style.name)
            rows += _lines(
                block.text, "## " if style.startswith(("Head", "Title")) else "- " * style.startswith("List")
            )
    yield "", _cells(rows)


def _with_odfdo(path: Path) -> Iterator[tuple[str, _Rows]]:
    from odfdo import Document

    rows: list[list[str]] = []
    for block in Document(path).body.get_elements(
        ".//table:table-row | (.//text:p | .//text:h)[not(ancestor::table:table)]"
    ):
        if block.tag == "table:table-row":
            rows.append([cell.inner_text for cell in block.children])
        else:
            is_a_heading = block.tag == "text:h" or block.get_attribute("text:style-name") == "Title"
            rows += _lines(block.inner_text, "## " * is_a_heading)
    yield "", _cells(rows)


def _lines(paragraph: str, marker: str) -> list[list[str]]:
    return [(line and marker + line).strip().split("\t") for line in paragraph.splitlines() or [""]]


def _cells(rows: list[list[str]]) -> _Rows:
    return ((number, dict(enumerate(map(clean, row), 1))) for number, row in _numbered(rows))


def _numbered(rows: Iterable[list[Any]]) -> Iterator[tuple[int, list[Any]]]:
    cells = 0
    for number, row in enumerate(rows, 1):
        if number > _LAST_ROW or (cells := cells + len(row)) > _MOST_CELLS:
            raise _Refused(_TOO_MANY_CELLS)
        if row:
            yield number, row


def _filled(rows: _Rows) -> Sheet:
    """Gathers the cells that hold something. A row may come twice, with other cells."""
    sheet: Sheet = {}
    characters = 0
    for number, cells in rows:
        if filled := {column: text for column, text in cells.items() if text}:
            sheet[number] = dict(sorted((sheet[number] | filled).items())) if number in sheet else filled
            characters += sum(map(len, filled.values()))  # one shared string may stand in any number of cells
        if len(sheet) > MOST_ROWS:
            raise _Refused(_TOO_MANY_ROWS)
        if characters > MOST_TEXT_MEGABYTES * 1_000_000:
            raise _Refused(_TOO_LARGE.format(f"holds more than {MOST_TEXT_MEGABYTES} MB of text"))
    return dict(sorted(sheet.items()))


def _typed(value: str | float | datetime.date | datetime.time | datetime.timedelta, number_format: str = "") -> str:
    """Gives a value as it was typed: "50%" and "007" are stored as 0.5 and 7."""
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return _DATE
    if number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    digits = f"{value:.15g}"
    return digits.zfill(len(number_format)) if re.fullmatch("0{2,20}", number_format) else digits
