"""Where games and settings are kept."""

from pathlib import Path

import platformdirs

from voice_host.errors import InputError


def data_folder(chosen: Path | None) -> Path:
    folder = chosen or platformdirs.user_data_path("voice-host", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot keep games in {folder}: {error.strerror}. Give a folder that you can write to with --data-dir."
        ) from error
    return folder
