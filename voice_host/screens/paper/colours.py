"""Inks for the colours that the games name. The name is always printed too."""

from voice_host.screens.paper.sheets import Colour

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
