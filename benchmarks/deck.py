"""Speaks every term of a deck in synthesised voices at `table`: `python -m benchmarks.deck CORPUS`."""

import random
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.corpus import Half, read_corpus
from benchmarks.judges import by_ears
from benchmarks.speakers import VOICES, Speakers
from benchmarks.trials import Mixer, Trial
from voice_host.decks.activity import BUILT_IN
from voice_host.decks.reader import read_deck
from voice_host.ears.choose import Profile, open_recogniser
from voice_host.ears.ears import Ears


def benchmark(
    corpus: Annotated[Path, typer.Argument(help="Gives the rooms and the noises.")],
    deck: Path = BUILT_IN,
    speakers: Annotated[int, typer.Option(min=1)] = len(VOICES),
    seed: int = 1,
) -> None:
    """Print each term that most speakers could not get across, and the share of all that was heard."""
    mixer, voices = Mixer(read_corpus(corpus, Half.REPORTING), seed), Speakers()
    recogniser = open_recogniser("whisper", profile=Profile.ACCURATE)
    counts = []
    for term in (entry.term for entry in read_deck(deck)):
        heard = 0
        for speaker in range(speakers):
            sound = mixer.stage(voices.say(f"{term.text}!", speaker), random.Random(f"{seed} {term.text} {speaker}"))
            heard += by_ears(Trial(sound, "synthesised", term.text, variants=term.variants), Ears(recogniser)).counted
        counts.append(heard)
        if heard * 2 < speakers:
            print(f"{term.text}: heard from {heard} of {speakers}", flush=True)
    print(f"{sum(counts)} of {len(counts) * speakers} synthesised guesses were heard.")


if __name__ == "__main__":
    typer.run(benchmark)
