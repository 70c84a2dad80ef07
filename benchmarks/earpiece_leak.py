"""How much of a sound reaches the loudspeaker when the earpiece is unplugged in the middle of it.

Run: python -m benchmarks.earpiece_leak
"""

import os
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from rigs.live.sound_card import Card, virtual_card
from voice_host.audio.devices.portaudio import Stream, find_device
from voice_host.audio.devices.private_output import PrivateOutput, find_private_output
from voice_host.audio.samples import EAR_RATE, Samples

TRIALS = 5
LISTEN_SECONDS = 1.0


def hum(count: int) -> Samples:
    return np.full(count, 0.5, dtype=np.float32)


def ordinary() -> Stream:
    return Stream.playing(find_device("output", "earpiece"), hum)


def private() -> PrivateOutput:
    output = find_private_output("earpiece", find_device("output"))
    output.open(hum)
    return output


def leaked_seconds(card: Card, play: Callable[[], Stream | PrivateOutput]) -> float:
    unplug = card.plug_in("earpiece")
    with card.recording() as loudspeaker, card.recording("earpiece") as ear, closing(play()):
        ear.wait_for_sound(0)
        unplug()
        time.sleep(LISTEN_SECONDS)
        return int(np.count_nonzero(loudspeaker.between())) / EAR_RATE


def main() -> None:
    with virtual_card() as card:
        os.environ.update(card.env)
        for play in (private, ordinary):
            leaks = [leaked_seconds(card, play) for _ in range(TRIALS)]
            print(f"{play.__name__} stream: {min(leaks):.3f} to {max(leaks):.3f} s on the loudspeaker")


if __name__ == "__main__":
    main()
