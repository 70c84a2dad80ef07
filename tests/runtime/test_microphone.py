import numpy as np
import pytest

from voice_host.audio.playlist import Playlist
from voice_host.host.messages import Notice
from voice_host.language.intents.grammar import Context
from voice_host.language.listening import Listening
from voice_host.runtime.microphone import (
    CLIPPING_FORGOTTEN_AFTER,
    DEAD_SILENCE_AFTER,
    HISS_AFTER_SILENCE,
    HISS_AT_FIRST,
    MUTED_AFTER,
    Levels,
    Microphone,
)

ASKING = Listening(context=Context(question="value"))
SILENCE, HISS, TALK, CLIPPED = (
    np.clip(gain * np.sin(np.arange(320, dtype=np.float32)), -1, 1) for gain in (0, 1e-4, 0.5, 3)
)


@pytest.mark.parametrize("playlist", [None, Playlist(44_100)])
def test_sound_reaches_the_ears_at_their_rate(playlist):
    delivered = []
    microphone = Microphone(playlist, delivered.append, lambda *_: None)
    note = np.sin(2 * np.pi * 440 * np.arange(48_000) / 48_000).astype(np.float32)
    for block in note.reshape(-1, 960):
        if playlist:
            microphone.note_played(playlist.pull(882))
        microphone.capture(block, 48_000)
    while microphone.has_work:
        microphone.work()
    heard = np.concatenate(delivered)
    assert len(heard) == pytest.approx(16_000, abs=500)
    assert np.abs(np.fft.rfft(heard, 16_000)).argmax() == 440
    assert microphone.level == pytest.approx(0.707, abs=0.02)


def notices(*stretches, listening=ASKING, **options):
    news = []
    levels = Levels(news.append)
    for block, seconds in stretches:
        for _ in range(round(seconds * 4)):
            levels.take(block, 0.25, listening, **options)
    return news


def test_silence_is_mentioned_late_and_once_until_there_is_sound():
    assert not notices((SILENCE, MUTED_AFTER - 1), (TALK, 1), (SILENCE, MUTED_AFTER - 1))
    assert notices((SILENCE, 5 * MUTED_AFTER)) == [Notice("muted")]
    assert notices((SILENCE, MUTED_AFTER), (TALK, 1), (SILENCE, MUTED_AFTER)) == [Notice("muted")] * 2
    assert notices((SILENCE, 1), silence_notice="muted") == [Notice("muted")]
    assert not notices((SILENCE, 5 * MUTED_AFTER), listening=Listening(), silence_notice="muted")


def test_clipping_is_mentioned_once_until_it_has_cleared():
    cleared = (TALK, CLIPPING_FORGOTTEN_AFTER)
    assert not notices((CLIPPED, 0.5), cleared, (CLIPPED, 0.5))
    assert notices((CLIPPED, 2), (TALK, 5), (CLIPPED, 2)) == [Notice("clipping")]
    assert notices((CLIPPED, 2), cleared, (CLIPPED, 2)) == [Notice("clipping")] * 2


@pytest.mark.parametrize("listening", [ASKING, Listening(idle=True)])
def test_a_microphone_that_stops_hissing_is_soon_called_dead(listening):
    hiss, dead = (HISS, HISS_AT_FIRST), (SILENCE, DEAD_SILENCE_AFTER)
    assert not notices(hiss, (SILENCE, DEAD_SILENCE_AFTER - 1), listening=listening)
    assert notices((SILENCE, 0.5), hiss, dead, (SILENCE, 5 * MUTED_AFTER), listening=listening) == [
        Notice("dead_silence")
    ]
    assert notices(hiss, dead, (HISS, HISS_AFTER_SILENCE), dead, listening=listening) == [Notice("dead_silence")] * 2


def test_a_speakerphone_that_is_silent_between_remarks_is_not_called_dead():
    assert not notices(*[(SILENCE, 2 * DEAD_SILENCE_AFTER), (TALK, 60)] * 5)


@pytest.mark.parametrize("listening", [ASKING, Listening(idle=True)])
def test_a_denied_permission_is_named_in_place_of_muting(listening):
    assert notices((SILENCE, 2 * MUTED_AFTER), listening=listening, silence_notice="microphone_denied") == [
        Notice("microphone_denied")
    ]
