"""What one window shows for and against a wording, in kinds that cost more and more to gather."""

import math
import re
from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz import fuzz

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.base import Wording
from voice_host.ears.recognisers.sounds import Fit, Posteriors
from voice_host.ears.recognisers.whisper_model import Decoded, Encoded, Nats, WhisperModel

_LONGEST_TOKEN_SECONDS = 0.5


class Window:
    """Encoded once. Each transcript, and the `larger` model's window, is made when it is first asked for."""

    def __init__(
        self, model: WhisperModel, sound: Samples, *, reads_sounds: bool, larger: WhisperModel | None = None
    ) -> None:
        self.model, self.larger = model, larger
        self._sound = sound
        self.seconds = len(sound) / EAR_RATE
        self.states = model.encode(sound)
        self.posteriors = Posteriors(self.states) if reads_sounds else None
        self._decoded: dict[tuple[str, str, tuple[str, ...]], Decoded] = {}

    @cached_property
    def encoded(self) -> Encoded:
        return self.model.for_decoder(self.states)

    @cached_property
    def second(self) -> "Window":
        assert self.larger
        return Window(self.larger, self._sound, reads_sounds=False)

    def decode(self, prompt: str = "", opening: str = "", only: tuple[str, ...] = ()) -> Decoded:
        if (key := (prompt, opening, only)) not in self._decoded:
            self._decoded[key] = self.model.decode(self.encoded, self.seconds, *key)
        return self._decoded[key]


class Evidence:
    """Each kind is a list of numbers, for the judge. A change to any of them needs the judge fitted anew."""

    def __init__(self, window: Window, wording: Wording) -> None:
        self._window, self._model, self._wording = window, window.model, wording
        self._bare = wording.text.strip(".,!?")
        posteriors = window.posteriors
        self._fits = (posteriors.by_sound(wording), posteriors.by_spelling(wording)) if posteriors else (None, None)
        fit = self._fits[0] or self._fits[1]
        self.can_be_read, self.has_larger_model = fit is not None, window.larger is not None
        self.began, self.ended = (fit.began, fit.ended) if fit else (0.0, window.seconds)
        self._gathered: dict[str, list[float]] = {}

    def of(self, kind: str) -> list[float]:
        if kind not in self._gathered:
            gather: Callable[[], list[float]] = getattr(self, f"_{kind}")
            self._gathered[kind] = [float(value) for value in gather()]
        return self._gathered[kind]

    def _second_prompted(self) -> list[float]:
        return Evidence(self._window.second, self._wording).of("prompted")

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
            min(self._window.seconds - self.ended, 0.3),
        ]

    def _unaided(self) -> list[float]:
        decoded = self._window.decode()
        return [*self._similarity(decoded), math.sqrt(decoded.mean_surprise)]

    def _prompted(self) -> list[float]:
        """Told the wording, does the decoder write it? And not told, how surprised is it to find it there?"""
        model, window = self._model, self._window
        decoded = window.decode(f"{capital(self._bare)}.")
        forms = {form: model.tokens(f" {form}") for form in (self._bare, capital(self._bare))}
        lag, step, form = min(
            (float(logits.max() - logits[own[0]]) - (decoded.tokens[step:][: len(own)] == own), step, form)
            for step, logits in enumerate(decoded.logits)
            for form, own in forms.items()
        )
        through = step + len(forms[form])
        following = decoded.tokens[through:][:1] if lag < 0 else []
        tokens = [*decoded.tokens[:step], *forms[form], *(following or model.tokens("."))]
        heard = model.align(window.encoded, tokens, window.seconds)
        if not self.can_be_read:
            # The first token is always aligned to the start of the window, however late it was said.
            self.began = float(max(heard.edges[step], heard.edges[step + 1] - _LONGEST_TOKEN_SECONDS))
            self.ended = float(heard.edges[through])
        own, rarity = heard.surprise[step:], _rarity(model, tuple(tokens))[step:]
        written = [*self._similarity(decoded), math.sqrt(lag + 1), step == 0, math.sqrt(decoded.mean_surprise)]
        return [*written, *_surprises(_as_decoded(decoded, tokens, step)), *_surprises(own), *_against(own, rarity)]

    def _similarity(self, decoded: Decoded) -> list[float]:
        """Whether a transcript has the wording as whole words, and how near it comes."""
        heard, wanted = _plain(self._model.text(decoded.tokens)), "".join(_plain(self._bare))
        runs = ["".join(heard[first:last]) for last in range(len(heard) + 1) for first in range(last)]
        return [wanted in runs or f"{wanted}s" in runs, max((fuzz.ratio(run, wanted) for run in runs), default=0) / 100]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plain(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower().replace("'", ""))


def _described(fit: Fit | None) -> list[float]:
    if fit is None:
        return [0.0] * 11
    own = fit.costs[1:-1]
    costs = [fit.cost, own.mean(), own.max(), own[0], own[-1], fit.costs[0], fit.costs[-1]]
    return [1.0, *np.sqrt(np.abs(costs)), len(own) ** -0.5, min((fit.ended - fit.began) / len(own), 0.3), fit.clarity]


def _as_decoded(decoded: Decoded, tokens: list[int], step: int) -> Nats:
    """The decode's own surprise at the tokens from `step` on, for as long as it went their way."""
    surprise = np.zeros(len(tokens) - step)
    for at, logits in list(enumerate(decoded.logits))[step : len(tokens)]:
        top = logits.max()
        surprise[at - step] = min(np.log(np.exp(logits - top).sum()) + top - logits[tokens[at]], 25)
        if decoded.tokens[at:][:1] != [tokens[at]]:
            break
    return surprise


def _surprises(surprise: Nats) -> list[float]:
    """At the first token, at the wording's other tokens, and at what follows it."""
    return list(np.sqrt(np.abs([surprise[0], surprise[1:-1].sum(), surprise[-1]])))


def _against(surprise: Nats, rarity: Nats) -> list[float]:
    """A rare wording surprises however clear it is. And one clear half must not carry a half that nobody said."""
    return [math.sqrt(min(rarity[:-1].sum(), 40)), np.clip((surprise - rarity)[:-1].max(), -12, 8)]


@lru_cache(maxsize=64)
def _rarity(model: WhisperModel, tokens: tuple[int, ...]) -> Nats:
    """The surprise with nothing to hear."""
    return model.align(model.nothing, list(tokens)).surprise
