import sys
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from tests.audio.fake_portaudio import FakePortAudio
from tests.english import LINES
from voice_host.audio.devices import portaudio, private_output, sound_server
from voice_host.audio.devices.portaudio import NoDevice, find_again, find_device
from voice_host.audio.samples import Sound, pulled_at
from voice_host.cli.checks.sound import judge_level
from voice_host.errors import InputError
from voice_host.runtime.transports import sound_card
from voice_host.runtime.transports.sound_card import SoundCard

SPEAKERPHONE = ("USB: Audio (hw:1,0)", "ALSA", [16_000], [48_000])
BUDS = "Headphones (Pixel Buds Pro Stereo)"
WINDOWS = [
    ("Speakers (Realtek Audio)", "MME", [], [44_100]),
    (BUDS[:31], "MME", [], [44_100]),
    ("Speakers (Realtek Audio)", "Windows DirectSound", [], [44_100]),
    (BUDS, "Windows DirectSound", [], [44_100]),
    (BUDS, "Windows WASAPI", [], [48_000]),
    ("Headset (@System32\\drivers\\bthhfenum.sys;(Pixel Buds Pro))", "Windows WDM-KS", [], [16_000]),
]


@pytest.fixture
def plug_in(monkeypatch):
    for module in (private_output, sound_server):
        monkeypatch.setattr(module, "list_sinks", list)
    monkeypatch.setattr(sound_card, "own_routes", dict)

    def plug_in(*devices):
        monkeypatch.setitem(sys.modules, "sounddevice", fake := FakePortAudio(*devices))
        return fake

    return plug_in


@pytest.mark.parametrize("name", [None, "usb"])
def test_each_direction_of_a_speakerphone_gets_a_rate_that_it_supports(plug_in, name):
    fake, connection = plug_in(SPEAKERPHONE), Mock()
    with closing(SoundCard(name, name, None)) as card:
        card.start(connection)
        fake.streams["input"].callback(np.ones((320, 1), np.float32), 320, None, None)
    assert not card.problems
    assert (fake.streams["input"].samplerate, fake.streams["output"].samplerate) == (16_000, 48_000)
    assert connection.capture.call_args.args[1] == 16_000


def test_a_device_is_found_again_under_another_number_and_rate(plug_in):
    plug_in(SPEAKERPHONE)
    device, other = find_device("input"), ("Webcam (hw:1,0)", "ALSA", [48_000], [])
    plug_in(other, ("USB: Audio (hw:2,0)", "ALSA", [32_000], [48_000]))
    found = find_again(device)
    assert (found.index, found.name, found.rate) == (1, "USB: Audio (hw:2,0)", 32_000)
    plug_in(other)
    with pytest.raises(NoDevice):
        find_again(device)


def test_a_note_keeps_its_pitch_at_another_rate():
    note = iter(np.sin(2 * np.pi * 440 * np.arange(96_000) / 48_000).astype(np.float32))
    pull = pulled_at(44_100, lambda count: np.fromiter(note, np.float32, count), 48_000)
    assert np.abs(np.fft.rfft(np.concatenate([pull(441) for _ in range(100)]))).argmax() == 440


@pytest.mark.parametrize(("wanted", "index"), [("buds", 1), ("pro stereo", 3), (BUDS, 3), ("4", 4)])
def test_an_earpiece_that_windows_lists_once_for_each_host_api_is_one_device(plug_in, wanted, index):
    fake = plug_in(*WINDOWS)
    with closing(private_output.find_private_output(wanted, find_device("output"))) as output:
        output.open(print)
    assert fake.streams["output"].device == index


@pytest.mark.parametrize(
    ("more", "wanted", "complaint"),
    [
        ([(BUDS[:31], "MME", [], [44_100])], "buds", "several outputs"),
        ([("Earphones (Galaxy Buds)", "Windows WASAPI", [], [48_000])], "buds", "several outputs"),
        ([], "realtek", "is the loudspeaker"),
        ([], "2", "is the loudspeaker"),
    ],
)
def test_on_windows_two_devices_or_the_loudspeaker_are_still_refused(plug_in, more, wanted, complaint):
    plug_in(*WINDOWS, *more)
    with pytest.raises(InputError, match=complaint):
        private_output.find_private_output(wanted, find_device("output"))


@pytest.mark.parametrize(("status", "denied"), [(0, False), (1, True), (2, True), (3, False)])
def test_on_macos_a_refused_microphone_is_named(plug_in, monkeypatch, status, denied):
    device = SimpleNamespace(authorizationStatusForMediaType_={"soun": status}.get)
    monkeypatch.setitem(sys.modules, "AVFoundation", SimpleNamespace(AVCaptureDevice=device, AVMediaTypeAudio="soun"))
    monkeypatch.setattr(portaudio, "sys", SimpleNamespace(platform="darwin"))
    plug_in(SPEAKERPHONE)
    with closing(SoundCard(None, None, None)) as card:
        card.start(Mock())
        card._follow_the_system()
    assert card.silence_notice == ("microphone_denied" if denied else None)
    silence = Sound(np.zeros(100, np.float32), 16_000)
    assert ("permission" if denied else "Unmute") in judge_level(LINES, silence, silence).message
