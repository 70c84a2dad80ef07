"""One window as Whisper hears it: transcripts, and what a prompt with a wording shows."""

import math
from functools import cached_property, lru_cache

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.transcripts import Transcript, capital
from voice_host.ears.recognisers.whisper_model import Decoded, Encoded, Nats, WhisperModel

_LONGEST_TOKEN_SECONDS = 0.5


class WhisperWindow:
    """`places` has the times of each wording that has been prompted."""

    def __init__(self, model: WhisperModel, sound: Samples) -> None:
        self.seconds = len(sound) / EAR_RATE
        self.places: dict[str, tuple[float, float]] = {}
        self._model, self._sound = model, sound
        self._decoded: dict[object, Decoded] = {}

    def transcript(self, hints: tuple[str, ...] = (), opening: str = "", only: tuple[str, ...] = ()) -> Transcript:
        decoded = self._decode(hints, opening, only)
        return Transcript(self._model.text(decoded.tokens), decoded.mean_surprise)

    def prompted(self, wording: str) -> list[float]:
        """Told the wording, does the decoder write it? And not told, how surprised is it to find it there?"""
        model, decoded = self._model, self._decode((wording,), "", ())
        forms = {form: model.tokens(f" {form}") for form in (wording, capital(wording))}
        lag, step, form = min(
            (float(logits.max() - logits[own[0]]) - (decoded.tokens[step:][: len(own)] == own), step, form)
            for step, logits in enumerate(decoded.logits)
            for form, own in forms.items()
        )
        through = step + len(forms[form])
        following = decoded.tokens[through:][:1] if lag < 0 else []
        tokens = [*decoded.tokens[:step], *forms[form], *(following or model.tokens("."))]
        heard = model.align(self._encoded, tokens, self.seconds)
        # The first token is always aligned to the start of the window, however late it was said.
        began = max(heard.edges[step], heard.edges[step + 1] - _LONGEST_TOKEN_SECONDS)
        self.places[wording] = float(began), float(heard.edges[through])
        own, rarity = heard.surprise[step:], _rarity(model, tuple(tokens))[step:]
        likeness = self.transcript((wording,)).likeness(wording)
        written = [*likeness, math.sqrt(lag + 1), step == 0, math.sqrt(decoded.mean_surprise)]
        return [*written, *_surprises(_as_decoded(decoded, tokens, step)), *_surprises(own), *_against(own, rarity)]

    @cached_property
    def _encoded(self) -> Encoded:
        return self._model.for_decoder(self._model.encode(self._sound))

    def _decode(self, hints: tuple[str, ...], opening: str, only: tuple[str, ...]) -> Decoded:
        if (key := (hints, opening, only)) not in self._decoded:
            prompt = " ".join(f"{capital(hint)}." for hint in hints)
            forms = tuple(form for word in only for form in (word, capital(word)))
            self._decoded[key] = self._model.decode(self._encoded, self.seconds, prompt, opening, forms)
        return self._decoded[key]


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
