"""Windows like those that the ears look at, each with wordings that were said in it and hard ones that were not."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice

from rapidfuzz import fuzz

from rigs.speech import acoustics
from rigs.speech.corpus import ENGLISH
from rigs.speech.trials import says
from rigs.speech.wide_trials import one_letter_from
from training.scenes import Scenes
from training.speech import Remark
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.base import wording_of
from voice_host.ears.recognisers.evidence import Evidence, Window
from voice_host.ears.recognisers.judge import Judge
from voice_host.ears.recognisers.moonshine import Moonshine
from voice_host.ears.recognisers.whisper_model import WhisperModel

_SEARCHED = 40  # wrong wordings for each window, of which the one that fits best is kept
_MINED = 3  # wordings for each window
_LONGEST_WHOLE = 1.9  # seconds; a longer remark is seen only in part
_COMPARED = 500  # words, of which the one spelled most like what was said is kept
_IN_DOUBT = ((-math.inf, 8.0), (-4.5, 2.5), (0, 0))  # the log-odds of each opinion at which the next is gathered
_ANSWERS = ("yes", "no", "three", "four", "five", "one", "two", "six", "ready", "game master")


@dataclass(frozen=True)
class Case:
    """`sort` is "said", or how the wording is wrong."""

    sort: str
    source: str
    heard: str
    wording: str
    evidence: dict[str, list[float]]


class Cases:
    """With no `judge`, each case has all kinds of evidence. With one, it has those that the judge would ask for."""

    def __init__(
        self,
        moonshine: Moonshine,
        whisper: WhisperModel,
        scenes: Scenes,
        vocabulary: Sequence[str],
        judge: Judge | None,
    ) -> None:
        self._window_on = partial(Window, moonshine=moonshine, whisper=whisper)
        self._scenes, self._judge = scenes, judge
        self._vocabulary = vocabulary
        self._short = [word for word in vocabulary if len(word) <= 5]
        self._phrases = [text for text in vocabulary if " " in text]
        reactions = ENGLISH.reactions
        self._usual = [
            *_ANSWERS,
            *ENGLISH.grammar.command_examples(),
            *reactions.assent.others,
            *reactions.assent.sought,
        ]
        self._known = set(vocabulary)
        self._clean = cache(lambda remark: self._window_on(remark.samples))

    def of(self, remark: Remark, chance: random.Random) -> Iterator[Case]:
        said = self._said_in(remark, chance)
        is_noise = chance.random() < 0.05
        sound = self._noise(chance) if is_noise else self._around(remark, said, chance)
        window = self._window_on(sound)
        wordings = [("chance", self._by_chance(window, remark, chance))]
        wordings += [("any", chance.choice(pool)) for pool in (self._vocabulary, self._short)]
        if not is_noise:
            wordings += [("said", said), *self._near(said, chance).items(), ("alike", self._alike(said, chance))]
        for sort, text in wordings:
            if sort != "said" and says(remark.text, text):
                continue
            wording = wording_of(ENGLISH, text)
            if chance.random() < 0.06:  # as for a name that the dictionary lacks
                wording = replace(wording, phonemes=((),))
            if "sounds" in (evidence := Evidence(window, wording)).kinds:
                yield Case(sort, remark.source, remark.text, text, self._gathered(evidence, sort))

    def mined(self, remark: Remark, chance: random.Random) -> Iterator[Case]:
        """The wrong wordings that fool the judge most, in any stretch of a remark. A prompt is parroted on a scrap."""
        judge = self._judge
        assert judge
        first = chance.randrange(max(len(remark.samples) - 3 * EAR_RATE, 1))
        speech = self._scenes.voiced(replace(remark, samples=remark.samples[first:][: 3 * EAR_RATE]), chance)
        sound, seconds = self._scenes.staged(speech, 0.3, 0.3, chance, alone=True), chance.choice([0.7, 1.2, 2.2, 2.6])
        start = chance.randrange(max(len(sound) - round(seconds * EAR_RATE), 1))
        is_noise = chance.random() < 0.2
        window = self._window_on(self._noise(chance) if is_noise else sound[start:][: round(seconds * EAR_RATE)])
        pools = (self._short, self._vocabulary, self._phrases)
        texts = [text for pool in pools for text in chance.sample(pool, _SEARCHED // 2)]
        found = {text: Evidence(window, wording_of(ENGLISH, text)) for text in texts}
        ranked = sorted(
            (text for text in found if "sounds" in found[text].kinds), key=lambda one: judge.estimate(found[one])
        )
        # A decoder with nothing to hear finds everyday phrases likely.
        usual = chance.sample(self._usual, _MINED)
        for text in (*islice((text for text in ranked if not says(remark.text, text)), _MINED), *usual):
            evidence = found.get(text) or Evidence(window, wording_of(ENGLISH, text))
            if "sounds" in evidence.kinds and (is_noise or not says(remark.text, text)):
                yield Case("chance", remark.source, remark.text, text, self._gathered(evidence, "chance"))

    def _gathered(self, evidence: Evidence, sort: str) -> dict[str, list[float]]:
        kinds = evidence.kinds - ({"prompted", "unaided"} if sort == "any" else set())
        for opinion, (least, most) in zip(self._judge.opinions, _IN_DOUBT, strict=True) if self._judge else ():
            kinds = set(opinion.kinds)
            if not least < opinion.log_odds(evidence) < most:
                break
        return {kind: evidence.of(kind) for kind in kinds}

    def _said_in(self, remark: Remark, chance: random.Random) -> str:
        if remark.guesses:
            return chance.choice(remark.guesses)
        if remark.source == "picovoice-coffee-orders":  # labelled with some of its phrases
            return chance.choice(remark.text.split(" | "))
        words = ENGLISH.analyser.analyse(remark.text)
        if remark.text.startswith("Game master"):
            return chance.choice(["game master", remark.text])
        first = chance.choice([at for at, word in enumerate(words) if word.is_content and len(word.plain) > 2] or [0])
        last = min(first + chance.choices([0, 1, 2], [70, 25, 5])[0], len(words) - 1)
        return remark.text[words[first].start : words[last].end].lower().replace(",", "")

    def _around(self, remark: Remark, said: str, chance: random.Random) -> Samples:
        speech = self._scenes.voiced(remark, chance)
        sound = self._scenes.staged(speech, 2.0, 0.5, chance)
        seconds = len(speech) / EAR_RATE
        began, ended, end = 0.0, seconds, seconds + chance.uniform(0.0, 0.3)
        if seconds > _LONGEST_WHOLE:
            place = Evidence(self._clean(remark), wording_of(ENGLISH, said)).place
            began, ended = (moment * len(speech) / len(remark.samples) for moment in place)
            end = min(ended + chance.uniform(0.15, 1.1), end)
        # Where other talk keeps the VAD on, a window does not begin with the remark.
        earliest = -2.0 if chance.random() < 0.25 else -chance.uniform(0.1, 0.35)
        start = max(earliest, min(end - chance.uniform(1.8, 2.5), began - 0.2))
        return sound[round((2 + start) * EAR_RATE) : round((2 + end) * EAR_RATE)]

    def _noise(self, chance: random.Random) -> Samples:
        return acoustics.at_level(self._scenes.noise(chance.randrange(EAR_RATE // 2, 2 * EAR_RATE), chance), 0.02)

    def _by_chance(self, window: Window, remark: Remark, chance: random.Random) -> str:
        def cost(text: str) -> float:
            fit = window.posteriors and window.posteriors.by_sound(wording_of(ENGLISH, text))
            return fit.cost - len(fit.costs) if fit else 1e3

        pool = chance.choices([self._short, self._vocabulary, _ANSWERS], [55, 30, 15])[0]
        ranked = sorted(chance.sample(pool, min(_SEARCHED, len(pool))), key=cost)
        return next((text for text in ranked if not says(remark.text, text)), ranked[0])

    def _alike(self, said: str, chance: random.Random) -> str:
        return max(chance.sample(self._vocabulary, _COMPARED), key=lambda text: fuzz.ratio(text, said))

    def _near(self, said: str, chance: random.Random) -> dict[str, str]:
        """A word one letter off; or a wording with a half that was not said; or a word that is only a piece of one."""
        words, other = said.split(), chance.choice(self._short)
        if said.startswith("Game master"):
            return {"part": f"Game master, {chance.choice(ENGLISH.grammar.command_examples())}."}
        rhymes = [word for word in one_letter_from(words[-1]) if word in self._known]
        pieces = [
            piece for cut in range(3, len(said) - 1) for piece in (said[:cut], said[-cut:]) if piece in self._known
        ]
        if rhymes and chance.random() < 0.6:
            return {"rhyme": " ".join([*words[:-1], chance.choice(rhymes)])}
        if pieces and len(words) == 1 and chance.random() < 0.5:
            return {"piece": chance.choice(pieces)}
        return {"part": chance.choice([f"{words[0]} {other}", f"{other} {words[-1]}"])}
