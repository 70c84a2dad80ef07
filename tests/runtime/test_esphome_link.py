"""Against a stand-in for a Voice PE and for linux-voice-assistant."""

import asyncio
import base64
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import httpx
import numpy as np
import pytest

from rigs.live.esphome_device import Device
from rigs.live.network import LOOPBACK
from rigs.live.sound_card import find
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.audio.tones import tone
from voice_host.errors import InputError
from voice_host.runtime.transports import satellite_link as causes
from voice_host.runtime.transports.esphome import conversation
from voice_host.runtime.transports.esphome.link import EsphomeLink
from voice_host.runtime.transports.esphome.sound_files import LIFETIME, Format, SoundFiles
from voice_host.runtime.transports.satellite_link import parse_address
from voice_host.screens.device_panel import HIT

KEY, OTHER_KEY = (base64.b64encode(bytes([byte]) * 32).decode() for byte in (1, 2))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


class Client:
    def __init__(self, device, key=None):
        self.host = Mock()
        address = replace(parse_address(device.uri), key=lambda: key)
        self.link = EsphomeLink(address, self.host, asyncio.get_running_loop())
        self.link.on_double_press = self.pressed = Mock()
        self.end = asyncio.create_task(self.link.carry())

    async def hears_more(self):
        count = self.host.hear.call_count
        await until(lambda: self.host.hear.call_count > count + 3 or self.end.done())
        assert not self.end.done(), self.end.result()
        return self


def with_a_device(device, scenario):
    with device.switched_on():
        outcome = asyncio.run(scenario(device))
    assert not device.violations
    return outcome


@pytest.mark.parametrize("device", [{"key": KEY}, {}, {"last_client_wins": True}])
def test_the_microphone_stays_open_while_a_tone_plays_to_its_end_and_the_device_is_left_free(device):
    async def scenario(device):
        client, beeps = await Client(device, device.key).hears_more(), tone("ten_seconds")
        client.link.play(beeps.samples, beeps.rate)
        await until(lambda: len(device.urls) == 2 and not device.is_playing)
        await client.hears_more()
        assert (
            find(beeps.at(EAR_RATE), np.concatenate([call.args[0] for call in client.host.hear.call_args_list]))[1]
            > 0.98
        )
        client.end.cancel()
        await until(lambda: not device.subscriber)

    with_a_device(Device(**device), scenario)


@pytest.mark.parametrize(
    ("device", "key", "cause"),
    [
        ({"key": KEY}, None, causes.NO_KEY),
        ({"key": KEY}, OTHER_KEY, causes.NO_KEY),
        ({}, KEY, causes.NO_KEY),
        ({"features": 1}, None, causes.UNFIT),
        ({"can_fetch": False}, None, causes.BLOCKED),
    ],
)
def test_a_device_that_cannot_be_used_has_its_cause(device, key, cause):
    async def scenario(device):
        return await Client(device, key).end

    assert with_a_device(Device(**device), scenario) == cause


def test_nothing_at_the_address_is_an_absent_device():
    async def scenario():
        return await Client(Device()).end

    assert asyncio.run(scenario()) == causes.ABSENT


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (Device.click, causes.STOPPED),
        (lambda device: device.mute(True), causes.MUTED),
        (Device.drop_links, causes.LOST),
    ],
)
def test_what_closes_the_microphone_is_told_apart(act, cause):
    async def scenario(device):
        client = await Client(device).hears_more()
        act(device)
        return await client.end

    assert with_a_device(Device(), scenario) == cause


def test_a_muted_device_is_waited_for():
    async def scenario(device):
        device.mute(True)
        client = Client(device)
        await until(lambda: client.host.lose.called)
        assert client.host.lose.call_args.args == (causes.MUTED,) and not device.urls
        device.mute(False)
        await client.hears_more()

    with_a_device(Device(), scenario)


def test_the_first_client_keeps_a_voice_pe(monkeypatch):
    async def scenario(device):
        home_assistant = await Client(device).hears_more()
        monkeypatch.setattr(conversation, "_LONGEST_START", 0.5)
        assert await Client(device).end == causes.HELD
        await home_assistant.hears_more()

    with_a_device(Device(), scenario)


def test_the_last_client_takes_a_linux_voice_assistant():
    async def scenario(device):
        first = await Client(device).hears_more()
        await Client(device).hears_more()
        return await first.end

    assert with_a_device(Device(last_client_wins=True), scenario) == causes.TAKEN


def test_the_ring_is_left_as_it_was_found_and_only_a_double_press_counts():
    async def scenario(device):
        client = await Client(device).hears_more()
        client.link.glow(HIT)
        for kind in ("long_press", "double_press"):
            device.press(kind)
        await until(lambda: device.lights and client.pressed.called)
        client.end.cancel()
        await until(lambda: not device.subscriber)
        flash, last = device.lights
        assert flash.state and flash.flash_length and client.pressed.call_count == 1
        assert (last.state, last.brightness, last.red, last.green, last.blue) == (False, 0.5, 0.25, 0.5, 1)

    with_a_device(Device(), scenario)


def test_a_new_link_stops_the_last_ones_sound_puts_its_ring_right_and_takes_no_old_press():
    async def scenario(device):
        client = await Client(device).hears_more()
        client.link.glow(HIT)
        client.link.play(np.full(60 * EAR_RATE, 0.1, np.float32), EAR_RATE)
        device.press("double_press")
        await until(lambda: device.lights and client.pressed.called and device.is_playing)
        device.drop_links()
        await client.end
        client.end = asyncio.create_task(client.link.carry())
        await client.hears_more()
        await until(lambda: not device.lights[-1].state)
        assert (device.lights[-1].red, client.pressed.call_count) == (0.25, 1)

    with_a_device(Device(), scenario)


def test_a_damaged_file_of_keys_is_a_missing_key():
    async def scenario():
        address = replace(parse_address(Device().uri), key=Mock(side_effect=InputError("damaged")))
        return await EsphomeLink(address, Mock(), asyncio.get_running_loop()).carry()

    assert asyncio.run(scenario()) == causes.NO_KEY


def test_a_sound_is_served_only_at_its_own_address_and_only_for_a_while():
    now = Mock(return_value=0.0)
    with closing(SoundFiles(LOOPBACK, Format(), now)) as files, httpx.Client(trust_env=False, timeout=60) as client:
        first, second = (files.offer(Sound(np.zeros(100, np.float32), EAR_RATE)) for _ in range(2))
        site, name = first.rsplit("/", 1)
        assert first != second and len(name) > 32 and client.get(first).content.startswith(b"fLaC")
        assert [client.get(url).status_code for url in (site, f"{site}/{'0' * 32}.flac")] == [404, 404]
        now.return_value = LIFETIME
        assert client.get(first).status_code == 404
