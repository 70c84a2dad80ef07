"""Reads sounds and letters off Moonshine's encoder, and finds where a wording fits them best.

A small network, fitted by `training/sounds.py`, gives the probability of each symbol in each 24 ms (CTC). A wording's
cost is how much less likely it is than whatever fits best, so it is weighed against all its sound-alikes at once.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from voice_host.ears.recognisers.base import Wording
from voice_host.ears.recognisers.moonshine import STEP_SECONDS, Floats
from voice_host.resources import MODELS

WEIGHTS_FILE = MODELS / "sounds.npz"
WEIGHTS_VERSION = 2
_ARPABET = "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
# Both alphabets begin with "nothing new" and the gap between words.
BLANK, GAP = 0, 1
PHONEMES, LETTERS = ("", " ", *_ARPABET.split()), ("", " ", *ascii_lowercase)
_NEVER = 1e4
_FEWEST_STEPS = 1.5  # for each symbol


@dataclass(frozen=True)
class Fit:
    """`costs` are for the gap before, each symbol, and the gap after; `steps` is where each of those lies."""

    cost: float
    costs: Floats
    steps: NDArray[np.intp]
    clarity: float  # the mean log-probability of the best symbols, where the wording's own lie

    @property
    def began(self) -> float:
        return float(self.steps[1]) * STEP_SECONDS

    @property
    def ended(self) -> float:
        return float(self.steps[-2] + 1) * STEP_SECONDS


class Posteriors:
    """The log-probability of every phoneme and letter at each step of one window."""

    def __init__(self, states: Floats) -> None:
        scores = _network(states)
        self._phonemes, self._letters = (
            _log_softmax(scores[:, : len(PHONEMES)]),
            _log_softmax(scores[:, len(PHONEMES) :]),
        )

    def by_sound(self, wording: Wording) -> Fit | None:
        return best_fit(self._phonemes, symbols(wording.phonemes, PHONEMES))

    def by_spelling(self, wording: Wording) -> Fit | None:
        return best_fit(self._letters, symbols(wording.words, LETTERS))


def can_be_read(wording: Wording) -> bool:
    return bool(symbols(wording.phonemes, PHONEMES) or symbols(wording.words, LETTERS))


@lru_cache(maxsize=256)
def symbols(words: tuple[tuple[str, ...] | str, ...], alphabet: tuple[str, ...]) -> tuple[int, ...]:
    """With a gap round each word; none at all if a word cannot be written in the alphabet."""
    if not words or not all(word and set(word) <= set(alphabet) for word in words):
        return ()
    return (GAP, *(number for word in words for number in (*map(alphabet.index, word), GAP)))


def _network(states: Floats) -> Floats:
    """It works on pairs of steps, which halves its cost."""
    weights = _weights()
    pairs = states[: len(states) // 2 * 2].reshape(-1, 2 * states.shape[1])
    hidden = pairs @ weights["in.weight"].T + weights["in.bias"]
    for block in range(sum(name.startswith("block") for name in weights) // 2):
        padded = np.pad(np.maximum(hidden, 0), ((1, 1), (0, 0)))
        around = np.concatenate([padded[:-2], padded[1:-1], padded[2:]], axis=1)
        hidden = hidden + around @ weights[f"block{block}.weight"].T + weights[f"block{block}.bias"]
    scores: Floats = np.maximum(hidden, 0) @ weights["out.weight"].T + weights["out.bias"]
    return scores.reshape(-1, len(PHONEMES) + len(LETTERS))


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS_FILE) as stored:
        assert stored["version"] == WEIGHTS_VERSION
        return {name: stored[name].astype(np.float32) for name in stored if name != "version"}


def _log_softmax(scores: Floats) -> Floats:
    return np.asarray(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))


def best_fit(log_probs: Floats, wanted: tuple[int, ...]) -> Fit | None:
    """Viterbi's search, free to begin and end anywhere."""
    if not wanted or len(log_probs) < _FEWEST_STEPS * len(wanted):
        return None
    best = log_probs.max(axis=1)
    labels, spaced, may_skip = _states(wanted)
    costs = best[:, None] - np.where(
        spaced, np.maximum(log_probs[:, BLANK], log_probs[:, GAP])[:, None], log_probs[:, labels]
    )
    # Two columns before the first state let a path begin there at any step, for nothing.
    totals = np.full((len(log_probs) + 1, len(labels) + 2), _NEVER, dtype=np.float32)
    totals[:, 1] = 0
    for step, cost in enumerate(costs):
        last = totals[step]
        totals[step + 1, 2:] = cost + np.minimum(np.minimum(last[2:], last[1:-1]), last[:-2] + may_skip)
    step, state = int(totals[:, -1].argmin()), len(labels) - 1
    total, each, steps = float(totals[step, -1]), np.zeros(len(labels), np.float32), np.zeros(len(labels), np.intp)
    while state >= 0 and step > 0:
        step -= 1
        each[state] += costs[step, state]
        steps[state] = step
        stay, advance, skip = totals[step, state : state + 3][::-1].tolist()
        ways = [stay, advance, skip + may_skip[state]]
        state -= ways.index(min(ways))
    each[:-1:2] += each[1::2]  # A sound that does not belong is charged to the symbol before it.
    return Fit(total, each[::2], steps[::2], float(best[steps[2:-2:2]].mean()))


@lru_cache(maxsize=256)
def _states(wanted: tuple[int, ...]) -> tuple[NDArray[np.intp], NDArray[np.bool_], Floats]:
    """Each symbol with a blank after it; the blanks that may be gaps; and what it costs to leave a blank out.

    People do not agree on the space in "ice cream", so one inside a wording is allowed and not required.
    """
    labels, spaced = [GAP], [False]
    for before, symbol in pairwise(wanted[:-1]):
        if symbol != GAP:
            spaced += [before == GAP, False]
            labels += [BLANK, symbol]
    labels, spaced = [*labels, BLANK, GAP], [*spaced, False, False]
    may_skip = [0 if at > 1 and label not in (BLANK, labels[at - 2]) else _NEVER for at, label in enumerate(labels)]
    return np.array(labels), np.array(spaced), np.array(may_skip, dtype=np.float32)
