"""What the pipeline needs from a transport, and what a transport gets in return. All sound is mono float32."""

from collections.abc import Sequence
from typing import Protocol

from voice_host.audio.samples import Samples
from voice_host.runtime.watchdog import Part
from voice_host.screens.base import Screen


class Connection(Protocol):
    """The pipeline, as a transport sees it. Any thread may call it, and no call waits."""

    def capture(self, block: Samples, rate: int) -> None:
        """Takes the microphone's next block, of any size."""

    def pull_loudspeaker(self, count: int) -> Samples:
        """Gives the next samples. The echo guard and the clock take them to be sounding, so pull little ahead."""

    def pull_ahead(self, count: int) -> Samples | None:
        """Gives the next samples for a remote loudspeaker, or None if there is nothing more to play."""

    def upcoming(self, count: int) -> Samples:
        """What pulls of this size will give, as far as it is ready and unless something comes between."""

    def take_cut(self) -> bool:
        """Whether the host has broken off since the last call, so that what was pulled ahead is unwanted."""

    def note_sounding(self, block: Samples) -> None:
        """Takes what was pulled ahead, or silence, in step with `capture` and no later than its echo."""

    def pull_earpiece(self, count: int) -> Samples:
        """Gives the next samples, which hold secrets."""

    def forget_echo(self) -> None:
        """The way from the loudspeaker to the microphone now has another delay."""

    def recheck_echo(self) -> None:
        """The sound that is noted next has a stream of its own, and so a slightly different delay."""

    def watch(self, part: Part) -> None:
        """Has a "microphone", "loudspeaker", "earpiece" or link reported when it fails, and restarted."""

    def fail(self, error: BaseException) -> None:
        """End the host, for a bug in one of the transport's threads."""

    def mention(self, notice: str) -> None:
        """Has a line about the equipment said, as soon as that interrupts no turn."""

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
    screens: Sequence[Screen] = ()  # the device's own, such as a ring of lights
    silence_notice: str | None = None  # the line that says why the microphone is silent, if that is known

    def start(self, connection: Connection) -> None:
        """Begins to carry sound. The models are loaded by now."""
        raise NotImplementedError

    @property
    def notices(self) -> list[str]:
        """The lines that say what it does without."""
        present = {"no_microphone": self.microphone_rate, "no_speaker": self.loudspeaker_rate}
        return [notice for notice, rate in present.items() if not rate]

    def lacks(self, part: str) -> bool:
        """Whether it has no "microphone", or no "loudspeaker", just now."""
        return not (self.microphone_rate if part == "microphone" else self.loudspeaker_rate)

    @property
    def is_sounding(self) -> bool:
        """Whether something that was pulled ahead has yet to end."""
        return False

    @property
    def lag(self) -> float:
        """Seconds of the microphone's sound that will come before the table can have heard what is played now."""
        return 0.0

    def tick(self, seconds: float) -> None:
        """Is called as often as the watchdog looks, and must not wait."""

    def wake(self) -> None:
        """There is something new to play."""

    def close(self) -> None:
        """Is called even if `start` was not, or failed."""
