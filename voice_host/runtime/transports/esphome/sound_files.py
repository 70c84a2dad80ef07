"""Serves the sounds that a device is told to fetch, each for a short while, at an address that cannot be guessed."""

import io
import secrets
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus

import numpy as np
import soundfile
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from voice_host.audio.samples import Sound
from voice_host.screens.web.server import Server, listen

PORTS = (10790, 0)  # a known one if it is free, for a firewall's sake
LIFETIME = 10.0
_NEIGHBOURS = "224.0.0.251"  # mDNS, whose route stands for that of a device that was reached by IPv6
_TAIL_SECONDS = 0.15  # of silence, since players lose a file's end; more would hold up the next file


@dataclass(frozen=True)
class Format:
    name: str = "flac"
    rate: int = 48_000
    channels: int = 1

    def encode(self, sound: Sound) -> bytes:
        samples = np.pad(sound.at(self.rate), (0, round(_TAIL_SECONDS * self.rate)))
        file = io.BytesIO()
        soundfile.write(file, np.tile(samples.clip(-1, 1)[:, None], self.channels), self.rate, format=self.name)
        return file.getvalue()


class SoundFiles:
    """It listens only on the address by which the `device` is reached."""

    def __init__(self, device: str, wanted: Format, now: Callable[[], float] = time.monotonic) -> None:
        self.was_fetched = False
        self._format, self._now = wanted, now
        self._files: dict[str, tuple[float, bytes]] = {}
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect((_NEIGHBOURS if ":" in device else device, 1))  # which sends nothing
            sockets = listen([probe.getsockname()[0]], None, PORTS)
        self._site = "http://{}:{}".format(*sockets[0].getsockname())
        self._server = Server()
        self._server.serve(Starlette(routes=[Route("/{name}", self._fetch)]), sockets)

    def offer(self, sound: Sound) -> str:
        """Gives its URL."""
        name, now = f"{secrets.token_hex(16)}.{self._format.name}", self._now()
        fresh = {old: file for old, file in self._files.items() if now < file[0]}
        self._files = fresh | {name: (now + LIFETIME, self._format.encode(sound))}
        return f"{self._site}/{name}"

    def close(self) -> None:
        self._server.close()

    async def _fetch(self, request: Request) -> Response:
        until, data = self._files.get(request.path_params["name"], (0.0, b""))
        if self._now() >= until:
            return Response(status_code=HTTPStatus.NOT_FOUND)
        self.was_fetched = True
        return Response(data, media_type=f"audio/{'mpeg' if self._format.name == 'mp3' else self._format.name}")
