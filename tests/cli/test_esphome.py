"""The whole product with a stand-in device, and no sound card."""

import json

import pytest

from rigs.live.devices import without_a_sound_card
from rigs.live.esphome_device import Device
from rigs.live.host import LiveHost
from tests.command_line import run
from tests.english import LINES
from tests.runtime.test_esphome_link import KEY, OTHER_KEY
from tests.sound_card.players import PATIENCE, say_until
from voice_host.cli.satellites import ask_for_key, satellite_at
from voice_host.errors import InputError
from voice_host.store.device_keys import device_keys, keep_key


def asked(device, folder, monkeypatch, *typed):
    monkeypatch.setattr("voice_host.cli.satellites._read_unseen", iter(typed).__next__)
    ask_for_key(satellite_at(device.uri, folder), folder)
    return device_keys(folder)


def test_a_key_is_asked_for_until_it_fits_and_then_never_again(tmp_path, monkeypatch, capsys):
    with Device(KEY).switched_on() as device:
        with pytest.raises(InputError, match="noise_psk"):
            asked(device, tmp_path, monkeypatch, "sesame", OTHER_KEY, "")
        assert not device_keys(tmp_path)
        assert asked(device, tmp_path, monkeypatch, f'  "noise_psk": "{KEY}",\n') == {device.uri: KEY}
        assert asked(device, tmp_path, monkeypatch) == {device.uri: KEY}
    assert (tmp_path / "devices.json").stat().st_mode & 0o077 == 0
    assert OTHER_KEY not in capsys.readouterr().err
    assert run("forget", "--devices", "--data-dir", tmp_path).returncode == 0 and not device_keys(tmp_path)


def test_the_key_of_a_device_that_has_been_reset_is_dropped(tmp_path, monkeypatch):
    with Device().switched_on() as device:
        keep_key(tmp_path, device.uri, KEY)
        assert asked(device, tmp_path, monkeypatch) == {}


def test_a_device_that_hangs_up_keeps_its_key(tmp_path, monkeypatch):
    with Device(KEY, is_full=True).switched_on() as device:
        keep_key(tmp_path, device.uri, KEY)
        assert asked(device, tmp_path, monkeypatch) == {device.uri: KEY}


def test_keys_of_format_1_open(tmp_path):
    (tmp_path / "devices.json").write_text(json.dumps({"version": 1, "keys": {"esphome://kitchen:6053": KEY}}))
    assert satellite_at("esphome://kitchen", tmp_path).key() == KEY


@pytest.mark.models
def test_the_doctor_takes_the_key_and_tries_the_sound_both_ways(tmp_path):
    with Device(KEY).switched_on() as device:
        options = ["--satellite", device.uri, "--data-dir", tmp_path, "--json"]
        result = run("doctor", *options, typed=[KEY], env=without_a_sound_card())
    found = {finding["check"]: finding["message"] for finding in json.loads(result.stdout)["findings"]}
    assert found["satellite"].startswith("kitchen at esphome://") and "a sound" in found["round trip"]
    assert KEY not in result.stdout + result.stderr and not device.violations and not device.subscriber


@pytest.mark.models
@pytest.mark.repeats(repeated=2)
def test_a_turn_outlasts_a_click_and_the_mute_switch_and_the_device_is_free_afterwards(tmp_path):
    (deck := tmp_path / "deck.csv").write_text("term,open\nwashing machine,no\n")
    with Device(KEY).switched_on() as device:
        keep_key(tmp_path, device.uri, KEY)
        options = ["--team", "Foxes", "--team", "Owls", "--deck", deck, "--seconds", 600, "--profile", "light"]
        options += ["--satellite", device.uri, "--data-dir", tmp_path, "--log", tmp_path / "log"]
        with LiveHost("play", *options, env=without_a_sound_card()) as host:

            def says(key):
                return host.until(lambda: LINES.line(key) in [event["text"] for event in host.of("say")], PATIENCE)

            def is_in(phase):
                return host.until(lambda: host.state["phase"] == phase, PATIENCE)

            host.type("three", "two")
            device.press("double_press")
            assert is_in("present") and host.until(lambda: device.lights, PATIENCE)
            device.click()
            assert says("faults.esphome_stopped") and says("mended.esphome_stopped") and is_in("present")
            device.mute(True)
            assert says("faults.esphome_muted") and is_in("paused")
            device.mute(False)
            assert says("mended.esphome_muted") and is_in("present")
            glows = len(device.lights)
            assert host.until(lambda: len(device.lights) > glows + 1, PATIENCE)  # the clock runs again
            say_until(device, host, "Washing machine!", lambda: host.state["positions"]["Foxes"] == 3)
            host.finish()
            assert host.process.wait(PATIENCE) == 0
        assert not device.subscriber and not device.violations
    assert KEY not in (tmp_path / "log").read_text()
