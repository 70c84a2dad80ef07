"""Reads weights back out of a converted model, since CTranslate2 itself gives only the last layer's output."""

import struct
from collections.abc import Callable
from io import SEEK_CUR
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from voice_host.errors import ModelError

FORMAT_VERSION = 6  # CTranslate2's, at the start of model.bin
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")  # in the order of the file's type numbers


def read_weights(folder: Path, is_wanted: Callable[[str], bool]) -> dict[str, NDArray[np.float32]]:
    """Read the wanted weights by name, with the quantised ones scaled back."""
    found = {}
    with (folder / "model.bin").open("rb") as file:
        if (version := _numbers(file, "I")[0]) != FORMAT_VERSION:
            raise ModelError(
                f"{file.name} has CTranslate2's format {version}, and this voice-host reads only {FORMAT_VERSION}. "
                f"Upgrade voice-host, or delete {folder} to have it converted afresh."
            )
        _text(file)  # the kind of model
        _, count = _numbers(file, "II")
        for _ in range(count):
            name = _text(file)
            shape = _numbers(file, "I" * _numbers(file, "B")[0])
            kind, size = _numbers(file, "BI")
            if is_wanted(name):
                found[name] = np.frombuffer(file.read(size), _TYPES[kind]).reshape(shape).astype(np.float32)
            else:
                file.seek(size, SEEK_CUR)
    for name in [name for name in found if f"{name}_scale" in found]:
        found[name] /= found.pop(f"{name}_scale").reshape(-1, *[1] * (found[name].ndim - 1))
    return found


def _numbers(file: BinaryIO, layout: str) -> tuple[int, ...]:
    return struct.unpack(f"<{layout}", file.read(struct.calcsize(f"<{layout}")))


def _text(file: BinaryIO) -> str:
    return file.read(_numbers(file, "H")[0]).rstrip(b"\0").decode()
