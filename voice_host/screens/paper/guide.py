"""The page that says how to play with a printout."""

from voice_host.language import lines
from voice_host.screens.paper.sheets import Sheets, Type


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
