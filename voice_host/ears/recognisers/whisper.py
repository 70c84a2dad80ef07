"""Whisper as a recogniser. A window is encoded once, and a larger model is asked only about what stays unsure."""

import math
import re
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers import calibration
from voice_host.ears.recognisers.base import Check
from voice_host.ears.recognisers.calibration import Evidence
from voice_host.ears.recognisers.whisper_model import Decoded, Encoded, Nats, WhisperModel

# All in nats.
_NEARLY_CHOSEN = 4.5  # how far a token may trail the decoder's choice
_BABBLE = 1.5  # mean surprise beyond which a free transcript is made up
_UNSURE = (-2.5, 2.5)  # the doubts that are worth a second opinion
_LONGEST_TOKEN_SECONDS = 0.5


@dataclass(frozen=True)
class _Claim:
    before: str
    phrase: str
    rest: str

    def tokens(self, model: WhisperModel) -> tuple[list[int], slice]:
        """All of them, and where to find the phrase's with the one that follows."""
        lead, own = model.tokens(f" {self.before}" if self.before else ""), model.tokens(f" {self.phrase}")
        return [*lead, *own, *model.tokens(self.rest)], slice(len(lead), len(lead) + len(own) + 1)


class Whisper:
    def __init__(self, model: WhisperModel, second: Future[WhisperModel] | None, stride: float) -> None:
        self.model = model
        self._second = second
        self.stride = stride
        self.weigh: Callable[[Evidence], float] = calibration.doubt

    @property
    def second(self) -> WhisperModel | None:
        return self._second.result() if self._second else None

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
        self._encoded_again: Encoded | None = None
        self._decoded: dict[tuple[tuple[str, ...], str], Decoded] = {}
        self._findings: dict[_Claim, tuple[Evidence, Check]] = {}

    def transcribe(self, hints: tuple[str, ...] = (), opening: str = "") -> str:
        return self._model.text(self._decode(hints, opening).tokens)

    def caption(self) -> str:
        return self.transcribe() if self._decode(()).mean_surprise < _BABBLE else ""

    def transcribe_within(self, hints: tuple[str, ...], vocabulary: tuple[str, ...]) -> str:
        model, forms = self._model, tuple(form for word in vocabulary for form in (word, _capital(word)))
        return model.text(model.decode(self._encoded, self._seconds, _prompt(hints), only=forms).tokens)

    def suspect(self, hints: tuple[str, ...], phrases: tuple[str, ...]) -> str:
        decoded, model = self._decode(hints), self._model
        first_tokens = {form: model.tokens(f" {form}")[0] for one in phrases for form in (one, _capital(one))}
        places = [
            (float(logits.max() - logits[token]), step, form)
            for step, logits in enumerate(decoded.logits)
            for form, token in first_tokens.items()
        ]
        lag, step, form = min(places, default=(math.inf, 0, ""))
        goes_on = re.match(rf"{re.escape(form)}[^.!?]", model.text(decoded.tokens[step:]), re.IGNORECASE)
        if lag > _NEARLY_CHOSEN or (goes_on and not lag):  # it was chosen, as the start of something longer
            return ""
        return f"{model.text(decoded.tokens[:step])} {form}.".strip()

    def reconsider(self, hints: tuple[str, ...], opening: str = "") -> str:
        if not (second := self._second):
            return ""
        return second.text(second.decode(self._encoded_by(second), self._seconds, _prompt(hints), opening).tokens)

    def check(self, before: str, phrase: str, after: str, *, quick: bool = False, handicap: float = 0.0) -> Check:
        bare = phrase.rstrip(".,!?") or phrase
        claim = _Claim(before, bare, f"{phrase[len(bare) :]} {after}".rstrip() or ".")
        if claim not in self._findings:
            self._findings[claim] = self._examine(claim)
        evidence, check = self._findings[claim]
        unsure = _UNSURE[0] < check.doubt + handicap < _UNSURE[1]
        if self._second and not quick and evidence.second is None and unsure:
            evidence = replace(evidence, second=self._second_opinion(self._second, claim))
            check = replace(check, doubt=self._weigh(evidence))
            self._findings[claim] = evidence, check
        return replace(check, doubt=check.doubt + handicap)

    def _examine(self, claim: _Claim) -> tuple[Evidence, Check]:
        model = self._model
        tokens, span = claim.tokens(model)
        heard = model.align(self._encoded, tokens, self._seconds)
        outright = any(claim.phrase in model.text(decoded.tokens) for decoded in self._decoded.values())
        rarity = model.align(model.nothing, tokens[: span.stop]).surprise[span]
        evidence = Evidence(claim.phrase, outright, heard.surprise[span], rarity)
        # The first token is always aligned to the start of the window, however late it was said.
        began = max(heard.edges[span.start], heard.edges[span.start + 1] - _LONGEST_TOKEN_SECONDS)
        return evidence, Check(self._weigh(evidence), float(began), float(heard.edges[span.stop - 1]))

    def _second_opinion(self, second: WhisperModel, claim: _Claim) -> Nats:
        """The prompt offers both the phrase and what was heard unaided, so that neither is the more familiar."""
        rival = dict.fromkeys(re.split(r"(?<=[.!?,]) ", self._model.text(self._decode(()).tokens)))
        prompt = " ".join([_prompt((claim.phrase,)), *rival])
        tokens, span = claim.tokens(second)
        return second.align(self._encoded_by(second), tokens[: span.stop], prompt=prompt).surprise[span]

    def _encoded_by(self, second: WhisperModel) -> Encoded:
        if self._encoded_again is None:
            self._encoded_again = second.encode(self._window)
        return self._encoded_again

    def _decode(self, hints: tuple[str, ...], opening: str = "") -> Decoded:
        if (hints, opening) not in self._decoded:
            self._decoded[hints, opening] = self._model.decode(self._encoded, self._seconds, _prompt(hints), opening)
        return self._decoded[hints, opening]


def _prompt(hints: tuple[str, ...]) -> str:
    return " ".join(f"{_capital(hint)}." for hint in hints)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
