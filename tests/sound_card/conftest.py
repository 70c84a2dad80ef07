import pytest
from faster_whisper import WhisperModel

from voice_host.models.cache import ensure_model


@pytest.fixture(scope="session")
def transcribe():
    """A listener that shares no code with the host's ears."""
    model = WhisperModel(str(ensure_model("whisper-base")), compute_type="int8", cpu_threads=2)

    def listen(samples):
        segments, _ = model.transcribe(samples, language="en", temperature=0, vad_filter=True)
        return " ".join(segment.text for segment in segments)

    return listen
