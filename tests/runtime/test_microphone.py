import numpy as np
import pytest

from voice_host.audio.playlist import Playlist
from voice_host.runtime.microphone import Microphone


@pytest.mark.parametrize("playlist", [None, Playlist(44_100)])
def test_sound_reaches_the_ears_at_their_rate(playlist):
    delivered = []
    microphone = Microphone(48_000, playlist, delivered.append)
    note = np.sin(2 * np.pi * 440 * np.arange(48_000) / 48_000).astype(np.float32)
    for block in note.reshape(-1, 960):
        if playlist:
            microphone.note_played(playlist.pull(882))
        microphone.capture(block)
    while microphone.has_work:
        microphone.work()
    heard = np.concatenate(delivered)
    assert len(heard) == pytest.approx(16_000, abs=500)
    assert np.abs(np.fft.rfft(heard, 16_000)).argmax() == 440
    assert microphone.level == pytest.approx(0.707, abs=0.02)
