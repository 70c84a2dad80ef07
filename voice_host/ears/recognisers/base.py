"""What the ears need from a speech recogniser."""

from dataclasses import dataclass
from typing import Protocol

from voice_host.audio.samples import Samples


@dataclass(frozen=True)
class Check:
    """How well a phrase stands up, and where it lies in the window, in seconds.

    `doubt` is the log of the odds against the phrase: below 0 it was more likely said than not.
    """

    doubt: float
    began: float
    ended: float


class Hearing(Protocol):
    """One window of sound, which can be questioned several times for little more than the price of once."""

    def transcribe(self, hints: tuple[str, ...] = (), opening: str = "") -> str:
        """What was said, perhaps known to begin with `opening`.

        Hints make their phrases far easier to hear, and to imagine: always `check` the result.
        """

    def caption(self) -> str:
        """The transcript with no hints, or nothing if it seems made up."""

    def transcribe_within(self, hints: tuple[str, ...], vocabulary: tuple[str, ...]) -> str:
        """The best transcript that has only these words."""

    def suspect(self, hints: tuple[str, ...], phrases: tuple[str, ...]) -> str:
        """A transcript that came close to being chosen and ends in one of the phrases, or nothing."""

    def reconsider(self, hints: tuple[str, ...], opening: str = "") -> str:
        """A slower and better transcript, or nothing if there is none to be had."""

    def check(self, before: str, phrase: str, after: str, *, quick: bool = False, handicap: float = 0.0) -> Check:
        """Weigh a phrase of a proposed transcript, given with the words on either side. `quick` is a first guess.

        The `handicap` is added to the doubt. It is given here because it changes which checks deserve more work.
        """


class Recogniser(Protocol):
    @property
    def stride(self) -> float:
        """The seconds between looks at unbroken talk that this recogniser can afford."""

    def hear(self, window: Samples, *, hurried: bool = False) -> Hearing:
        """A `hurried` hearing does without whatever is slow and not essential."""
