"""What the rest of the program needs from a voice."""

from typing import Protocol

from voice_host.audio.samples import Sound


class Voice(Protocol):
    def render(self, text: str, speed: float = 1.0) -> Sound:
        """Speak plain text into samples, `speed` times as fast as usual. Text with nothing to say gives no samples."""
        ...

    def close(self) -> None: ...
