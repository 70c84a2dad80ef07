"""For home automation: the public events as a stream, and typed lines, behind a token."""

import asyncio
import ipaddress
import json
from collections.abc import AsyncIterator, Callable
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from voice_host.errors import InputError
from voice_host.host.messages import Effect, Judged, Say, Tone
from voice_host.host.scene import Scene
from voice_host.host.secrecy import Viewer
from voice_host.language.matching.matcher import Verdict
from voice_host.screens.base import Screen
from voice_host.screens.json_lines import state_of
from voice_host.screens.web.access import RateLimit, is_same
from voice_host.screens.web.guard import device, log_refusal, small_body
from voice_host.screens.web.server import Server, listen

MOST_STREAMS = 16
MOST_LINES_A_SECOND = 20
_EVERY_ADDRESS = "0.0.0.0"  # which needs no network to be there yet
_MOST_UNREAD = 1000
_HEARTBEAT_SECONDS = 15
_END = ""


class Automation(Screen):
    """`on_line` is called in another thread."""

    viewer = Viewer.TABLE

    def __init__(self, token: str, port: int, address: str | None, on_line: Callable[[str], None]) -> None:
        try:
            sockets = listen([address or _EVERY_ADDRESS], port)
        except InputError as error:
            raise InputError(f"Port {port} cannot be opened. Give --automation another, or check --address.") from error
        self._token = token
        self._on_line = on_line
        self._state: dict[str, object] = {}
        self._first: list[str] = []  # for a new stream; this and the rest belong to the server's thread
        self._streams: set[asyncio.Queue[str]] = set()
        self._rate = RateLimit(MOST_LINES_A_SECOND)
        self._server = Server()
        routes = [Route("/events", self._events), Route("/line", self._line, methods=["POST"])]
        self._server.serve(Starlette(routes=routes), sockets)

    def perform(self, effect: Effect) -> None:
        match effect:
            case Say(text):
                self._publish("say", text=text)
            case Tone(name, example=False):
                self._publish("tone", name=name)
            case Judged(verdict, _, who):  # The words may be the term, and that a guess was near is a hint.
                self._publish("guess", verdict=Verdict.HIT if verdict is Verdict.HIT else Verdict.MISS, who=who)

    def show(self, scene: Scene, *, after_line: bool) -> None:
        if (state := state_of(scene)) != self._state or after_line:
            self._state = state
            self._publish("state", **state)

    def close(self) -> None:
        self._server.loop.call_soon_threadsafe(self._send, _END, False)
        self._server.close()

    def _publish(self, event: str, **fields: object) -> None:
        line = json.dumps({"event": event, **fields}) + "\n"
        self._server.loop.call_soon_threadsafe(self._send, line, event == "state")

    def _send(self, line: str, is_a_state: bool) -> None:
        self._first = [line] if is_a_state else self._first
        for stream in list(self._streams):
            if stream.qsize() >= _MOST_UNREAD:
                self._streams.remove(stream)
            stream.put_nowait(line if stream in self._streams else _END)

    async def _events(self, request: Request) -> Response:
        self._admit(request)
        if len(self._streams) >= MOST_STREAMS:
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, f"There are {MOST_STREAMS} streams open. Close one.")
        return StreamingResponse(self._follow(), media_type="application/x-ndjson")

    async def _follow(self) -> AsyncIterator[str]:
        stream: asyncio.Queue[str] = asyncio.Queue()
        for line in self._first:
            stream.put_nowait(line)
        self._streams.add(stream)
        try:
            while line := await _next_line(stream):
                yield line
        finally:
            self._streams.discard(stream)

    async def _line(self, request: Request) -> Response:
        self._admit(request)
        lines = (await small_body(request)).decode("utf-8-sig", errors="replace").strip().splitlines()
        if len(lines) != 1:
            raise HTTPException(HTTPStatus.BAD_REQUEST, "Send one line of plain text as the body.")
        if not self._rate.admits():
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, headers={"Retry-After": "1"})
        self._on_line(lines[0])
        return Response(status_code=HTTPStatus.ACCEPTED)

    def _admit(self, request: Request) -> None:
        if ipaddress.ip_address(device(request.scope)).is_global:
            raise HTTPException(HTTPStatus.FORBIDDEN, "Only the home network is served.")
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not is_same(given.strip(), self._token):
            log_refusal(request.scope, HTTPStatus.UNAUTHORIZED)
            cure = "Send the header 'Authorization: Bearer TOKEN'. `voice-host token` prints the token."
            raise HTTPException(HTTPStatus.UNAUTHORIZED, cure, {"WWW-Authenticate": "Bearer"})


async def _next_line(stream: asyncio.Queue[str]) -> str:
    """A heartbeat lets either end notice that the other is gone."""
    try:
        return await asyncio.wait_for(stream.get(), _HEARTBEAT_SECONDS)
    except TimeoutError:
        return '{"event": "alive"}\n'
