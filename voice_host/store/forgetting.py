"""Takes everything about people out of the data folder."""

from contextlib import suppress
from pathlib import Path

from voice_host.errors import InputError
from voice_host.store import settings
from voice_host.store.folders import our_files
from voice_host.store.private_file import delete
from voice_host.store.upgrades import BY_NAME

# The options that are about this computer, and say nothing of who plays on it.
_ABOUT_THE_COMPUTER = {"microphone", "speaker", "voice", "recogniser", "model", "threads", "profile", "phones", "port"}


def forget_everything(folder: Path) -> None:
    """The settings are written afresh, since a comment may hold a name. Damaged files go too."""
    kept = {}
    with suppress(InputError):
        kept = {
            name: value for name, value in settings.load_settings(folder).options.items() if name in _ABOUT_THE_COMPUTER
        }
    for path in our_files(folder):
        if path.name != "host.lock":
            delete(path)
    if kept:
        settings.change_settings(folder, "options", kept)


def forget_people(folder: Path) -> None:
    """What the table has told of its players."""
    if (folder / settings.FILE_NAME).exists():
        settings.change_settings(folder, "table", dict.fromkeys(("people", "last_lineup", *BY_NAME)))
