"""Speaker identification: whose voice a `Print`, or embedding, is. It is a convenience, and no proof of identity."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import mul
from statistics import fmean

Print = tuple[float, ...]
Known = Mapping[str, Sequence[Print]]  # by player: the introduction's prints first, then those of confirmed guesses

MODEL = "1"  # prints of different models cannot be compared
SIZE = 128  # the numbers in a print that the ears make

# Cosine similarity is about 0.55 to one's own introduction. docs/design/voices.md has the measurements.
_NAMED, _LEAD = 0.48, 0.04  # the least similarity for a name, and its least lead over the next player
_TOGETHER, _CLEAR_LEAD = 0.52, 0.06  # the two added up, and the least lead, where everybody is introduced
_CERTAIN, _CERTAIN_LEAD = 0.53, 0.2
_GUEST, _CERTAIN_GUEST = 0.22, 0.12  # the most similarity to any player
_STRANGER = 0.3  # the usual similarity of two people
_CROWDING, _CROWDING_LEAD = 0.6, 0.5  # how fast the thresholds rise where the players are more alike than that
_TOO_ALIKE = 0.75


@dataclass(frozen=True)
class Speaker:
    """A name, a guest or, with neither, unsure. `is_certain` is sure enough to question a hit or to raise a foul."""

    name: str | None = None
    is_guest: bool = False
    is_certain: bool = False


def identify(known: Known, heard: Print) -> Speaker:
    """Names the speaker, but is unsure between two who are `too_alike`. A player with no prints is a guest."""
    if not any(known.values()) or not any(heard):
        return Speaker()
    # A print of the light profile has only its second half, so then the others are compared by theirs.
    every = (heard, *(one for prints in known.values() for one in prints))
    first = SIZE // 2 * any(len(one) == SIZE and not any(one[: SIZE // 2]) for one in every)
    known, heard = {name: [one[first:] for one in prints] for name, prints in known.items()}, _unit(heard[first:])
    voices = _voices(known)
    # The mean print is the steadier, but the nearest one lets a shout be compared with a shout.
    similarity = {
        name: (_similarity(voice, heard) + max(_similarity(_unit(one), heard) for one in known[name])) / 2
        for name, voice in voices.items()
    }
    name, *others = sorted(similarity, key=lambda name: -similarity[name])
    best = similarity[name]
    if best < _GUEST:
        return Speaker(is_guest=True, is_certain=best < _CERTAIN_GUEST)
    lead = best - (similarity[others[0]] if others else _STRANGER)
    crowding = _crowding(voices)
    best, margin, lead = best - _CROWDING * crowding, lead, lead - _CROWDING_LEAD * crowding
    # With no stranger to rule out, a clear lead makes up for a poor likeness.
    is_ahead = best + margin >= _TOGETHER and lead >= _CLEAR_LEAD
    is_named = (best >= _NAMED and lead >= _LEAD) or (is_ahead and all(known.values()) and bool(others) and not first)
    if not is_named or any(_similarity(voices[name], voices[other]) >= _TOO_ALIKE for other in others):
        return Speaker()
    return Speaker(name, is_certain=best >= _CERTAIN and lead >= _CERTAIN_LEAD)


def too_alike(known: Known) -> list[tuple[str, str]]:
    voices = _voices(known)
    return [
        (one, other) for one, other in combinations(voices, 2) if _similarity(voices[one], voices[other]) >= _TOO_ALIKE
    ]


def _voices(known: Known) -> dict[str, Print]:
    """The direction of each player's mean print."""
    return {name: _unit(tuple(map(sum, zip(*prints, strict=True)))) for name, prints in known.items() if prints}


def _crowding(voices: Mapping[str, Print]) -> float:
    """An accent or a microphone that all share makes everybody like everybody, and a guest too."""
    pairs = [_similarity(one, other) for one, other in combinations(voices.values(), 2)]
    return max(fmean(pairs) - _STRANGER, 0.0) if pairs else 0.0


def _unit(vector: Print) -> Print:
    length = math.hypot(*vector) or 1.0
    return tuple(part / length for part in vector)


def _similarity(one: Print, other: Print) -> float:
    return float(sum(map(mul, one, other)))
