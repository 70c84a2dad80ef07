"""Opens the pages, with what the data folder keeps for them, and tells the terminal what a tablet needs."""

import sys
from pathlib import Path

from voice_host.audio.link import HostEnd
from voice_host.cli.console import warn
from voice_host.host.options import Equipment, Invitation
from voice_host.language.language import Language
from voice_host.runtime.loop import Loop
from voice_host.screens.web.certificate import Certificate
from voice_host.screens.web.screen import WebScreen
from voice_host.screens.web.speaker.slot import SpeakerSetup
from voice_host.store.links import load_links, save_links
from voice_host.store.speakers import ApprovedSpeakers


class Pages:
    """With `keeps_links`, they stay the same from one run to the next, so that bookmarks go on working."""

    def __init__(
        self,
        language: Language,
        loop: Loop,
        folder: Path,
        equipment: Equipment,
        port: int | None,
        browser: HostEnd | None,
        certificate: Certificate | None,
        *,
        keeps_links: bool,
    ) -> None:
        self._lines, self._loop = language.lines, loop
        self._needs_speaker = self._is_drawn_in_terminal = False
        speaker = None
        if browser:
            from voice_host.store.certificate import local_certificate  # slow to import

            approved = ApprovedSpeakers(folder, warn)
            speaker = SpeakerSetup(browser, certificate or local_certificate(folder), approved, self._tell)
        kept = load_links(folder) if keeps_links else None
        links = kept or equipment.links
        self.screen = WebScreen(language, loop.post_from_phone, port, equipment.address, self._move, links, speaker)
        # Only the first: after a day on which its port was taken, the host goes back to it.
        if keeps_links and not kept:
            save_links(folder, self.screen.links)

    def ask_for_speaker(self) -> None:
        """For a computer that cannot say its address aloud."""
        self._needs_speaker = True
        self._direct(self.screen.invitation)

    def question_for_terminal(self) -> str:
        """For a full-screen terminal, which would draw over what is written to it."""
        self._is_drawn_in_terminal = sys.stderr.isatty()
        return self.screen.speaker_question

    def _tell(self, text: str) -> None:
        if not self._is_drawn_in_terminal:
            warn(text)

    def _move(self, invitation: Invitation) -> None:
        self._loop.post_invitation(invitation)
        if self._needs_speaker:
            self._direct(invitation)

    def _direct(self, invitation: Invitation) -> None:
        key = "no_network" if invitation.address.startswith("127.0.0.1:") else "no_loudspeaker"
        self._tell(self._lines.phrase(f"invitation.{key}", address=invitation.address, code=invitation.code))
