"""Says the secret into one player's ear."""

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.host.messages import Effect, Hush, Reveal
from voice_host.host.scene import Scene, Secret
from voice_host.host.secrecy import Viewer
from voice_host.language.lines import Lines
from voice_host.runtime.speech import Speech
from voice_host.screens.base import Screen


class Earpiece(Screen):
    viewer = Viewer.EARPIECE

    def __init__(self, speech: Speech, loudspeaker: Speech | None) -> None:
        self.speech = speech
        self.loudspeaker = loudspeaker
        self._secret: Secret | None = None
        self._begun = False
        self._working = True

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Hush | Reveal):
            self._hush()
        if isinstance(effect, Reveal) and self._working:
            self._secret, self._begun = effect.secret, False
            if self.loudspeaker:
                self.speech.speed = self.loudspeaker.speed
                self.speech.playlist.volume = self.loudspeaker.playlist.volume
            self.speech.playlist.hold()  # until `show`, by when the loudspeaker has been given its lines too
            self.speech.sound("secret")  # Bluetooth clips the start of a sound, so that must not be a word.
            self.speech.say(wording(self.speech.lines, effect))

    def show(self, scene: Scene, *, after_line: bool) -> None:
        if not (secret := self._secret):
            return
        if any(shown.to == secret.to and set(_texts(secret)) <= set(_texts(shown)) for shown in scene.secrets):
            self.speech.playlist.release()
        else:
            self._hush()

    def set_working(self, working: bool) -> None:
        self._working = working
        if not working:
            self.speech.playlist.clear()  # Somebody else may be wearing it when it comes back.

    def pull(self, count: int) -> Samples:
        """Nobody can follow two voices at once, so the loudspeaker finishes first."""
        if not self._begun and self._secret and self.loudspeaker and self.loudspeaker.playlist.talking:
            return np.zeros(count, dtype=np.float32)
        block = self.speech.playlist.pull(count)
        self._begun = self._begun or bool(block[-1])
        return block

    def _hush(self) -> None:
        self._secret = None
        self.speech.playlist.clear()


def wording(lines: Lines, reveal: Reveal) -> str:
    """A single term is said twice. Several are numbered and said once, which takes long enough."""
    terms = reveal.secret.terms
    said = [lines.line("in_the_ear.owner", name=reveal.secret.to)]
    for number, term in enumerate(terms, start=1):
        said.append(lines.line(f"in_the_ear.{'numbered' if terms[1:] else 'term'}", number=number, term=term.text))
        if reveal.spelled:
            said.append(lines.spelled(term.text, with_examples=True))
        elif term.note:
            said.append(lines.line("in_the_ear.note", note=term.note))
    if len(terms) == 1:
        said.append(lines.line("in_the_ear.again", term=terms[0].text))
    return " ".join(said)


def _texts(secret: Secret) -> list[str]:
    return [term.text for term in secret.terms]
