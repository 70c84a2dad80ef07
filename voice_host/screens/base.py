"""What the runtime needs from a screen."""

from voice_host.host.messages import Effect
from voice_host.host.scene import Scene
from voice_host.host.secrecy import Viewer
from voice_host.language.lines import Lines


class Screen:
    """Is only ever given what its `viewer` may see. A screen overrides what it has a use for."""

    viewer: Viewer

    def perform(self, effect: Effect) -> None:
        """Something has happened."""

    def show(self, scene: Scene, *, after_line: bool) -> None:
        """This is how things stand now. It is called many times a second, and once after each typed line."""

    def close(self) -> None:
        """The evening is over."""


def mode_name(lines: Lines, mode: str) -> str:
    return lines.phrase(f"modes.{mode}") if lines.has(f"modes.{mode}") else mode


def printable(text: str) -> str:
    """Control characters in people's text must not reach a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
