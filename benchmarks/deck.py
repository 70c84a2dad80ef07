"""Speaks every term of a deck in synthesised voices at `table`: `python -m benchmarks.deck CORPUS`."""

import random
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.corpus import ENGLISH, Half, read_corpus
from benchmarks.judges import by_ears
from benchmarks.trials import Mixer, Trial
from voice_host.decks.reader import read_deck
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.games.activity.deck import BUILT_IN
from voice_host.rules import Term
from voice_host.voice.synthesised_players import SynthesisedPlayers


def benchmark(
    corpus: Annotated[Path, typer.Argument(help="Gives the rooms and the noises.")],
    deck: Path = BUILT_IN,
    seed: int = 1,
) -> None:
    """Two voices say each term, and three more if either is missed. Prints those that most could not get across."""
    mixer, voices = Mixer(read_corpus(corpus, Half.REPORTING), seed), SynthesisedPlayers()
    recogniser = open_recogniser("whisper")

    def is_heard(term: Term, speaker: int) -> bool:
        sound = mixer.stage(voices.say(f"{term.text}!", speaker), random.Random(f"{seed} {term.text} {speaker}"))
        return by_ears(
            Trial(sound, "synthesised", term.text, variants=term.variants), Ears(recogniser, ENGLISH)
        ).counted

    first_tries: list[bool] = []
    for term in (entry.term for entry in read_deck(deck)):
        heard = [is_heard(term, speaker) for speaker in range(2)]
        first_tries += heard
        heard += [] if all(heard) else [is_heard(term, speaker) for speaker in range(2, 5)]
        if sum(heard) * 2 < len(heard):
            print(f"{term.text}: heard from {sum(heard)} of {len(heard)}", flush=True)
    print(f"{sum(first_tries)} of {len(first_tries)} synthesised guesses by the first two voices were heard.")


if __name__ == "__main__":
    typer.run(benchmark)
