"""Which devices and models to use."""

from dataclasses import dataclass
from pathlib import Path

ASK = "ask"  # in place of a microphone's name: choose one by ear


@dataclass(frozen=True)
class SoundOptions:
    microphone: str | None = None
    speaker: str | None = None
    voice: str = "piper"
    recogniser: str = "whisper"
    model: Path | None = None
    threads: int = 1
    profile: str = "auto"
    earpiece: str | None = None
