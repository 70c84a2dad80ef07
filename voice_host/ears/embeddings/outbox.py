"""Holds the ears' reports, and adds the speaker's embedding to each as it leaves."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.audio.samples import Samples
from voice_host.ears.embeddings.embedder import Embedder
from voice_host.language.listening import Guess, Report, Utterance, Voiceprint
from voice_host.language.matching.matcher import Verdict


class Outbox:
    def __init__(self, embedder: Embedder) -> None:
        self.waiting: list[tuple[Guess | Utterance, Samples | None]] = []  # each with the sound to embed
        self._embedder = embedder

    def add(self, report: Guess | Utterance, voice: Samples | None) -> None:
        self.waiting.append((report, voice))

    def take(self) -> list[Guess | Utterance]:
        waiting, self.waiting = self.waiting, []
        return [self._embedded(*each) for each in waiting]

    def take_promptly(self) -> Iterator[Report]:
        """Yields a hit before its embedding is made, and then a Voiceprint."""
        while self.waiting:
            report, voice = self.waiting.pop(0)
            if voice is not None and isinstance(report, Guess) and report.verdict is Verdict.HIT:
                yield replace(report, print_follows=True)
                yield Voiceprint(report.tag, self._embedder(voice))
            else:
                yield self._embedded(report, voice)

    def _embedded(self, report: Guess | Utterance, voice: Samples | None) -> Guess | Utterance:
        return report if voice is None else replace(report, prints=self._embedder(voice))
