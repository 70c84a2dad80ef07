"""A loudspeaker that plays whole files, and what can be taken back from one that plays a stream."""

import random
from concurrent.futures import Future

import numpy as np
import pytest

from rigs.live.sound_card import find
from tests.runtime.remote_room import STEP, FileRoom, RemoteRoom, hiss
from voice_host.audio.samples import EAR_RATE


def say(room, samples):
    room.host.playlist.add_speech(rendered := Future())
    if samples is not None:
        rendered.set_result(samples)
    return rendered


def heard_at(room, samples):
    """When it was played, whole."""
    place, fit = find(samples, np.concatenate(room.played))
    assert fit > 0.999
    return place / EAR_RATE


def last_sound(room):
    return np.flatnonzero(np.concatenate(room.played))[-1] / EAR_RATE


@pytest.mark.parametrize("echo", [0.3, 0])
def test_what_is_ready_goes_as_one_file_and_the_next_waits_for_its_end(echo):
    room, (first, second, third) = FileRoom(echo=echo).connect(), (hiss(1, seed) for seed in range(3))
    say(room, first), say(room, second)
    slow = say(room, None)
    room.run(0.5)
    slow.set_result(third)
    room.run(6)
    assert [len(file) / EAR_RATE for file in room.files] == [2, 1]
    assert heard_at(room, second) == pytest.approx(heard_at(room, first) + 1)
    assert 1 < heard_at(room, third) - heard_at(room, second) < 1.8


def test_an_alert_does_not_wait_for_the_file():
    room = FileRoom().connect()
    say(room, hiss(6))
    asked_at = room.run(2).now
    room.host.playlist.add_tone(buzzer := 5 * hiss(0.3, 7), alert=True)
    assert find(buzzer, np.concatenate(room.run(3).played))[0] / EAR_RATE - asked_at < 0.55


@pytest.mark.parametrize("kind", [FileRoom, RemoteRoom])
def test_an_interruption_silences_it_at_once_and_the_sentence_begins_again(kind):
    room = kind().connect()
    room.can_cut = True
    say(room, sentence := hiss(3))
    held_at = room.run(1.5).now
    room.host.playlist.hold()
    assert last_sound(room.run(1)) - held_at <= 3 * STEP
    room.host.playlist.release()
    assert heard_at(room.run(5), sentence) > held_at + 1


def test_the_guard_has_each_sound_before_its_echo_and_the_clock_waits_until_it_is_heard():
    room = FileRoom().connect()
    say(room, hiss(1))
    room.run(4)
    for seed in range(2, 12):
        say(room, sound := hiss(1, seed))
        while room.run(STEP).host.playlist.has_more or room.remote.is_sounding:
            pass
        ended_at = room.now
        room.run(1)
        given, echoed = (find(sound, np.concatenate(blocks))[0] for blocks in (room.host.sounding, room.host.captured))
        assert 0 <= (echoed - given) / EAR_RATE <= 0.42
        assert ended_at == pytest.approx(heard_at(room, sound) + 1, abs=0.2)


def play_an_evening(room, minutes):
    """Sounds of any length, alerts, interruptions and cuts. Gives the last sound."""
    chance, playlist = random.Random(0), room.host.playlist
    acts = [
        *[lambda: say(room, hiss(chance.choice([0, 0.001, 0.3, 0.7, 2, 12]), chance.randrange(99)))] * 4,
        lambda: playlist.add_tone(hiss(0.2), alert=True),
        *(playlist.hold, playlist.release, playlist.release, playlist.clear),
        lambda: setattr(room, "is_cut", chance.random() < 0.2),
        lambda: room.remote.attach(room),
    ]
    while room.now < minutes * 60:
        chance.choice(acts)()
        room.run(chance.choice([STEP, 0.1, 1, 4]))
        room.host.captured.clear(), room.host.sounding.clear()
    room.is_cut = False
    room.remote.attach(room)
    playlist.clear()
    room.run(15).played.clear()
    say(room, last := hiss(1, 100))
    room.run(4)
    return last


@pytest.mark.parametrize(("kind", "can_cut"), [(FileRoom, True), (RemoteRoom, True), (RemoteRoom, False)])
def test_after_any_evening_it_still_plays(kind, can_cut):
    room = kind(delay=0.02, jitter=0.1).connect()
    room.can_cut = can_cut
    assert heard_at(room, play_an_evening(room, 5)) < 1.5
