"""Lines that are never redrawn. A screen reader says them all, so at a terminal a secret waits for Enter."""

import os
import shutil
from collections.abc import Iterator
from typing import TextIO

from voice_host.host.messages import Effect, Invite, Reveal, Say, Tone
from voice_host.host.scene import Scene, Secret
from voice_host.host.secrecy import Viewer
from voice_host.language.lines import Lines
from voice_host.screens.base import Screen, printable
from voice_host.screens.signals import sign_for

DUMB_TERMINALS = ("dumb", "unknown")


class PlainScreen(Screen):
    def __init__(self, lines: Lines, out: TextIO, viewer: Viewer = Viewer.HOST_SCREEN) -> None:
        self.viewer = viewer
        self._lines = lines
        self._out = out

    def perform(self, effect: Effect) -> None:
        match effect:
            case Say(written=text):
                self.write(self._lines.phrase("screen.host_says", text=text))
            case Tone(name) if self._lines.has(f"tones.{name}"):
                self.write(f"[{self._lines.phrase(f'tones.{name}')}]")
            case Invite(invitation):
                self.write(self._lines.phrase("invitation.player_link", url=invitation.player_url))
                self.write(self._lines.phrase("invitation.table_link", url=invitation.table_url))
                self.write(self._lines.phrase("invitation.by_code", address=invitation.address, code=invitation.code))
            case Reveal(secret):
                for line in self._lines_of(secret):
                    self.write(line)

    def write(self, text: str) -> None:
        print(printable(text), file=self._out, flush=True)

    def _lines_of(self, secret: Secret) -> Iterator[str]:
        yield self._lines.phrase("screen.secret_for", name=secret.to)
        for number, term in enumerate(secret.terms, 1):
            note = f" ({term.note})" if term.note else ""
            yield f"  {f'{number}. ' if len(secret.terms) > 1 else ''}{term.shown}{note}"


class PlainTerminal(PlainScreen):
    def __init__(self, lines: Lines, out: TextIO, viewer: Viewer) -> None:
        from prompt_toolkit.output import create_output  # slow to import

        super().__init__(lines, out, viewer)
        # It knows Windows' old console, which takes calls in place of escape sequences.
        self._terminal = create_output(out)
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
        elif isinstance(effect, Tone) and (sign := sign_for(self._lines, effect.name)):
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
            self.write(self._lines.phrase("terminal.hidden"))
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
            self.write(
                self._lines.phrase("terminal.press_to_see", name=", ".join(secret.to for secret in self._secrets))
            )

    def _reveal(self) -> None:
        if self._can_wipe:
            self._terminal.enter_alternate_screen()  # it has no scrollback
            self._wipe()
        prompt = self._lines.phrase("terminal.press_to_hide" if self._can_wipe else "terminal.press_to_scroll")
        # Not to `_out`, which on the old console still leads to the first screen.
        for line in (*(line for secret in self._secrets for line in self._lines_of(secret)), prompt):
            self._terminal.write(f"{printable(line)}\n")
        self._terminal.flush()
        self._on_show = True

    def _hide(self) -> None:
        if not self._on_show:
            return
        self._on_show = False
        if self._can_wipe:
            self._wipe()  # for terminals that have only the one screen
            self._terminal.quit_alternate_screen()
        else:
            self._terminal.write("\n" * shutil.get_terminal_size().lines)
        self._terminal.flush()

    def _wipe(self) -> None:
        self._terminal.cursor_goto(0, 0)
        self._terminal.erase_screen()
