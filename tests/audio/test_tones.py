from itertools import combinations

import numpy as np
import pytest

from voice_host.audio.tones import RATE, TUNES, tone

FRAME = RATE // 50
LONGEST_FRAMES = 125


def frames(name):
    samples = tone(name).samples
    return np.pad(samples, (0, LONGEST_FRAMES * FRAME - len(samples))).reshape(-1, FRAME)


def rhythm(name):
    """Loudness over time, which knows nothing of pitch."""
    loudness = frames(name).std(axis=1)
    return loudness / loudness.max()


def contour(name):
    """Semitones from the opening pitch to the closing one."""
    sounding = frames(name)[rhythm(name) > 0.2]
    first, last = np.abs(np.fft.rfft(sounding[[0, -1]] * np.hanning(FRAME), RATE)).argmax(axis=1)
    return 12 * np.log2(last / first)


def test_every_signal_has_a_tone():
    assert set(TUNES) == {
        *("start", "half_time", "ten_seconds", "hit", "buzzer", "secret", "move"),
        *("knock_back", "win", "pause", "resume", "undo", "foul"),
        *("turn", "open_round", "vote", "attention", "refusal", "lose", "redo", "wrong", "last_round"),
    }


def test_no_two_tones_share_a_rhythm():
    for one, other in combinations(TUNES, 2):
        overlap = np.minimum(rhythm(one), rhythm(other)).sum() / np.maximum(rhythm(one), rhythm(other)).sum()
        assert overlap < 0.7, (one, other, overlap)


def test_good_news_rises_and_bad_news_falls():
    assert all(contour(name) > 2 for name in ("start", "hit", "move", "win", "resume"))
    assert all(contour(name) < -2 for name in ("knock_back", "pause", "undo", "foul"))


@pytest.mark.parametrize("name", TUNES)
def test_a_tone_starts_at_once_and_leaves_headroom(name):
    size = np.abs(tone(name).samples)
    assert size[: RATE // 100].max() > size.max() / 2
    assert 0.2 < size.max() < 0.7


@pytest.mark.parametrize("name", TUNES)
def test_a_tone_has_no_click(name):
    # A click spreads over every frequency, and no note reaches 8 kHz.
    padded = np.pad(tone(name).samples, FRAME)
    spectrum = np.fft.rfft(padded)
    spectrum[np.fft.rfftfreq(len(padded), 1 / RATE) < 8000] = 0
    assert np.abs(np.fft.irfft(spectrum)).max() < 1e-4


@pytest.mark.parametrize("name", ["half_time", "ten_seconds"])
def test_tones_during_guessing_are_short_soft_and_narrow(name):
    sound = tone(name)
    power = np.abs(np.fft.rfft(sound.samples, RATE)) ** 2
    centre = power.argmax()
    assert sound.seconds < 0.25
    assert np.abs(sound.samples).max() < 0.3
    assert power[centre - 100 : centre + 100].sum() > 0.99 * power.sum()


def test_a_tone_is_made_once_and_cannot_be_altered():
    assert tone("hit") is tone("hit")
    assert not tone("hit").samples.flags.writeable
