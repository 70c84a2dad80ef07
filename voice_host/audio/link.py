"""Between the host and a microphone and loudspeaker that are across the network. Any thread may call; no call waits."""

from typing import Protocol

from voice_host.audio.samples import Samples


class RemoteEnd(Protocol):
    """A device that plays what it is given at once and in order. It is given no secret."""

    plays_files: bool  # it needs each sound as one block, which cuts off the last

    def play(self, block: Samples, rate: int) -> None:
        """Blocks come a little ahead of their time, which the device must be able to keep."""

    def finish(self) -> None:
        """The sound is complete, and silence follows."""

    def cut(self) -> bool:
        """Drops what has not been played yet. Tells whether the device can."""


class HostEnd(Protocol):
    """The host, as whoever talks to the device sees it."""

    def attach(self, remote_end: RemoteEnd) -> None:
        """The device begins to listen, or does so again after a loss."""

    def hear(self, block: Samples, rate: int) -> None:
        """The microphone's next block. None may be left out or repeated, since the samples tell the time."""

    def note_round_trip(self, seconds: float) -> None:
        """How long a message took there and back, with any delay that the device knows of in itself."""

    def lose(self, cause: str) -> None:
        """`cause` names the lines that tell the table. A device that only falls silent is found out anyway."""

    def release(self) -> None:
        """The device was given up on purpose, which is no fault unless a game is left with no ears or voice."""
