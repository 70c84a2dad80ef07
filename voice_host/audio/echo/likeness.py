"""Whether a short stretch of sound is a piece of what was played. It needs neither the delay nor the room."""

import numpy as np

from voice_host.audio.echo.tracks import Powers
from voice_host.audio.samples import EAR_RATE, Samples

STRETCH = EAR_RATE * 128 // 1000
_FFT = 16384
SEARCHED = _FFT - STRETCH
_SMOOTHED = 301  # bins; wider than the gap between two harmonics
_WINDOW = np.hanning(STRETCH)


def likeness(heard: Samples, played: Samples) -> float:
    """Their best correlation, from 0 to 1. Both are whitened, or any two voices of one pitch would be alike."""
    own, other = np.fft.rfft(heard * _WINDOW, _FFT), np.fft.rfft(played, _FFT)
    powers = np.abs(own) ** 2
    smooth = _running_sums(np.pad(powers, _SMOOTHED // 2), _SMOOTHED) / _SMOOTHED
    weights = (smooth + 1e-3 * powers.mean() + 1e-20) ** -0.5
    own, other = own * weights, other * weights
    match = np.abs(2 * np.fft.ifft(other * own.conj(), _FFT))[: len(played) - STRETCH + 1]  # its envelope
    energies = _running_sums(np.fft.irfft(other)[: len(played)] ** 2, STRETCH)
    energies = np.maximum(energies, 1e-3 * energies.max()) * (np.fft.irfft(own) ** 2).sum()
    return float((match / np.sqrt(energies + 1e-20)).max())


def _running_sums(values: Powers, width: int) -> Powers:
    sums = np.cumsum(np.pad(values, (1, 0)))
    return np.asarray(sums[width:] - sums[:-width])
