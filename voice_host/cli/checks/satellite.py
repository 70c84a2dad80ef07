"""Lists the satellites that announce themselves, and checks the one that was named. It connects to no other."""

import time
from contextlib import closing
from pathlib import Path

import numpy as np
from zeroconf import IPVersion, ServiceBrowser, ServiceStateChange, Zeroconf

from voice_host.audio.remote_timing import LONGEST_ROUND_TRIP, find_echo
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.cli.checks.finding import Finding, Findings
from voice_host.cli.checks.sound import chord, judge_echo, judge_level
from voice_host.cli.satellites import ask_for_key, satellite_at
from voice_host.errors import shortened
from voice_host.language.lines import Lines
from voice_host.runtime.transports.satellite_link import ESPHOME, WYOMING, Address, parse_address
from voice_host.runtime.transports.satellite_visit import Visit, visit
from voice_host.store.folders import data_folder

SERVICES = {"_esphomelib._tcp.local.": ESPHOME, "_wyoming._tcp.local.": WYOMING}
_BROWSING_SECONDS = 1.5
_MOST_LISTED = 20
_SWEEP_SECONDS, _SWEEP_PITCHES = 0.4, (300, 4000)
_SLOWEST_ROUND_TRIP = {WYOMING: 0.6, ESPHOME: 1.0}  # a file has to be fetched first


def list_satellites(findings: Findings, interfaces: list[str] | None = None) -> None:
    try:
        found = _announced(interfaces)
    except (OSError, RuntimeError):  # there is no network, and play needs none
        found = []
    listed = f"These devices announce themselves: {', '.join(found)}. Use one with --satellite."
    findings.add("satellites", "ok", listed if found else "None announces itself on this network.")


def check_satellite(findings: Findings, lines: Lines, uri: str, data_dir: Path | None) -> Address:
    address = parse_address(uri)
    with findings.trying("satellite"):
        address = satellite_at(uri, folder := data_folder(data_dir))
        ask_for_key(address, folder)
        played = Sound(np.concatenate([_sweep().samples, chord().samples]), EAR_RATE)
        seen = visit(lines, address, played, before=2.0, after=LONGEST_ROUND_TRIP / 2)
        findings.add("satellite", "ok", f"{shortened(seen.name, 60)} at {address}, at {seen.before.rate} Hz.")
        if not seen.has_loudspeaker:
            findings.add("loudspeaker", "problem", "The satellite plays no sound. Start it with --snd-command.")
        findings += [
            judge_level(lines, seen.before, seen.since),
            judge_echo(seen.before, seen.since),
            _timing(seen, address),
        ]
    return address


def _timing(seen: Visit, address: Address) -> Finding:
    delay = find_echo(_sweep().samples, seen.since.at(EAR_RATE))
    network = f"A message takes {seen.network * 1000:.0f} ms there and back"
    measured = f"{network}." if delay is None else f"{network}, and a sound {delay * 1000:.0f} ms."
    if max(delay or 0, seen.network) > _SLOWEST_ROUND_TRIP[address.scheme]:
        buffers = ", or give its sound commands shorter buffers" if address.scheme == WYOMING else ""
        cure = f"Chimes will be late. Move it nearer to the Wi-Fi{buffers}."
        return Finding("round trip", "warning", f"{measured} {cure}")
    return Finding("round trip", "ok", measured)


def _sweep() -> Sound:
    """Unlike the chord, it fits its echo in one place only."""
    pitches = np.geomspace(*_SWEEP_PITCHES, round(_SWEEP_SECONDS * EAR_RATE))
    wave = np.sin(2 * np.pi * np.cumsum(pitches) / EAR_RATE) * np.hanning(len(pitches)) ** 0.5
    return Sound((0.15 * wave).astype(np.float32), EAR_RATE)


def _announced(interfaces: list[str] | None) -> list[str]:
    names: set[tuple[str, str]] = set()

    def note(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        names.add((service_type, name))

    with closing(Zeroconf(interfaces) if interfaces else Zeroconf()) as zeroconf:
        with ServiceBrowser(zeroconf, list(SERVICES), handlers=[note]):
            time.sleep(_BROWSING_SECONDS)
        services = [zeroconf.get_service_info(*each, timeout=300) for each in sorted(names)[:_MOST_LISTED]]
    return [
        f"{service.get_name()} at {SERVICES[service.type]}://{address}:{service.port}"
        for service in services
        if service
        for address in service.parsed_addresses(IPVersion.V4Only)[:1]
    ]
