"""Recordings on disk."""

import os
from pathlib import Path

import numpy as np
import soundfile

from voice_host.audio.samples import Sound
from voice_host.errors import HostError, InputError


def read_recording(path: Path) -> Sound:
    """Read a recording at its own rate, with its channels mixed to one."""
    try:
        with path.open("rb") as file:
            channels, rate = soundfile.read(file, dtype="float32", always_2d=True)
    except OSError as error:
        raise InputError(f"Cannot open the recording {path}: {error.strerror}. Check the path.") from error
    except (soundfile.SoundFileError, ValueError) as error:
        raise InputError(f"{path} is not a readable recording. Give a WAV, FLAC, Ogg or MP3 file.") from error
    if not np.isfinite(channels).all():
        raise InputError(f"The recording {path} is damaged: some samples are not numbers. Export it again.")
    return Sound(channels.mean(axis=1, dtype=np.float32), rate)


def write_recording(path: Path, sound: Sound) -> None:
    """Write the whole file or nothing, in the format that its suffix names."""
    file_format = path.suffix.removeprefix(".").upper()
    if file_format not in {"WAV", "FLAC", "OGG"}:
        raise InputError(f"Cannot tell the format of {path}. End its name with .wav, .flac or .ogg.")
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.touch()
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose a folder that you can write to.") from error
    try:
        with soundfile.SoundFile(draft, "w", sound.rate, channels=1, format=file_format) as file:
            # The Ogg encoder can overflow its stack when it is given minutes of sound at once.
            for start in range(0, len(sound.samples), sound.rate):
                file.write(np.clip(sound.samples[start : start + sound.rate], -1.0, 1.0))
        draft.replace(path)
    except (OSError, soundfile.SoundFileError) as error:
        raise HostError(f"Cannot write {path}: {error}. Check the name, and that the disk has room.") from error
    finally:
        draft.unlink(missing_ok=True)
