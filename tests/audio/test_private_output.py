import pytest

from voice_host.audio.devices import private_output, sound_server
from voice_host.audio.devices.portaudio import Device, NoDevice
from voice_host.audio.devices.private_output import find_private_output
from voice_host.audio.devices.sound_server import Sink
from voice_host.errors import InputError

DEFAULT, USB, ALIAS = (Device(n, name, 44_100, 2, "output") for n, name in enumerate(["default", "USB Audio", "dmix"]))


@pytest.fixture(autouse=True)
def sinks(monkeypatch):
    found = [
        Sink("card", "speaker", "Built-in"),
        Sink("bluez_output.1", "headset", "Buds Left"),
        Sink("bluez_output.2", "headset", "Buds Right"),
        Sink("equaliser", master="card"),
    ]
    for module in (private_output, sound_server):
        monkeypatch.setattr(module, "list_sinks", lambda: found)
    monkeypatch.setattr(private_output, "list_devices", lambda _: [DEFAULT, USB, ALIAS])
    monkeypatch.setattr(private_output, "at_a_supported_rate", lambda device: device)
    monkeypatch.setattr(private_output, "sink_behind", lambda device: found[0] if device == DEFAULT else None)
    return found


@pytest.mark.parametrize(("wanted", "rate"), [("buds left", 48_000), ("usb", 44_100), ("1", 44_100)])
def test_sinks_and_devices_can_be_named(wanted, rate):
    assert find_private_output(wanted, DEFAULT).rate == rate


@pytest.mark.parametrize(
    ("wanted", "complaint"),
    [
        *[(name, "is the loudspeaker") for name in ("default", "0", "built-in", "equaliser")],
        *[(name, "no earpiece called .*Buds Left") for name in ("nothing", "", "7")],
        ("buds", "several outputs"),
        ("dmix", "may lead to the loudspeaker"),
    ],
)
def test_a_doubtful_earpiece_is_refused(wanted, complaint):
    with pytest.raises(InputError, match=complaint):
        find_private_output(wanted, DEFAULT)


def test_a_sink_that_has_switched_to_its_loudspeakers_is_not_opened(sinks):
    output = find_private_output("Buds Left", DEFAULT)
    sinks[1] = Sink("bluez_output.1", "speaker")
    with pytest.raises(NoDevice, match="has gone"):
        output.open(print)
