"""The file of trials that `voice-host judge` reads: one JSON object a line."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voice_host.errors import InputError
from voice_host.rules import Term
from voice_host.store.kept_turns import FORMAT_VERSION, SUFFIX

PHASES = ("choose_card", "choose_term", "confirm")


@dataclass(frozen=True)
class Trial:
    """A term or an open question, and what was said: as text, or as the path of a recording."""

    place: str
    id: object
    term: Term | None
    phase: str | None
    said: str | Path
    voices: dict[str, list[Path]] | None = None  # the recordings of each player's introduction
    ruling: str | None = None  # the table's, of a turn that was kept


def read_trials(path: Path) -> list[Trial]:
    """A folder is one that --keep-turns has filled."""
    if path.is_dir():
        if not (trials := [trial for file in sorted(path.glob(f"*{SUFFIX}")) for trial in read_trials(file)]):
            raise InputError(
                f"There are no trials in {path}. Give a file of them, or a folder that --keep-turns filled."
            )
        return trials
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read the trials in {path}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Give a file with one JSON object a line.") from error
    lines = enumerate(text.split("\n"), start=1)
    return [_trial(line, f"{path}, line {number}", path.parent) for number, line in lines if line.strip()]


def _trial(line: str, place: str, folder: Path) -> Trial:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: this is not JSON. Write one JSON object a line.") from error
    if not isinstance(fields, dict) or "id" not in fields:
        raise InputError(f'{place}: a trial must be a JSON object with an "id". Add one.')
    asked, wanted = _one_of(fields, "term", "phase", place)
    given, said = _one_of(fields, "audio", "heard", place)
    if asked == "phase" and wanted not in PHASES:
        raise InputError(f"{place}: there is no phase {wanted!r}. Choose one of {', '.join(PHASES)}.")
    if not wanted.strip():
        raise InputError(f'{place}: "term" is empty. Give the words to be guessed.')
    variants = [] if fields.get("variants") is None else fields["variants"]
    if not isinstance(variants, list) or not all(isinstance(variant, str) for variant in variants):
        raise InputError(f'{place}: "variants" must be a list of strings, such as ["pet lover"].')
    term, phase = (Term(wanted, tuple(variants)), None) if asked == "term" else (None, wanted)
    voices = None if fields.get("voices") is None else _voices(fields["voices"], place, folder)
    if (ruling := fields.get("ruling")) not in (None, "hit", "miss"):
        raise InputError(f'{place}: "ruling" must be "hit" or "miss".')
    if ruling and fields.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(f"{place}: this turn was kept by a newer voice-host. Upgrade to judge it.")
    return Trial(place, fields["id"], term, phase, folder / said if given == "audio" else said, voices, ruling)


def _voices(given: object, place: str, folder: Path) -> dict[str, list[Path]]:
    example = '{"Ann": ["a1.flac", "a2.flac"]}'
    if not isinstance(given, dict):
        raise InputError(f'{place}: "voices" must give each player\'s recordings, such as {example}.')
    for name, paths in given.items():
        if not name.strip():
            raise InputError(f'{place}: a player in "voices" has no name. Give one, as in {example}.')
        if not isinstance(paths, list) or not paths or not all(isinstance(path, str) for path in paths):
            raise InputError(f'{place}: {name!r} in "voices" needs a list of recordings, as in {example}.')
    return {name: [folder / path for path in paths] for name, paths in given.items()}


def _one_of(fields: dict[str, Any], first: str, second: str, place: str) -> tuple[str, str]:
    present = [name for name in (first, second) if fields.get(name) is not None]
    if len(present) != 1:
        raise InputError(f'{place}: give either "{first}" or "{second}".')
    (name,) = present
    if not isinstance(fields[name], str):
        raise InputError(f'{place}: "{name}" must be a string. Put it in double quotes.')
    return name, fields[name]
