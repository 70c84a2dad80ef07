"""Which speakers the voice print is fitted on, which set its thresholds, and which are reported."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from rigs.speech.corpus import Clip, read_clips

Speakers = dict[str, list[Clip]]


class VoiceSplit:
    """The learners are split as for the ears, so that the reported ones are new to both."""

    def __init__(self, corpus: Path, wide: Path) -> None:
        first, second = read_clips(corpus), read_clips(wide, ("en", "de"))
        self.surroundings = [clip for clip in first if clip.kind in ("room", "noise")]
        learners = [clip for clip in second if clip.source == "speechocean762"]
        # The first corpus's learners may be the wide one's under other names, so they are left out.
        others = ("common-voice", "speech-commands", "picovoice-coffee-orders")
        self.fitted = _by_speaker(
            [clip for clip in learners if _lot(clip) >= 3] + [clip for clip in first + second if clip.source in others]
        )
        self.tuning = _by_speaker(clip for clip in learners if _lot(clip) == 2)
        self.tuning_actors = _by_speaker(clip for clip in second if clip.source == "emodb")
        self.reported = _by_speaker(clip for clip in learners if _lot(clip) < 2)
        self.actors = _by_speaker(clip for clip in second if clip.source == "ravdess")  # for measuring only


def _lot(clip: Clip) -> int:
    return zlib.crc32(f"{clip.speaker}/".encode()) % 6


def _by_speaker(clips: Iterable[Clip]) -> Speakers:
    speakers = defaultdict(list)
    for clip in clips:
        speakers[clip.speaker].append(clip)
    return dict(speakers)
