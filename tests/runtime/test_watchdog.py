import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from voice_host.audio.devices.portaudio import Device, NoDevice
from voice_host.audio.devices.sound_server import Route
from voice_host.errors import HostError
from voice_host.host.messages import Fault
from voice_host.runtime import speech
from voice_host.runtime.listener import Settled, WatchedListener
from voice_host.runtime.speech import WatchedVoice
from voice_host.runtime.transports import watched_devices
from voice_host.runtime.transports.watched_devices import DEAD_AFTER, WatchedStream
from voice_host.runtime.watchdog import (
    FORGIVEN_AFTER,
    LONGEST_LOAD,
    RETRY_AFTER,
    STEADY_AFTER,
    STUCK_AFTER,
    TICK_SECONDS,
    Health,
    Part,
    Watchdog,
)

USB = Device(3, "USB: Audio (hw:1,0)", 48_000, 1, "input")
LOST, BACK = Fault("microphone"), Fault("microphone", mended=True)
TALK = np.ones(320, np.float32)


class Watched:
    def __init__(self, part, news=None):
        self.part, self.news = part, [] if news is None else news
        self.watchdog = Watchdog(self.news.append)
        self.watchdog.watch(part)

    def after(self, seconds, each_tick=lambda: None):
        for _ in range(round(seconds / TICK_SECONDS)):
            each_tick()
            self.watchdog.check(TICK_SECONDS)
            assert self.watchdog.wait_for_restarts(30)
        return self.news


class Breakable(Part):
    name = "part"

    def __init__(self, *, is_device=False):
        self.is_device, self.works, self.restart, self.close = is_device, False, Mock(side_effect=self.mend), Mock()

    def mend(self):
        self.works = True

    def check(self, seconds):
        return Health.WORKING if self.works else Health.FAILED


@pytest.fixture
def microphone(monkeypatch):
    monkeypatch.setattr(watched_devices, "find_again", lambda device: device)
    stream = SimpleNamespace(last_callback=0, dropouts=0, close=Mock())
    watched = Watched(WatchedStream("microphone", USB, lambda _: stream, WatchedStream.reopen))
    watched.stream = stream
    watched.call_back = lambda: setattr(stream, "last_callback", stream.last_callback + 1)
    return watched


def test_a_hiccup_is_no_fault_and_a_flicker_is_no_recovery(microphone):
    assert not microphone.after(DEAD_AFTER - 0.5)
    assert not microphone.after(0.5, microphone.call_back)
    for _ in range(3):
        assert microphone.after(DEAD_AFTER) == [LOST]
        assert microphone.after(STEADY_AFTER - 0.5, microphone.call_back) == [LOST]
    assert microphone.after(0.5, microphone.call_back) == [LOST, BACK]
    assert microphone.stream.close.call_count == 3


def test_a_stream_may_be_moved_but_its_device_may_not_vanish(microphone):
    for device in ("usb", "built-in"):
        microphone.part.follow(Route(device, frozenset({"usb", "built-in"})))
    assert not microphone.after(5, microphone.call_back)
    microphone.part.follow(Route("usb", frozenset({"usb"})))
    assert microphone.after(5, microphone.call_back) == [LOST]
    assert not microphone.part.on_a_stand_in
    microphone.part.follow(Route(None, frozenset()))
    assert microphone.part.on_a_stand_in
    assert not microphone.stream.close.called
    microphone.part.follow(Route(None, frozenset({"built-in"})))
    assert microphone.after(5, microphone.call_back) == [LOST, BACK]
    assert microphone.stream.close.called


def test_a_device_is_tried_for_ever_and_its_absence_is_reported_and_logged_once(caplog):
    watched = Watched(part := Breakable(is_device=True))
    part.restart.side_effect = NoDevice
    assert watched.after(20 * RETRY_AFTER) == [Fault("part")]
    assert part.restart.call_count == 20
    assert [record.exc_info[0] for record in caplog.records] == [NoDevice]
    part.restart.side_effect = part.mend
    assert watched.after(RETRY_AFTER + STEADY_AFTER) == [Fault("part"), Fault("part", mended=True)]


def test_rare_failures_are_forgiven():
    watched = Watched(part := Breakable())
    for calm in (FORGIVEN_AFTER, FORGIVEN_AFTER, RETRY_AFTER, RETRY_AFTER, RETRY_AFTER):
        part.works = False
        watched.after(calm)
    assert watched.news == [Fault("part"), Fault("part", mended=True)] * 4 + [Fault("part_for_good")]
    assert part.close.call_count == 1


def test_a_model_that_never_finishes_loading_is_given_up():
    watched, never = Watched(part := Breakable()), threading.Event()
    part.restart.side_effect = never.wait
    for seconds in (0, LONGEST_LOAD - 1, 1, LONGEST_LOAD - 1):
        watched.watchdog.check(seconds)
    assert watched.news == [Fault("part")]
    watched.watchdog.check(1)
    never.set()
    assert watched.news == [Fault("part"), Fault("part_for_good")]


def test_ears_that_keep_failing_are_given_up_and_keep_nobody_waiting(caplog):
    news = []
    ears = WatchedListener(Mock(side_effect=[SimpleNamespace(), KeyError, OSError]), news.append, threaded=False)
    ears.hear(TALK)
    ears.catch_up()
    Watched(ears, news).after(60)
    ears.await_settling(7, 0.0)
    assert news == [Fault("recogniser"), Fault("recogniser_for_good"), Settled(7)]
    assert [record.exc_info[0] for record in caplog.records] == [AttributeError, KeyError, OSError]


def test_stuck_ears_are_replaced_by_ones_that_listen_for_the_same():
    entered, never, told = threading.Event(), threading.Event(), threading.Event()
    stuck, fresh = Mock(listen=lambda _: (entered.set(), never.wait())), Mock()
    fresh.listen.side_effect = lambda _: told.set()
    watched = Watched(ears := WatchedListener([stuck, fresh].__getitem__, print, threaded=True))
    assert entered.wait(30)
    ears.listen("a term")
    assert not watched.after(STUCK_AFTER - TICK_SECONDS)
    assert watched.after(1) == [Fault("recogniser"), Fault("recogniser", mended=True)]
    assert told.wait(30)
    fresh.listen.assert_called_once_with("a term")
    ears.close()
    never.set()


def test_a_voice_that_keeps_failing_is_given_up_and_quotes_nothing():
    def render(text, speed):
        raise RuntimeError(text)

    watched = Watched(voice := WatchedVoice(lambda _: Mock(render=render)))
    for _ in range(6):
        with pytest.raises(HostError, match=r"^The voice failed\.$"):
            voice.render("hedgehog")
        watched.after(RETRY_AFTER)
    assert watched.news == [Fault("voice"), Fault("voice", mended=True)] * 2 + [Fault("voice_for_good")]


def test_a_stuck_line_is_lost_and_the_next_waits_for_the_new_voice():
    entered, never = threading.Event(), threading.Event()
    voices = [Mock(render=lambda *_: (entered.set(), never.wait())), Mock(render=lambda text, _: text.upper())]
    watched = Watched(voice := WatchedVoice(voices.__getitem__))
    with ThreadPoolExecutor(1) as renderer:
        lost, spoken = renderer.submit(voice.render, "one"), renderer.submit(voice.render, "two")
        assert entered.wait(30)
        news = watched.after(STUCK_AFTER + TICK_SECONDS)
    never.set()
    assert news == [Fault("voice"), Fault("voice", mended=True)]
    assert isinstance(lost.exception(), HostError)
    assert spoken.result() == "TWO"


def test_closing_frees_whoever_waits_for_a_stuck_line(monkeypatch):
    def render(text, speed):
        voice.close()
        never.wait()

    never = threading.Event()
    monkeypatch.setattr(speech, "_LONGEST_CLOSE", 0)
    voice = WatchedVoice(lambda _: Mock(render=render))
    with pytest.raises(HostError):
        voice.render("hedgehog")
    never.set()


def test_the_earpieces_going_and_return_are_reported_once():
    closed, output = threading.Event(), Mock(working=False, **{"open.side_effect": [None, NoDevice, NoDevice, None]})
    output.close.side_effect = closed.set
    watched = Watched(earpiece := watched_devices.WatchedEarpiece(output, print))
    assert closed.wait(30)  # without waiting for the watchdog
    assert watched.after(2 * RETRY_AFTER) == [Fault("earpiece")]
    output.working = True
    assert watched.after(2 * RETRY_AFTER) == [Fault("earpiece"), Fault("earpiece", mended=True)]
    earpiece.close()
