"""Whisper as a recogniser. A window is encoded once, and a larger model is asked only about what stays unsure."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears import calibration
from voice_host.ears.calibration import Evidence
from voice_host.ears.recogniser import Check
from voice_host.ears.whisper_model import Decoded, Encoded, WhisperModel

# All in nats.
_NEARLY_CHOSEN = 4.5  # how far a token may trail the decoder's choice
_HOPELESS = 11.0  # surprise at a phrase in spite of its being in the prompt
_BABBLE = 1.3  # mean surprise beyond which a free transcript is made up
_UNSURE = (-3.5, 4.0)  # the doubts that are worth a second opinion
_LONGEST_TOKEN_SECONDS = 0.5


class Whisper:
    def __init__(self, model: WhisperModel, second: WhisperModel | None, stride: float) -> None:
        self.model = model
        self.second = second
        self.stride = stride
        self.weigh: Callable[[Evidence], float] = calibration.doubt

    def hear(self, window: Samples, *, hurried: bool = False) -> "WhisperHearing":
        return WhisperHearing(self.model, None if hurried else self.second, window, self.weigh)


class WhisperHearing:
    def __init__(
        self, model: WhisperModel, second: WhisperModel | None, window: Samples, weigh: Callable[[Evidence], float]
    ) -> None:
        self._model = model
        self._second = second
        self._window = window
        self._weigh = weigh
        self._seconds = len(window) / EAR_RATE
        self._encoded = model.encode(window)
        self._decoded: dict[tuple[str, ...], Decoded] = {}
        self._checks: dict[tuple[str, str, str], Check] = {}

    def transcribe(self, hints: tuple[str, ...] = ()) -> str:
        decoded = self._decode(hints)
        return self._model.text(decoded.tokens) if hints or decoded.mean_surprise < _BABBLE else ""

    def suspect(self, hints: tuple[str, ...], phrases: tuple[str, ...]) -> str:
        decoded, model = self._decode(hints), self._model
        first_tokens = {form: model.tokens(f" {form}")[0] for one in phrases for form in (one, _capital(one))}
        places = [
            (float(logits.max() - logits[token]), step, form)
            for step, logits in enumerate(decoded.logits)
            for form, token in first_tokens.items()
        ]
        lag, step, form = min(places, default=(math.inf, 0, ""))
        # If the transcript has the phrase there and it still did not match, it was the start of a longer word.
        if lag > _NEARLY_CHOSEN or model.text(decoded.tokens[step:]).lower().startswith(form.lower()):
            return ""
        return f"{model.text(decoded.tokens[:step])} {form}.".strip()

    def check(self, before: str, phrase: str, after: str) -> Check:
        if (before, phrase, after) not in self._checks:
            self._checks[before, phrase, after] = self._check(before, phrase, after)
        return self._checks[before, phrase, after]

    def _check(self, before: str, phrase: str, after: str) -> Check:
        bare = phrase.rstrip(".,!?") or phrase
        rest = f"{phrase[len(bare) :]} {after}".rstrip() or "."
        prompt = _prompt((bare,))

        def tokens(model: WhisperModel) -> tuple[list[int], slice]:
            lead, own = model.tokens(f" {before}" if before else ""), model.tokens(f" {bare}")
            return [*lead, *own, *model.tokens(rest)], slice(len(lead), len(lead) + len(own) + 1)

        model, (text, span) = self._model, tokens(self._model)
        primed = model.align(self._encoded, text, self._seconds, prompt)
        # The first token is always aligned to the start of the window, however late it was said.
        began = float(max(primed.edges[span.start], primed.edges[span.start + 1] - _LONGEST_TOKEN_SECONDS))
        ended = float(primed.edges[span.stop - 1])
        if primed.surprise[span][:-1].max() > _HOPELESS:
            return Check(math.inf, began, ended)
        evidence = Evidence(
            phrase=bare,
            outright=any(bare in model.text(decoded.tokens) for decoded in self._decoded.values()),
            primed=primed.surprise[span],
            unprimed=model.align(self._encoded, text[: span.stop]).surprise[span],
            rarity=model.align(model.nothing, text[: span.stop]).surprise[span],
        )
        doubt = self._weigh(evidence)
        if self._second and _UNSURE[0] < doubt < _UNSURE[1]:
            text, span = tokens(self._second)
            second = self._second.align(self._encoded_again, text[: span.stop], prompt=prompt)
            doubt = self._weigh(replace(evidence, second=second.surprise[span]))
        return Check(doubt, began, ended)

    @cached_property
    def _encoded_again(self) -> Encoded:
        assert self._second
        return self._second.encode(self._window)

    def _decode(self, hints: tuple[str, ...]) -> Decoded:
        if hints not in self._decoded:
            self._decoded[hints] = self._model.decode(self._encoded, self._seconds, _prompt(hints))
        return self._decoded[hints]


def _prompt(hints: tuple[str, ...]) -> str:
    return " ".join(f"{_capital(hint)}." for hint in hints)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
