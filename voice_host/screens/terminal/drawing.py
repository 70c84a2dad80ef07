"""Draws a scene for a terminal. People's text goes in as `Text`, so that it is never read as markup."""

import textwrap
from collections.abc import Iterable
from functools import cache
from io import StringIO
from itertools import count
from math import ceil, log10

import segno
from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from voice_host.host.options import Invitation
from voice_host.host.scene import ClockFace, Scene, Secret
from voice_host.language.lines import Lines
from voice_host.screens.base import mode_name, printable
from voice_host.screens.signals import Signal

_SPACES_PER_ROW = 10
_SPACE_WIDTH = 7
_PIECES = "●▲■◆★✚"
_PIECE_STYLES = ("bright_red", "bright_cyan", "bright_yellow", "bright_magenta", "bright_green", "bright_blue")
_INKS = {
    "yellow": "#f2d16b",
    "blue": "#8fb8f0",
    "green": "#93d18b",
    "orange": "#f2a966",
    "purple": "#c5a3ea",
    "teal": "#74d0c9",
}
_SIGNAL_STYLES = {"hit": "bright_green", "buzzer": "bright_red", "foul": "bright_red"}
_LONGEST_LIST = 9  # terms, one to a line
_CAPTION_LINES = 4
_WIDEST_ROW = 5  # words; a longer row is set in threes
_QUIETEST_DECIBELS = 60
_BESIDE_QR_CODE = 30  # columns
_LONGEST_CAPTION = 300  # characters that fit there


def draw(lines: Lines, scene: Scene, level: float | None, width: int, signal: Signal | None = None) -> RenderableType:
    """`level` is the microphone's, if any. A secret takes the place of the board, so that 80 by 24 is enough."""
    middle = [_secret(lines, secret) for secret in scene.secrets] or [
        _rows(lines, scene) if scene.rows else _board(lines, scene)
    ]
    return Group(
        Panel(
            Group(*middle, _sign(signal, width), _scores(scene)),
            title=Text(printable(scene.headline), "bold"),
            subtitle=_clock(scene.clock, min(width, 80) // 2) if scene.clock else None,
            box=box.HEAVY if signal else box.ROUNDED,
            border_style="cyan",
        ),
        _caption(scene, width),
        _hearing(lines, scene, level),
        _choices(lines, scene),
    )


def draw_invitation(
    lines: Lines, invitation: Invitation, scene: Scene, level: float | None, width: int, height: int
) -> RenderableType:
    """A QR code that is cut off cannot be scanned, so a small terminal gets only the words."""
    square = _qr_code(invitation.player_url)
    fits = len(square) + 2 <= height and len(square[0]) + _BESIDE_QR_CODE <= width
    words = Group(
        Text(lines.phrase("invitation.heading"), "bold cyan"),
        Text(lines.phrase("invitation.scan" if fits else "invitation.open")),
        Text(invitation.address, "bold"),
        Text(lines.phrase("invitation.code", code=invitation.code), "bold"),
        Text(lines.phrase("invitation.board"), "dim"),
        Text(),
        Text(printable(scene.headline), "bold"),
        *([_clock(scene.clock, _BESIDE_QR_CODE // 2)] if scene.clock else []),
        Text(textwrap.shorten(printable(scene.caption), _LONGEST_CAPTION, placeholder="…")),
    )
    both = Table.grid(padding=(0, 2))
    both.add_column(width=len(square[0]), no_wrap=True)
    both.add_row(Text("\n".join(square), "#ffffff on #000000"), words)
    return Group(both if fits else words, _hearing(lines, scene, level), _choices(lines, scene))


@cache
def _qr_code(url: str) -> list[str]:
    """Its blocks are the light modules."""
    picture = StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    return picture.getvalue().splitlines()


def _sign(signal: Signal | None, width: int) -> Text:
    """A bar from side to side, which needs no colour."""
    if not signal:
        return Text()
    return Text(signal.text.center(width - 4), f"bold reverse {_SIGNAL_STYLES.get(signal.name, 'cyan')}")


def _caption(scene: Scene, width: int) -> Text:
    """Words that are read out are on show as well, so the caption can give up room to them."""
    caption = printable(scene.caption)
    room = _CAPTION_LINES * (width - 10)
    return Text(f"…{caption[-room:].partition(' ')[2]}" if scene.rows and len(caption) > room else caption)


def _rows(lines: Lines, scene: Scene) -> RenderableType:
    numbers = count(1)
    parts = [_titled(row.title, [(next(numbers), word) for word in row.words]) for row in scene.rows]
    if scene.ballot:
        awaited = lines.phrase("page.awaited", names=", ".join(scene.ballot.awaited))
        parts += [Text(), Text(printable(awaited), "yellow", justify="center")]
    return Group(*parts)


def _titled(title: str, numbered: Iterable[tuple[int, str]]) -> RenderableType:
    cells = [Text.assemble((f"{number:2} ", "cyan"), (printable(word), "bold")) for number, word in numbered]
    across = 3 if len(cells) > _WIDEST_ROW else len(cells)
    grid = Table.grid(padding=(0, 1), expand=True)
    for _ in range(across):
        grid.add_column(overflow="fold")
    for first in range(0, len(cells), across):
        grid.add_row(*cells[first : first + across])
    return Group(Text(printable(title), "italic"), grid)


def _board(lines: Lines, scene: Scene) -> RenderableType:
    if not scene.track:
        return Text()
    labels = [
        _label(lines.phrase("screen.start"), "white"),
        *(_label(mode_name(lines, space.mode), _INKS.get(space.colour, "white")) for space in scene.track),
        _label(lines.phrase("screen.finish"), "white"),
    ]
    grid = Table.grid()
    for _ in range(_SPACES_PER_ROW):
        grid.add_column(width=_SPACE_WIDTH, justify="center", no_wrap=True)
    for first in range(0, len(labels), _SPACES_PER_ROW):
        spaces = range(first, first + _SPACES_PER_ROW)
        grid.add_row(*(labels[space] for space in spaces))
        grid.add_row(*(_pieces_on(scene, space) for space in spaces))
    return Align.center(grid)


def _label(text: str, ink: str) -> Text:
    return Text(text.center(_SPACE_WIDTH), f"black on {ink}")


def _pieces_on(scene: Scene, space: int) -> Text:
    pieces = [_piece(side) for side, score in enumerate(scene.scores) if score.points == space]
    return Text.assemble((str(space), "dim"), " " if pieces else "", *pieces)


def _piece(side: int) -> Text:
    return Text(_PIECES[side], f"bold {_PIECE_STYLES[side]}")


def _scores(scene: Scene) -> Text:
    entries = (
        Text.assemble(_piece(side), " ", (f"{printable(score.name)} {score.points}", "bold underline" * score.active))
        for side, score in enumerate(scene.scores)
    )
    return Text("    ", justify="center").join(entries)


def _secret(lines: Lines, secret: Secret) -> RenderableType:
    title = Text(printable(lines.phrase("screen.secret_for", name=secret.to)))
    if len(secret.terms) > _LONGEST_LIST:
        by_note: dict[str, list[tuple[int, str]]] = {}
        for number, term in enumerate(secret.terms, 1):
            by_note.setdefault(term.note, []).append((number, term.text))
        return Panel(Group(*(_titled(*group) for group in by_note.items())), title=title, box=box.DOUBLE, padding=0)
    terms = Table.grid(padding=(0, 2))
    for number, term in enumerate(secret.terms, 1):
        shown = [Text(printable(term.shown), "bold red" if term.red else "bold"), Text(term.note, "italic")]
        terms.add_row(*([Text(str(number))] if len(secret.terms) > 1 else []), *shown)
    padding = (1 if len(secret.terms) > 1 else 3, 4)
    return Align.center(Panel(Align.center(terms), title=title, box=box.DOUBLE, padding=padding, expand=False))


def _clock(clock: ClockFace, width: int) -> Text:
    minutes, seconds = divmod(ceil(clock.remaining), 60)
    style = "bright_red" if clock.remaining <= min(10, clock.total / 3) else "bright_green"
    return Text.assemble(_bar(clock.remaining / clock.total, width, style), (f" {minutes}:{seconds:02}", "bold"))


def _hearing(lines: Lines, scene: Scene, level: float | None) -> Text:
    if level is None:
        meter = Text(lines.phrase("screen.keyboard_only"), "dim")
    else:
        loudness = 1 + 20 * log10(max(level, 1e-6)) / _QUIETEST_DECIBELS
        meter = Text.assemble((lines.phrase("screen.microphone") + " ", "dim"), _bar(loudness, 12, "green"))
    heard = lines.phrase("screen.heard", text=printable(scene.heard)) if scene.heard else ""
    return Text.assemble(meter, "  ", (heard, "italic"), no_wrap=True, overflow="ellipsis")


def _choices(lines: Lines, scene: Scene) -> Text:
    on_show = {word for row in scene.rows for word in row.words}
    spoken = [lines.phrase("terminal.a_word")] if on_show & set(scene.choices) else []
    spoken += [printable(choice) for choice in scene.choices if choice not in on_show]
    choices = " · ".join((*spoken, lines.phrase("screen.help")))
    return Text(lines.phrase("screen.choices", choices=choices), "dim")


def _bar(share: float, width: int, style: str) -> Text:
    filled = ceil(width * min(max(share, 0.0), 1.0))
    return Text.assemble(("━" * filled, style), ("┈" * (width - filled), "dim"))
