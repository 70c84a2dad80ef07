"""Voice activity detection. Whisper invents text on silence and noise, so only talk is let through to it."""

import numpy as np
import onnxruntime
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.borrowed import silero_model

FRAME = 512
FRAME_SECONDS = FRAME / EAR_RATE
_OVERLAP = 64


class Gate:
    """Silero VAD over a 16 kHz stream."""

    def __init__(self, threshold: float = 0.3) -> None:
        options = onnxruntime.SessionOptions()
        options.inter_op_num_threads = options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._model = onnxruntime.InferenceSession(str(silero_model()), options, providers=["CPUExecutionProvider"])
        self._threshold = threshold
        self._hidden = self._cell = np.zeros((1, 1, 128), dtype=np.float32)
        self._waiting: Samples = np.zeros(_OVERLAP, dtype=np.float32)

    def feed(self, block: Samples) -> list[bool]:
        """Take a block of any size, and say of each 32 ms frame that it completes whether someone is talking."""
        self._waiting = np.concatenate([self._waiting, block], dtype=np.float32)
        if len(self._waiting) < _OVERLAP + FRAME:
            return []
        # This export of the model takes its rows as frames in order, which is cheaper than a run for each.
        frames = np.ascontiguousarray(sliding_window_view(self._waiting, _OVERLAP + FRAME)[::FRAME])
        inputs = {"input": frames, "h": self._hidden, "c": self._cell}
        probabilities, self._hidden, self._cell = self._model.run(None, inputs)
        self._waiting = self._waiting[len(frames) * FRAME :]
        return [probability >= self._threshold for probability in probabilities.ravel().tolist()]
