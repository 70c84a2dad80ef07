"""Carries models to a computer with no network, in a folder that is laid out like the cache."""

import shutil
from contextlib import ExitStack
from pathlib import Path

from voice_host.errors import HostError, InputError
from voice_host.models.cache import cache_folder, download_folder, is_cached, lock_for, move_into_place, staging
from voice_host.models.manifest import all_models, find_model
from voice_host.models.receipt import RECEIPT, find_damage, has_checksums, read_receipt, write_receipt

_EXPORT_AGAIN = "Nothing was changed. Write it afresh with `voice-host models export`, from this version of voice-host."


def export_models(target: Path) -> list[str]:
    names = [name for name in all_models() if (cache_folder() / name).exists()]
    if not names:
        raise HostError("There are no models here to export. Run `voice-host models fetch` first.")
    for name in names:
        if not is_cached(name, thorough=True):
            raise HostError(f"{name} is damaged, so nothing was exported. Run: voice-host models fetch {name}")
    try:
        for name in names:
            if (target / name).exists() and not (target / name / RECEIPT).is_file():
                raise InputError(f"{target / name} is in the way, and is no model. Export to another folder.")
        target.mkdir(parents=True, exist_ok=True)
        for name in names:
            with staging(target / name) as stage:
                _copy(cache_folder() / name, stage / "ready")
                write_receipt(find_model(name), stage / "ready")
                move_into_place(stage / "ready", target / name, stage)
    except OSError as error:
        raise HostError(f"Cannot export to {target}: {error.strerror}. Give a writable folder with room.") from error
    return names


def import_models(source: Path) -> list[str]:
    """Every model is copied and checked before the first is moved into place."""
    cache = cache_folder()
    try:
        names = [name for name in all_models() if (source / name).is_dir()]
        if not names:
            raise InputError(f"There are no models in {source}. Give the folder that `voice-host models export` wrote.")
        cache.mkdir(parents=True, exist_ok=True)
        with ExitStack() as cleanup:
            stages = {}
            for name in names:
                cleanup.enter_context(lock_for(name))
                stages[name] = cleanup.enter_context(staging(cache / name))
                if fault := _copy_checked(name, source / name, stages[name] / "ready"):
                    raise InputError(f"{source / name} cannot be imported: {fault}. {_EXPORT_AGAIN}")
            for name, stage in stages.items():
                move_into_place(stage / "ready", cache / name, stage)
                shutil.rmtree(download_folder(name), ignore_errors=True)
    except OSError as error:
        raise HostError(
            f"Cannot copy from {source} to {cache}: {error.strerror}. "
            "Check that the first can be read, and that the second is writable and has room."
        ) from error
    return names


def _copy_checked(name: str, source: Path, ready: Path) -> str | None:
    """Returns what is wrong, if anything. It is the copy whose checksums count, since that is what will be kept."""
    model = find_model(name)
    if fault := find_damage(model, source, thorough=False):
        return fault
    if not has_checksums(model, source):
        return "its receipt has no checksums"
    if not all((source / file).resolve().is_relative_to(source.resolve()) for file in read_receipt(source).sizes):
        return "it links to a file outside its folder"
    _copy(source, ready)
    if fault := find_damage(model, ready, thorough=True):
        return fault
    write_receipt(model, ready)
    return None


def _copy(source: Path, target: Path) -> None:
    for file in (*read_receipt(source).sizes, RECEIPT):
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / file, target / file)
