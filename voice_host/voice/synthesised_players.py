"""Synthesised players, to try the ears with."""

from collections.abc import Callable, Sequence

from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.models.cache import OnProgress
from voice_host.voice.choose import Voice, open_voice

VOICES = ("john", "ljspeech", "cori")
_PITCHES = (1.0, 0.88, 1.12, 0.94, 1.06)


class SynthesisedPlayers:
    def __init__(
        self, names: Sequence[str] = VOICES, progress: OnProgress | None = None, warn: Callable[[str], None] = print
    ) -> None:
        self._names, self._progress, self._warn = names, progress, warn
        self._voices: dict[str, Voice] = {}

    def say(self, text: str, speaker: int) -> Samples:
        """Each voice, played slower or faster, makes several speakers."""
        lap, place = divmod(speaker, len(self._names))
        name, pitch = self._names[place], _PITCHES[lap % len(_PITCHES)]
        if name not in self._voices:
            self._voices[name] = open_voice(name, self._progress, self._warn)
        speech = self._voices[name].render(text, speed=0.95 / pitch)
        return Sound(speech.samples * 0.5, round(speech.rate * pitch)).at(EAR_RATE)

    def close(self) -> None:
        for voice in self._voices.values():
            voice.close()
