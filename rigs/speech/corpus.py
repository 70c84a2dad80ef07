"""A folder of labelled recordings, and its split into a tuning half and a reporting half."""

import csv
import zlib
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from voice_host.audio.files import read_recording
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.errors import InputError
from voice_host.language.language import Language

ENGLISH = Language()
COLUMNS = ("path", "kind", "language", "text", "speaker", "source")


class Half(StrEnum):
    TUNING = "tuning"
    REPORTING = "reporting"


@dataclass(frozen=True)
class Clip:
    path: Path
    kind: str
    text: str
    speaker: str
    source: str
    guesses: tuple[str, ...] = ()  # the words of `text` that may serve as the term
    licence: str = ""

    def read(self) -> Samples:
        return read_recording(self.path).at(EAR_RATE)


def read_clips(folder: Path, languages: tuple[str, ...] = ("en",)) -> list[Clip]:
    """The speech in those languages, the rooms and the noises."""
    manifest = folder / "manifest.tsv"
    try:
        with manifest.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read {manifest}: {error}. Give a corpus folder that has a manifest.") from error
    if not rows or any(row.get(column) is None for row in rows for column in COLUMNS):
        raise InputError(f"{manifest} needs a row for each recording, with the columns {', '.join(COLUMNS)}.")
    return [
        Clip(
            folder / row["path"],
            row["kind"],
            row["text"],
            row["speaker"],
            row["source"],
            tuple(filter(None, row.get("guesses", "").split("|"))),
            row.get("licence", ""),
        )
        for row in rows
        if row["language"] in {*languages, "-", ""}
    ]


def read_corpus(folder: Path, half: Half) -> list[Clip]:
    """The English speech of one half, with all the rooms and noises."""
    clips = read_clips(folder)
    speakers = defaultdict(set)
    for clip in clips:
        speakers[clip.source].add(clip.speaker)

    def half_of(clip: Clip) -> Half:
        # A source with one speaker, or none named, can only be split by clip.
        key = clip.speaker if len(speakers[clip.source]) > 1 else clip.path.name
        return Half.TUNING if zlib.crc32(key.encode()) % 2 else Half.REPORTING

    return [clip for clip in clips if clip.kind in {"room", "noise"} or half_of(clip) is half]
