"""Colours a device's LED ring for a while, and leaves it as it was."""

from aioesphomeapi.client import APIClient
from aioesphomeapi.model import LightState

from voice_host.screens.device_panel import Glow

# The device ends a flash by itself, so the ring is as it was even if the host vanishes.
_FLASH_SECONDS = 3.0


class Ring:
    """Its methods are for the client's loop."""

    def __init__(self, client: APIClient, key: int) -> None:
        self._client, self._key = client, key
        self._as_found: LightState | None = None
        self._is_ours = False

    def note(self, state: LightState) -> None:
        if state.key == self._key and not self._is_ours:
            self._as_found = state

    def show(self, glow: Glow | None) -> None:
        if not (found := self._as_found):
            return
        if glow:
            self._client.light_command(self._key, True, glow.brightness, rgb=glow.colour, flash_length=_FLASH_SECONDS)
        elif self._is_ours:
            colour = found.red, found.green, found.blue
            self._client.light_command(self._key, found.state, found.brightness, rgb=colour, transition_length=0)
        self._is_ours = glow is not None
