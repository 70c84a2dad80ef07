"""Each game's sheets, and the file that they go into."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from voice_host.decks.entries import Entry
from voice_host.errors import InputError
from voice_host.games.abstratus.deck import make_words
from voice_host.games.abstratus.printout import draw_slips, draw_word_cards
from voice_host.games.activity.deck import board, make_cards
from voice_host.games.activity.printout.board import draw_board, draw_pieces
from voice_host.games.activity.printout.cards import draw_cards
from voice_host.language import lines
from voice_host.screens.paper.sheets import Paper, Sheets, Type


def _activity(sheets: Sheets, deck: Sequence[Entry]) -> None:
    draw_guide(sheets, "activity_paper")
    draw_pieces(sheets)
    draw_board(sheets, board())
    draw_cards(sheets, make_cards(deck), board().colours)


def _abstratus(sheets: Sheets, deck: Sequence[Entry]) -> None:
    draw_guide(sheets, "abstratus_paper")
    draw_slips(sheets)
    draw_word_cards(sheets, make_words(deck))


SHEETS: dict[str, Callable[[Sheets, Sequence[Entry]], None]] = {"activity": _activity, "abstratus": _abstratus}


def write_printout(path: Path, game: str, deck: Sequence[Entry], paper: Paper, large: bool) -> None:
    """A failure leaves an older file as it was."""
    draft = path.parent / f".printout-{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is a folder or a device. Give --out the name of a file, such as {game}.pdf.")
        sheets = Sheets(lines.line(f"{game}_paper.title"), paper, large)
        SHEETS[game](sheets, deck)
        draft.write_bytes(sheets.content())
        draft.replace(path)
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Give --out a file in a folder that you can write to."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def draw_guide(sheets: Sheets, section: str, **fields: object) -> float:
    """Sets the `title`, `steps` and `notice` of a section of the line files. Returns where they end."""
    area, title = sheets.area.inset(0 if sheets.large else 24, 0), lines.line(f"{section}.title")
    body = Type(sheets.size(15))
    sheets.new_page(title)
    y = sheets.paragraph(title, Type(30, bold=True), area.x, area.y + (0 if sheets.large else 24), area.width) + 6
    sheets.stroke((area.x, y), (area.right, y), weight=1.5)
    y += 14
    for number, step in enumerate(lines.wordings(f"{section}.steps", **fields), 1):
        sheets.write(str(number), Type(body.size, bold=True), area.x, y)
        for part in step.splitlines():
            y = sheets.paragraph(part, body, area.x + 26, y, area.width - 26)
        y += 8 if sheets.large else 16
    return sheets.paragraph(lines.line(f"{section}.notice"), Type(sheets.size(9)), area.x, y, area.width)
