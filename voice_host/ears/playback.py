"""Plays a recording to the ears as a microphone would."""

from collections.abc import Iterator

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.ears import END_OF_TALK, Ears
from voice_host.ears.gate import FRAME
from voice_host.language.listening import Report


def play_to(ears: Ears, recording: Samples) -> Iterator[Report]:
    """Yield each report as it is made, when `ears.now` is the time of the decision."""
    # A microphone goes on after the last word, where a trimmed recording does not.
    sound = np.pad(recording, (0, round(END_OF_TALK * EAR_RATE)))
    for start in range(0, len(sound), FRAME):
        yield from ears.feed(sound[start : start + FRAME])
    yield from ears.flush()
