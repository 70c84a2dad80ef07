"""Chooses this computer's address on the home network, from what the system knows. No packet is sent."""

import logging
import re
import socket
import subprocess
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import psutil

from voice_host.errors import InputError

_log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
_CARRIER_GRADE = IPv4Network("100.64.0.0/10")
_VIRTUAL_NAME = re.compile(
    r"^(docker|br-[0-9a-f]{12}|veth|virbr|lx[cd]br|incusbr|podman|cni|flannel|vbox|tun|tap|wg|zt|ppp|ham\d)"  # Linux
    r"|^(utun|ipsec|bridge\d{3}|feth|vnic|vmenet|awdl|llw)"  # macOS
    r"|vmnet|vmware|virtual|vpn|tailscale|zerotier|wireguard|nordlynx|mullvad|hamachi|warp|bluetooth|\*",  # Windows
    re.IGNORECASE,
)
# Windows calls many of them just "Ethernet 2": VirtualBox, VMware, OpenVPN's TAP and Cisco's VPN.
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0", "00:ff", "00:05:9a")
_POINT_TO_POINT_MASKS = ("255.255.255.255", "255.255.255.254", "255.255.255.252")


class Kind(IntEnum):
    """From the likeliest to have phones on it to the least likely."""

    HOME = 0
    CARRIER_GRADE = 1  # mostly VPNs and mobile modems, but a few routers hand these out
    SELF_ASSIGNED = 2  # no router has answered
    VIRTUAL = 3  # a VPN, a container or a virtual machine
    LOOPBACK = 4
    PUBLIC = 5  # never chosen, since loopback comes first


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    kind: Kind


_OWN = Address(LOOPBACK, "loopback", Kind.LOOPBACK)


def home_address() -> Address:
    return _best(_addresses())


def better_address(current: Address) -> Address | None:
    """A move makes people join again, so it is never to a worse kind: Wi-Fi that drops out mostly comes back."""
    addresses = _addresses()
    best_kind = min(each.kind for each in addresses)
    is_gone = all(each.ip != current.ip for each in addresses)
    return _best(addresses) if best_kind < current.kind or (is_gone and best_kind == current.kind) else None


def given_address(text: str) -> Address:
    """What `--address` names."""
    addresses = _addresses()
    usable = ", ".join(dict.fromkeys(each.ip for each in sorted(addresses, key=lambda each: each.kind)))
    cure = f"Give --address one of {usable}, or leave it out."
    try:
        ip = IPv4Address(text)
    except ValueError:
        raise InputError(f"{text!r} is not an IPv4 address. {cure}") from None
    if found := next((each for each in addresses if each.ip == text), None):
        return found
    if ip.is_loopback:
        return Address(text, _OWN.adapter, Kind.LOOPBACK)
    raise InputError(f"{text} is not an address of this computer. {cure}")


def _best(addresses: list[Address]) -> Address:
    best_kind = min(each.kind for each in addresses)
    rivals = [each for each in addresses if each.kind == best_kind]
    routed = _words_of_default_routes() if len(rivals) > 1 else set()
    return min(
        rivals,
        key=lambda each: (routed.isdisjoint({each.adapter, each.ip}), not each.ip.startswith("192.168."), each.ip),
    )


def _addresses() -> list[Address]:
    statuses, found = psutil.net_if_stats(), [_OWN]
    for adapter, entries in psutil.net_if_addrs().items():
        status = statuses.get(adapter.partition(":")[0] if adapter not in statuses else adapter)  # as in eth0:1
        if not (status and status.isup):
            continue
        hardware = next((each.address for each in entries if each.family == psutil.AF_LINK), "")
        is_virtual = (
            bool(_VIRTUAL_NAME.search(adapter))
            or hardware.lower().replace("-", ":").startswith(_VIRTUAL_HARDWARE)
            or "pointopoint" in status.flags
        )
        found += [
            Address(each.address, adapter, _kind(each.address, is_virtual or each.netmask in _POINT_TO_POINT_MASKS))
            for each in entries
            if each.family == socket.AF_INET and each.address != LOOPBACK
        ]
    return found


def _kind(address: str, is_virtual: bool) -> Kind:
    ip = IPv4Address(address)
    fits = {
        Kind.PUBLIC: ip.is_global,
        Kind.LOOPBACK: ip.is_loopback,
        Kind.VIRTUAL: is_virtual,
        Kind.SELF_ASSIGNED: ip.is_link_local,
        Kind.CARRIER_GRADE: ip in _CARRIER_GRADE,
    }
    return max((kind for kind, applies in fits.items() if applies), default=Kind.HOME)


def _words_of_default_routes() -> set[str]:
    """Among them is each such route's adapter: its name on Linux and macOS, and its address on Windows."""
    try:
        rows = [line.split() for line in _routing_table().splitlines()]
    except (OSError, subprocess.SubprocessError) as error:
        _log.warning("The routing table cannot be read: %s", error)
        return set()
    return {word for row in rows if row[:1] in (["default"], ["0.0.0.0"]) or row[1:2] == ["00000000"] for word in row}


def _routing_table() -> str:
    if psutil.LINUX:
        return Path("/proc/net/route").read_text(errors="replace")
    return subprocess.run(["netstat", "-rn"], capture_output=True, errors="replace", timeout=3, check=True).stdout
