"""Pages to draw on, whatever the game. All lengths are points, from the top left corner."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from fpdf import FPDF
from pymupdf_fonts import myfont  # type: ignore[import-untyped]

from voice_host.errors import InputError
from voice_host.language.language import Language

Paper = Literal["a4", "letter"]
Colour = tuple[int, int, int]
BLACK, GREY, WHITE = (0, 0, 0), (130, 130, 130), (255, 255, 255)
LARGE_PRINT = 18
_MARGIN = 28  # a centimetre, which home printers can reach
_LEADING = 1.17
_FAMILY = "FiraGO"
_FONTS = {"": "figo", "B": "figbo"}
# The font has these scripts, but they come out wrong when set letter by letter from the left.
_SHAPED_SCRIPTS = ("ARABIC", "DEVANAGARI", "HEBREW", "THAI")


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """In reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + i * width, self.y + j * height, width, height) for j in range(rows) for i in range(columns)
        ]


@dataclass(frozen=True)
class TextStyle:
    size: float
    bold: bool = False
    colour: Colour = BLACK

    @property
    def line_height(self) -> float:
        return self.size * _LEADING


class Sheets:
    def __init__(self, language: Language, title: str, paper: Paper, large: bool) -> None:
        self.lines = language.lines
        self.large = large
        self._pdf = pdf = FPDF(unit="pt", format=paper)
        # Without this, "{nb}" in a term would become the number of pages.
        pdf.alias_nb_pages(None)  # type: ignore[arg-type]
        pdf.set_auto_page_break(False)
        pdf.set_title(title)
        pdf.set_lang(language.code)
        pdf.c_margin = 0
        # The fonts come as bytes, and fpdf takes only files. It keeps them open for as long as it needs them.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            for style, name in _FONTS.items():
                file = Path(folder, f"{name}.ttf")
                file.write_bytes(myfont(name))
                pdf.add_font(_FAMILY, style, file)
        self._characters = set.intersection(*(set(getattr(font, "cmap", ())) for font in pdf.fonts.values()))
        self.area = Box(0, 0, pdf.w, pdf.h).inset(_MARGIN, _MARGIN)

    def size(self, normal: float) -> float:
        """The size of type that is `normal` in normal print."""
        return max(normal, LARGE_PRINT) if self.large else normal

    def printable(self, term: str) -> str:
        """A user's term as it will be set. One that would come out as boxes, or backwards, is refused."""
        text = " ".join(unicodedata.normalize("NFC", term).replace("\N{SOFT HYPHEN}", "").split())
        for character in text:
            shaped = unicodedata.name(character, "").startswith(_SHAPED_SCRIPTS)
            if shaped or ord(character) not in self._characters or unicodedata.bidirectional(character) in ("R", "AL"):
                raise InputError(
                    f"The term '{term}' cannot be printed, because of its character '{character}' "
                    f"(U+{ord(character):04X}). Write it in Latin, Greek or Cyrillic letters, or play without paper."
                )
        return text

    def new_page(self, bookmark: str | None = None) -> None:
        self._pdf.add_page()
        if bookmark:
            self._pdf.start_section(bookmark)

    def width_of(self, text: str, style: TextStyle) -> float:
        self._pdf.set_font(_FAMILY, "B" if style.bold else "", style.size)
        return self._pdf.get_string_width(text)

    def wrap(self, text: str, style: TextStyle, width: float) -> list[str]:
        """Needs an open page."""
        if self.width_of(text, style) <= width:
            return [text]
        wrapped = self._pdf.multi_cell(width, text=text, align="L", dry_run=True, output="LINES")
        assert isinstance(wrapped, list)
        return wrapped

    def write(self, text: str, style: TextStyle, x: float, y: float, anchor: float = 0) -> None:
        """One line, whose top is at `y`. At `x` is its left end (anchor 0), its middle (0.5) or its right end (1)."""
        left = x - anchor * self.width_of(text, style)
        self._pdf.set_text_color(style.colour)
        self._pdf.text(left, y + 0.94 * style.size, text)

    def paragraph(self, text: str, style: TextStyle, x: float, y: float, width: float) -> float:
        """Returns where it ends."""
        for line in self.wrap(text, style, width):
            self.write(line, style, x, y)
            y += style.line_height
        return y

    def frame(self, box: Box, colour: Colour, weight: float, radius: float, fill: Colour | None = None) -> None:
        self._pen(colour, weight)
        self._pdf.set_fill_color(fill or WHITE)
        self._pdf.rect(box.x, box.y, box.width, box.height, "DF" if fill else "D", True, radius)

    def stroke(self, *points: tuple[float, float], colour: Colour = BLACK, weight: float = 1, dash: float = 0) -> None:
        self._pen(colour, weight, dash)
        self._pdf.polyline(points)

    def content(self) -> bytes:
        return bytes(self._pdf.output())

    def _pen(self, colour: Colour, weight: float, dash: float = 0) -> None:
        self._pdf.set_draw_color(colour)
        self._pdf.set_line_width(weight)
        self._pdf.set_dash_pattern(dash, dash)


RED: Colour = (190, 20, 30)
INKS: dict[str, Colour] = {
    "yellow": (232, 185, 0),
    "blue": (35, 105, 215),
    "green": (60, 160, 60),
    "orange": (240, 120, 20),
    "purple": (140, 70, 190),
    "teal": (0, 160, 165),
}


def tint(colour: Colour) -> Colour:
    """Pale enough to carry black text, and to cost little ink."""
    red, green, blue = (255 - (255 - part) // 6 for part in colour)
    return red, green, blue
