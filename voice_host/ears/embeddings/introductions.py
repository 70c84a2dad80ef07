"""Cuts an introduction that is a recording into its remarks."""

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.embeddings.remarks import Remarks
from voice_host.ears.vad import FRAME, FRAME_SECONDS, Vad

_FAINT = 2.5  # a remark this many times softer than the loudest is somebody else's


def remarks_in(recording: Samples) -> list[Samples]:
    """The sound of each remark, as the ears would cut it. Nothing is transcribed, since only the voice matters."""
    sound = np.pad(recording, (0, EAR_RATE - len(recording) % FRAME + -EAR_RATE % FRAME))
    remarks, found = Remarks(), []
    frames = zip(sound.reshape(-1, FRAME), Vad().feed(sound), strict=True)
    for count, (frame, is_speech) in enumerate(frames, start=1):
        if span := remarks.feed(frame, is_speech, count * FRAME_SECONDS):
            found.append(sound[round(span[0] * EAR_RATE) : round(span[1] * EAR_RATE)])
    loudest = max((remark.std() for remark in found), default=0)
    return [remark for remark in found if remark.std() * _FAINT >= loudest]
