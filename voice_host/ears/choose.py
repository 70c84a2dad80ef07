"""Opens a recogniser by name. Each is imported only when chosen, to keep the start quick."""

from pathlib import Path

from voice_host.ears.recogniser import Recogniser
from voice_host.errors import InputError
from voice_host.store.models import Progress, ensure_model

RECOGNISERS = {"whisper": "whisper-base", "vosk": "vosk-en"}


def open_recogniser(
    name: str, *, threads: int = 1, model: Path | None = None, progress: Progress | None = None
) -> Recogniser:
    """`model` is a folder of the user's own; without one, the default model is fetched on first use."""
    if name not in RECOGNISERS:
        raise InputError(f"There is no recogniser called '{name}'. Choose {' or '.join(RECOGNISERS)}.")
    if threads < 1:
        raise InputError(f"A recogniser cannot run on {threads} threads. Give 1 or more.")
    if model is not None and not model.is_dir():
        raise InputError(f"There is no model folder at {model}. Check the path, or leave it out for the default.")
    folder = model or ensure_model(RECOGNISERS[name], progress)
    if name == "vosk":
        from voice_host.ears.vosk import Vosk

        return Vosk(folder)
    from voice_host.ears.whisper import Whisper

    return Whisper(folder, threads)
