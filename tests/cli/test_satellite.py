import socket
from contextlib import closing

import pytest
from zeroconf import ServiceInfo, Zeroconf

from rigs.live.network import LOOPBACK
from tests.command_line import events, run
from voice_host.cli.checks.finding import Findings
from voice_host.cli.checks.satellite import list_satellites

TEAMS = ("--team", "Foxes", "--team", "Owls")


@pytest.mark.parametrize(("kind", "scheme"), [("_wyoming._tcp.local.", "tcp"), ("_esphomelib._tcp.local.", "esphome")])
def test_the_doctor_lists_a_satellite_that_announces_itself_and_does_not_connect_to_it(kind, scheme):
    findings = Findings()
    with socket.create_server((LOOPBACK, 0)) as listener, closing(Zeroconf([LOOPBACK])) as zeroconf:
        port = listener.getsockname()[1]
        zeroconf.register_service(ServiceInfo(kind, f"kitchen.{kind}", port, parsed_addresses=[LOOPBACK]))
        list_satellites(findings, [LOOPBACK])
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert f"kitchen at {scheme}://{LOOPBACK}:{port}" in findings[0].message


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["play", "--satellite", "kitchen"], "tcp://HOST:PORT"),
        (["doctor", "--satellite", "kitchen"], "tcp://HOST:PORT"),
        (["play", "--satellite", "tcp://localhost:1", "--text"], "--text"),
        (["serve", "--satellite", "tcp://localhost:1", "--earpiece", "USB"], "--earpiece"),
    ],
)
def test_a_mistake_gets_its_cure(arguments, cure, tmp_path):
    result = run(*arguments, "--data-dir", tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and cure in result.stderr


def test_a_satellite_in_the_settings_gives_way_to_text(tmp_path):
    (tmp_path / "settings.toml").write_text('version = 1\n[options]\nsatellite = "tcp://localhost:1"\n')
    result = run("play", *TEAMS, "--text", "--json", "--data-dir", tmp_path)
    assert events(result, "state")[-1]["phase"] == "choose_card" and not result.stderr
