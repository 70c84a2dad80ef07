"""What a voice is, and opening one by name, with the system's voice standing by in case Piper does not load."""

import logging
from collections.abc import Callable
from typing import Protocol

from voice_host.audio.samples import Sound
from voice_host.errors import HostError, InputError
from voice_host.models.cache import OnProgress, cache_folder, ensure_model, is_cached, load_model
from voice_host.voice.system_voice import SystemVoice

_log = logging.getLogger(__name__)


class Voice(Protocol):
    def render(self, text: str, speed: float = 1.0) -> Sound:
        """Speaks plain text into samples, `speed` times as fast as usual. Text with nothing to say gives no samples."""

    def close(self) -> None: ...


PIPER_MODELS = {"piper": "piper-ljspeech", "ljspeech": "piper-ljspeech", "john": "piper-john", "cori": "piper-cori"}
VOICE_NAMES = (*PIPER_MODELS, "system")


def open_voice(name: str, progress: OnProgress | None, warn: Callable[[str], None]) -> Voice:
    if name not in VOICE_NAMES:
        raise InputError(f"There is no voice called {name!r}. Choose one of: {', '.join(VOICE_NAMES)}.")
    _log.info("Opening the voice %s", name)
    if name == "system":
        return SystemVoice()
    try:
        folder = ensure_model(PIPER_MODELS[name], progress)
        # Imported here so that a broken onnxruntime is one more reason to fall back.
        from voice_host.voice.piper_voice import PiperVoice

        return load_model(folder, PiperVoice)
    except Exception as error:  # onnxruntime's errors share no narrower base
        _log.exception("Piper did not load, so the system's voice stands in")
        cure = f"Delete {cache_folder() / PIPER_MODELS[name]} to fetch it afresh, or reinstall voice-host."
        reason = str(error) if isinstance(error, HostError) else f"Piper failed ({type(error).__name__}). {cure}"
    try:
        voice = SystemVoice()
    except HostError as error:
        raise HostError(f"The host has no voice. {reason} {error}") from error
    warn(f"{reason} Using the system's voice for now.")
    return voice


def voice_at_hand(name: str) -> Voice:
    """Opens a voice without fetching it: the system's stands in for one that is not here."""
    is_here = name in PIPER_MODELS and is_cached(PIPER_MODELS[name])
    return open_voice(name if is_here else "system", None, lambda _: None)
