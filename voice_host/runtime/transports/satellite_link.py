"""What the links to both kinds of satellite share: the address, and the causes for which a link ends."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol
from urllib.parse import urlsplit

from voice_host.audio.link import HostEnd, RemoteEnd
from voice_host.errors import InputError, shortened
from voice_host.screens.device_panel import Glow

# Each names its lines in the grammar files.
LOST = "satellite"
ABSENT, BUSY, SILENT, WRONG = (f"satellite_{cause}" for cause in ("absent", "busy", "silent", "wrong"))
HELD, TAKEN, STOPPED, MUTED = (f"esphome_{cause}" for cause in ("held", "taken", "stopped", "muted"))
NO_KEY, UNFIT, BLOCKED = (f"esphome_{cause}" for cause in ("key", "unfit", "blocked"))
PATIENCE = 2.5
ESPHOME, WYOMING = "esphome", "tcp"
_USUAL_PORTS = {ESPHOME: 6053, WYOMING: None}


@dataclass(frozen=True)
class Address:
    """The `key` is looked up at each attempt, so that a running service finds one that has been given since."""

    scheme: str
    host: str
    port: int
    key: Callable[[], str | None] = field(default=lambda: None, compare=False)

    def __str__(self) -> str:
        return f"{self.scheme}://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}"


class SatelliteLink(RemoteEnd, Protocol):
    name: str
    has_loudspeaker: bool
    on_double_press: Callable[[], None]

    def glow(self, glow: Glow | None) -> None:
        """Colours the device's ring, if it has one."""

    async def carry(self) -> str:
        """Connects, carries sound for as long as it can, and gives the cause of the end."""


def parse_address(uri: str) -> Address:
    if "@" in uri or "?" in uri:  # it is not quoted, since it may hold a key
        raise InputError("--satellite takes only the address. If the device has a key, you will be asked for it.")
    with suppress(ValueError):
        parts = urlsplit(uri.strip())
        if parts.scheme in _USUAL_PORTS and parts.hostname and (port := parts.port or _USUAL_PORTS[parts.scheme]):
            parts.hostname.encode("idna")
            return Address(parts.scheme, parts.hostname, port)
    raise InputError(
        f"--satellite gave {shortened(uri, 80)!r}. Give esphome://HOST, as in esphome://192.168.1.20, or "
        "tcp://HOST:PORT for a Wyoming satellite. `voice-host doctor` lists those that announce themselves."
    )


def link_to(address: Address, host_end: HostEnd, loop: asyncio.AbstractEventLoop) -> SatelliteLink:
    """Each library is slow to import."""
    if address.scheme == ESPHOME:
        from voice_host.runtime.transports.esphome.link import EsphomeLink

        return EsphomeLink(address, host_end, loop)
    from voice_host.runtime.transports.wyoming_link import WyomingLink

    return WyomingLink(address, host_end, loop)
