"""Which speakers and words of the two corpora are fitted on, which set the thresholds, and which are reported."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from tokenizers import Tokenizer

from rigs.speech.corpus import ENGLISH, Clip, Half, read_clips, read_corpus
from voice_host.models.cache import ensure_model

_COMMON_TOKENS = 30_000


class Split:
    """Of every six of the wide corpus's learners, three are `for_sounds`, one is `for_judge`, and two are reported.

    A reported term is in no recording that anything is fitted on.
    """

    def __init__(self, corpus: Path, wide: Path) -> None:
        self.first = {half: read_corpus(corpus, half) for half in Half}
        self._wide = [clip for clip in read_clips(wide) if clip.guesses]
        tuning = self.first[Half.TUNING]
        learners = [clip for clip in self._wide if clip.source == "speechocean762"]
        # The first corpus's learners may be the wide one's under other names, and its lone speakers cannot be split.
        others = [
            clip for clip in tuning if clip.source in ("speech-commands", "common-voice") and clip.kind != "noise"
        ]
        self._lone_words = {
            half: [clip for clip in self._single_words(half) if _lot(clip.guesses[0], 2) == (half is Half.TUNING)]
            for half in Half
        }
        reserved = _terms(self._lone_words[Half.REPORTING])

        def usable(clips: Iterable[Clip]) -> list[Clip]:
            return [clip for clip in clips if "NC" not in clip.licence and not reserved & _words([clip])]

        self.for_sounds = usable(clip for clip in learners + others if _lot(clip.speaker + "/", 6) >= 3)
        self.for_judge = usable(clip for clip in others if _lot(clip.speaker + "/", 6) < 3)
        tuning_learners = usable(clip for clip in learners if _lot(clip.speaker + "/", 6) == 2)
        self.for_judge += tuning_learners + usable(clip for clip in tuning if clip.kind == "inside")
        fitted = _words(self.for_sounds + self.for_judge)
        reported = [clip for clip in learners if _lot(clip.speaker + "/", 6) < 2]
        reported += [clip for clip in self._wide if clip.source == "common-voice"]
        unfitted = [
            replace(clip, guesses=tuple(word for word in clip.guesses if word not in fitted)) for clip in reported
        ]
        self._sentences = {
            Half.REPORTING: [clip for clip in unfitted if clip.guesses],
            Half.TUNING: tuning_learners + [_with_guesses(clip) for clip in others if clip.kind == "talk"],
        }
        self.reported_terms = reserved | _terms(self._sentences[Half.REPORTING])

    def wide_clips(self, half: Half) -> list[Clip]:
        return [clip for clip in self._lone_words[half] + self._sentences[half] if clip.guesses]

    def _single_words(self, half: Half) -> list[Clip]:
        """Each short word and each shout, once for each term that it holds."""
        short = [clip for clip in self.first[half] if clip.kind == "term" and re.fullmatch("[a-z]{3,6}", clip.text)]
        shouts = [clip for clip in self._wide if clip.kind == "shout"]
        shouts = [clip for clip in shouts if clip.source == "tess" or _lot(clip.speaker, 2) == (half is Half.TUNING)]
        return [replace(clip, guesses=(word,)) for clip in short + shouts for word in clip.guesses or [clip.text]]


def read_meetings(folder: Path, half: Half) -> list[Clip]:
    """One half of the real talk. Meetings that share a speaker stay together. The crowds are for reporting only."""
    clips, groups = read_clips(folder), list[set[str]]()
    for speakers in (set(clip.speaker.split(",")) for clip in clips if clip.kind != "noise"):
        groups = [
            *(one for one in groups if not one & speakers),
            speakers.union(*(one for one in groups if one & speakers)),
        ]
    tuning = set[str]().union(*sorted(groups, key=min)[::2])
    return [clip for clip in clips if (clip.speaker.split(",")[0] in tuning) == (half is Half.TUNING)]


@cache
def common_words() -> list[str]:
    """Whisper's whole-word tokens that the pronouncing dictionary knows, the most frequent first."""
    tokens = Tokenizer.from_file(ensure_model("whisper-base") / "tokenizer.json").compile()
    spelled = (tokens.decode([token]) for token in range(_COMMON_TOKENS))
    function_words = ENGLISH.analyser.lexicon.function_words
    words = [text[1:] for text in spelled if re.fullmatch(" [a-z]{3,}", text)]
    return [word for word in words if ENGLISH.analyser.spoken.is_word(word) and word not in function_words]


def _with_guesses(clip: Clip) -> Clip:
    content = [word.plain for word in ENGLISH.analyser.analyse(clip.text) if word.is_content and len(word.plain) > 3]
    return replace(clip, kind="sentence", guesses=tuple(content))


def _lot(name: str, lots: int) -> int:
    return zlib.crc32(name.encode()) % lots


def _terms(clips: Iterable[Clip]) -> set[str]:
    return {word for clip in clips for word in clip.guesses}


def _words(clips: Iterable[Clip]) -> set[str]:
    return {word for clip in clips for word in ENGLISH.words(clip.text)}
