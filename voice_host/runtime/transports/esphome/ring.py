"""Colours a device's LED ring for a while, and leaves it as it was."""

from aioesphomeapi.client import APIClient
from aioesphomeapi.model import LightState

from voice_host.screens.device_panel import Glow

# ESPHome ends a flash by itself, so the ring goes out even if the host vanishes.
_FLASH_SECONDS = 3.0


class Ring:
    """It outlasts a link, or the next would take our colour for the owner's. Its methods are for the client's loop."""

    def __init__(self) -> None:
        self._as_found: LightState | None = None
        self._is_ours = False

    def note(self, state: LightState) -> None:
        if not self._is_ours:
            self._as_found = state

    def show(self, client: APIClient, glow: Glow | None) -> None:
        if not (found := self._as_found):
            return
        if glow:
            client.light_command(found.key, True, glow.brightness, rgb=glow.colour, flash_length=_FLASH_SECONDS)
        else:
            self.restore(client)
        self._is_ours = glow is not None

    def restore(self, client: APIClient) -> None:
        """On a link that is ending it may not arrive, so it stays due."""
        if self._is_ours and (found := self._as_found):
            colour = found.red, found.green, found.blue
            client.light_command(found.key, found.state, found.brightness, rgb=colour, transition_length=0)
