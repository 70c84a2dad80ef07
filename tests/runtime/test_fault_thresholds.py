import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from voice_host.audio.devices import portaudio
from voice_host.audio.devices.portaudio import Device, NoDevice
from voice_host.audio.devices.sound_server import Route
from voice_host.audio.samples import pulled_at
from voice_host.errors import HostError
from voice_host.host.messages import Fault, Notice
from voice_host.language.intents.grammar import Context
from voice_host.language.listening import Listening
from voice_host.runtime import kept_ears, kept_voice
from voice_host.runtime.kept_stream import DEAD_AFTER, STEADY_AFTER, KeptStream
from voice_host.runtime.levels import CLIPPING_FORGOTTEN_AFTER, MUTED_AFTER, Levels
from voice_host.runtime.listener import Settled
from voice_host.runtime.patience import Strikes

ASKING = Listening(context=Context(question="value"))
SILENCE, TALK, CLIPPED = (np.clip(gain * np.sin(np.arange(320, dtype=np.float32)), -1, 1) for gain in (0, 0.5, 3))
USB = Device(3, "USB: Audio (hw:1,0)", 48_000, 1, "input")
LOST, BACK = Fault("microphone"), Fault("microphone", mended=True)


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
    assert notices((SILENCE, 1), known_muted=True) == [Notice("muted")]
    assert not notices((SILENCE, 5 * MUTED_AFTER), listening=Listening(), known_muted=True)


def test_clipping_is_mentioned_once_until_it_has_cleared():
    cleared = (TALK, CLIPPING_FORGOTTEN_AFTER)
    assert not notices((CLIPPED, 0.5), cleared, (CLIPPED, 0.5))
    assert notices((CLIPPED, 2), (TALK, 5), (CLIPPED, 2)) == [Notice("clipping")]
    assert notices((CLIPPED, 2), cleared, (CLIPPED, 2)) == [Notice("clipping")] * 2


class Watched:
    def __init__(self):
        self.news, self.stream = [], SimpleNamespace(last_callback=0, close=lambda: None)
        self.kept = KeptStream("microphone", USB, lambda _: self.stream, self.news.append)

    def after(self, seconds, *, running):
        for _ in range(round(seconds * 2)):
            self.stream.last_callback += running
            self.kept.check(0.5)
        return self.news


def test_a_hiccup_is_no_fault_and_a_flicker_is_no_recovery():
    watched = Watched()
    assert not watched.after(DEAD_AFTER - 0.5, running=False)
    assert not watched.after(0.5, running=True)
    for _ in range(3):
        assert watched.after(DEAD_AFTER, running=False) == [LOST]
        assert watched.after(STEADY_AFTER - 0.5, running=True) == [LOST]
    assert watched.after(0.5, running=True) == [LOST, BACK]


def test_a_stream_may_be_moved_but_its_device_may_not_vanish():
    watched = Watched()
    for device in ("usb", "built-in"):
        watched.kept.follow(Route(device, frozenset({"usb", "built-in"})))
    assert not watched.after(5, running=True)
    watched.kept.follow(Route("usb", frozenset({"usb"})))
    assert watched.after(5, running=True) == [LOST]
    assert not watched.kept.on_a_stand_in
    watched.kept.follow(Route(None, frozenset()))
    assert watched.kept.on_a_stand_in


def test_a_device_is_found_again_under_another_number_and_rate(monkeypatch):
    other, moved = (
        Device(3, "Webcam (hw:1,0)", 48_000, 1, "input"),
        Device(5, "USB: Audio (hw:2,0)", 44_100, 1, "input"),
    )
    monkeypatch.setattr(portaudio, "list_devices", lambda _: [other, moved])
    assert portaudio.find_again(USB) == moved
    monkeypatch.setattr(portaudio, "list_devices", lambda _: [other])
    with pytest.raises(NoDevice):
        portaudio.find_again(USB)


def test_a_note_keeps_its_pitch_at_another_rate():
    note = iter(np.sin(2 * np.pi * 440 * np.arange(96_000) / 48_000).astype(np.float32))
    pull = pulled_at(44_100, lambda count: np.fromiter(note, np.float32, count), 48_000)
    assert np.abs(np.fft.rfft(np.concatenate([pull(441) for _ in range(100)]))).argmax() == 440


def test_rare_failures_are_forgiven():
    strikes = Strikes(iter([0, 1000, 2000, 2001, 2002]).__next__)
    assert [strikes.one_too_many() for _ in range(5)] == [False] * 4 + [True]


def test_ears_that_keep_failing_are_given_up_and_keep_nobody_waiting():
    def broken():
        raise RuntimeError("hedgehog")

    news, deadline = [], time.monotonic() + 30
    ears = kept_ears.KeptEars(SimpleNamespace(), broken, news.append)
    ears.hear(TALK)
    while Fault("recogniser_for_good") not in news and time.monotonic() < deadline:
        ears.check(0)
        time.sleep(0.01)
    ears.check(1000)
    ears.await_settling(7, 0.0)
    assert news == [Fault("recogniser"), Fault("recogniser"), Fault("recogniser_for_good"), Settled(7)]


def test_a_voice_that_keeps_failing_is_given_up_and_quotes_nothing(monkeypatch):
    def render(text, speed):
        raise RuntimeError(text)

    monkeypatch.setattr(kept_voice, "open_voice", lambda *_: SimpleNamespace(render=render, close=lambda: None))
    news = []
    voice = kept_voice.KeptVoice("piper", None, print, news.append)
    for _ in range(6):
        with pytest.raises(HostError, match=r"^The voice failed\.$"):
            voice.render("hedgehog")
    assert news == [Fault("voice"), Fault("voice", mended=True)] * 2 + [Fault("voice_for_good")]


def test_closing_frees_whoever_waits_for_a_stuck_line(monkeypatch):
    def render(text, speed):
        voice.close()
        never.wait()

    never, news = threading.Event(), []
    monkeypatch.setattr(kept_voice, "_LONGEST_CLOSE", 0)
    monkeypatch.setattr(kept_voice, "open_voice", lambda *_: SimpleNamespace(render=render, close=lambda: None))
    voice = kept_voice.KeptVoice("piper", None, print, news.append)
    with pytest.raises(HostError):
        voice.render("hedgehog")
    never.set()
    assert not news
