import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from voice_host.audio.samples import Sound
from voice_host.voice.finishing import LEVEL, PEAK, finish, level

RATE = 22_050


def hum(loudness=0.3):
    wave = loudness * np.sin(2 * np.pi * 150 * np.arange(RATE) / RATE)
    return Sound(np.pad(wave, RATE // 2).astype(np.float32), RATE)


@pytest.mark.parametrize("speed", [0.5, 0.8, 1, 1.25, 2, 3])
def test_speed_changes_the_length_and_keeps_the_pitch(speed):
    sound = finish(hum(), speed)
    assert sound.seconds == pytest.approx(1 / speed, rel=0.03)
    power = np.abs(np.fft.rfft(sound.samples)) ** 2
    near_the_pitch = np.abs(np.fft.rfftfreq(len(sound.samples), 1 / RATE) - 150) < 10
    assert power[near_the_pitch].sum() > 0.95 * power.sum()


@pytest.mark.parametrize("loudness", [0.02, 1.0])
def test_soft_and_loud_come_out_level(loudness):
    assert level(finish(hum(loudness), 1)) == pytest.approx(LEVEL, rel=0.01)


def test_silence_is_dropped_rather_than_amplified():
    assert finish(hum(0.001), 1).seconds == 0


@given(st.integers(0, 3000), st.floats(0, 10))
@example(2, 1.0)
def test_any_length_and_speed_is_clear_of_clipping_and_clicks(length, speed):
    noise = np.random.default_rng(length).normal(size=length).astype(np.float32) ** 5
    samples = finish(Sound(noise, RATE), speed).samples
    assert samples.dtype == np.float32
    assert np.all(np.abs(samples) <= PEAK + 1e-6)
    assert not samples[:1].any()
    assert not samples[-1:].any()
