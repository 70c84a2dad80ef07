"""The game as lines of text that are never redrawn."""

from typing import TextIO

from voice_host.host.effects import Effect, Invite, Reveal, Say, Tone
from voice_host.host.scene import Secret
from voice_host.host.secrecy import Viewer
from voice_host.language import lines
from voice_host.screens.base import Screen, printable


class PlainScreen(Screen):
    def __init__(self, out: TextIO, viewer: Viewer = Viewer.HOST_SCREEN) -> None:
        self.viewer = viewer
        self._out = out

    def perform(self, effect: Effect) -> None:
        match effect:
            case Say(text):
                self.write(lines.phrase("screen.host_says", text=text))
            case Tone(name) if lines.has(f"tones.{name}"):
                self.write(f"[{lines.phrase(f'tones.{name}')}]")
            case Invite(invitation):
                self.write(lines.phrase("invitation.player_link", url=invitation.player_url))
                self.write(lines.phrase("invitation.table_link", url=invitation.table_url))
                self.write(lines.phrase("invitation.by_code", address=invitation.address, code=invitation.code))
            case Reveal(secret):
                self.write_secret(secret)

    def write_secret(self, secret: Secret) -> None:
        self.write(lines.phrase("screen.secret_for", name=secret.to))
        for number, term in enumerate(secret.terms, 1):
            note = f" ({term.note})" if term.note else ""
            self.write(f"  {f'{number}. ' if len(secret.terms) > 1 else ''}{term.text}{note}")

    def write(self, text: str) -> None:
        print(printable(text), file=self._out, flush=True)
