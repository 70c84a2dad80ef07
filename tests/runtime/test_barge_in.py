from concurrent.futures import Future

import numpy as np
import pytest

from voice_host.audio.playlist import Playlist
from voice_host.runtime.microphone import BargeIn


class Table:
    def __init__(self):
        self.playlist = Playlist(1000)
        self.barge_in = BargeIn(self.playlist)

    def say(self):
        rendered = Future()
        rendered.set_result(np.ones(60_000, dtype=np.float32))
        self.playlist.add_speech(rendered)

    def host_sounds_after(self, seconds, *, talk):
        for _ in range(round(seconds / 0.02)):
            self.barge_in.update(talk, 0.02)
            block = self.playlist.pull(20)
        return bool(block[-1])


@pytest.fixture
def table():
    return Table()


def test_the_host_stops_at_once_and_goes_on_after_a_silence(table):
    table.say()
    assert table.host_sounds_after(1, talk=False)
    assert not table.host_sounds_after(0.02, talk=True)
    assert not table.host_sounds_after(0.8, talk=False)
    assert table.host_sounds_after(0.2, talk=False)


def test_talk_that_came_first_is_no_interruption(table):
    table.host_sounds_after(1, talk=True)
    table.say()
    assert table.host_sounds_after(1, talk=True)


def test_endless_talk_does_not_silence_the_host_for_good(table):
    table.say()
    assert not table.host_sounds_after(3, talk=True)
    assert table.host_sounds_after(1, talk=True)


def test_one_speech_gives_way_only_twice(table):
    table.say()
    sounding = []
    for _ in range(3):
        sounding.append(table.host_sounds_after(0.2, talk=True))
        table.host_sounds_after(1, talk=False)
    assert sounding == [False, False, True]
