import numpy as np
import pytest
from faster_whisper import WhisperModel

from voice_host.audio.samples import EAR_RATE
from voice_host.models.cache import ensure_model
from voice_host.models.whisper_conversion import quantise
from voice_host.voice.piper_voice import PiperVoice


@pytest.mark.parametrize("shape", [(5, 40), (5, 8, 3)])
def test_quantising_loses_at_most_half_a_step(shape):
    weight = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    weight[2] = 0
    small, scales = quantise(weight)
    assert (small.dtype, small.shape) == (np.int8, shape)
    assert np.abs(small.reshape(5, -1) - weight.reshape(5, -1) * scales[:, None]).max() <= 0.501
    assert np.abs(small.reshape(5, -1)).max(axis=1).tolist() == [127, 127, 0, 127, 127]


@pytest.mark.models
def test_the_converted_model_transcribes_and_aligns_synthesised_speech():
    folder = ensure_model("whisper-base")
    speech = PiperVoice(ensure_model("piper-ljspeech")).render("Good morning, and welcome to the party.")
    model = WhisperModel(str(folder), cpu_threads=1)
    model.hf_tokenizer = model.hf_tokenizer.compile()  # faster-whisper was written for tokenizers 0.x
    (segment,), _ = model.transcribe(speech.at(EAR_RATE), language="en", beam_size=1, word_timestamps=True)
    assert "welcome to the party" in segment.text.lower()
    assert segment.words[-1].start > speech.seconds / 2
    assert list(folder.rglob("*.safetensors")) == []
