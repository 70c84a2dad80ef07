"""Predicts what the microphone hears of the loudspeaker: finds the delay, and learns the room."""

import numpy as np

from voice_host.audio.echo.tracks import BINS, HOP, Powers, Spectrum, Track, hops, power
from voice_host.audio.samples import EAR_RATE, Samples

_PARTS = hops(0.32)
_LEAD = 96  # samples of the filter that lie before the loudest arrival
_EARLIEST, _LATEST = EAR_RATE // 10, EAR_RATE * 55 // 100  # the search for the echo, either side of "now"
_COMPARED = EAR_RATE * 35 // 100
_FFT = 32768
_CLEAR_PEAK = 9.0  # in standard deviations of the correlation
_REPLAYED = hops(0.6)
_FORGETTING = 0.002
_OMEGA = np.linspace(0, np.pi, BINS)


class RoomFilter:
    """A partitioned frequency-domain Kalman filter. A player counts as noise, and so slows the learning."""

    def __init__(self, gain: float) -> None:
        self._weights: Spectrum = np.zeros((_PARTS, BINS), dtype=complex)
        self._variance: Powers = np.outer(gain * 0.6 ** np.arange(_PARTS), np.ones(BINS))
        self._least_variance = self._variance * 1e-3
        self._noise: Powers = np.zeros(BINS)

    def response(self) -> Powers:
        return np.fft.irfft(self._weights)[:, :HOP].ravel()

    def step(self, played: Samples, heard: Samples, *, learn: bool) -> Samples:
        """The echo in one hop of `heard`. `played` ends where that does, and is a hop longer than the filter."""
        inputs = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(played, 2 * HOP)[::-HOP])
        echo = np.fft.irfft((inputs * self._weights).sum(axis=0))[HOP:].astype(np.float32)
        if learn:
            self._learn(inputs, _padded(heard - echo), _padded(echo))
        return echo

    def _learn(self, inputs: Spectrum, error: Spectrum, echo: Spectrum) -> None:
        loudness = power(inputs)
        self._noise += 0.5 * (power(error) - self._noise)
        step = self._variance / ((self._variance * loudness).sum(axis=0) + 2 * self._noise + 1e-9)
        change = np.fft.irfft(step * inputs.conj() * error)
        self._weights += 2 * np.fft.rfft(change[:, :HOP], 2 * HOP)
        self._variance *= 1 - 0.5 * step * loudness
        self._variance += _FORGETTING * (power(self._weights) + self._least_variance - self._variance)
        # Two clocks drift apart, which turns every phase in proportion to its frequency.
        weight = _OMEGA / (self._noise + 0.03 * power(echo) + 1e-9)
        slip = (weight * (error * echo.conj()).imag).sum() / ((weight * _OMEGA * power(echo)).sum() + 200)
        self._weights *= np.exp(0.5j * _OMEGA * slip)


class EchoPath:
    """Positions are sample numbers: `heard_to` on the microphone's track, and `now` on the loudspeaker's."""

    def __init__(self, played: Track, heard: Track) -> None:
        self._played = played
        self._heard = heard
        self._filter: RoomFilter | None = None
        self._shift = 0

    @property
    def found(self) -> bool:
        return self._filter is not None

    def source(self, heard_to: int, count: int) -> Samples:
        """What was played that reaches the microphone just before `heard_to`."""
        return self._played.before(heard_to + self._shift, count)

    def predict(self, heard_to: int, *, learn: bool) -> Samples:
        if not self._filter:
            return np.zeros(HOP, dtype=np.float32)
        played = self.source(heard_to, (_PARTS + 1) * HOP)
        return self._filter.step(played, self._heard.before(heard_to, HOP), learn=learn)

    def search(self, heard_to: int, now: int, *, afresh: bool) -> bool:
        """Looks for the echo, and says if it is there. Unless `afresh`, the room is kept and only the delay moves."""
        heard = self._heard.before(heard_to, _COMPARED)
        played = self._played.before(now + _EARLIEST, _COMPARED + _EARLIEST + _LATEST)
        known = None if afresh else self._filter
        place = _find(heard, played, known.response() if known else None)
        if place is None:
            return False
        shift = now - _LATEST + place - heard_to
        if known:
            self._shift = shift if abs(shift - self._shift) > 1 else self._shift
            return True
        self._shift = shift + _LEAD
        source = self.source(heard_to, _COMPARED)
        self._filter = RoomFilter(float(heard @ heard / (source @ source + 1e-9)))
        for hop in range(_REPLAYED, 0, -1):
            self.predict(heard_to - hop * HOP, learn=True)
        return True


def _find(heard: Samples, played: Samples, response: Powers | None) -> int | None:
    """Where in `played` the `heard` sound begins, by cross-correlation with a partial phase transform."""
    size = _FFT // 2 if response is None else _FFT
    cross = np.fft.rfft(_tapered(played), size) * np.fft.rfft(_tapered(heard), size).conj()
    if response is not None:
        cross *= np.fft.rfft(response, size)
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.9 + 1e-12))[: len(played) - len(heard)])
    place = int(match.argmax())
    # Against its surroundings, since much of the range may hold nothing but silence.
    around = match[max(0, place - 1500) : place + 1500]
    return place if match[place] > _CLEAR_PEAK * np.sqrt(np.mean(around**2)) else None


def _tapered(sound: Samples) -> Samples:
    """Two sharp edges would correlate with each other."""
    ramp = np.arange(len(sound), dtype=np.float32) / HOP
    return np.asarray(sound * np.minimum(np.minimum(ramp, ramp[::-1]), 1), dtype=np.float32)


def _padded(hop: Samples) -> Spectrum:
    return np.fft.rfft(np.concatenate([np.zeros(HOP), hop]))
