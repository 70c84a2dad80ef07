"""Lets trials that share one long sound share the work that does not depend on the term."""

import zlib

from voice_host.audio.samples import Samples
from voice_host.ears.recognisers.base import Hearing, Recogniser
from voice_host.ears.vad import Vad


class Reuse(Vad):
    """A VAD and a recogniser that give what the real ones gave for the same samples."""

    def __init__(self, recogniser: Recogniser) -> None:
        super().__init__()
        self.stride = recogniser.stride
        self._recogniser = recogniser
        self._hearings: dict[tuple[int, int], Hearing] = {}
        self._verdicts: list[list[bool]] = []
        self._blocks_fed = 0

    def rewind(self) -> None:
        self._blocks_fed = 0

    def feed(self, block: Samples) -> list[bool]:
        if self._blocks_fed == len(self._verdicts):
            self._verdicts.append(super().feed(block))
        self._blocks_fed += 1
        return self._verdicts[self._blocks_fed - 1]

    def hear(self, window: Samples) -> Hearing:
        key = len(window), zlib.crc32(window.tobytes())
        if key not in self._hearings:
            self._hearings[key] = self._recogniser.hear(window)
        return self._hearings[key]
