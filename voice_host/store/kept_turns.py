"""Keeps each turn's sound and its ruling as a trial for `voice-host judge`. Only --keep-turns does so."""

import json
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import soundfile

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.errors import HostError, InputError
from voice_host.host.dialogue import Dialogue
from voice_host.host.host import Host
from voice_host.rules import Term
from voice_host.store.private_file import write_private

FORMAT_VERSION = 1
SUFFIX = ".jsonl"
_LONGEST = 600 * EAR_RATE  # of a turn with no clock; the end is kept, since the guess is there
_RULINGS = {True: "hit", False: "miss", None: ""}
_Key = tuple[Dialogue, int]  # a game, and the number of a turn in it


@dataclass
class _Trial:
    id: str
    term: str
    variants: Sequence[str]
    audio: str
    ruling: str = ""  # hit or miss; none if the turn was taken back
    version: int = FORMAT_VERSION


class KeptTurns:
    """`hear` may be called from any thread. Nothing of a turn is written until it has been ruled on."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(f"Cannot keep turns in {folder}: {error.strerror}. Give another folder.") from error
        self._folder, self._evening = folder, time.strftime("%Y-%m-%d-%H%M%S")
        self._warn, self._lock = warn, threading.Lock()
        self._turn: tuple[_Key, Term] | None = None  # that `_sound` is of
        self._is_listening = False
        self._sound: list[Samples] = []
        self._trials: dict[_Key, _Trial] = {}
        self._count = 0

    def hear(self, block: Samples) -> None:
        with self._lock:
            if self._is_listening:
                self._sound.append(block)

    def follow(self, host: Host) -> None:
        """A disk that fails must not end the game."""
        try:
            self._follow(host)
        except HostError as error:
            self._warn(f"{error} This turn is not kept.")

    def _follow(self, host: Host) -> None:
        game, term = host.dialogue, host.listening.term
        if not (ruled := game.turns_by_ear()):
            self._is_listening = False
            return
        now, guessed = ((game, ruled[0]), term) if term else None, ruled[1]
        with self._lock:
            turn, sound, self._is_listening = self._turn, self._sound, now is not None
            is_over = turn is not None and not now and turn[0][0] is game and turn[0][1] in guessed
            if is_over or now not in (None, turn):
                self._turn, self._sound = now, []
        if turn and is_over and sound:
            self._add(*turn, np.concatenate(sound)[-_LONGEST:])
        rulings = {key: _RULINGS[guessed.get(key[1])] for key in self._trials if key[0] is game}
        if any(self._trials[key].ruling != ruling for key, ruling in rulings.items()):
            for key, ruling in rulings.items():
                self._trials[key].ruling = ruling
            lines = (json.dumps(asdict(one), ensure_ascii=False) + "\n" for one in self._trials.values() if one.ruling)
            write_private(self._folder / f"{self._evening}{SUFFIX}", "".join(lines).encode())

    def _add(self, key: _Key, term: Term, sound: Samples) -> None:
        self._count += 1
        name = f"{self._evening}-{self._count:03}"
        soundfile.write(flac := BytesIO(), sound.clip(-1, 1), EAR_RATE, format="FLAC")
        write_private(self._folder / f"{name}.flac", flac.getvalue())
        self._trials[key] = _Trial(name, term.text, term.variants, f"{name}.flac")
