"""What a header and a row mean, in a text file and in a workbook alike."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from voice_host.decks.cells import clean, row_error

MOST_TITLE_ROWS = 20

_COLUMNS = {name: name for name in ("term", "variants", "value", "mode", "open", "level", "card")}
_COLUMNS |= {"terms": "term", "variant": "variants"}


def column_name(cell: str) -> str:
    name = clean(cell).casefold().removesuffix(":")
    return _COLUMNS.get(name, name)


def known_count(names: Iterable[str]) -> int:
    """A title may hold the word "term" too, but the header names more columns."""
    return len(_COLUMNS.keys() & names)


def find_columns(path: Path, number: int, names: Iterable[tuple[int, str]]) -> dict[str, int]:
    """Where each known column stands, from the header's places and names."""
    columns: dict[str, int] = {}
    for index, name in names:
        if name in _COLUMNS and columns.setdefault(name, index) != index:
            raise row_error(path, number, f"two columns are named {name!r}. Rename or delete one.")
    return columns


def is_empty_or_comment(cells: Sequence[str]) -> bool:
    return not any(cells) or (cells[0].startswith("# ") and not any(cells[1:]))


def is_header_again(named: dict[str, str]) -> bool:
    return _COLUMNS.get(named["term"].casefold()) == "term" and all(
        column_name(cell) == name for name, cell in named.items()
    )
