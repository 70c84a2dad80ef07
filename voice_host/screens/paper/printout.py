"""Each game's sheets, and the file that they go into."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from voice_host.decks.abstratus import make_words
from voice_host.decks.activity import board, make_cards
from voice_host.decks.entries import Entry
from voice_host.errors import InputError
from voice_host.language import lines
from voice_host.screens.paper.abstratus_cards import draw_word_cards
from voice_host.screens.paper.abstratus_slips import draw_slips
from voice_host.screens.paper.activity_board import draw_board, draw_pieces
from voice_host.screens.paper.activity_cards import draw_cards
from voice_host.screens.paper.guide import draw_guide
from voice_host.screens.paper.sheets import Paper, Sheets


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
