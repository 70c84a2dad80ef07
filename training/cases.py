"""Windows like those that the ears look at, each with wordings that were said in it and hard ones that were not."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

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
from voice_host.ears.recognisers.whisper_model import WhisperModel

_SEARCHED = 40  # wrong wordings for each window, of which the one that fits best is kept
_MINED, _WORTH_A_DECODE = 3, 3.0  # wordings for each window; log-odds
_LONGEST_WHOLE = 1.9  # seconds; a longer remark is seen only in part
_COMPARED = 500  # words, of which the one spelled most like what was said is kept
_HOPELESS = 3.5  # of cost for each symbol, beyond which no more evidence is gathered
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
    def __init__(
        self, model: WhisperModel, larger: WhisperModel, scenes: Scenes, vocabulary: Sequence[str], kinds: Sequence[str]
    ) -> None:
        self._model, self._larger, self._scenes, self._kinds = model, larger, scenes, kinds
        self._vocabulary = vocabulary
        self._short = [word for word in vocabulary if len(word) <= 5]
        self._phrases = [text for text in vocabulary if " " in text]
        self._known = set(vocabulary)
        self._clean = cache(lambda remark: Window(model, remark.samples, reads_sounds=True))

    def of(self, remark: Remark, chance: random.Random) -> Iterator[Case]:
        said = self._said_in(remark, chance)
        is_noise = chance.random() < 0.05
        sound = self._noise(chance) if is_noise else self._around(remark, said, chance)
        window = Window(self._model, sound, reads_sounds=True, larger=self._larger)
        wordings = [("chance", self._by_chance(window, remark, chance))]
        wordings += [("any", chance.choice(pool)) for pool in (self._vocabulary, self._short, self._short)]
        if not is_noise:
            wordings += [("said", said), *self._near(said, chance).items(), ("alike", self._alike(said, chance))]
        for sort, text in wordings:
            if sort != "said" and says(remark.text, text):
                continue
            wording = wording_of(ENGLISH, text)
            if chance.random() < 0.06:  # as for a name that the dictionary lacks
                wording = replace(wording, phonemes=((),))
            evidence = Evidence(window, wording)
            fit = window.posteriors and window.posteriors.by_spelling(wording)
            is_worth_it = sort != "any" and fit and fit.costs.mean() < _HOPELESS
            kinds = self._kinds if is_worth_it else ("size", "sounds")
            if evidence.can_be_read:
                yield Case(sort, remark.source, remark.text, text, {kind: evidence.of(kind) for kind in kinds})

    def mined(self, remark: Remark, judge: Judge, chance: random.Random) -> Iterator[Case]:
        """The wrong wordings that fool a judge most, in any stretch of a remark. A prompt is parroted on a scrap."""
        speech = self._scenes.voiced(remark, chance)
        sound, seconds = self._scenes.staged(speech, 0.3, 0.3, chance, alone=True), chance.choice([0.7, 1.2, 2.2, 2.6])
        start = chance.randrange(max(len(sound) - round(seconds * EAR_RATE), 1))
        window = Window(self._model, sound[start:][: round(seconds * EAR_RATE)], reads_sounds=True, larger=self._larger)
        pools = (self._short, self._vocabulary, self._phrases)
        texts = [text for pool in pools for text in chance.sample(pool, _SEARCHED // 2) if not says(remark.text, text)]
        found = {text: Evidence(window, wording_of(ENGLISH, text)) for text in texts}
        readable = [text for text in found if found[text].can_be_read]
        for text in sorted(readable, key=lambda text: judge.estimate(found[text]))[:_MINED]:
            evidence, (first, second, _) = found[text], judge.opinions
            kinds: Sequence[str] = first.kinds
            if first.log_odds(evidence) < _WORTH_A_DECODE:
                kinds = self._kinds if second.log_odds(evidence) < _WORTH_A_DECODE / 2 else second.kinds
            yield Case("chance", remark.source, remark.text, text, {kind: evidence.of(kind) for kind in kinds})

    def _said_in(self, remark: Remark, chance: random.Random) -> str:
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
            place, stretch = Evidence(self._clean(remark), wording_of(ENGLISH, said)), len(speech) / len(remark.samples)
            began, ended = place.began * stretch, place.ended * stretch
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
