"""The list of models that can be fetched, and where each file comes from."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Literal

import msgspec

from voice_host.errors import HostError, InputError
from voice_host.resources import MODELS

MANIFEST_VERSION = 1
HUB = "https://huggingface.co"


@dataclass(frozen=True)
class PinnedFile:
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Model:
    title: str
    kind: Literal["whisper", "archive", "plain"]
    source: str
    revision: str
    licence: str
    files: tuple[PinnedFile, ...]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    def url(self, file: PinnedFile) -> str:
        if "://" in self.source:
            return f"{self.source}/{file.path}"
        hub = os.environ.get("HF_ENDPOINT") or HUB
        return f"{hub.rstrip('/')}/{self.source}/resolve/{self.revision}/{file.path}"


@cache
def all_models() -> dict[str, Model]:
    path = MODELS / "manifest.toml"
    try:
        manifest = tomllib.loads(path.read_text(encoding="utf-8"))
        if manifest["version"] != MANIFEST_VERSION:
            raise ValueError(f"it has version {manifest['version']}, not {MANIFEST_VERSION}")
        return msgspec.convert(manifest["models"], dict[str, Model])
    except (OSError, ValueError, KeyError, msgspec.ValidationError) as error:
        raise HostError(f"The list of models, {path}, cannot be read ({error}). Reinstall voice-host.") from error


def find_model(name: str) -> Model:
    models = all_models()
    if name not in models:
        raise InputError(f"There is no model called {name!r}. Choose one of: {', '.join(models)}.")
    return models[name]
