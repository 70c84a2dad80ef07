"""The satellite that was named, with its key, which is asked for once."""

import asyncio
import getpass
import re
import sys
from dataclasses import replace
from pathlib import Path

from voice_host.errors import InputError
from voice_host.runtime.transports.satellite_link import ESPHOME, NO_KEY, Address, parse_address
from voice_host.store.device_keys import device_keys, keep_key

_KEY = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{43}(?![A-Za-z0-9+/])")  # 32 bytes, in whatever was copied with them
_ATTEMPTS = 3
_WHERE = "Home Assistant keeps it as noise_psk in .storage/core.config_entries."


def satellite_at(uri: str, folder: Path) -> Address:
    address = parse_address(uri)
    return replace(address, key=lambda: device_keys(folder).get(str(address)))


def ask_for_key(address: Address, folder: Path) -> None:
    """Asks only if the device refuses the one that is kept, and keeps only one that it takes."""
    if address.scheme != ESPHOME:
        return
    from voice_host.runtime.transports.esphome.link import refusal  # slow to import

    def against(key: str | None) -> str | None:
        return asyncio.run(refusal(replace(address, key=lambda: key)))

    if against(address.key()) != NO_KEY:
        return
    # A device that only hangs up, being busy or about to restart, seems to refuse any key.
    if address.key() and (with_none := against(None)) != NO_KEY:
        if not with_none:  # it has been reset
            keep_key(folder, str(address), None)
        return
    print(f"{address} needs its encryption key. {_WHERE}", file=sys.stderr)
    for _ in range(_ATTEMPTS):
        if not (typed := _read_unseen().strip()):
            break
        if (found := _KEY.search(typed)) and not against(key := f"{found[0]}="):
            keep_key(folder, str(address), key)
            return
        print(
            "The device did not take that key." if found else "A key has 44 characters, and ends in =.", file=sys.stderr
        )
    raise InputError(f"{address} cannot be used without its key. {_WHERE} Run this again, and paste it when asked.")


def _read_unseen() -> str:
    try:
        return getpass.getpass("Paste the key (it is not shown): ") if sys.stdin.isatty() else sys.stdin.readline()
    except EOFError:
        return ""
