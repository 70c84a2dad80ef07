"""A deck file as rows of cells, and the entry that each row gives."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from voice_host.errors import InputError
from voice_host.language.deck_words import COLUMNS, DeckWords
from voice_host.rules import Entry, Term

LONGEST_TERM = 200
MOST_ROWS = 500_000

_DIGITS = {str(digit): digit for digit in range(10)}
_LONGEST_QUOTE = 60
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_WITH_DECIMALS = re.compile(r"([0-9]+)[.,]0{1,2}")
# A tag, as in "lion#e" but not "C#" or "we're #1", or a note in brackets.
_TRAILER = re.compile(r"(?<=\S)(?: ?#([^\W\d]\w*)|#([0-9])| ?\(([^()]*)\)| ?\[([^\[\]]*)\])$")
RATINGS = {"1": 3, "2": 4, "3": 5, "4": 5, "5": 5}  # a difficulty as a number, and the value that it gives
_LONGEST_PICTURE = 16  # an emoji may be several joined; anything longer is a file's name
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in some scripts
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!)")
# What UTF-8, another alphabet, an old Mac's accents and broken UTF-16 look like in Windows-1252.
_GARBLED = re.compile("Ã[\xa0-\xbf]|â€|[\xc0-\xff]{5}|[a-z][ŽŠŸŒˆ‰‡ƒ‚„]|^(ÿþ|þÿ|ï»¿)")


@dataclass
class DeckFile:
    """A file that is being read. It records how, so that its owner can see whether the host guessed rightly."""

    path: Path
    words: DeckWords
    called: str = ""  # in messages, if not by its path
    layout: str = ""  # follows "Read as"
    skipped: list[tuple[int, str]] = field(default_factory=list)  # titles, headings and headers, by row
    dropped: set[str] = field(default_factory=set)  # the kinds of thing that stood beside the terms

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.called or f'The deck {self.path}'} {problem}")

    def row_error(self, number: int, problem: str) -> InputError:
        return InputError(f"{self.called or self.path}, row {number}: {problem}")

    def find_columns(self, number: int, names: Mapping[int, str]) -> dict[str, int]:
        """Where each of the format's columns stands, from the names in the header's row."""
        columns: dict[str, int] = {}
        places: dict[str, int] = {}
        for index, name in names.items():
            places.setdefault(name, index)
            if name in COLUMNS and columns.setdefault(name, index) != index:
                raise self.row_error(number, f"two columns are named {name!r}. Rename or delete one.")
        if "term" not in columns and (other := self.words.term_name(places)):
            columns = {name: index for name, index in columns.items() if name != other} | {"term": places[other]}
            if "level" in columns:  # in another game's file, it is no level of Abstratus
                columns.setdefault("difficulty", columns.pop("level"))
        return columns


@dataclass(frozen=True, slots=True)
class Row:
    file: DeckFile
    number: int
    cells: Mapping[str, str]  # by column name, already cleaned

    def as_printed(self) -> Entry:
        """The entry for a printed card, whose number rests on its terms as written and on the `value` column alone."""
        entry, written = self.entry(), self.cells["term"]
        term = replace(entry.term, text=written) if written.endswith((")", "]")) else entry.term
        mode = entry.mode if "heading" not in self.cells else None
        return replace(entry, term=term, value=self._whole_number("value", range(3, 6)), mode=mode)

    def entry(self) -> Entry:
        difficulties = self.file.words.difficulties
        term, tag = _without_trailers(self._term(), difficulties)
        level = self.cells.get("level", "").casefold()
        rating = _without_decimals(self.cells.get("difficulty") or (level if level in difficulties else tag)).casefold()
        return Entry(
            term=Term(term, self._variants(), self._picture()),
            value=self._whole_number("value", range(3, 6)) or difficulties.get(rating) or RATINGS.get(rating),
            mode=self._mode(),
            open=self._open(),
            level=None if level in difficulties else self._whole_number("level", range(1, 5)),
            card=_without_decimals(card) if (card := self.cells.get("card")) else None,
            row=self.number,
        )

    def _term(self) -> str:
        term = self.cells["term"]
        if not term:
            raise self.file.row_error(self.number, "the term is empty. Write one, or delete the row.")
        if not _has_word(term):
            raise self._bad("term", "has no letter or digit. Write it in words, or delete the row.")
        if _SPREADSHEET_ERROR.fullmatch(term):
            raise self._bad("term", "is a spreadsheet's error code. Type the term again.")
        if not term.isascii() and _GARBLED.search(term):
            raise self._bad("term", "is garbled. Save the file as UTF-8, or type the term again.")
        if len(term) > LONGEST_TERM:
            raise self._bad("term", f"is longer than {LONGEST_TERM} characters. Put one short term in each row.")
        return term

    def _variants(self) -> tuple[str, ...]:
        if not self.cells.get("variants"):
            return ()
        variants = [variant.strip() for variant in self.cells["variants"].split("|")]
        if max(map(len, variants)) > LONGEST_TERM:
            raise self._bad("variants", f"holds one longer than {LONGEST_TERM} characters. Split variants with |.")
        return tuple(dict.fromkeys(filter(_has_word, variants)))

    def _picture(self) -> str:
        picture = self.cells.get("picture", "")
        return "" if picture.isascii() or len(picture) > _LONGEST_PICTURE else picture

    def _whole_number(self, column: str, allowed: range) -> int | None:
        cell = self.cells.get(column)
        if not cell or not (cell := _without_decimals(cell).removeprefix("'")):
            return None
        if _DIGITS.get(cell, 0) not in allowed:
            cure = f"Write a whole number from {allowed[0]} to {allowed[-1]}, or leave it empty."
            raise self._bad(column, f"is not allowed. {cure}")
        return int(cell)

    def _mode(self) -> str | None:
        mode, modes = self.cells.get("mode", "").casefold(), self.file.words.modes
        if mode and mode not in modes:
            raise self._bad("mode", "is unknown. Write draw, explain or mime, or leave it empty.")
        return modes.get(mode or self.cells.get("heading", "").casefold())

    def _open(self) -> bool | None:
        if "open" not in self.cells:
            return None
        answer = self.file.words.answers.get(_without_decimals(self.cells["open"].casefold()))
        if answer is None:
            raise self._bad("open", "is unclear. Write yes or no, or leave it empty.")
        return answer

    def _bad(self, column: str, problem: str) -> InputError:
        return self.file.row_error(self.number, f"the {column} cell {quote(self.cells[column])} {problem}")


def clean(cell: str) -> str:
    """The text on one line, with single spaces and no control characters."""
    if cell.isascii() and cell.isalnum():
        return cell
    if not cell.isprintable():
        cell = "".join(filter(_is_kept, _COLOUR_CODE.sub("", cell)))
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def quote(text: str) -> str:
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def _without_trailers(term: str, difficulties: Mapping[str, int]) -> tuple[str, str]:
    """The plain term, and the difficulty that a tag or a note gave, if any."""
    difficulty = ""
    while (term[-1] in ")]" or "#" in term) and (found := _TRAILER.search(term)) and _has_word(term[: found.start()]):
        note = "".join(found.groups("")).casefold()
        term, difficulty = term[: found.start()], note if note in difficulties else difficulty
    return term, difficulty


def _is_kept(char: str) -> bool:
    return char.isspace() or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf")


def _has_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def _without_decimals(cell: str) -> str:
    """A spreadsheet may write 4 as "4.0" or "4,00"."""
    number = _WITH_DECIMALS.fullmatch(cell) if cell.endswith("0") else None
    return number[1] if number else cell
