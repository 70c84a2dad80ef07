"""Writes a table for a spreadsheet or a program, so that people's text stays text."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from voice_host.disk import replacing
from voice_host.errors import InputError

Row = Mapping[str, str | int]
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def export(rows: Sequence[Row], columns: Sequence[str], path: Path) -> None:
    writers = {".csv": _as_csv, ".xlsx": _as_xlsx, ".json": _as_json}
    if path.suffix.lower() not in writers:
        raise InputError(f"Cannot tell what to write to {path}. End its name in .csv, .xlsx or .json.")
    try:
        with replacing(path) as draft:
            draft.write_bytes(writers[path.suffix.lower()](rows, columns))
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Name a file in a folder with room.") from error


def _as_csv(rows: Sequence[Row], columns: Sequence[str]) -> bytes:
    def defused(cell: str | int) -> str | int:
        return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell

    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [columns, *([defused(row[name]) for name in columns] for row in rows)]
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_xlsx(rows: Sequence[Row], columns: Sequence[str]) -> bytes:
    from openpyxl import Workbook  # slow to import

    workbook, file = Workbook(), io.BytesIO()
    sheet = workbook.worksheets[0]
    sheet.append(list(columns))
    for row in rows:
        sheet.append([row[name] for name in columns])
    for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)):
        cell.data_type = "s"  # or text that begins with = becomes a formula
    workbook.save(file)
    return file.getvalue()


def _as_json(rows: Sequence[Row], columns: Sequence[str]) -> bytes:
    return json.dumps([{name: row[name] for name in columns} for row in rows], indent=1, ensure_ascii=False).encode()
