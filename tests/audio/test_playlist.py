from concurrent.futures import Future

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from voice_host.audio.playlist import Playlist

RATE = 1000
RAMP = np.linspace(0.1, 0.5, 100, dtype=np.float32)


def saying(*sentences):
    playlist = Playlist(RATE)
    for sentence in sentences:
        rendered = Future()
        rendered.set_result(sentence)
        playlist.add_speech(rendered)
    return playlist


@given(st.lists(st.integers(0, 90), max_size=8))
def test_sentences_follow_each_other_whatever_the_block_size(sizes):
    playlist = saying(RAMP, -RAMP)
    played = np.concatenate([playlist.pull(size) for size in [*sizes, 200]])
    assert np.array_equal(played[:200], np.concatenate([RAMP, -RAMP]))
    assert not played[200:].any()
    assert not playlist.busy


def test_a_sentence_that_is_still_rendering_keeps_its_place():
    playlist, rendering = Playlist(RATE), Future()
    playlist.add_speech(rendering)
    playlist.add_tone(-RAMP)
    assert not playlist.pull(50).any()
    rendering.set_result(RAMP)
    assert np.array_equal(playlist.pull(200), np.concatenate([RAMP, -RAMP]))


def test_a_hold_fades_out_and_the_sentence_starts_again():
    playlist = saying(RAMP)
    playlist.pull(40)
    playlist.hold()
    fade = playlist.pull(50)
    assert fade[0] == RAMP[40]
    assert not fade[8:].any()
    playlist.release()
    assert np.array_equal(playlist.pull(100), RAMP)


def test_clearing_ends_a_hold_and_cancels_rendering():
    playlist, rendering = saying(RAMP), Future()
    playlist.add_speech(rendering)
    playlist.hold()
    playlist.clear()
    assert rendering.cancelled()
    playlist.add_tone(RAMP)
    assert not playlist.talking
    assert np.array_equal(playlist.pull(100), RAMP)


def test_an_alert_plays_over_speech_without_overflowing():
    playlist = saying(RAMP)
    playlist.pull(10)
    playlist.add_tone(np.full(90, 0.7, dtype=np.float32), alert=True)
    assert np.allclose(playlist.pull(90), np.minimum(RAMP[10:] + 0.7, 1))
