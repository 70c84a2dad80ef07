"""A game's printout: the page that says how to play with it, and the file that it goes into."""

from collections.abc import Sequence
from pathlib import Path

from voice_host.disk import replacing
from voice_host.errors import InputError
from voice_host.host.game import Game
from voice_host.language.language import Language
from voice_host.rules import Entry
from voice_host.screens.paper.sheets import Paper, Sheets, TextStyle


def write_printout(
    path: Path, language: Language, game: Game, deck: Sequence[Entry], paper: Paper, large: bool
) -> None:
    """A failure leaves an older file as it was."""
    if not game.draw_printout:
        raise InputError(f"There is nothing to print for {game.name}. Play it without --paper.")
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is a folder or a device. Give --out the name of a file, such as {game.name}.pdf.")
        sheets = Sheets(language, language.lines.line(f"{game.name}_paper.title"), paper, large)
        _draw_guide(sheets, f"{game.name}_paper")
        game.draw_printout(sheets, deck)
        with replacing(path) as draft:
            draft.write_bytes(sheets.content())
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Give --out a file in a folder that you can write to."
        ) from error


def _draw_guide(sheets: Sheets, section: str) -> None:
    """Sets the `title`, `steps` and `notice` of a section of the line files."""
    area, title = sheets.area.inset(0 if sheets.large else 24, 0), sheets.lines.line(f"{section}.title")
    body = TextStyle(sheets.size(15))
    sheets.new_page(title)
    y = sheets.paragraph(title, TextStyle(30, bold=True), area.x, area.y + (0 if sheets.large else 24), area.width) + 6
    sheets.stroke((area.x, y), (area.right, y), weight=1.5)
    y += 14
    for number, step in enumerate(sheets.lines.wordings(f"{section}.steps"), 1):
        sheets.write(str(number), TextStyle(body.size, bold=True), area.x, y)
        for part in step.splitlines():
            y = sheets.paragraph(part, body, area.x + 26, y, area.width - 26)
        y += 8 if sheets.large else 16
    sheets.paragraph(sheets.lines.line(f"{section}.notice"), TextStyle(sheets.size(9)), area.x, y, area.width)
