"""Opens a recogniser by name, in the profile that suits the machine."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import psutil

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.base import Hearing, Recogniser
from voice_host.ears.recognisers.ensemble import STRIDE, Ensemble
from voice_host.ears.recognisers.moonshine import Moonshine
from voice_host.ears.recognisers.tokens import read_tokenizer
from voice_host.errors import HostError, InputError, ModelError
from voice_host.models.cache import OnProgress, ensure_model, is_cached, load_model

if TYPE_CHECKING:
    from voice_host.ears.recognisers.whisper_model import WhisperModel

_log = logging.getLogger(__name__)

RECOGNISERS = {"whisper": "moonshine-base", "vosk": "vosk-en"}  # the first keeps the name that users give it
SECOND_OPINION = "whisper-base"
SLOWEST_ACCURATE = 0.2  # seconds to encode a window; a laptop needs a quarter of that
_LEAST_MEMORY = 1.5e9
_LIGHT_INSTEAD = "Until then, the host listens with the light profile."
_WHISPER_INSTEAD = "Until then, the host listens with Whisper alone, which is slower and misses more."


class Profile(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    ACCURATE = "accurate"


class _Loading:
    """Loads in the background, so that the host can say hello meanwhile."""

    stride = STRIDE

    def __init__(self, load: Callable[[], Recogniser]) -> None:
        self._loaded = ThreadPoolExecutor(1, "loading").submit(load)

    def hear(self, window: Samples) -> Hearing:
        return self._loaded.result().hear(window)


def open_recogniser(
    name: str,
    *,
    threads: int = 1,
    model: Path | None = None,
    profile: Profile = Profile.AUTO,
    progress: OnProgress | None = None,
    warn: Callable[[str], None] = lambda _: None,
) -> Recogniser:
    """`model` is a folder of the user's own; without one, the default model is fetched on first use."""
    if name not in RECOGNISERS:
        raise InputError(f"There is no recogniser called '{name}'. Choose {' or '.join(RECOGNISERS)}.")
    if threads < 1:
        raise InputError(f"A recogniser cannot run on {threads} threads. Give 1 or more.")
    if model is not None and not model.is_dir():
        raise InputError(f"There is no model folder at {model}. Check the path, or leave it out for the default.")
    if name == "vosk" and not find_spec("vosk"):
        raise InputError("Vosk is not made for this kind of computer. Leave out --recogniser, to listen with Whisper.")
    if name == "vosk":
        from voice_host.ears.recognisers.vosk import Vosk

        return load_model(model or ensure_model(RECOGNISERS[name], progress), Vosk)
    if model is None:
        try:
            folder = ensure_model(RECOGNISERS[name], progress)
        except HostError as error:
            if not is_cached(SECOND_OPINION):
                raise
            warn(f"{error} {_WHISPER_INSTEAD}")
        else:
            return _open_ensemble(folder, threads, profile, progress, warn)
    return Ensemble(None, load_whisper(model or ensure_model(SECOND_OPINION), threads))  # a bad one is refused at once


def load_whisper(folder: Path, threads: int) -> "WhisperModel":
    from voice_host.ears.recognisers.whisper_model import WhisperModel

    return load_model(folder, lambda folder: WhisperModel(folder, threads))


def load_moonshine(folder: Path, threads: int) -> Moonshine:
    return load_model(folder, lambda folder: Moonshine(folder, threads))


def _open_ensemble(
    folder: Path, threads: int, profile: Profile, progress: OnProgress | None, warn: Callable[[str], None]
) -> Recogniser:
    """Moonshine and the tokenizers hold the interpreter while they load, so they do that before any sound plays."""
    first = ThreadPoolExecutor(1, "loading").submit(load_moonshine, folder, threads)
    if first.exception():  # A game goes on without its ears, so the error waits until they are used.
        return _Loading(lambda: Ensemble(first.result(), None))
    moonshine = first.result()
    if (fitting_profile(window_seconds(moonshine, threads)) if profile is Profile.AUTO else profile) is Profile.LIGHT:
        _log.info("The profile is %s", Profile.LIGHT)
        return Ensemble(moonshine, None)
    try:
        second = ensure_model(SECOND_OPINION, progress)
    except HostError as error:
        if profile is Profile.ACCURATE:
            raise
        warn(f"{error} {_LIGHT_INSTEAD}")
        return Ensemble(moonshine, None)
    with suppress(Exception):  # `load` meets the same error, and explains it
        read_tokenizer(second)

    def load() -> Recogniser:
        try:
            whisper = load_whisper(second, threads)
        except ModelError as error:
            warn(f"{error} {_LIGHT_INSTEAD}")
            whisper = None
        _log.info("The profile is %s", Profile.ACCURATE if whisper else Profile.LIGHT)
        return Ensemble(moonshine, whisper)

    return _Loading(load)


def fitting_profile(seconds_per_window: float) -> Profile:
    strong = seconds_per_window <= SLOWEST_ACCURATE and psutil.virtual_memory().total >= _LEAST_MEMORY
    return Profile.ACCURATE if strong else Profile.LIGHT


def window_seconds(model: "Moonshine | WhisperModel", threads: int = 1) -> float:
    """In processor time, so that a machine which is busy for a moment is not taken for a slow one."""
    timings = []
    for _ in range(2):
        started = time.process_time()
        model.encode(np.zeros(2 * EAR_RATE, dtype=np.float32))
        timings.append((time.process_time() - started) / threads)
    return min(timings)
