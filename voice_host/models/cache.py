"""The model cache: a model is fetched once, prepared out of sight, and moved into place whole."""

import errno
import logging
import os
import shutil
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from platformdirs import user_cache_path

from voice_host.errors import HostError, ModelError
from voice_host.models.manifest import Model, all_models, find_model
from voice_host.models.receipt import find_damage, write_receipt

# Called with the model's title, the bytes done and the bytes in all.
OnProgress = Callable[[str, int, int], None]
_Loaded = TypeVar("_Loaded")

CACHE_VARIABLE = "VOICE_HOST_MODELS"
# Disk space at the peak of preparation, as a multiple of the download.
ROOM_NEEDED = {"plain": 1.0, "whisper": 1.3, "archive": 3.0}

_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen).expanduser().absolute()
    return user_cache_path("voice-host", appauthor=False) / "models"


def is_cached(name: str, *, thorough: bool = False) -> bool:
    """Whether the pinned version is in the cache, with every file at its full size and, if thorough, its checksum."""
    return find_damage(find_model(name), cache_folder() / name, thorough=thorough) is None


def ensure_model(name: str, progress: OnProgress | None = None, *, thorough: bool = False) -> Path:
    """Return the model's folder, fetching the model first if it is absent or damaged."""
    model, cache = find_model(name), cache_folder()
    if is_cached(name, thorough=thorough):
        return cache / name

    def report(done: int) -> None:
        if progress:
            progress(model.title, done, model.size)

    try:
        cache.mkdir(parents=True, exist_ok=True)
        report(0)
        with lock_for(name):
            if is_cached(name, thorough=thorough):  # Another process fetched it while this one waited.
                report(model.size)
            else:
                _install(model, cache / name, report)
    except OSError as error:
        raise _disk_error(model, cache, error) from error
    return cache / name


def load_model(folder: Path, load: Callable[[Path], _Loaded]) -> _Loaded:
    """Load a model. One from the cache is verified first, since damaged weights may load and then give nonsense."""
    name = folder.name
    if folder.parent != cache_folder() or name not in all_models():
        return load(folder)
    model = find_model(name)
    if damage := find_damage(model, folder, thorough=True):
        raise ModelError(f"{model.title} is damaged: {damage}. To mend it, run `voice-host models fetch {name}`.")
    try:
        return load(folder)
    except Exception as error:  # onnxruntime, tokenizers and vosk raise nothing narrower
        raise ModelError(
            f"{model.title} cannot be loaded ({type(error.__cause__ or error).__name__}), though its files look sound. "
            f"Reinstall voice-host. If that does not help, delete {folder}."
        ) from error


def lock_for(name: str) -> FileLock:
    return FileLock(cache_folder() / f".{name}.lock")


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A hidden place beside the folder, in which to build what will replace it."""
    stage = folder.with_name(f".{folder.name}.partial")
    shutil.rmtree(stage, ignore_errors=True)  # Left by a process that was killed.
    try:
        stage.mkdir()
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def move_into_place(ready: Path, folder: Path, stage: Path) -> None:
    if folder.exists() or folder.is_symlink():
        folder.rename(stage / "replaced")
    ready.rename(folder)


def download_folder(name: str) -> Path:
    """It outlasts a broken download, so that the next can go on from there."""
    return cache_folder() / f".{name}.download"


def _install(model: Model, folder: Path, report: Callable[[int], None]) -> None:
    # Imported here so that a start with everything cached loads no network code.
    from voice_host.models.download import bytes_present, download

    _log.info("Fetching %s.", model.title)
    raw = download_folder(folder.name)
    raw.mkdir(exist_ok=True)
    for path in set(raw.iterdir()) - {raw / file.name for file in model.files}:
        path.unlink()  # of another version, or the receipt of a run that was killed
    is_worth_keeping = True
    try:
        with staging(folder) as stage:
            if shutil.disk_usage(folder.parent).free < _bytes_needed(model) - bytes_present(model, raw):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            download(model, raw, report)
            ready = _prepare(model, raw, stage / "ready")
            write_receipt(model, ready)
            move_into_place(ready, folder, stage)
        is_worth_keeping = False
    except OSError:
        is_worth_keeping = False  # A full disk needs the room back.
        raise
    finally:
        if not (is_worth_keeping and bytes_present(model, raw)):
            shutil.rmtree(raw, ignore_errors=True)


def _prepare(model: Model, raw: Path, workspace: Path) -> Path:
    """Turn the downloaded files into a folder that loads, and return that folder."""
    match model.kind:
        case "plain":
            return raw
        case "whisper":
            from voice_host.models.whisper_conversion import convert_whisper

            workspace.mkdir()
            convert_whisper(raw, workspace)
            return workspace
        case "archive":
            archive = raw / model.files[0].name
            with zipfile.ZipFile(archive) as packed:
                packed.extractall(workspace)
            return workspace / archive.stem


def _bytes_needed(model: Model) -> int:
    return round(model.size * ROOM_NEEDED[model.kind])


def _disk_error(model: Model, cache: Path, error: OSError) -> HostError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return HostError(
            f"The disk is too full for {model.title}, which needs {_bytes_needed(model) / 1e6:.0f} MB in {cache}. "
            f"Free some space, or set {CACHE_VARIABLE} to a folder on another disk."
        )
    return HostError(
        f"{model.title} cannot be saved in {cache} ({error.strerror or error}). "
        f"Set {CACHE_VARIABLE} to a folder that you can write to."
    )
