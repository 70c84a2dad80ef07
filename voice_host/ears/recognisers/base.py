"""What the ears need from a speech recogniser."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from voice_host.audio.samples import Samples
from voice_host.language.language import Language

MOST_MADE_UP = 2  # words that one model may write for a cough


@dataclass(frozen=True)
class Wording:
    """A phrase that may have been said. A word whose pronunciation is unknown has no phonemes."""

    text: str
    words: tuple[str, ...]
    phonemes: tuple[tuple[str, ...], ...]


@lru_cache(maxsize=256)
def wording_of(language: Language, text: str) -> Wording:
    words = tuple(language.words(text))
    return Wording(text, words, tuple(map(language.analyser.spoken.phonemes, words)))


@dataclass(frozen=True)
class Score:
    """How well a wording stands up, and where it lies in the window, in seconds.

    `log_odds` is the log of the odds against it: below 0 it was more likely said than not.
    """

    log_odds: float
    began: float
    ended: float


class Hearing(Protocol):
    """One window of sound, which can be questioned several times for little more than the price of once."""

    def estimate(self, wording: Wording) -> Score:
        """A rough score that costs next to nothing, by which to decide whether to `verify`."""

    def verify(self, wording: Wording, threshold: float) -> Score:
        """Was this said? The work stops as soon as the log-odds are clearly on one side of the `threshold`."""

    def transcribe(self, hints: tuple[str, ...] = (), opening: str = "", vocabulary: tuple[str, ...] = ()) -> str:
        """What was said, perhaps known to begin with `opening`, or to have only the words of a `vocabulary`.

        Hints make their phrases far easier to hear, and to imagine: always `verify` the result.
        """

    def caption(self) -> str:
        """The transcript with no hints, or nothing if it seems made up."""

    def second_caption(self, names: tuple[str, ...]) -> str | None:
        """The same by a second model, if there is one, which is told the names at the table."""


class Recogniser(Protocol):
    @property
    def stride(self) -> float:
        """The seconds between looks at unbroken talk that this recogniser can afford."""

    def hear(self, window: Samples) -> Hearing: ...
