"""Seeded trials with many different words and voices: calm and shouted, children and learners."""

import random
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from rigs.speech import acoustics
from rigs.speech.corpus import Clip, Half
from rigs.speech.split import Split, common_words
from rigs.speech.trials import NOISE_LEVEL, Mixer, Trial, last_sound, says
from voice_host.audio.samples import EAR_RATE, Samples

MUST_BE_HEARD = ("word", "short", "shout", "shout_party", "shout_crosstalk", "accent", "child", "after_guessing")
MUST_NOT_COUNT = ("rhyme", "guessing", "short_talk")
WIDE_CONDITIONS = MUST_BE_HEARD + MUST_NOT_COUNT
TERMS_A_TURN = 10  # a turn's sound is costly to hear, so it serves this many trials running, each with another term
_WRONG_GUESSES = 20


class WideMixer(Mixer):
    def __init__(self, split: Split, half: Half, seed: int) -> None:
        super().__init__(split.first[half], seed)
        wide = split.wide_clips(half)
        learners = [clip for clip in wide if clip.source == "speechocean762"]
        self._groups = {
            "word": [clip for clip in wide if clip.source == "common-voice"],
            "short": [clip for clip in wide if clip.kind == "term"],
            "accent": [clip for clip in learners if not clip.speaker.endswith("-child")],
            "child": [clip for clip in learners if clip.speaker.endswith("-child")],
            **{source: [clip for clip in wide if clip.source == source] for source in ("tess", "ravdess")},
        }

    def makers(self) -> dict[str, Callable[[int, random.Random], Trial]]:
        return {
            **super().makers(),
            **{name: partial(self._said, (name,), "table") for name in ("word", "short", "accent", "child")},
            "shout": partial(self._said, ("tess", "ravdess"), "table"),
            "shout_party": partial(self._said, ("tess", "ravdess"), "party"),
            "shout_crosstalk": partial(self._said, ("tess", "ravdess"), "crosstalk"),
            "after_guessing": self._after_guessing,
            "rhyme": self._rhyme,
            "guessing": partial(self._turn, "guessing"),
            "short_talk": partial(self._turn, "talk"),
        }

    def _said(self, groups: tuple[str, ...], setting: str, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self._groups[groups[number % len(groups)]], number // len(groups))
        term, samples, lead = rng.choice(clip.guesses), clip.read(), 3 if setting == "crosstalk" else 1
        ends = lead + last_sound(samples) if clip.text.endswith(term) else None
        return Trial(self.stage(samples, rng, setting, lead, avoiding=term), clip.source, term, word_ends=ends)

    def _after_guessing(self, number: int, rng: random.Random) -> Trial:
        """A short word, after five wrong guesses."""
        clip = self._nth(self._groups["short"], number)
        wrong = rng.sample([other for other in self.kind("term") if not says(other.text, clip.text)], 5)
        return Trial(self.stage(_a_second_apart([*wrong, clip]), rng), clip.source, clip.text)

    def rhyming(self, number: int, rng: random.Random) -> tuple[Clip, str]:
        """A clip, and a term that is one letter from its word."""
        group = self._groups["tess" if number % 2 else "short"]
        clip = self._nth([clip for clip in group if one_letter_from(clip.guesses[0])], number // 2)
        rhymes = [term for term in one_letter_from(clip.guesses[0]) if not says(clip.text, term)]
        return clip, rng.choice(rhymes or one_letter_from("cat"))

    def term_beside(self, clips: list[Clip], rng: random.Random, *, is_short: bool) -> str:
        """One that none of them says."""
        short = sorted({clip.guesses[0] for group in ("short", "tess") for clip in self._groups[group]})
        while True:
            term = rng.choice(short) if is_short else self._any_term(rng)
            if not any(says(text, term) for text in ("yes no", *(clip.text for clip in clips))):
                return term

    def _rhyme(self, number: int, rng: random.Random) -> Trial:
        clip, term = self.rhyming(number, rng)
        return Trial(self.stage(clip.read(), rng), clip.source, term)

    def _turn(self, kind: str, number: int, rng: random.Random) -> Trial:
        """Two terms in three are short."""
        shared = random.Random(f"{self._seed} {kind} {number // TERMS_A_TURN}")
        if kind == "guessing":
            clips = shared.sample(self.kind("term"), _WRONG_GUESSES)
            speech = _a_second_apart(clips)
        else:
            clips = shared.sample(self.kind("talk"), 25)
            speech = np.concatenate([acoustics.at_level(clip.read(), NOISE_LEVEL) for clip in clips])[: 60 * EAR_RATE]
        term = self.term_beside(clips, rng, is_short=bool(number % 3))
        return Trial(self.stage(speech, shared), "mixed", term, repeats_sound=bool(number % TERMS_A_TURN))


@cache
def one_letter_from(word: str) -> list[str]:
    """The common words that differ by one letter, and do not count as the word."""
    near = process.extract(word, common_words(), scorer=Levenshtein.distance, score_cutoff=1, limit=None)
    return [other for other, _, _ in near if not says(word, other)]


def _a_second_apart(clips: list[Clip]) -> Samples:
    return np.concatenate([np.pad(acoustics.at_level(clip.read(), NOISE_LEVEL), (0, EAR_RATE)) for clip in clips])
