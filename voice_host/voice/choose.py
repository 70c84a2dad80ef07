"""What a voice is, and opening one by name, with the system's voice standing by in case Piper fails."""

from collections.abc import Callable
from typing import Protocol

from voice_host.audio.samples import Sound
from voice_host.errors import HostError, InputError
from voice_host.models.cache import OnProgress, cache_folder, ensure_model
from voice_host.voice.system_voice import SystemVoice


class Voice(Protocol):
    def render(self, text: str, speed: float = 1.0) -> Sound:
        """Speak plain text into samples, `speed` times as fast as usual. Text with nothing to say gives no samples."""
        ...

    def close(self) -> None: ...


PIPER_MODELS = {"piper": "piper-ljspeech", "ljspeech": "piper-ljspeech", "john": "piper-john", "cori": "piper-cori"}
VOICE_NAMES = (*PIPER_MODELS, "system")


def open_voice(name: str, progress: OnProgress | None, warn: Callable[[str], None]) -> Voice:
    if name not in VOICE_NAMES:
        raise InputError(f"There is no voice called {name!r}. Choose one of: {', '.join(VOICE_NAMES)}.")
    if name == "system":
        return SystemVoice()
    return _PiperWithFallback(PIPER_MODELS[name], progress, warn)


class _PiperWithFallback:
    """Catches any Exception from Piper, because onnxruntime's errors share no narrower base."""

    def __init__(self, model: str, progress: OnProgress | None, warn: Callable[[str], None]) -> None:
        self._model = model
        self._warn = warn
        self._voice: Voice
        try:
            folder = ensure_model(model, progress)
            # Imported here so that a broken onnxruntime is one more reason to fall back.
            from voice_host.voice.piper_voice import PiperVoice

            self._voice = PiperVoice(folder)
        except Exception as error:
            self._fall_back(error)

    def render(self, text: str, speed: float = 1.0) -> Sound:
        if not isinstance(self._voice, SystemVoice):
            try:
                return self._voice.render(text, speed)
            except Exception as error:
                self._fall_back(error)
        return self._voice.render(text, speed)

    def close(self) -> None:
        self._voice.close()

    def _fall_back(self, error: Exception) -> None:
        reason = self._explain(error)
        try:
            self._voice = SystemVoice()
        except HostError as system_error:
            raise HostError(f"The host has no voice. {reason} {system_error}") from error
        self._warn(f"{reason} Using the system's voice for now.")

    def _explain(self, error: Exception) -> str:
        if isinstance(error, HostError):
            return str(error)
        # Only the kind of error is named: its message could quote a secret term.
        return (
            f"The Piper voice failed ({type(error).__name__}). "
            f"Delete {cache_folder() / self._model} to fetch it afresh, or reinstall voice-host."
        )
