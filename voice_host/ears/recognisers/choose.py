"""Opens a recogniser by name, in the profile that suits the machine. Each is imported only when chosen."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import psutil

from voice_host.audio.samples import EAR_RATE
from voice_host.ears.recognisers.base import Recogniser
from voice_host.errors import HostError, InputError
from voice_host.models.cache import OnProgress, ensure_model

if TYPE_CHECKING:
    from voice_host.ears.recognisers.whisper_model import WhisperModel

_log = logging.getLogger(__name__)

RECOGNISERS = {"whisper": "whisper-base", "vosk": "vosk-en"}
SECOND_OPINION = "whisper-small"
SLOWEST_ACCURATE = 0.1  # seconds to encode a window; a laptop needs a third of that
_LEAST_MEMORY = 1.8e9


class Profile(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    ACCURATE = "accurate"


_STRIDES = {Profile.LIGHT: 1.0, Profile.ACCURATE: 0.5}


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
    folder = model or ensure_model(RECOGNISERS[name], progress)
    if name == "vosk":
        from voice_host.ears.recognisers.vosk import Vosk

        return Vosk(folder)
    from voice_host.ears.recognisers.whisper import Whisper
    from voice_host.ears.recognisers.whisper_model import WhisperModel

    first, second = WhisperModel(folder, threads, padding=1.2), None
    fitting = fitting_profile(window_seconds(first, threads)) if profile is Profile.AUTO else profile
    if fitting is Profile.ACCURATE and model is None:
        try:
            second = ensure_model(SECOND_OPINION, progress)
        except HostError as error:
            if profile is Profile.ACCURATE:
                raise
            warn(f"{error} Until then, the host listens with the light profile.")
            fitting = Profile.LIGHT
    _log.info("The profile is %s", fitting)
    # It is not needed before somebody speaks, so it loads while the host says hello.
    loading = ThreadPoolExecutor(1).submit(WhisperModel, second, threads, padding=2.0) if second else None
    return Whisper(first, loading, _STRIDES[fitting])


def fitting_profile(seconds_per_window: float) -> Profile:
    strong = seconds_per_window <= SLOWEST_ACCURATE and psutil.virtual_memory().total >= _LEAST_MEMORY
    return Profile.ACCURATE if strong else Profile.LIGHT


def window_seconds(model: "WhisperModel", threads: int = 1) -> float:
    """In processor time, so that a machine which is busy for a moment is not taken for a slow one."""
    timings = []
    for _ in range(3):
        started = time.process_time()
        model.encode(np.zeros(2 * EAR_RATE, dtype=np.float32))
        timings.append((time.process_time() - started) / threads)
    return min(timings)
