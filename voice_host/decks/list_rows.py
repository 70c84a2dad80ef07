"""Cuts lines with no header into cells, and decides which of the cells are terms."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from statistics import mode

from voice_host.decks.cells import DeckFile, Row, clean, quote
from voice_host.decks.headings import Line, term_lines
from voice_host.language.deck_words import DeckWords

_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_NOTE = re.compile(r"\s*[\t|]\s*")
_PROSE_NOTE = re.compile(r" [-–—=] |: ")  # these are also found inside a film's title
_TIGHT = re.compile(r"[,;](?! )(?!(?<=[0-9],)[0-9]{3})")  # in prose a space follows, and "1,000" is a number
_NUMBERING = re.compile(r"[,;]? (?:[0-9]+[.)]|[•·]) ")
_NUMBER = re.compile(r"[0-9.]+")
_STAMP = re.compile(r"[0-9]+[./-][0-9]+[./-][0-9]+(?:\b|T).*|\S+@\S+")
_MOST_PARTS_OF_A_TERM = 3  # ready, steady, go
_WIDEST_RECORD = 7  # a term and six forbidden words
_SAMPLE = 2_000
_FEWEST_FORBIDDEN, _MOST_FORBIDDEN = 2, 10
_TOO_FEW_KEYS, _MANY_KEYS = 2, 20

Grid = list[tuple[Line, list[str]]]


def rows(file: DeckFile, lines: Sequence[Line]) -> Iterator[Row]:
    lines = term_lines(file, lines)
    if len(lines) == 1 and _NUMBERING.search(lines[0].text):
        return _every_cell(file, [(lines[0], _NUMBERING.split(lines[0].text))])
    sample = [line.text for line in lines[:_SAMPLE] if not _QUOTED.fullmatch(line.text)]
    half = len(lines[:_SAMPLE]) / 2
    if sum(bool(_NOTE.search(text)) for text in sample) > half:
        return _noted(file, [(line, _cleaned(_NOTE.split(line.text.strip("| ")))) for line in lines])
    if sum(_has_prose_note(file.words, text) for text in sample) > half:
        return _noted(file, [(line, _cleaned(_PROSE_NOTE.split(line.text, 1))) for line in lines])
    mark = max(",;", key=lambda mark: sum(mark in text for text in sample))
    widths = [len(_split(text, mark)) for text in sample]
    split = sum(width > 1 for width in widths)
    if split > half or (split >= half and max(widths, default=0) > _MOST_PARTS_OF_A_TERM + 1):
        is_tight = sum(bool(_TIGHT.search(text)) for text in sample) > half
        grid = [(line, _split(line.text, mark)) for line in lines]
        if found := _separated(file, grid, is_tight):
            return found
    file.layout = "a list, one term a line"
    return (_row(file, line, _whole(file, line.text)) for line in lines)


def are_groups(file: DeckFile, lists: Mapping[str, Sequence[object]]) -> bool:
    """True for "animals: lion, zebra", and False for a term and its forbidden words, "lion: mane, roar"."""
    sizes = list(map(len, lists.values()))
    plurals = sum(bool(file.words.plural.search(key)) for key in lists)
    if len(lists) == 1 or file.words.are_categories(lists) or max(sizes) > _MOST_FORBIDDEN or plurals * 2 > len(lists):
        return True
    # Every card of a game has about as many forbidden words; groups are as large as they happen to be.
    is_even = min(sizes) >= _FEWEST_FORBIDDEN and sizes.count(mode(sizes)) * 3 >= len(sizes) * 2
    if is_even and len(lists) == _TOO_FEW_KEYS:
        problem = "could be a term with forbidden words, or a heading with terms"
        raise file.error(f"is unclear: {quote(next(iter(lists)))} {problem}. Write only the terms, one a line.")
    return not is_even and len(lists) < _MANY_KEYS


def _noted(file: DeckFile, grid: Grid) -> Iterator[Row]:
    """Each line has a term and something about it, or a category and its terms."""
    if len(grid) == 1 and len(grid[0][1]) > 2:
        return _every_cell(file, grid)
    if _has_heading_row(file.words, grid):
        return _under_headings(file, grid)
    groups = {cells[0]: _split(", ".join(cells[1:]), ",") for _, cells in grid[:_SAMPLE]}
    sizes = list(map(len, groups.values()))
    is_listing = min(sizes) > 1 and all(": " in line.text for line, _ in grid)
    if (
        len(groups) == len(grid)
        and max(sizes) > 1
        and (are_groups(file, groups) if is_listing else file.words.are_categories(groups))
    ):
        file.skipped += [(line.number, cells[0]) for line, cells in grid]
        grouped = [(line._replace(heading=cells[0]), groups[cells[0]]) for line, cells in grid]
        return _every_cell(file, grouped)
    return _one_column(file, grid, _term_columns(file.words, grid)[0])


def _separated(file: DeckFile, grid: Grid, is_tight: bool) -> Iterator[Row] | None:
    """None if the commas are parts of the terms."""
    line, first = grid[0]
    widths = [len(cells) for _, cells in grid]
    if len(grid) == 1 and not any(_is_setting(file.words, cell) for cell in first[1:2]):
        if not is_tight and len(first) <= _MOST_PARTS_OF_A_TERM and not any(" " in cell for cell in first):
            cure = "Put each on a line of its own, or double quotes round the one."
            raise file.row_error(line.number, f"{quote(line.text)} could be one term or many. {cure}")
        return _every_cell(file, grid)
    if _has_heading_row(file.words, grid):
        return _under_headings(file, grid)
    columns = _term_columns(file.words, grid)
    if len(columns) < _usual_width(grid) and (_usual_width(grid) <= _WIDEST_RECORD or len(set(widths)) == 1):
        if columns[0] and len(columns) > 1 and _names_rows(file.words, grid):
            return _every_cell(file, [(one._replace(heading=cells[0]), cells[1:]) for one, cells in grid])
        return _one_column(file, grid, columns[0])
    if is_tight and len(set(widths)) == 1 and widths[0] <= _WIDEST_RECORD:
        problem = "could be several terms, or a term and words about it, and no column is named 'term'."
        cure = "Add a header row with 'term' above the terms, or put each term on a line of its own."
        raise file.row_error(line.number, f"{quote(line.text)} {problem} {cure}")
    is_many = is_tight or max(widths) > _MOST_PARTS_OF_A_TERM or sum(widths[:-1]) >= 3 * len(widths[:-1])
    return _every_cell(file, grid) if is_many else None


def _names_rows(words: DeckWords, grid: Grid) -> bool:
    names = {cells[0] for _, cells in grid}
    return len(names) == len(grid) and words.are_categories(names)


def _usual_width(grid: Grid) -> int:
    return sorted(len(cells) for _, cells in grid)[len(grid) // 2]


def _term_columns(words: DeckWords, grid: Grid) -> list[int]:
    """Those that hold no numbers, settings or categories. A category shows by its name, or by being repeated."""
    found = []
    is_table = _usual_width(grid) == 2 or len({len(cells) for _, cells in grid[:_SAMPLE]}) == 1
    for index in range(min(_usual_width(grid), _SAMPLE)):
        column = [cells[index] for _, cells in grid[:_SAMPLE] if index < len(cells) and cells[index]]
        is_repeated = is_table and len(set(column)) * 4 <= len(column) * 3 and len(set(column)) < _distinct(grid)
        is_label = sum(_is_setting(words, cell) or words.is_kind(cell) for cell in column) * 2 > len(column)
        if column and not is_repeated and not is_label:
            found.append(index)
    if any(map(_STAMP.fullmatch, grid[-1][1])):  # a form, whose senders' names have capitals, and as a rule come first
        found = ([at for at in found if not all("".join(row[at : at + 1]).istitle() for _, row in grid)] or found)[-1:]
    return found or [0]


def _distinct(grid: Grid) -> int:
    """A file that was pasted in twice repeats its terms too."""
    return len({tuple(cells) for _, cells in grid[:_SAMPLE]})


def _is_setting(words: DeckWords, cell: str) -> bool:
    return (
        bool(_NUMBER.fullmatch(cell) or _STAMP.fullmatch(cell))
        or words.is_difficulty(cell)
        or cell.casefold() in words.modes
    )


def _has_heading_row(words: DeckWords, grid: Grid) -> bool:
    """As in "Easy, Medium, Hard", with terms below each."""
    names = [cell for cell in grid[0][1] if cell]
    below = [cell for _, cells in grid[1:3] for cell in cells]
    labels = sum(words.is_category(name) or words.names_terms(name) or name.casefold() in words.modes for name in names)
    are_labels = labels * 2 > len(names) and not words.are_categories(below)
    return len(grid) > 1 < len(names) and (are_labels or words.is_a_form(names))


def _under_headings(file: DeckFile, grid: Grid) -> Iterator[Row]:
    (top, names), *body = grid
    file.layout = "columns of terms, each under a heading"
    file.skipped.append((top.number, top.text))
    is_a_form, asked = file.words.is_a_form(names), file.words.asking_for_terms(names)
    if is_a_form and not asked:
        raise file.row_error(top.number, f"any of {quote(top.text)} could hold the terms. Name that column 'term'.")
    for line, cells in body:
        for index, cell in enumerate(cells):
            heading = "".join(names[index : index + 1])
            terms = _split(cell, ",") if is_a_form and file.words.asks_for_several(heading) else [cell]
            if index in asked or not is_a_form:
                yield from (_row(file, line._replace(heading=heading), term) for term in terms if term)


def _every_cell(file: DeckFile, grid: Grid) -> Iterator[Row]:
    file.layout = "a list, several terms a line"
    return (_row(file, line, cell) for line, cells in grid for cell in cells if cell)


def _one_column(file: DeckFile, grid: Grid, index: int) -> Iterator[Row]:
    file.layout = f"a table with no header, with the terms in column {index + 1}"
    file.dropped.add("the rest of each line")
    top, names = grid[0]
    if file.words.are_column_names(names) or _names_numbers(grid):
        file.skipped.append((top.number, top.text))
        grid = grid[1:]
    for line, cells in grid:
        others = (cell for cell in cells[:index] + cells[index + 1 :] if file.words.is_difficulty(cell))
        term = cells[index] if index < len(cells) else cells[0]
        yield Row(file, line.number, {"term": _unquoted(term), "difficulty": next(others, line.heading)})


def _names_numbers(grid: Grid) -> bool:
    """True if the first row has a word above a column of numbers."""
    numeric = [{index for index, cell in enumerate(cells) if _NUMBER.fullmatch(cell)} for _, cells in grid[:_SAMPLE]]
    named = {index for index, cell in enumerate(grid[0][1]) if cell} - numeric[0]
    return len(grid) > 2 and bool(named.intersection(*numeric[1:]))


def _row(file: DeckFile, line: Line, term: str) -> Row:
    return Row(file, line.number, {"term": _unquoted(term), "difficulty": line.heading, "heading": line.heading})


def _whole(file: DeckFile, text: str) -> str:
    if not _QUOTED.fullmatch(text) and (note := _NOTE.search(text, 1)):
        file.dropped.add("notes")
        text = text[: note.start()]
    return clean(text)


def _has_prose_note(words: DeckWords, text: str) -> bool:
    """Not "Star Wars: A New Hope", whose second part is written as a title."""
    term, *note = _PROSE_NOTE.split(text, 1)
    if not note or ": " not in text or not term[:1].isupper():
        return bool(note)
    is_title = all(word[0].isupper() for word in note[0].split() if len(word) > 3) and note[0][:1].isupper()
    return not is_title or "," in note[0] or _is_setting(words, note[0]) or words.is_kind(note[0])


def _split(text: str, mark: str) -> list[str]:
    if '"' in text and len(text) < csv.field_size_limit():
        return _cleaned(next(csv.reader([text], delimiter=mark, skipinitialspace=True)))
    # Not inside a number, nor inside a note in brackets.
    return _cleaned(re.split(rf"{mark}(?!(?<=[0-9],)[0-9]{{3}}\b)(?![^()]{{0,80}}\))", text))


def _cleaned(cells: list[str]) -> list[str]:
    return [clean(cell) for cell in cells]


def _unquoted(term: str) -> str:
    quoted = _QUOTED.fullmatch(term)
    return quoted[1].replace('""', '"').strip() if quoted else term
