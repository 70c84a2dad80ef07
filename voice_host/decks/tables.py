"""Finds a table's header, in a text or a workbook, and cuts it into rows. What has no header is read as a list."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from voice_host.decks import list_rows
from voice_host.decks.cells import DeckFile, Row, clean, quote
from voice_host.decks.headings import Line
from voice_host.decks.workbooks import UNREADABLE, Sheet
from voice_host.language.deck_words import DeckWords

_MOST_TITLE_ROWS = 20
_MOST_SHEETS_NAMED = 5
_MOST_CELLS = 5_000_000
_DELIMITERS = ",;\t|"
_LONGEST_HEADER = 10_000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_CODE = re.compile(r"<|[\w .]+= ?[\[{]|export default")
_MARKDOWN_RULE = re.compile(r"[-:|]+")

_Records = Iterable[tuple[int, Mapping[int, str]]]  # each row's number, and its cells by column


class _Header(NamedTuple):
    number: int
    names: dict[int, str]  # by column
    delimiter: str = ""


def text_rows(file: DeckFile, text: str) -> Iterator[Row]:
    if file.words.is_a_form(re.split('[,;\t"]', text[:_LONGEST_HEADER].partition("\n")[0])):  # answers of several lines
        text = re.sub('"[^"]*"', lambda cell: cell[0].replace("\n", ", "), text)
    lines = text.split("\n")
    top = list(islice((line for line in _filled(lines) if not line.text.startswith("# ")), _MOST_TITLE_ROWS))
    delimiters, start = _DELIMITERS, 0
    if top and (declared := _SEPARATOR_LINE.fullmatch(lines[top[0].number - 1])):
        delimiters, start = declared[1].strip('" ') + delimiters, top.pop(0).number
    cuts = (_Header(n, _names(file.words, lines[n - 1], mark), mark) for n, *_ in top for mark in delimiters)
    split = [cut for cut in cuts if len(cut.names) > 1]
    if header := _likeliest(file.words, split, split[0] if split and len(top) > 1 else None):
        file.skipped += [(line.number, line.text) for line in top if line.number < header.number]
        return _rows(file, header, _text_records(file, lines, header))
    body = list(_filled(lines, _list_start(file, top) or start))
    if body and _CODE.match(body[0].text) and body[-1].text.endswith((">", "]", "}")):
        raise file.error("looks like markup or a program. Save it as CSV, or with one term a line.")
    return list_rows.rows(file, body)


def workbook_rows(file: DeckFile, sheets: dict[str, Sheet]) -> Iterator[Row]:
    headers = {name: header for name, sheet in sheets.items() if (header := _sheet_header(file.words, sheet))}
    names = [name for name in headers if "term" in headers[name].names.values()] or list(headers or sheets)
    if len(names) > 1:
        listed = ", ".join(map(quote, names[:_MOST_SHEETS_NAMED]))
        cure = "Give only one of them a column named 'term', or hide the others."
        raise file.error(f"has several sheets that could hold the terms: {listed}. {cure}")
    sheet = sheets[names[0]] if names else {}
    columns = sorted({column for cells in sheet.values() for column in cells})
    if len(columns) < 2 or not (header := headers.get(names[0])):
        return text_rows(file, _as_text(file, sheet, columns))
    below = ((n, cells) for n, cells in sheet.items() if n > header.number and not _is_comment(list(cells.values())))
    return _rows(file, header, below)


def _likeliest(words: DeckWords, rows: Iterable[_Header], first: _Header | None) -> _Header | None:
    """Picks the header. A title may hold the word "term" too, but the header names more columns."""
    found = [row for row in rows if _is_header(words, list(row.names.values()), row is first)]
    return max(
        found, key=lambda row: ("term" in row.names.values()) + words.known_count(row.names.values()), default=None
    )


def _is_header(words: DeckWords, names: Sequence[str], is_first: bool) -> bool:
    """A row of terms may hold "word" or "answer" too, but not among other names of columns."""
    if "term" in names or words.is_a_form(names):
        return "term" in names
    if words.are_column_names(names) and words.term_name(names):
        return True
    is_all_terms = len(names) > 1 and all(map(words.names_terms, names))  # as in "Word 1, Word 2"
    return is_first and not is_all_terms and any(map(words.names_terms, names if len(names) <= 3 else names[:1]))


def _rows(file: DeckFile, header: _Header, records: _Records) -> Iterator[Row]:
    """Names each record's cells, and leaves out the header where it comes again."""
    words, columns = file.words, file.find_columns(header.number, header.names)
    title, others = header.names[columns["term"]], ", ".join(name for name in columns if name != "term")
    file.layout = f"a table with its header in row {header.number} and the terms under {quote(title)}"
    file.layout += f", using also {others}" if others else ""
    for number, cells in records:
        named = {name: cells.get(column, "") for name, column in columns.items()}
        _refuse_unreadable(file, number, named.values())
        is_title = named["term"].casefold().rstrip(words.plural_ending) == title.rstrip(words.plural_ending)
        is_spare = not (named["term"] or named.get("variants"))  # numbered, and not yet filled in
        if not is_spare and not (
            is_title and all(words.column_name(named[name]) == header.names[columns[name]] for name in named)
        ):
            yield Row(file, number, named)


def _is_comment(cells: Sequence[str]) -> bool:
    """A heading that stands alone in its row counts as one."""
    return not any(cells[1:]) and (cells[0].startswith(("# ", "## ")) or cells[0].endswith(":"))


def _filled(lines: Sequence[str], start: int = 0) -> Iterator[Line]:
    """Cleans the lines, keeping the tabs between cells, and leaves out a spreadsheet's empty rows."""
    for number, line in enumerate(islice(lines, start, None), start + 1):
        text = "\t".join(map(clean, line.split("\t"))).strip().rstrip(",;\t ")
        if text.strip(',;"| '):
            yield Line(number, text)


def _names(words: DeckWords, line: str, delimiter: str) -> dict[int, str]:
    cells = next(csv.reader([line[:_LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True))
    return {column: words.column_name(clean(cell)) for column, cell in enumerate(cells)}


def _text_records(file: DeckFile, lines: list[str], header: _Header) -> _Records:
    mark, number = header.delimiter, header.number
    padding = re.compile(f'" +(?={re.escape(mark)}|$)')
    body = ((padding.sub('"', line) if '"' in line else line) + "\n" for line in lines[number:])
    try:
        for record in csv.reader(body, delimiter=mark, skipinitialspace=True, strict=True):
            number, cells = number + 1, [clean(cell) for cell in record]
            if not any(cells) or _is_comment(cells) or (mark == "|" and _MARKDOWN_RULE.fullmatch("|".join(cells))):
                continue
            if any(cells[len(header.names) :]):
                cure = f"Put double quotes round a cell that holds {mark!r}."
                raise file.row_error(number, f"{quote(mark.join(cells))} has more cells than the header. {cure}")
            if not any(cells[1:]) and header.names[0] == "term" and _holds_settings(file.words, cells[0]):
                cure = f"Put {mark!r} between its cells."
                raise file.row_error(number, f"{quote(cells[0])} is not split as the header is. {cure}")
            yield number, dict(enumerate(cells))
    except csv.Error:
        cure = 'Close the quote, and write a quote inside a quoted cell as "".'
        raise file.row_error(number + 1, f"a double quote is out of place, or a cell is far too long. {cure}") from None


def _holds_settings(words: DeckWords, text: str) -> bool:
    cells = [cell.strip().casefold() for cell in re.split("[,;]", text)]
    has_value = not cells[0].isdigit() and any(cell in ("3", "4", "5") for cell in cells[1:])
    return has_value or (len(cells) > 1 and any(cell in words.modes for cell in cells))


def _list_start(file: DeckFile, top: list[Line]) -> int:
    """The number of the line with a list's "term" heading, or 0. Whatever is above it is a title."""
    for index, (number, line, _) in enumerate(top):
        if _names(file.words, line, ",") != {0: "term"}:
            continue
        if index == 0 or top[index - 1].number < number - 1 or (index == 1 and top[0].text[0].isupper()):
            file.skipped += [(one.number, one.text) for one in top[: index + 1]]
            return number
        cure = "Put an empty line above a heading; if it is a term, add a first line that says term."
        raise file.row_error(number, f"{quote(line)} could be a term, or a heading under a title. {cure}")
    return 0


def _sheet_header(words: DeckWords, sheet: Sheet) -> _Header | None:
    top = [
        _Header(number, {column: words.column_name(cell) for column, cell in cells.items()})
        for number, cells in islice(sheet.items(), _MOST_TITLE_ROWS)
    ]
    return _likeliest(words, top, next((row for row in top if len(row.names) > 1), top[0]))


def _as_text(file: DeckFile, sheet: Sheet, columns: list[int]) -> str:
    """Writes the sheet as CSV. One column is left as it is, which also suits a CSV file that was pasted in whole."""
    if len(columns) * len(sheet) > _MOST_CELLS:
        raise file.row_error(min(sheet), "there are many columns, but no column is named 'term'. Add a header row.")
    lines, first = [""] * max(sheet, default=0), min(sheet, default=0)
    stamps = {column for column, name in next(iter(sheet.values()), {}).items() if file.words.is_a_form([name])}
    for number, cells in sheet.items():
        row = ["0" if column in stamps and number > first else cells.get(column, "") for column in columns]
        _refuse_unreadable(file, number, row)
        csv.writer(line := io.StringIO(), lineterminator="").writerow(row)
        lines[number - 1] = line.getvalue() if len(row) > 1 else row[0]
    return "\n".join(lines)


def _refuse_unreadable(file: DeckFile, number: int, cells: Iterable[str]) -> None:
    for cell in cells:
        if cell in UNREADABLE:
            raise file.row_error(number, UNREADABLE[cell])
