"""Trials for fitting the calibration. They use far more terms than the benchmark, and harder wrong ones."""

import random
from functools import cached_property
from itertools import pairwise

import numpy as np
from rapidfuzz import fuzz

from benchmarks.corpus import Clip
from benchmarks.trials import COMPOUNDS, Mixer, Trial, last_sound, says
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.decks.reader import read_deck
from voice_host.games.activity.deck import BUILT_IN
from voice_host.voice.synthesised_players import SynthesisedPlayers

_SETTINGS = ("table", "table", "party", "crosstalk")


class Drills:
    def __init__(self, clips: list[Clip]) -> None:
        self._mixer = Mixer(clips, seed=0)
        self._deck = [entry.term.text.lower() for entry in read_deck(BUILT_IN)] + COMPOUNDS.split(", ")
        self._words = sorted({clip.text for clip in self._mixer.kind("term")})

    def drill(self, number: int) -> tuple[Trial, bool]:
        """A trial, and whether its term was said."""
        chance = random.Random(number)
        makers = (self._word, self._long_word, self._two_words, self._deck_term, self._talk, self._talk)
        speech, said, right, wrong = chance.choice(makers)(chance)
        wrong = [term for term in wrong if not says(said, term)]
        was_said = bool(right) and (not wrong or chance.random() < 0.45)
        term = chance.choice(right if was_said else wrong)
        setting = chance.choice(_SETTINGS) if len(speech) < 2 * EAR_RATE else "table"
        sound = self._mixer.stage(speech, chance, setting, avoiding=term)
        return Trial(sound[: -EAR_RATE * 5 // 4], setting, term), was_said

    @cached_property
    def _speakers(self) -> SynthesisedPlayers:
        return SynthesisedPlayers()

    def _word(self, chance: random.Random, shortest: int = 3) -> tuple[Samples, str, list[str], list[str]]:
        clips = [clip for clip in self._mixer.kind("term") if len(clip.text) >= shortest]
        # By text first, so that a phrase with many recordings does not take over.
        text = chance.choice(sorted({clip.text for clip in clips if chance.random() < 0.3}))
        wholes = [term for term in self._deck if text in term.split()] or [f"{text} {chance.choice(self._words)}"]
        speech = chance.choice([clip for clip in clips if clip.text == text]).read()
        return speech, text, [text], [_most_like(text, self._words), chance.choice(wholes)]

    def _long_word(self, chance: random.Random) -> tuple[Samples, str, list[str], list[str]]:
        return self._word(chance, shortest=7)

    def _two_words(self, chance: random.Random) -> tuple[Samples, str, list[str], list[str]]:
        first = chance.choice(self._mixer.kind("term"))
        second = chance.choice([clip for clip in self._mixer.kind("term") if clip.speaker == first.speaker])
        start, said = first.read(), f"{first.text} {second.text}"
        speech = np.concatenate([start[: round(last_sound(start) * EAR_RATE)], second.read()])
        other = chance.choice(self._words)
        return speech, said, [said] * (first.text != second.text), [f"{first.text} {other}s", f"{other}s {second.text}"]

    def _deck_term(self, chance: random.Random) -> tuple[Samples, str, list[str], list[str]]:
        term = chance.choice(self._deck)
        kin = [other for other in self._deck if {word for word in term.split() if len(word) > 3} & set(other.split())]
        return self._speakers.say(f"{term}!", chance.randrange(99)), term, [term], [_most_like(term, self._deck), *kin]

    def _talk(self, chance: random.Random) -> tuple[Samples, str, list[str], list[str]]:
        clip = chance.choice(self._mixer.kind(chance.choice(["talk", "talk", "inside"])))
        if clip.kind == "inside":
            right = clip.text.split(" | ")
        else:
            words = clip.text.lower().split()
            right = [f"{a} {b}" for a, b in pairwise(words) if min(len(a), len(b)) > 3 and (a + b).isalpha()]
        unsaid = [term for term in self._deck + self._words if len(term) > 6 and not says(clip.text, term)]
        unsaid.sort(key=lambda term: -fuzz.partial_ratio(term, clip.text))
        return clip.read(), clip.text, right, unsaid[:3]


def _most_like(text: str, terms: list[str]) -> str:
    ranked = sorted(terms, key=lambda term: -fuzz.ratio(term, text))
    return next(term for term in ranked if not says(text, term))
