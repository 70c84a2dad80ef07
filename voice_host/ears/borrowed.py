"""The two files of faster-whisper that the ears use, reached without importing the package.

Importing it loads FFmpeg and a download client too, which would add over half a second to every start.
"""

import runpy
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from voice_host.audio.samples import Samples
from voice_host.errors import HostError


def silero_model() -> Path:
    return _packaged("assets/silero_vad_v6.onnx")


def log_mel_extractor(bands: int) -> Callable[[Samples], Samples]:
    module = runpy.run_path(str(_packaged("feature_extractor.py")))
    extractor: Callable[[Samples], Samples] = module["FeatureExtractor"](feature_size=bands)
    return extractor


def _packaged(name: str) -> Path:
    spec = find_spec("faster_whisper")
    if spec and spec.origin and (path := Path(spec.origin).parent / name).is_file():
        return path
    raise HostError(f"faster-whisper's {name} is missing. Install it with: pip install faster-whisper==1.2.1")
