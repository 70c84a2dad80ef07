"""Gives every voice's raw output the same edges, pace and level."""

import numpy as np

from voice_host.audio.samples import Samples, Sound

SLOWEST, FASTEST = 0.5, 3.0
LEVEL = 0.14
PEAK = 0.85
# Relative to the peak, and low enough to keep a soft "f" or "th".
SILENCE = 0.01
# Speech is never quieter than this; a model's rendering of a pause is.
SILENT_PEAK = 0.005
EDGE_SECONDS = 0.01
FRAME_SECONDS = 0.02
# A grain holds two periods of a low voice, and may slide far enough to find any phase of one.
GRAIN_SECONDS = 0.03
SLIDE_SECONDS = 0.007


def finish(sound: Sound, speed: float) -> Sound:
    samples = trim(sound)
    if len(samples):
        samples = _stretch(samples, sound.rate, min(max(speed, SLOWEST), FASTEST))
        samples = _fade(samples, sound.rate)
    if samples.any():  # the fade leaves nothing of a click
        gain = min(LEVEL / level(Sound(samples, sound.rate)), PEAK / np.abs(samples).max())
        samples = (samples * gain).astype(np.float32)
    return Sound(samples, sound.rate)


def trim(sound: Sound) -> Samples:
    size = np.abs(sound.samples)
    if size.max(initial=0) < SILENT_PEAK:
        return sound.samples[:0]
    audible = np.flatnonzero(size > SILENCE * size.max())
    edge = round(EDGE_SECONDS * sound.rate)
    return sound.samples[max(audible[0] - edge, 0) : audible[-1] + edge]


def level(sound: Sound) -> float:
    """The RMS of the louder half of the frames, which pauses do not pull down."""
    frames = np.array_split(sound.samples, max(round(sound.seconds / FRAME_SECONDS), 1))
    powers = np.sort([np.mean(frame**2) for frame in frames])
    return float(np.sqrt(powers[len(powers) // 2 :].mean()))


def _stretch(samples: Samples, rate: int, speed: float) -> Samples:
    """Change the pace but not the pitch, by overlapping grains where their waveforms agree (WSOLA).

    The synthesisers' own controls are far from proportional, and differ from one voice to the next.
    """
    if speed == 1:
        return samples
    hop, slide = round(GRAIN_SECONDS * rate / 2), round(SLIDE_SECONDS * rate)
    grain = 2 * hop
    window = np.hanning(grain + 1)[:-1]
    length = round(len(samples) / speed)
    source = np.pad(samples, (slide + hop, slide + 3 * grain))
    stretched = np.zeros(length + 2 * grain, np.float32)
    follows = slide
    for position in range(0, length + hop, hop):
        earliest = round(position * speed)
        candidates = source[earliest : earliest + grain + 2 * slide]
        start = earliest + int(np.correlate(candidates, source[follows : follows + grain]).argmax())
        stretched[position : position + grain] += window * source[start : start + grain]
        follows = start + hop
    return stretched[hop : hop + length]


def _fade(samples: Samples, rate: int) -> Samples:
    steps = np.arange(len(samples), dtype=np.float32)
    from_edge = np.minimum(steps, steps[::-1])
    return np.asarray(samples * np.minimum(from_edge / (EDGE_SECONDS * rate / 2), 1), dtype=np.float32)
