"""What one window shows for and against a wording, in kinds that cost more and more to gather."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.base import Wording
from voice_host.ears.recognisers.moonshine import Moonshine
from voice_host.ears.recognisers.moonshine_window import MoonshineWindow
from voice_host.ears.recognisers.sounds import Fit, Posteriors, can_be_read

if TYPE_CHECKING:
    from voice_host.ears.recognisers.whisper_model import WhisperModel
    from voice_host.ears.recognisers.whisper_window import WhisperWindow


class Window:
    """A sound, and the models that can hear it. Whisper does so only when it is asked, which is seldom."""

    def __init__(self, sound: Samples, moonshine: Moonshine | None, whisper: "WhisperModel | None") -> None:
        self.seconds = len(sound) / EAR_RATE
        self.moonshine = MoonshineWindow(moonshine, sound) if moonshine else None
        self.posteriors = Posteriors(self.moonshine.states) if self.moonshine else None
        self.kinds = {"size", *["forced"] * bool(moonshine), *["prompted", "unaided"] * bool(whisper)}
        self._sound, self._whisper = sound, whisper

    @cached_property
    def whisper(self) -> "WhisperWindow | None":
        if not self._whisper:
            return None
        from voice_host.ears.recognisers.whisper_window import WhisperWindow  # the light profile does without it

        return WhisperWindow(self._whisper, self._sound)


class Evidence:
    """Each of its `kinds` is a list of numbers, for the judge. A change to any of them needs the judge fitted anew."""

    def __init__(self, window: Window, wording: Wording) -> None:
        self._window, self._wording, self._bare = window, wording, wording.text.strip(".,!?")
        posteriors = window.posteriors
        self._fits = (posteriors.by_sound(wording), posteriors.by_spelling(wording)) if posteriors else (None, None)
        self.kinds = window.kinds | ({"sounds"} if any(self._fits) else set())
        self.is_too_long = bool(posteriors and not any(self._fits) and can_be_read(wording))  # for the window
        self._gathered: dict[str, list[float]] = {}

    @property
    def place(self) -> tuple[float, float]:
        """When the wording begins and ends, as far as is known."""
        if fit := self._fits[0] or self._fits[1]:
            return fit.began, fit.ended
        whisper = self._window.whisper if "prompted" in self._gathered else None
        return whisper.places[self._bare] if whisper else (0.0, self._window.seconds)

    def of(self, kind: str) -> list[float]:
        if kind not in self._gathered:
            gather: Callable[[], list[float]] = getattr(self, f"_{kind}")
            self._gathered[kind] = [float(value) for value in gather()]
        return self._gathered[kind]

    def _size(self) -> list[float]:
        """A short wording has many neighbours, and chance finds it more often."""
        return [math.log(1 + sum(map(len, self._wording.words))), len(self._wording.words) > 1]

    def _sounds(self) -> list[float]:
        by_sound, by_spelling = self._fits
        apart = abs(by_sound.ended - by_spelling.ended) if by_sound and by_spelling else 0.0
        return [
            *_described(by_sound),
            *_described(by_spelling),
            min(apart, 0.3),
            min(self._window.seconds - self.place[1], 0.3),
        ]

    def _forced(self) -> list[float]:
        assert self._window.moonshine
        return self._window.moonshine.forced(self._bare)

    def _prompted(self) -> list[float]:
        assert self._window.whisper
        return self._window.whisper.prompted(self._bare)

    def _unaided(self) -> list[float]:
        assert self._window.whisper
        transcript = self._window.whisper.transcript()
        return [*transcript.likeness(self._bare), math.sqrt(transcript.mean_surprise)]


def _described(fit: Fit | None) -> list[float]:
    if fit is None:
        return [0.0] * 11
    own = fit.costs[1:-1]
    costs = [fit.cost, own.mean(), own.max(), own[0], own[-1], fit.costs[0], fit.costs[-1]]
    return [1.0, *np.sqrt(np.abs(costs)), len(own) ** -0.5, min((fit.ended - fit.began) / len(own), 0.3), fit.clarity]
