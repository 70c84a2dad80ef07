"""Synthesised speakers, for whatever the corpus has no recordings of."""

from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.voice.base import Voice
from voice_host.voice.choose import open_voice

VOICES = ("john", "ljspeech", "cori")
_PITCHES = (1.0, 0.88, 1.12, 0.94, 1.06)


class Speakers:
    def __init__(self) -> None:
        self._voices: dict[str, Voice] = {}

    def say(self, text: str, speaker: int) -> Samples:
        """Each voice, played slower or faster, makes several speakers."""
        name, pitch = VOICES[speaker % len(VOICES)], _PITCHES[speaker // len(VOICES) % len(_PITCHES)]
        if name not in self._voices:
            self._voices[name] = open_voice(name, None, print)
        speech = self._voices[name].render(text, speed=0.95 / pitch)
        return Sound(speech.samples * 0.5, round(speech.rate * pitch)).at(EAR_RATE)
