"""Says the secret into one player's ear."""

import threading
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from voice_host.audio.devices.portaudio import NoDevice
from voice_host.audio.devices.private_output import PrivateOutput
from voice_host.audio.samples import Samples
from voice_host.host.messages import Effect, Fault, Hush, Reveal
from voice_host.host.scene import Scene, Secret
from voice_host.host.secrecy import Viewer
from voice_host.language import lines
from voice_host.language.spelling import spelled
from voice_host.runtime.speaker import Speaker
from voice_host.screens.base import Screen

_CHECK_SECONDS = 0.25
_LONGEST_CLOSE = 2.0  # a frozen sound server never answers the watcher


class Earpiece(Screen):
    viewer = Viewer.EARPIECE

    def __init__(
        self, output: PrivateOutput, speaker: Speaker, loudspeaker: Speaker | None, report: Callable[[Fault], None]
    ) -> None:
        self._output = output
        self._speaker = speaker
        self._loudspeaker = loudspeaker
        self._report = report
        self._secret: Secret | None = None
        self._begun = False
        self._gone = False
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="earpiece", daemon=True)

    def start(self) -> None:
        self._output.open(self._pull)
        self._watcher.start()

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Hush | Reveal):
            self._hush()
        if isinstance(effect, Reveal) and not self._gone:
            self._secret, self._begun = effect.secret, False
            if self._loudspeaker:
                self._speaker.speed = self._loudspeaker.speed
                self._speaker.playlist.volume = self._loudspeaker.playlist.volume
            self._speaker.playlist.hold()  # until `show`, by when the loudspeaker has been given its lines too
            self._speaker.sound("secret")  # Bluetooth clips the start of a sound, so that must not be a word.
            self._speaker.say(wording(effect))

    def show(self, scene: Scene, *, after_line: bool) -> None:
        if not (secret := self._secret):
            return
        if any(shown.to == secret.to and set(_texts(secret)) <= set(_texts(shown)) for shown in scene.secrets):
            self._speaker.playlist.release()
        else:
            self._hush()

    def close(self) -> None:
        self._closing.set()
        if self._watcher.is_alive():
            self._watcher.join(_LONGEST_CLOSE)
        if not self._watcher.is_alive():
            self._output.close()

    def check(self) -> None:
        """Reports the earpiece's going, and its return once it has worked from one check to the next."""
        gone = not self._output.working
        if gone != self._gone:
            self._gone = gone
            self._report(Fault("earpiece", mended=not gone))
        if gone:
            self._speaker.playlist.clear()  # Somebody else may be wearing it when it comes back.
            with suppress(NoDevice):
                self._output.open(self._pull)

    def _watch(self) -> None:
        while not self._closing.wait(_CHECK_SECONDS):
            self.check()

    def _hush(self) -> None:
        self._secret = None
        self._speaker.playlist.clear()

    def _pull(self, count: int) -> Samples:
        """Nobody can follow two voices at once, so the loudspeaker finishes first."""
        if not self._begun and self._secret and self._loudspeaker and self._loudspeaker.playlist.talking:
            return np.zeros(count, dtype=np.float32)
        block = self._speaker.playlist.pull(count)
        self._begun = self._begun or bool(block[-1])
        return block


def wording(reveal: Reveal) -> str:
    """A single term is said twice. Several are numbered and said once, which takes long enough."""
    terms = reveal.secret.terms
    said = [lines.line("in_the_ear.owner", name=reveal.secret.to)]
    for number, term in enumerate(terms, start=1):
        said.append(lines.line(f"in_the_ear.{'numbered' if terms[1:] else 'term'}", number=number, term=term.text))
        if reveal.spelled:
            said.append(spelled(term.text, with_examples=True))
        elif term.note:
            said.append(lines.line("in_the_ear.note", note=term.note))
    if len(terms) == 1:
        said.append(lines.line("in_the_ear.again", term=terms[0].text))
    return " ".join(said)


def _texts(secret: Secret) -> list[str]:
    return [term.text for term in secret.terms]
