import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rigs.live.sound_card import find
from tests.runtime.remote_room import RemoteRoom, hiss
from voice_host.audio.remote_timing import find_echo
from voice_host.audio.samples import EAR_RATE
from voice_host.audio.tones import TUNES, tone
from voice_host.host.messages import Fault
from voice_host.runtime.transports.base import Transport
from voice_host.runtime.transports.handover import Handover
from voice_host.runtime.transports.remote_device import LEAD
from voice_host.runtime.watchdog import Health, Part


def place(sound, blocks):
    at, fit = find(sound, np.concatenate(blocks))
    assert fit > 0.99
    return at / EAR_RATE


def say(room, seed, seconds=3.0, then=6.0):
    room.host.playlist.add_tone(sound := hiss(seconds, seed))
    room.run(then)
    return sound


@settings(max_examples=15)
@given(delay=st.floats(0, 0.3), jitter=st.floats(0, 0.2), buffer=st.sampled_from([0, 0.1, 0.5, 2]))
def test_sound_is_played_unbroken_and_the_guard_learns_of_it_shortly_before_its_echo(delay, jitter, buffer):
    room = RemoteRoom(delay, jitter, buffer).connect()
    *_, sound = (say(room, seed) for seed in range(3))
    place(sound, room.played)
    assert 0 <= place(sound, room.host.captured) - place(sound, room.host.sounding) < 0.5


def test_jitter_loses_none_of_the_microphones_sound():
    steady, shaken = (RemoteRoom(jitter=jitter).connect().run(5) for jitter in (0, 0.2))
    heard = np.concatenate(shaken.host.captured)
    assert len(heard) > 5.7 * EAR_RATE
    assert np.array_equal(heard, np.concatenate(steady.host.captured)[: len(heard)])
    assert shaken.host.faults == []


def test_the_ears_hear_nothing_of_the_host_until_its_delay_is_known():
    room = RemoteRoom(delay=0.4).connect()
    sound = say(room, 0)
    assert find(sound[: EAR_RATE // 2], np.concatenate(room.host.captured))[1] < 0.2


def test_the_guard_is_never_told_of_a_sound_whose_echo_is_kept_from_it():
    room = RemoteRoom(delay=0.4).connect()
    say(room, 0)
    pairs = zip(room.host.sounding, room.host.captured, strict=True)
    muted = [sounding for sounding, captured in pairs if not captured.any()]
    assert muted and not np.concatenate(muted).any()


def test_the_guard_is_to_recheck_its_delay_as_each_sound_begins():
    room = RemoteRoom(delay=0.1, jitter=0.1).connect()
    _, *sounds = (say(room, seed) for seed in range(3))
    assert room.host.rechecks[-2:] == pytest.approx([place(sound, room.host.sounding) for sound in sounds], abs=0.03)


def test_a_sentence_that_is_begun_again_is_no_late_echo():
    room = RemoteRoom().connect()
    say(room, 0)
    room.echo, forgettings = 0, room.host.forgettings
    say(room, 1, seconds=0.8, then=1.5)
    room.echo = 0.3
    say(room, 1, seconds=0.8)
    assert room.host.forgettings == forgettings


def test_a_device_that_cancels_its_own_echo_is_heard_while_it_plays():
    room = RemoteRoom(echo=0).connect()
    say(room, 0)
    room.host.captured.clear()
    say(room, 1)
    assert all(block.any() for block in room.host.captured)


@pytest.mark.parametrize("delay", [0.02, 0.3])
def test_the_buzzer_allows_for_the_round_trip(delay):
    room = RemoteRoom(delay).connect()
    say(room, 0)
    assert room.remote.lag == pytest.approx(2 * delay, abs=0.05)


def test_a_sound_lasts_until_the_table_has_heard_its_end():
    room = RemoteRoom(delay=0.2).connect()
    say(room, 0)
    say(room, 1, seconds=1, then=1.1)
    assert not room.host.playlist.has_more and room.played[-1].any() and room.remote.is_sounding
    assert not room.run(0.4).remote.is_sounding


def test_a_host_that_is_hushed_is_soon_silent():
    room = RemoteRoom().connect()
    say(room, 0, seconds=10, then=2)
    room.host.playlist.clear()
    assert not room.run(LEAD + 0.1).played[-1].any()


def test_a_player_that_waits_for_a_full_buffer_is_sent_more_ahead():
    room = RemoteRoom(buffer=2).connect()
    say(room, 0)
    asked = room.now
    assert place(say(room, 1), room.played) - asked < 0.1


@pytest.mark.parametrize("name", TUNES)
def test_a_tone_never_gives_a_wrong_round_trip(name):
    played = tone(name).at(EAR_RATE)
    heard = np.pad(0.3 * played, (EAR_RATE // 4, EAR_RATE))
    assert find_echo(played, heard + 0.05 * hiss(len(heard) / EAR_RATE)) in (None, pytest.approx(0.25, abs=0.02))


def test_other_sound_is_not_taken_for_an_echo():
    assert find_echo(hiss(0.7, 1), hiss(3, 2)) is None


def test_a_ripple_in_a_silence_is_not_taken_for_an_echo():
    played = hiss(0.7, 1)
    assert find_echo(played, np.concatenate([hiss(0.3, 2), np.zeros(EAR_RATE), 1e-4 * played, np.zeros(800)])) is None


def test_a_link_that_falls_silent_is_a_fault_until_it_is_back():
    room = RemoteRoom().connect()
    room.is_cut = True
    assert room.run(1).host.faults == []
    assert room.run(1.5).host.faults == [Fault("satellite", cause="satellite")]
    assert room.remote.lacks("microphone")
    room.is_cut = False
    assert room.run(2).host.faults[1:] == [Fault("satellite", mended=True, cause="satellite")]


def test_each_new_cause_is_told():
    room = RemoteRoom().connect()
    for cause in ("satellite", "satellite", "satellite_busy"):
        room.remote.lose(cause)
        room.run(1)
    assert [fault.cause for fault in room.host.faults] == ["satellite", "satellite_busy"]


def test_a_loss_while_nobody_plays_is_passed_over():
    room = RemoteRoom().connect()
    room.host.is_idle = room.is_cut = True
    room.run(10).is_cut = False
    assert room.run(3).host.faults == []


class Card(Transport, Part):
    name, real_time, health = "microphone", False, Health.WORKING
    microphone_rate = loudspeaker_rate = EAR_RATE

    def start(self, connection):
        self.connection = connection
        connection.watch(self)

    def check(self, seconds):
        return self.health


def test_a_browser_takes_over_from_the_sound_card_and_gives_it_back():
    room, card = RemoteRoom(name="browser"), Card()
    handover = Handover(card, room.remote)
    handover.start(room.host)

    def card_is_in_use():
        room.host.playlist.add_tone(hiss(0.1))
        room.host.captured.clear()
        card.connection.capture(hiss(0.1), EAR_RATE)
        assert card.connection.pull_loudspeaker(100).any() == bool(room.host.captured)
        return bool(room.host.captured)

    assert card_is_in_use() and handover.notices == []
    room.remote.attach(room)
    card.health = Health.UNPLUGGED
    handover.tick(0.5)
    assert not card_is_in_use()
    assert np.concatenate(room.run(2).played).any()
    card.health = Health.WORKING
    room.remote.release()
    assert card_is_in_use()
    assert (room.run(3).host.faults, room.host.notices) == ([], ["browser_in_use"])


@pytest.mark.parametrize(("is_idle", "causes"), [(False, ["browser_stopped"]), (True, [])])
def test_giving_up_the_only_speaker_stops_a_game(is_idle, causes):
    room = RemoteRoom(name="browser").connect()
    room.host.is_idle = is_idle
    room.remote.release()
    assert [fault.cause for fault in room.run(2).host.faults] == causes


def test_a_computer_with_no_sound_card_offers_a_browser():
    handover = Handover(Transport(), RemoteRoom(name="browser").remote)
    assert handover.notices == ["no_microphone", "no_speaker", "browser_offered"]
    assert handover.lacks("microphone") and handover.lacks("loudspeaker")
