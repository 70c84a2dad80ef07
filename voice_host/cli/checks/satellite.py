"""Lists the satellites that announce themselves, and checks the one that was named. It connects to no other."""

import time
from contextlib import closing

import numpy as np
from zeroconf import IPVersion, ServiceBrowser, ServiceStateChange, Zeroconf

from voice_host.audio.remote_timing import LONGEST_ROUND_TRIP, find_echo
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.cli.checks.finding import Finding, Findings
from voice_host.cli.checks.sound import chord, judge_echo, judge_level
from voice_host.errors import shortened
from voice_host.language.lines import Lines
from voice_host.runtime.transports.satellite_visit import Visit, visit

SERVICE = "_wyoming._tcp.local."
_BROWSING_SECONDS = 1.5
_MOST_LISTED = 20
_SWEEP_SECONDS, _SWEEP_PITCHES = 0.4, (300, 4000)
_SLOWEST_ROUND_TRIP = 0.6


def list_satellites(findings: Findings, interfaces: list[str] | None = None) -> None:
    try:
        found = _announced(interfaces)
    except (OSError, RuntimeError):  # there is no network, and play needs none
        found = []
    listed = f"These Wyoming devices announce themselves: {', '.join(found)}. Use one with --satellite."
    findings.add("satellites", "ok", listed if found else "None announces itself on this network.")


def check_satellite(findings: Findings, lines: Lines, uri: str) -> None:
    with findings.trying("satellite"):
        played = Sound(np.concatenate([_sweep().samples, chord().samples]), EAR_RATE)
        seen = visit(lines, uri, played, before=2.0, after=LONGEST_ROUND_TRIP / 2)
        findings.add("satellite", "ok", f"{shortened(seen.name, 60)} at {uri}, at {seen.before.rate} Hz.")
        if not seen.has_loudspeaker:
            findings.add("loudspeaker", "problem", "The satellite plays no sound. Start it with --snd-command.")
        findings += [judge_level(lines, seen.before, seen.since), judge_echo(seen.before, seen.since), _timing(seen)]


def _timing(seen: Visit) -> Finding:
    delay = find_echo(_sweep().samples, seen.since.at(EAR_RATE))
    network = f"A message takes {seen.network * 1000:.0f} ms there and back"
    measured = f"{network}." if delay is None else f"{network}, and a sound {delay * 1000:.0f} ms."
    if max(delay or 0, seen.network) > _SLOWEST_ROUND_TRIP:
        cure = "Chimes will be late. Move it nearer to the Wi-Fi, or give its sound commands shorter buffers."
        return Finding("round trip", "warning", f"{measured} {cure}")
    return Finding("round trip", "ok", measured)


def _sweep() -> Sound:
    """Unlike the chord, it fits its echo in one place only."""
    pitches = np.geomspace(*_SWEEP_PITCHES, round(_SWEEP_SECONDS * EAR_RATE))
    wave = np.sin(2 * np.pi * np.cumsum(pitches) / EAR_RATE) * np.hanning(len(pitches)) ** 0.5
    return Sound((0.15 * wave).astype(np.float32), EAR_RATE)


def _announced(interfaces: list[str] | None) -> list[str]:
    names: set[str] = set()

    def note(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        names.add(name)

    with closing(Zeroconf(interfaces) if interfaces else Zeroconf()) as zeroconf:
        with ServiceBrowser(zeroconf, SERVICE, handlers=[note]):
            time.sleep(_BROWSING_SECONDS)
        services = [zeroconf.get_service_info(SERVICE, name, timeout=300) for name in sorted(names)[:_MOST_LISTED]]
    return [
        f"{service.get_name()} at tcp://{address}:{service.port}"
        for service in services
        if service
        for address in service.parsed_addresses(IPVersion.V4Only)[:1]
    ]
