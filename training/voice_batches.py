"""Batches of scraps for the voice network. They are varied as spectra, which is far quicker than as sound."""

import numpy as np
import torch
from scipy.fft import dct

from rigs.speech import acoustics
from rigs.speech.voice_split import VoiceSplit
from voice_host.ears.embeddings.network import BANDS, FLOOR
from voice_host.ears.recognisers.log_mel import spectra, triangles

THROATS = (0.86, 0.93, 1.0, 1.08, 1.17)  # with all its frequencies scaled, a voice is somebody else's
_PITCHES = (0.92, 1.0, 1.0, 1.0, 1.0, 1.08, 1.2, 1.45, 1.7)  # with only its pitch raised, it is the same one shouting
_SHOUTING = 1.15
_BINS, _ENVELOPE = 201, 26  # the slowest ripples of a spectrum are the throat's, and the rest the pitch's
_GROUPS, _GROUP = 8, 8
_LONGEST = 130  # columns


class Batches:
    def __init__(self, split: VoiceSplit, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        # One word cannot tell a voice from what it says.
        voices = [clips for clips in split.fitted.values() if len(clips) > 1 or clips[0].source != "speech-commands"]
        self._talk = [np.log(np.concatenate([_powers(clip.read()) for clip in clips]) + 1e-6) for clips in voices]
        self._talk = [np.tile(talk, (1 + _LONGEST // len(talk), 1)) for talk in map(_without_pauses, self._talk)]
        shares = np.array([len(talk) for talk in self._talk]) ** 0.7
        self._shares = shares / shares.sum()
        self._bands = torch.from_numpy(triangles(BANDS).T.copy())
        noises = [_powers(clip.read())[:1500] for clip in split.surroundings if clip.kind == "noise"]
        self._noise = (
            torch.from_numpy(np.concatenate([np.resize(noise, (1500, _BINS)) for noise in noises])) @ self._bands
        )
        self._warps = [[_warp(throat, pitch) for pitch in _PITCHES] for throat in THROATS]
        self.voices = len(voices) * len(THROATS)

    def draw(self) -> tuple[torch.Tensor, torch.Tensor]:
        """Pictures as `picture` makes them, and the number of each one's voice."""
        chance, length = self._chance, int(self._chance.integers(5, _LONGEST // 10)) * 10
        groups, voices = [], []
        for _ in range(_GROUPS):
            throat, pitch = chance.integers(len(THROATS)), chance.integers(len(_PITCHES))
            speakers = chance.choice(len(self._talk), _GROUP, p=self._shares)
            scraps = [self._talk[one][chance.integers(len(self._talk[one]) - length) :][:length] for one in speakers]
            warped = torch.from_numpy(np.stack(scraps)) @ self._warps[throat][pitch]
            ripple = torch.randn(_GROUP, 1, _BINS) * 0.35  # a room favours some frequencies
            bands = (warped + ripple).exp() @ self._bands
            if _PITCHES[pitch] > _SHOUTING:  # a shout has stronger overtones
                bands *= (torch.linspace(0, 4, BANDS).clamp(max=1) * torch.rand(_GROUP, 1, 1) * 2.8).exp()
            groups.append(bands)
            voices += list(speakers * len(THROATS) + throat)
        return self._staged(torch.cat(groups)), torch.tensor(voices)

    def _staged(self, bands: torch.Tensor) -> torch.Tensor:
        count, length, _ = bands.shape
        lags = torch.arange(length)[:, None] - torch.arange(length)
        fading = 0.06 + 0.3 * torch.rand(count, 1, 1) ** 2
        tail = (-fading * lags.clamp(min=0)).clamp(min=-20).exp() * (lags >= 0) * fading
        speckle = torch.rand(count, length, BANDS) * 2
        bands = bands * _colouring(count, 0.6)
        bands = bands + tail @ bands * speckle * _colouring(count, 0.4) * _between(count, -14, 1)
        starts = torch.randint(len(self._noise) - length, (count, 1))
        noise = self._noise[starts + torch.arange(length)] * _colouring(count, 0.8) + 1e-9
        bands = _levelled(_levelled(bands) + _levelled(noise) * _between(count, -26, -8))
        return (bands + FLOOR).log() / 4


def _powers(sound: np.ndarray) -> np.ndarray:
    return spectra(acoustics.at_level(sound, 0.05)).astype(np.float32)


def _without_pauses(talk: np.ndarray) -> np.ndarray:
    powers = np.convolve(np.exp(talk).sum(axis=1), np.ones(15), "same")
    return np.asarray(talk[powers > powers.mean() / 40])


def _warp(throat: float, pitch: float) -> torch.Tensor:
    """A matrix that does it to a logarithmic spectrum."""

    def scaling(factor: float) -> np.ndarray:
        return np.array([np.interp(np.arange(_BINS) / factor, np.arange(_BINS), row) for row in np.eye(_BINS)])

    slow = dct(np.eye(_BINS), norm="ortho")[:, :_ENVELOPE]
    envelope = slow @ slow.T
    warp = envelope @ scaling(throat * pitch**0.1) + (np.eye(_BINS) - envelope) @ scaling(throat * pitch)
    return torch.from_numpy(warp.astype(np.float32))


def _colouring(count: int, spread: float) -> torch.Tensor:
    corners = torch.randn(count, 1, 8) * spread + torch.linspace(-1, 1, 8) * torch.randn(count, 1, 1) * spread
    return torch.nn.functional.interpolate(corners, BANDS, mode="linear", align_corners=True).exp()


def _between(count: int, low: float, high: float) -> torch.Tensor:
    """Ratios of power, between so many decibels."""
    return 10 ** ((low + (high - low) * torch.rand(count, 1, 1)) / 10)


def _levelled(bands: torch.Tensor) -> torch.Tensor:
    return bands / bands.mean(dim=(1, 2), keepdim=True)
