"""Moonshine and Whisper as one recogniser: transcripts propose, and the judge verifies. Either may be missing."""

from functools import cache, partial
from typing import TYPE_CHECKING

from voice_host.audio.samples import Samples
from voice_host.ears.recognisers.base import Score, Wording
from voice_host.ears.recognisers.evidence import Evidence, Window
from voice_host.ears.recognisers.judge import load_judge
from voice_host.ears.recognisers.moonshine import Moonshine
from voice_host.ears.recognisers.transcripts import Transcript

if TYPE_CHECKING:
    from voice_host.ears.recognisers.whisper_model import WhisperModel

STRIDE = 1.0
_BABBLE = 1.5  # mean surprise, in nats, beyond which a free transcript is made up


class Ensemble:
    stride = STRIDE

    def __init__(self, moonshine: Moonshine | None, whisper: "WhisperModel | None") -> None:
        self._window_on = partial(Window, moonshine=moonshine, whisper=whisper)

    def hear(self, window: Samples) -> "EnsembleHearing":
        return EnsembleHearing(self._window_on(window))


class EnsembleHearing:
    def __init__(self, window: Window) -> None:
        first = window.moonshine or window.whisper
        assert first
        self._window, self._first, self._evidence = window, first, cache(partial(Evidence, window))

    def estimate(self, wording: Wording) -> Score:
        evidence = self._evidence(wording)
        return Score(load_judge().estimate(evidence), *evidence.place)

    def verify(self, wording: Wording, threshold: float) -> Score:
        evidence = self._evidence(wording)
        return Score(load_judge().log_odds(evidence, threshold), *evidence.place)

    def transcribe(self, hints: tuple[str, ...] = (), opening: str = "", vocabulary: tuple[str, ...] = ()) -> str:
        """Whisper takes hints better, since it has a prompt."""
        model = (self._window.whisper if hints else None) or self._first
        return model.transcript(hints, opening, vocabulary).text

    def caption(self) -> str:
        return _unless_made_up(self._first.transcript())

    def second_caption(self, names: tuple[str, ...]) -> str | None:
        second = self._window.whisper if self._window.moonshine else None
        return _unless_made_up(second.transcript((", ".join(names),) * bool(names))) if second else None


def _unless_made_up(transcript: Transcript) -> str:
    return transcript.text if transcript.mean_surprise < _BABBLE and not transcript.is_forced else ""
