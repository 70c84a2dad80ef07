"""The learned judge of "was this said?". It sees only numbers about a wording, so it suits terms that it never met."""

from dataclasses import dataclass
from functools import cache

import msgspec
import numpy as np

from voice_host.ears.recognisers.evidence import Evidence
from voice_host.resources import MODELS

WEIGHTS_FILE = MODELS / "judge.json"
WEIGHTS_VERSION = 2
_IMPOSSIBLE = 10.0


@dataclass(frozen=True)
class Opinion:
    """A network with one hidden layer, over some kinds of evidence.

    Log-odds that are more than `sure_by` under the threshold, or `hopeless_by` over it, need no further opinion.
    """

    kinds: tuple[str, ...]
    sure_by: float
    hopeless_by: float
    hidden: list[list[float]]  # each row ends with its bias
    output: list[float]  # likewise

    def can_use(self, evidence: Evidence) -> bool:
        return evidence.kinds.issuperset(self.kinds)

    def log_odds(self, evidence: Evidence) -> float:
        numbers = [number for kind in self.kinds for number in evidence.of(kind)]
        return float(np.dot(self.output, [*np.tanh(np.dot(self.hidden, [*numbers, 1.0])), 1.0]))


@dataclass(frozen=True)
class Judge:
    """Each of the `opinions` costs more than the one before. The `unread` ones do without a wording's sounds."""

    version: int
    opinions: tuple[Opinion, ...]
    unread: tuple[Opinion, ...]

    def estimate(self, evidence: Evidence) -> float:
        first = self.opinions[0]
        return first.log_odds(evidence) if first.can_use(evidence) else _IMPOSSIBLE * evidence.is_too_long

    def log_odds(self, evidence: Evidence, threshold: float) -> float:
        if evidence.is_too_long:
            return _IMPOSSIBLE
        for opinion in self.opinions if "sounds" in evidence.kinds else self.unread:
            if opinion.can_use(evidence):
                log_odds = opinion.log_odds(evidence)
                if not -opinion.sure_by < log_odds - threshold < opinion.hopeless_by:
                    break
        return log_odds


@cache
def load_judge() -> Judge:
    judge = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Judge)
    assert judge.version == WEIGHTS_VERSION
    return judge
