"""What the pipeline needs from a transport, and what a transport gets in return. All sound is mono float32."""

from collections.abc import Sequence
from typing import Protocol

from voice_host.audio.samples import Samples
from voice_host.runtime.watchdog import Part


class Connection(Protocol):
    """The pipeline, as a transport sees it. Any thread may call it, and no call waits."""

    def capture(self, block: Samples, rate: int) -> None:
        """Takes the microphone's next block, of any size."""

    def pull_loudspeaker(self, count: int) -> Samples:
        """Gives the next samples. The echo guard and the clock take them to be sounding, so pull little ahead."""

    def pull_earpiece(self, count: int) -> Samples:
        """Gives the next samples, which hold secrets."""

    def forget_echo(self) -> None:
        """The way from the loudspeaker to the microphone now has another delay."""

    def watch(self, part: Part) -> None:
        """Has a "microphone", "loudspeaker" or "earpiece" reported when it fails, and restarted."""

    @property
    def is_playing(self) -> bool: ...

    @property
    def is_idle(self) -> bool:
        """Whether there is no game and nothing to play, so that saving power matters more than a moment's delay."""

    @property
    def hears_talk(self) -> bool: ...


class Transport:
    """A transport overrides what it has a use for. What it lacks, or finds in `start` that it cannot open, is None.

    One that is not `real_time` gets no threads: whoever moves its time on calls `Pipeline.catch_up`.
    """

    real_time = True
    microphone_rate: int | None = None
    loudspeaker_rate: int | None = None
    earpiece_rate: int | None = None
    problems: Sequence[str] = ()  # why something is lacking, with the cure
    silence_notice: str | None = None  # the line that says why the microphone is silent, if that is known

    def start(self, connection: Connection) -> None:
        """Begins to carry sound. The models are loaded by now."""
        raise NotImplementedError

    def tick(self, seconds: float) -> None:
        """Is called as often as the watchdog looks, and must not wait."""

    def wake(self) -> None:
        """There is something new to play."""

    def close(self) -> None:
        """Is called even if `start` was not, or failed."""
