"""Plain lines for a person at a terminal. A screen reader says all that is printed, so a secret waits for Enter."""

import os
import shutil
from typing import TextIO

from voice_host.host.effects import Effect, Reveal, Tone
from voice_host.host.scene import Scene, Secret
from voice_host.host.secrecy import Viewer
from voice_host.language import lines
from voice_host.screens.plain import PlainScreen
from voice_host.screens.signals import sign_for

DUMB_TERMINALS = ("dumb", "unknown")
# The alternate screen has no scrollback. It is wiped as well, for terminals that have only the one screen.
_OPEN_PAGE = "\x1b[?1049h\x1b[H\x1b[2J"
_CLOSE_PAGE = "\x1b[H\x1b[2J\x1b[?1049l"


class PlainTerminal(PlainScreen):
    def __init__(self, out: TextIO, viewer: Viewer) -> None:
        super().__init__(out, viewer)
        self._can_wipe = os.environ.get("TERM") not in DUMB_TERMINALS
        self._secrets: tuple[Secret, ...] = ()
        self._asked_again: tuple[Secret, ...] = ()
        self._step = 0
        self._on_show = False

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Reveal):
            self._asked_again = (effect.secret,) if effect.again else ()
            if effect.again and effect.secret in self._secrets:
                self._offer()
        elif isinstance(effect, Tone) and (sign := sign_for(effect.name)):
            self.write(f"[{sign}]")
        else:
            super().perform(effect)

    def show(self, scene: Scene, *, after_line: bool) -> None:
        if scene.step != self._step:
            self._step, self._asked_again = scene.step, ()
        if (secrets := scene.secrets or self._asked_again) != self._secrets:
            self._hide()
            self._secrets = secrets
            self._offer()

    def intercept(self, line: str) -> bool:
        """Enter alone shows or hides the secret. Any other line hides it, and is the host's."""
        was_on_show = self._on_show
        self._hide()
        if line or not self._secrets:
            return False
        if was_on_show:
            self.write(lines.phrase("terminal.hidden"))
        else:
            self._reveal()
        return True

    def write(self, text: str) -> None:
        self._hide()  # or the line would be wiped with the secret
        super().write(text)

    def close(self) -> None:
        self._hide()

    def _offer(self) -> None:
        if self._secrets:
            self.write(lines.phrase("terminal.press_to_see", name=", ".join(secret.to for secret in self._secrets)))

    def _reveal(self) -> None:
        self._out.write(_OPEN_PAGE if self._can_wipe else "")
        for secret in self._secrets:
            self.write_secret(secret)
        self.write(lines.phrase("terminal.press_to_hide" if self._can_wipe else "terminal.press_to_scroll"))
        self._on_show = True

    def _hide(self) -> None:
        if self._on_show:
            self._on_show = False
            self._out.write(_CLOSE_PAGE if self._can_wipe else "\n" * shutil.get_terminal_size().lines)
            self._out.flush()
