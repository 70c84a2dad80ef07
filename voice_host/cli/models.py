"""`voice-host models` lists, fetches and verifies the models, and carries them to a computer with no network."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Typer

from voice_host.cli.console import download_progress
from voice_host.cli.saved_options import DataDir, needed_models, saved_sound_options, time_recogniser
from voice_host.ears.recognisers.choose import SECOND_OPINION, Profile
from voice_host.errors import HostError
from voice_host.models.cache import cache_folder, ensure_model, is_cached
from voice_host.models.manifest import all_models, find_model
from voice_host.models.receipt import find_damage, has_checksums
from voice_host.models.transfer import export_models, import_models
from voice_host.screens.base import printable
from voice_host.voice.choose import PIPER_MODELS

app = Typer(rich_markup_mode=None)
_JOBS = {SECOND_OPINION: "second opinion"}
Names = Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Models, as `voice-host models` names them.")]
Folder = Annotated[Path, Argument(metavar="PATH", help="A folder, on a USB stick for instance.")]


@app.callback(invoke_without_command=True)
def models(context: Context) -> None:
    """List, fetch, verify, export or import the speech models."""
    if context.invoked_subcommand:
        return
    row = "{:16}{:>8}  {:16}{:9}{}".format
    print(row("Name", "Download", "Job", "Here", "Licence"))
    for name, model in all_models().items():
        job = "voice" if name in PIPER_MODELS.values() else _JOBS.get(name, "hearing")
        here = "yes" if is_cached(name) else "damaged" if (cache_folder() / name).exists() else "no"
        print(row(name, f"{model.size / 1e6:.0f} MB", job, here, model.licence))
    print(f"They are kept in {cache_folder()}.")


@app.command()
def fetch(context: Context, names: Names = None, data_dir: DataDir = None) -> None:
    """Fetch models that are absent or damaged: by default, those that play needs on this computer."""
    if names:
        _fetch(names)
        return
    options = saved_sound_options(context, data_dir)
    _fetch(first := needed_models(options))
    if options.profile == Profile.AUTO:
        _fetch([name for name in needed_models(options, time_recogniser(options)) if name not in first])


@app.command()
def verify(names: Names = None) -> None:
    """Check the files against their checksums: by default, those of every model that is here."""
    present = [name for name in all_models() if (cache_folder() / name).exists()]
    chosen = {name: find_model(name) for name in names or present}
    if not chosen:
        print("There are no models here yet. To get them, run: voice-host models fetch")
    unsound = []
    for name, model in chosen.items():
        folder = cache_folder() / name
        if damage := find_damage(model, folder, thorough=True) if name in present else "it is not here":
            unsound.append(name)
            print(f"{name}: {printable(damage)}.")
        elif has_checksums(model, folder):
            print(f"{name}: sound.")
        else:
            print(f"{name}: the sizes are right, but it has no checksums. For those, delete {folder} and fetch it.")
    if unsound:
        raise HostError(f"Not every model is sound. Run: voice-host models fetch {' '.join(unsound)}")


@app.command()
def export(path: Folder) -> None:
    """Copy every model that is here into a folder, for `models import` on another computer."""
    print(f"Exported {', '.join(export_models(path))} to {printable(str(path))}.")


@app.command("import")
def import_(path: Folder) -> None:
    """Check and take in the models that `models export` wrote. It needs no network."""
    print(f"Imported {', '.join(import_models(path))}.")


def _fetch(names: list[str]) -> None:
    for name in names:
        find_model(name)  # A wrong name is refused before a long download.
    for name in names:
        with download_progress() as progress:
            ensure_model(name, progress, thorough=True)
        print(f"{name} is here.")
