"""The cells of a workbook's visible sheets, as text.

openpyxl reads the workbook's structure and number formats. The cells are streamed here, because its own reader keeps
something of every empty row, and shows a formula that has no stored result as an empty cell.
"""

import re
from functools import lru_cache
from typing import Any

from openpyxl.packaging.manifest import Manifest
from openpyxl.reader.workbook import WorkbookParser
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape
from openpyxl.xml import constants
from openpyxl.xml.functions import fromstring

from voice_host.decks.archives import MOST_TEXT_MEGABYTES, Archive
from voice_host.decks.cells import MOST_ROWS, clean

Sheet = dict[int, dict[int, str]]  # by row and column, from 1; empty cells are left out

# Stand-ins for what cannot be read. No cleaned cell holds a control character.
DATE, NO_RESULT = "\0date", "\0formula"

_LAST_ROW = 1_048_576
_WORKBOOK_TYPES = (constants.XLSX, constants.XLSM, constants.XLTX, constants.XLTM)
_is_date = lru_cache(maxsize=256)(is_date_format)


def read_sheets(archive: Archive) -> dict[str, Sheet]:
    manifest = Manifest.from_tree(_tree(archive, constants.ARC_CONTENT_TYPES))
    parts = {part.ContentType: part.PartName[1:] for part in manifest.Override} if manifest else {}
    index = next((parts[kind] for kind in _WORKBOOK_TYPES if kind in parts), constants.ARC_WORKBOOK)
    workbook = WorkbookParser(archive, index, keep_links=False)
    workbook.parse()
    reader = _CellReader(archive, _number_formats(archive))
    if constants.SHARED_STRINGS in parts:
        archive.parse(parts[constants.SHARED_STRINGS], reader.start, reader.end, reader.text, MOST_TEXT_MEGABYTES)
    sheets: dict[str, Sheet] = {}
    for sheet, link in workbook.find_sheets():
        if sheet.state == "visible":
            reader.sheet = sheets[sheet.name] = {}
            reader.row = 0
            archive.parse(link.target, reader.start, reader.end, reader.text)
    return {name: sheet for name, sheet in sheets.items() if sheet}


def _tree(archive: Archive, name: str) -> Any:
    """Untyped, since openpyxl's stubs do not accept its own elements."""
    return fromstring(archive.read(name))


def _number_formats(archive: Archive) -> dict[str, str]:
    """By the number of a cell's style."""
    if constants.ARC_STYLE not in archive.namelist():
        return {}
    tree = _tree(archive, constants.ARC_STYLE)
    styles = Stylesheet.from_tree(tree)
    codes = {**BUILTIN_FORMATS, **styles.custom_formats}
    used = tree.iterfind("{*}cellXfs/{*}xf")
    return {str(index): codes.get(int(style.get("numFmtId", 0)), "") for index, style in enumerate(used)}


class _CellReader:
    """Takes the shared strings first, and then each sheet. A sheet's stated dimensions are never used."""

    def __init__(self, archive: Archive, formats: dict[str, str]) -> None:
        self.sheet: Sheet = {}
        self.row = 0
        self._archive, self._formats = archive, formats
        self._strings: list[str] = []
        self._cell: dict[str, str] = {}
        self._last_place, self._steps = "", 0  # a cell that names no place follows the one before
        self._text = ""
        self._in_text = self._in_reading_aid = self._has_formula = False
        self._characters = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if ":" in tag:
            tag = tag.partition(":")[2]
        if tag == "c":
            self._cell, self._text, self._has_formula = attributes, "", False
            if "r" in attributes:
                self._last_place, self._steps = attributes["r"], 0
            else:
                self._steps += 1
        elif tag == "v" or tag == "t":
            self._in_text = not self._in_reading_aid
        elif tag == "row":
            self.row = int(attributes.get("r", self.row + 1))
            self._last_place, self._steps = "", 0
        elif tag == "si":
            self._text = ""
        elif tag == "f":
            self._has_formula = True
        elif tag == "rPh":
            self._in_reading_aid = True

    def text(self, text: str) -> None:
        if self._in_text:
            self._text += text

    def end(self, tag: str) -> None:
        if self._in_text:
            self._in_text = False
            return
        if ":" in tag:
            tag = tag.partition(":")[2]
        if tag == "c":
            if (self._text or self._has_formula) and (shown := self._shown()):
                self._keep(shown)
        elif tag == "si":
            self._strings.append(_plain(self._text))
        elif tag == "rPh":
            self._in_reading_aid = False

    def _keep(self, shown: str) -> None:
        if self.row not in self.sheet:
            if not 0 < self.row <= _LAST_ROW:
                raise ValueError("no such row")
            if len(self.sheet) >= MOST_ROWS:
                raise self._archive.too_large(f"has more than {MOST_ROWS:,} filled rows")
            self.sheet[self.row] = {}
        self._characters += len(shown)  # one shared string may stand in any number of cells
        if self._characters > MOST_TEXT_MEGABYTES * 1_000_000:
            raise self._archive.too_large(f"holds more than {MOST_TEXT_MEGABYTES} MB of text")
        letters = self._last_place.rstrip("0123456789")
        self.sheet[self.row][(column_index_from_string(letters) if letters else 0) + self._steps] = shown

    def _shown(self) -> str:
        kind, text = self._cell.get("t", "n"), self._text
        if not text:
            return "" if kind == "str" else NO_RESULT
        if kind == "s":
            return self._strings[int(text)]
        if kind == "n":
            return _number(text, self._formats.get(self._cell.get("s", "0"), ""))
        if kind == "b":
            return "TRUE" if text in ("1", "true") else "FALSE"
        return DATE if kind == "d" else _plain(text)


@lru_cache(maxsize=256)  # most columns repeat a few values
def _plain(text: str) -> str:
    return clean(unescape(text) if "_x" in text else text)


@lru_cache(maxsize=256)
def _number(text: str, code: str) -> str:
    """As it was typed: "50%" and "007" are stored as 0.5 and 7."""
    if _is_date(code):
        return DATE
    if code.endswith("%"):
        return f"{float(text) * 100:.15g}%"
    digits = f"{float(text):.15g}"
    return digits.zfill(len(code)) if code.startswith("00") and re.fullmatch("0{2,20}", code) else digits
