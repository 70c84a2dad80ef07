"""Whisper as a recogniser: its transcripts propose, and the judge verifies."""

from functools import cache, partial

from voice_host.audio.samples import Samples
from voice_host.ears.recognisers.base import Score, Wording
from voice_host.ears.recognisers.evidence import Evidence, Window, capital
from voice_host.ears.recognisers.judge import load_judge
from voice_host.ears.recognisers.whisper_model import WhisperModel

_BABBLE = 1.5  # mean surprise, in nats, beyond which a free transcript is made up


class Whisper:
    """Sounds can be read only off the encoder that the reader was fitted to, which is Whisper base's."""

    def __init__(self, model: WhisperModel, larger: WhisperModel | None, stride: float, *, reads_sounds: bool) -> None:
        self.stride = stride
        self._window_on = partial(Window, model, reads_sounds=reads_sounds, larger=larger)

    def hear(self, window: Samples) -> "WhisperHearing":
        return WhisperHearing(self._window_on(window))


class WhisperHearing:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._evidence = cache(partial(Evidence, window))

    def estimate(self, wording: Wording) -> Score:
        evidence = self._evidence(wording)
        return Score(load_judge().estimate(evidence), evidence.began, evidence.ended)

    def verify(self, wording: Wording, threshold: float) -> Score:
        evidence = self._evidence(wording)
        return Score(load_judge().log_odds(evidence, threshold), evidence.began, evidence.ended)

    def transcribe(self, hints: tuple[str, ...] = (), opening: str = "", vocabulary: tuple[str, ...] = ()) -> str:
        prompt = " ".join(f"{capital(hint)}." for hint in hints)
        only = tuple(form for word in vocabulary for form in (word, capital(word)))
        return self._window.model.text(self._window.decode(prompt, opening, only).tokens)

    def caption(self) -> str:
        return self.transcribe() if self._window.decode().mean_surprise < _BABBLE else ""

    def second_caption(self, names: tuple[str, ...]) -> str | None:
        if not self._window.larger:
            return None
        decoded = self._window.second.decode(f"{', '.join(names)}." if names else "")
        return self._window.larger.text(decoded.tokens) if decoded.mean_surprise < _BABBLE else ""
