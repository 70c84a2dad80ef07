"""Speaks every term of a deck in synthesised voices at `table`: `python -m benchmarks.deck CORPUS`."""

import random
from pathlib import Path
from typing import Annotated

import typer

from rigs.speech.corpus import ENGLISH, Half, read_corpus
from rigs.speech.judges import by_ears
from rigs.speech.trials import Mixer, Trial
from voice_host.decks import packs
from voice_host.decks.reader import read_deck
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.rules import Term
from voice_host.voice.synthesised_players import SynthesisedPlayers

_GAME = "activity"


def benchmark(
    corpus: Annotated[Path, typer.Argument(help="Gives the rooms and the noises.")],
    deck: Annotated[list[Path] | None, typer.Option(help="Without one, all the packs of Activity.")] = None,
    heard_by: Annotated[int, typer.Option(min=1, help="The voices in which a term must be heard.")] = 2,
    voices: Annotated[int, typer.Option(min=1, help="The most that say it.")] = 3,
    seed: int = 1,
) -> None:
    """Voices say each term until it has passed or failed. Prints the terms that fail."""
    mixer, players = Mixer(read_corpus(corpus, Half.REPORTING), seed), SynthesisedPlayers()
    recogniser = open_recogniser("whisper")

    def is_heard(term: Term, speaker: int) -> bool:
        sound = mixer.stage(players.say(f"{term.text}!", speaker), random.Random(f"{seed} {term.text} {speaker}"))
        return by_ears(
            Trial(sound, "synthesised", term.text, variants=term.variants), Ears(recogniser, ENGLISH)
        ).counted

    entries = [one for path in deck for one in read_deck(path)] if deck else packs.entries(_GAME, packs.names(_GAME))
    random.Random(seed).shuffle(entries)  # so that a run that is cut short is a fair sample
    first_tries = failed = 0
    for count, entry in enumerate(entries, 1):
        heard = [is_heard(entry.term, speaker) for speaker in range(2)]
        first_tries += sum(heard)
        while sum(heard) < heard_by and heard.count(False) <= voices - heard_by:
            heard.append(is_heard(entry.term, len(heard)))
        if sum(heard) < heard_by:
            failed += 1
            print(f"Not heard: {entry.term.text}", flush=True)
        if count % 100 == 0 or count == len(entries):
            print(f"{count} terms: {failed} failed; {first_tries} of {2 * count} first tries were heard.", flush=True)


if __name__ == "__main__":
    typer.run(benchmark)
