import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.audio.echo.path import EchoPath
from voice_host.audio.echo.tracks import HOP, Track


def decibels_removed_at_the_end(played, heard):
    tracks = Track(), Track()
    path = EchoPath(*tracks)
    left = []
    for end in range(HOP, len(heard) + 1, HOP):
        for track, sound in zip(tracks, (played, heard), strict=True):
            track.append(sound[end - HOP : end])
        if end % (8 * HOP) == 0:
            path.search(end, end, afresh=not path.found)
        left.append(heard[end - HOP : end] - path.predict(end, learn=True))
    return 10 * np.log10(np.mean(heard[-20 * HOP :] ** 2) / np.mean(np.square(left[-20:])))


def hiss(seed):
    return np.random.default_rng(seed).normal(0, 0.1, 200 * HOP).astype(np.float32)


def echo_of(played, delay):
    return 0.3 * np.pad(played, (delay, 0))[: len(played)] + 0.1 * np.pad(played, (delay + 700, 0))[: len(played)]


@pytest.mark.parametrize("delay", [480, 3000, 6400])
def test_the_echo_is_removed_at_any_latency(delay):
    assert decibels_removed_at_the_end(hiss(0), echo_of(hiss(0), delay)) > 20


def test_the_echo_is_found_again_after_a_dropout():
    heard = np.concatenate([echo_of(hiss(0), 2000)[: 100 * HOP], echo_of(hiss(0), 1680)[100 * HOP :]])
    assert decibels_removed_at_the_end(hiss(0), heard) > 15


def test_an_unrelated_sound_is_left_alone():
    assert decibels_removed_at_the_end(hiss(0), hiss(1)) == pytest.approx(0, abs=0.01)


@given(st.lists(st.integers(0, 120_000), max_size=5))
def test_a_track_numbers_its_samples_across_blocks(sizes):
    track = Track()
    for size in sizes:
        track.append(np.arange(track.end, track.end + size, dtype=np.float32))
    expected = np.arange(track.end - 40_000, track.end).clip(0)
    assert np.array_equal(track.before(track.end + 5, 40_005), np.pad(expected, (0, 5)))
