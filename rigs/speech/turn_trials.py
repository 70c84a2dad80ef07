"""Seeded trials of whole turns: a guess with the table's reaction, and people who were not reading."""

import random
from collections.abc import Callable
from functools import partial

import numpy as np
from rapidfuzz import fuzz

from rigs.speech import acoustics
from rigs.speech.corpus import Clip, Half
from rigs.speech.split import Split
from rigs.speech.trials import NOISE_LEVEL, Trial, last_sound
from rigs.speech.wide_trials import TERMS_A_TURN, WideMixer
from voice_host.audio.samples import EAR_RATE, Samples

MUST_BE_HEARD = ("yes_short", "yes_child", "yes_crosstalk", "conversation", "noisy_conversation")
MUST_NOT_COUNT = ("denied", "encouraged", "real_talk")
TURN_CONDITIONS = MUST_BE_HEARD + MUST_NOT_COUNT
_RELATED = 60  # per cent alike in spelling, as a rhyme is


class TurnMixer(WideMixer):
    def __init__(self, split: Split, meetings: list[Clip], half: Half, seed: int) -> None:
        super().__init__(split, half, seed)
        self._real = {kind: [clip for clip in meetings if clip.kind == kind] for kind in ("sentence", "talk", "noise")}

    def makers(self) -> dict[str, Callable[[int, random.Random], Trial]]:
        return {
            **super().makers(),
            "yes_short": partial(self._confirmed, "short", "table"),
            "yes_child": partial(self._confirmed, "child", "table"),
            "yes_crosstalk": partial(self._confirmed, "tess", "crosstalk"),
            "denied": self._denied,
            "encouraged": self._encouraged,
            "conversation": partial(self._conversation, False),
            "noisy_conversation": partial(self._conversation, True),
            "real_talk": self._real_talk,
        }

    def _confirmed(self, group: str, setting: str, number: int, rng: random.Random) -> Trial:
        """The term is the last word."""
        clip = self._nth([clip for clip in self._groups[group] if clip.text.split()[-1] in clip.guesses], number)
        return self._with_a_reaction(clip, "yes", clip.text.split()[-1], rng, setting)

    def _denied(self, number: int, rng: random.Random) -> Trial:
        clip, term = self.rhyming(number, rng)
        return self._with_a_reaction(clip, "no", term, rng)

    def _encouraged(self, number: int, rng: random.Random) -> Trial:
        clip = self._nth(self._groups["tess" if number % 2 else "short"], number // 2)
        terms = iter(lambda: self.term_beside([clip], rng, is_short=True), None)
        unrelated = next(term for term in terms if fuzz.ratio(term, clip.guesses[0]) < _RELATED)
        return self._with_a_reaction(clip, "yes", unrelated, rng)

    def _with_a_reaction(self, clip: Clip, word: str, term: str, rng: random.Random, setting: str = "table") -> Trial:
        replies = [one for one in self.kind("command") if one.text == word and one.speaker != clip.speaker]
        guess, reply = (acoustics.at_level(one.read(), NOISE_LEVEL) for one in (clip, rng.choice(replies)))
        guess = guess[: round(last_sound(guess) * EAR_RATE)]
        gap = np.zeros(round(rng.uniform(0.2, 0.7) * EAR_RATE), np.float32)
        speech, lead = np.concatenate([guess, gap, _from_its_first_sound(reply)]), 3 if setting == "crosstalk" else 1
        sound = self.stage(speech, rng, setting, lead, avoiding=term)
        return Trial(sound, clip.source, term, word_ends=lead + len(guess) / EAR_RATE)

    def _conversation(self, is_noisy: bool, number: int, rng: random.Random) -> Trial:
        """The tuning half has no crowds, so it has babble."""
        clip = self._nth(self._real["sentence"], number)
        speech, term = clip.read(), rng.choice(clip.guesses)
        sound = np.pad(speech, (EAR_RATE + rng.randrange(EAR_RATE // 10), 2 * EAR_RATE))
        if is_noisy:
            room = acoustics.across_a_table(acoustics.from_direct_sound(rng.choice(self.kind("room")).read()))
            sound = acoustics.at_level(acoustics.through(room, sound), 1.0)
            sound *= NOISE_LEVEL / acoustics.level(sound[EAR_RATE:][: len(speech)])
            if self._real["noise"]:
                crowd = acoustics.looped(rng.choice(self._real["noise"]).read(), len(sound), rng.randrange(1 << 24))
            else:
                crowd = acoustics.babble([one.read() for one in self.kind("talk")[:12]], len(sound), rng)
            sound += acoustics.at_level(crowd, NOISE_LEVEL, -5)
        return Trial(sound, clip.source, term)

    def _real_talk(self, number: int, rng: random.Random) -> Trial:
        shared = random.Random(f"{self._seed} real talk {number // TERMS_A_TURN}")
        clips = shared.sample(self._real["talk"], 2)
        halves = [acoustics.looped(clip.read(), 30 * EAR_RATE, shared.randrange(1 << 24)) for clip in clips]
        term = self.term_beside(clips, rng, is_short=True)
        return Trial(np.concatenate(halves), "ami", term, repeats_sound=bool(number % TERMS_A_TURN))


def _from_its_first_sound(speech: Samples) -> Samples:
    return speech[len(speech) - round(last_sound(speech[::-1]) * EAR_RATE) :]
