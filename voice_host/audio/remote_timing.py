"""When sound sent across the network is heard again. Positions are seconds of the remote microphone's stream."""

import statistics
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples

LONGEST_ROUND_TRIP = 2.5
COMPARED = 0.7  # seconds of a sound by which its echo is found
_CLOCK_MEMORY = 3.0
_USUAL_DEVICE, _USUAL_FOR_A_FILE = 0.15, 0.5  # what a device adds to the network's delay, where no echo tells it
_CLEAR_PEAK = 12.0  # in standard deviations of the correlation
_LEAST_CORRELATION = 0.03  # a correlation, against all that was heard
_VOICE_BAND = (150, 6000)
_SURROUNDINGS = EAR_RATE // 10


class RemoteClock:
    """Goes by the block that was delayed least, so that jitter does not shake it."""

    def __init__(self) -> None:
        self.position = 0.0  # as far as the stream has arrived
        self._leads: deque[tuple[float, float]] = deque()

    def advance(self, seconds: float, now: float) -> None:
        self.position += seconds
        while self._leads and self._leads[-1][1] <= self.position - now:
            self._leads.pop()
        self._leads.append((now, self.position - now))
        while now - self._leads[0][0] > _CLOCK_MEMORY:
            self._leads.popleft()

    def due(self, now: float) -> float:
        """How far the stream would have arrived if nothing were held up."""
        return now + self._leads[0][1] if self._leads else 0.0


class RoundTrip:
    """From sending a sound until it is back in the stream: by its echo or, with none, by the network's delay."""

    def __init__(self, *, plays_files: bool = False) -> None:
        self._device = _USUAL_FOR_A_FILE if plays_files else _USUAL_DEVICE
        self.messages: deque[float] = deque(maxlen=5)
        self.echoes: deque[float] = deque(maxlen=5)

    @property
    def network(self) -> float:
        return statistics.median(self.messages) if self.messages else 0.0

    @property
    def usual(self) -> float:
        return statistics.median(self.echoes) if self.echoes else self.network + self._device

    @property
    def least(self) -> float:
        return min(self.echoes or self.messages, default=0.0)

    @property
    def most(self) -> float:
        return max(self.echoes, default=self.usual)


@dataclass(eq=False)
class SentSound:
    """One unbroken sound. It `begins` where the stream is due when the device gets to it, less the round trip."""

    begins: float
    rate: int
    delay: float  # the least time from there to its echo
    samples: Samples = field(default_factory=lambda: np.zeros(0, np.float32))
    dropped: int = 0  # samples at its start that are long past

    @property
    def ends(self) -> float:
        return self.begins + (self.dropped + len(self.samples)) / self.rate

    def mix_into(self, block: Samples, first: int) -> None:
        """Adds the part whose echo may begin in a block of the stream. `first` is that block's first sample."""
        start = first - round((self.begins + self.delay) * self.rate) - self.dropped
        part = self.samples[max(start, 0) : max(start + len(block), 0)]
        block[max(-start, 0) :][: len(part)] += part

    def end_at(self, position: float) -> None:
        self.samples = self.samples[: max(round((position - self.begins) * self.rate) - self.dropped, 0)]
        self.begins = min(self.begins, position)

    def drop_before(self, position: float) -> None:
        count = min(round((position - self.begins) * self.rate) - self.dropped, len(self.samples))
        if count > 0:
            self.samples, self.dropped = self.samples[count:], self.dropped + count


def find_echo(played: Samples, heard: Samples) -> float | None:
    """Seconds into `heard` at which `played` begins. Both are at the ears' rate. A plain tone is not found."""
    if len(heard) <= len(played):
        return None
    size = 1 << len(heard).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played * np.hanning(len(played)) ** 0.25, size).conj()
    pitches = np.fft.rfftfreq(size, 1 / EAR_RATE)
    cross *= (pitches > _VOICE_BAND[0]) & (pitches < _VOICE_BAND[1])
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.8 + 1e-12)))[: len(heard) - len(played)]
    place = int(match.argmax())
    around = match[max(0, place - _SURROUNDINGS) : place + _SURROUNDINGS]
    echo = heard[place : place + len(played)]
    # In a silence, any ripple is a clear peak.
    is_alike = abs(echo @ played) > _LEAST_CORRELATION * np.sqrt((heard @ heard) * (played @ played))
    return place / EAR_RATE if is_alike and match[place] > _CLEAR_PEAK * np.sqrt(np.mean(around**2)) else None
