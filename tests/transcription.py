"""A listener that shares no code with the host's ears."""

from functools import cache

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from voice_host.audio.samples import EAR_RATE
from voice_host.models.cache import ensure_model

_BLOCK = EAR_RATE // 4
_LONGEST, _SHORTEST, _PADDING = 27 * EAR_RATE, 12 * EAR_RATE, 3 * EAR_RATE


def transcribe(samples):
    """In lower case. Long silences are cut, and Whisper's window is shortened to fit, which is far cheaper."""
    blocks = np.pad(samples, (0, -len(samples) % _BLOCK)).reshape(-1, _BLOCK)
    sounding = np.abs(blocks).max(axis=1, initial=0) > 1e-3
    sound = blocks[sounding | np.roll(sounding, 1)].ravel()
    return " ".join(_window(sound[start : start + _LONGEST]) for start in range(0, len(sound), _LONGEST)).lower()


def _window(sound):
    whisper = _whisper()
    tokenizer = Tokenizer(whisper.hf_tokenizer, whisper.model.is_multilingual, "transcribe", "en")
    features = whisper.feature_extractor(np.pad(sound, (0, max(_PADDING, _SHORTEST - len(sound)))))[:, :3000]
    prompt = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
    longest = 2 * (12 + 6 * len(sound) // EAR_RATE)
    (result,) = whisper.model.generate(whisper.encode(features), [prompt], beam_size=1, max_length=longest)
    return tokenizer.decode(result.sequences_ids[0])


@cache
def _whisper():
    whisper = WhisperModel(str(ensure_model("whisper-base")), compute_type="int8", cpu_threads=1)
    whisper.hf_tokenizer = whisper.hf_tokenizer.compile()  # faster-whisper was written for tokenizers 0.x
    return whisper
