import numpy as np
import pytest

from rigs.echo.scenes import Hardware, play_scene
from rigs.speech import acoustics
from rigs.speech.corpus import Half, read_corpus
from voice_host.audio.samples import EAR_RATE
from voice_host.audio.tones import tone
from voice_host.ears.echo_guard import LOOK_BACK, EchoGuard


def hiss(seconds, level=1e-4):
    return np.random.default_rng(0).normal(0, level, round(seconds * EAR_RATE)).astype(np.float32)


@pytest.fixture(scope="module")
def clips(corpus):
    return read_corpus(corpus, Half.TUNING)


@pytest.fixture(scope="module")
def host(clips):
    talk = [clip.read() for clip in clips if clip.kind == "talk"][:4]
    return acoustics.at_level(np.concatenate(talk)[: 6 * EAR_RATE], 0.1)


@pytest.fixture(scope="module")
def room(clips):
    response = next(clip for clip in clips if clip.kind == "room").read()
    response = acoustics.across_a_table(acoustics.from_direct_sound(response))
    return response / np.linalg.norm(response)


@pytest.mark.parametrize("loudspeaker", [False, True])
def test_sound_passes_unchanged_while_the_host_is_silent(loudspeaker):
    guard = EchoGuard()
    for size in (0, 1, 320, 0, 5000, 100_000):
        block = hiss(size / EAR_RATE, 0.1)
        if loudspeaker:
            guard.played(np.zeros(size, dtype=np.float32))
        assert np.array_equal(guard.clean(block), block)
    assert not guard.player_is_talking


@pytest.mark.parametrize("loudspeaker_dies", [False, True])
@pytest.mark.parametrize("size", [37, 320, 4000])
def test_a_tone_delays_the_room_a_little_and_loses_none_of_it(size, loudspeaker_dies):
    guard, heard = EchoGuard(), hiss(4, 0.01)
    played = tone("half_time").at(EAR_RATE)
    if not loudspeaker_dies:
        played = np.pad(played, (0, len(heard)))
    cleaned, kept_back = [], 0
    for start in range(0, len(heard), size):
        guard.played(played[start : start + size])
        block = heard[start : start + size]
        cleaned.append(guard.clean(block))
        kept_back += len(block) - len(cleaned[-1])
        assert 0 <= kept_back <= (LOOK_BACK + 2) * 256
    assert np.allclose(np.concatenate(cleaned), heard, atol=1e-6)


@pytest.mark.parametrize(("gain", "latency", "dropout_at"), [(0.05, 0.03, None), (0.3, 0.4, None), (1, 0.15, 3.0)])
def test_the_host_alone_gives_the_ears_silence(host, room, gain, latency, dropout_at):
    outcome = play_scene(host, hiss(8), Hardware(room * gain, latency, drift=5e-5, dropout_at=dropout_at))
    assert outcome.stopped_at is None
    assert np.abs(outcome.for_the_ears).max() < 0.003


@pytest.mark.parametrize("gain", [0, 0.15])
def test_a_player_stops_the_host_and_reaches_the_ears(clips, host, room, gain):
    word = acoustics.at_level(next(clip for clip in clips if clip.text == "five").read(), 0.05)
    span = slice(3 * EAR_RATE, 3 * EAR_RATE + len(word))
    heard = hiss(8)
    heard[span] += word
    outcome = play_scene(host, heard, Hardware(room * gain, 0.1))
    onset = 3 + np.argmax(np.abs(word) > 0.1 * np.abs(word).max()) / EAR_RATE
    assert 3 < outcome.stopped_at < onset + 0.2
    assert np.corrcoef(outcome.for_the_ears[span], word)[0, 1] > 0.9


def over_a_device_that_cancels_its_own_echo(host, sound, at):
    """Whether a player was noticed, and what the ears got."""
    guard, heard, played = EchoGuard(), hiss(9), np.pad(host, (0, 9 * EAR_RATE - len(host)))
    heard[round(at * EAR_RATE) :][: len(sound)] += sound
    guard.recheck_delay()
    noticed, cleaned = False, []
    for start in range(0, len(heard), 640):
        guard.played(played[start : start + 640])
        cleaned.append(guard.clean(heard[start : start + 640]))
        noticed |= guard.player_is_talking
    return noticed, np.concatenate(cleaned)[round(at * EAR_RATE) :][: len(sound)]


@pytest.mark.parametrize("begins", [2.0, 2.8, 3.6])
def test_a_scrap_that_a_remote_canceller_lets_through_is_no_player(host, begins):
    scrap = host[round(begins * EAR_RATE) :][: round(0.4 * EAR_RATE)]
    noticed, for_the_ears = over_a_device_that_cancels_its_own_echo(host, 0.3 * scrap, begins + 0.2)
    assert not noticed and not for_the_ears.any()


@pytest.mark.parametrize(("text", "at"), [("smart mirror", 3), ("five", 3), ("five", 6.3)])
def test_a_remote_player_is_heard_over_the_host_and_after_it(clips, host, text, at):
    said = acoustics.at_level(next(clip for clip in clips if clip.text == text).read(), 0.05)
    noticed, for_the_ears = over_a_device_that_cancels_its_own_echo(host, said, at)
    assert noticed and np.corrcoef(for_the_ears, said)[0, 1] > 0.9
