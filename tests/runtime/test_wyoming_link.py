"""Against satellites that misbehave. The real one is in tests/sound_card."""

import asyncio
from unittest.mock import Mock

import numpy as np
import pytest
from wyoming.audio import AudioChunk
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Attribution, Info, Satellite
from wyoming.ping import Ping

from rigs.live.network import LOOPBACK, free_port
from voice_host.errors import InputError
from voice_host.runtime.transports import wyoming_link
from voice_host.runtime.transports.satellite_link import ABSENT, BUSY, LOST, SILENT, WRONG, parse_address
from voice_host.runtime.transports.wyoming_link import WyomingLink

INFO = Info(satellite=Satellite("Kitchen", Attribution("", ""), True, None, None)).event()
SOUND = AudioChunk(16_000, 2, 1, bytes(640)).event()


def carried(monkeypatch, *replies, stays=False, hear=None):
    """Each reply answers one event of the host's."""
    monkeypatch.setattr(wyoming_link, "PATIENCE", 1.0 if stays else 30)
    host_end, got = Mock(hear=Mock(side_effect=hear)), []

    async def satellite(reader, writer):
        for reply in replies:
            got.append(await async_read_event(reader))
            for event in reply:
                writer.write(event) if isinstance(event, bytes) else await async_write_event(event, writer)
        if stays:
            await reader.read()
        writer.close()

    async def run():
        async with await asyncio.start_server(satellite, LOOPBACK, 0) as server:
            uri = f"tcp://{LOOPBACK}:{server.sockets[0].getsockname()[1]}"
            return await WyomingLink(parse_address(uri), host_end, asyncio.get_running_loop()).carry()

    return asyncio.run(run()), host_end, got


@pytest.mark.parametrize(
    ("replies", "stays", "cause"),
    [
        ([[b"HTTP/1.1 400 Bad Request\r\n\r\n"]], False, WRONG),
        ([[b"[1]\n"]], False, WRONG),
        ([[Info().event()]], False, WRONG),
        ([], True, ABSENT),
        ([[INFO], []], False, BUSY),
        ([[INFO], []], True, BUSY),
        ([[INFO], [], [INFO]], True, SILENT),
        ([[INFO], [], [INFO, SOUND]], False, LOST),
        ([[INFO], [], [INFO, SOUND]], True, LOST),
        ([[INFO], [], [INFO, SOUND, Event("audio-chunk")]], True, LOST),
        ([[INFO], [], [INFO, AudioChunk(0, 2, 1, bytes(640)).event()]], True, LOST),
    ],
)
def test_the_end_of_a_link_has_its_cause(monkeypatch, replies, stays, cause):
    assert carried(monkeypatch, *replies, stays=stays)[0] == cause


def test_a_bug_of_ours_is_not_taken_for_a_lost_link(monkeypatch):
    with pytest.raises(ExceptionGroup) as raised:
        carried(monkeypatch, [INFO], [], [INFO, SOUND], hear=KeyError)
    assert raised.group_contains(KeyError)


def test_nothing_at_the_address_is_an_absent_satellite():
    async def run():
        return await WyomingLink(
            parse_address(f"tcp://{LOOPBACK}:{free_port()}"), Mock(), asyncio.get_running_loop()
        ).carry()

    assert asyncio.run(run()) == ABSENT


def test_any_format_is_heard_as_mono_and_a_ping_is_answered(monkeypatch):
    stereo = AudioChunk(48_000, 4, 2, np.tile(np.array([2**30, 0], "<i4"), 480).tobytes()).event()
    _, host_end, got = carried(monkeypatch, [INFO], [], [INFO, stereo, Ping("there?").event()], [], [])
    block, rate = host_end.hear.call_args.args
    assert (len(block), rate, block[0]) == (480, 48_000, pytest.approx(0.25, abs=0.001))
    assert ("pong", {"text": "there?"}) in [(event.type, event.data) for event in got]


def test_a_ping_is_sent_so_that_the_satellite_notices_when_the_host_vanishes(monkeypatch):
    assert carried(monkeypatch, [INFO], [], [INFO, SOUND], [])[2][-1].type == "ping"


@pytest.mark.parametrize(
    "uri", ["", "kitchen", "kitchen:10700", "tcp://kitchen", "tcp://:1", "tcp://a:99999", "unix:///a", "tcp://a..b:1"]
)
def test_a_wrong_address_gets_the_right_form(uri):
    with pytest.raises(InputError, match="tcp://HOST:PORT"):
        parse_address(uri)


def test_an_esphome_device_has_a_usual_port_and_a_key_in_its_address_is_not_repeated():
    assert str(parse_address(" ESPHome://Kitchen.local ")) == "esphome://kitchen.local:6053"
    with pytest.raises(InputError, match="asked for it") as refusal:
        parse_address("esphome://sesame@kitchen")
    assert "sesame" not in str(refusal.value)
