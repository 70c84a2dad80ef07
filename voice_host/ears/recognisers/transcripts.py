"""What a model wrote down, and how near that comes to a wording."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz


@dataclass(frozen=True)
class Transcript:
    text: str
    mean_surprise: float  # in nats
    is_forced: bool = False  # the model would rather have written nothing

    def likeness(self, wording: str) -> list[float]:
        """Whether it has the wording as whole words, and how near it comes."""
        heard, wanted = _plain(self.text), "".join(_plain(wording))
        runs = ["".join(heard[first:last]) for last in range(len(heard) + 1) for first in range(last)]
        return [wanted in runs or f"{wanted}s" in runs, max((fuzz.ratio(run, wanted) for run in runs), default=0) / 100]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plain(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower().replace("'", ""))
