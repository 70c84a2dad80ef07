"""The features of sound that Whisper was trained on: 100 columns a second, of loudness in bands of pitch."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.audio.samples import EAR_RATE, Samples

COLUMNS_PER_SECOND = 100
_SPAN = 400
_HOP = EAR_RATE // COLUMNS_PER_SECOND
_TAPER = np.hanning(_SPAN + 1)[:-1].astype(np.float32)
_DEPTH = 8.0  # powers of ten under the loudest, below which all is silence
# Slaney's scale of pitch: even steps up to 1 kHz, which is 15 mels, and even ratios above.
_KNEE_HERTZ, _KNEE_MELS, _LOG_PER_MEL = 1000.0, 15.0, np.log(6.4) / 27


def spectra(sound: Samples) -> Samples:
    """A row of powers for each column of the features."""
    centred = np.pad(np.pad(sound, (0, _HOP)), _SPAN // 2, mode="reflect")
    return np.asarray(np.abs(np.fft.rfft(sliding_window_view(centred, _SPAN)[::_HOP][:-1] * _TAPER)) ** 2)


def log_mel(sound: Samples, bands: int) -> Samples:
    loudness = np.log10(np.maximum(triangles(bands) @ spectra(sound).T, 1e-10))
    return np.ascontiguousarray(np.maximum(loudness, loudness.max() - _DEPTH) / 4 + 1, dtype=np.float32)


@cache
def triangles(bands: int) -> Samples:
    """Each band's weight at each frequency. All have the same area."""
    mels = np.linspace(0, _KNEE_MELS + np.log(EAR_RATE / 2 / _KNEE_HERTZ) / _LOG_PER_MEL, bands + 2)
    corners = _KNEE_HERTZ * np.where(mels < _KNEE_MELS, mels / _KNEE_MELS, np.exp((mels - _KNEE_MELS) * _LOG_PER_MEL))
    hertz = np.fft.rfftfreq(_SPAN, 1 / EAR_RATE)
    return np.array(
        [np.interp(hertz, three, [0, 2 / (three[2] - three[0]), 0]) for three in sliding_window_view(corners, 3)],
        dtype=np.float32,
    )
