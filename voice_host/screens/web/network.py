"""Finds this computer's address on the home network, without sending a packet, and opens a port there."""

import socket
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address

import psutil

from voice_host.errors import HostError, InputError

LOOPBACK = "127.0.0.1"
_ANY_FREE_PORT = 0
_PORTS = (8080, 8888, 7777, _ANY_FREE_PORT)
# Containers, virtual machines and VPNs: no phone is on these.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "tun", "utun", "tap", "wg", "tailscale", "zt")


def home_address() -> str:
    """An address that the internet can reach is never chosen."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    ranked = [
        (name.lower().startswith(_VIRTUAL), ip.is_link_local, not each.address.startswith("192.168."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not (ip := IPv4Address(each.address)).is_global and not ip.is_loopback
    ]
    return min(ranked)[-1] if ranked else LOOPBACK


def listen(address: str, port: int | None) -> list[socket.socket]:
    """Sockets on `address` and on loopback, with one port between them."""
    if port is not None:
        try:
            return _open(address, port)
        except (OSError, OverflowError) as error:
            raise InputError(
                f"Port {port} is in use or not allowed. Choose another with --port, or leave it out to get a free one."
            ) from error
    for candidate in _PORTS:
        with suppress(OSError):
            return _open(address, candidate)
    raise HostError(f"No port could be opened on {address} for the phones. Check the network, or leave out --phones.")


def _open(address: str, port: int) -> list[socket.socket]:
    sockets = []
    with ExitStack() as on_failure:
        for each in dict.fromkeys((address, LOOPBACK)):
            listener = on_failure.enter_context(socket.socket())
            if not psutil.WINDOWS:  # where it would let two programs share the port
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            listener.bind((each, port))
            listener.listen()
            port = listener.getsockname()[1]
            sockets.append(listener)
        on_failure.pop_all()
    return sockets
