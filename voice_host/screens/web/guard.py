"""What every request passes first: it must be for this host, from its own pages, and small."""

import asyncio
import logging
import re
from collections.abc import Set
from http import HTTPStatus
from typing import TypeVar

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from voice_host.screens.web.access import is_same

_log = logging.getLogger(__name__)

LARGEST_BODY = 4096
LARGEST_SOUND = 192_000
LARGEST_LIST, LIST_PATH = 1_000_000, "/list"
SOUND_PATH = "/speaker/sound"
_LONGEST_TARGET = 1024
_LARGEST_HEADERS = 16384
_BODY_SECONDS = 3
_Body = TypeVar("_Body")


class Guard:
    """A name may have a star for its first label, as in a certificate."""

    def __init__(self, application: ASGIApp, names: Set[str], port: int, *, secure: bool = False) -> None:
        self._application = application
        self._secure = secure
        is_implied = port == (443 if secure else 80)
        self._sites = {f"{name}:{port}" for name in names} | (set(names) if is_implied else set())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        site = headers.get("host", "")

        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_protections(site, secure=self._secure))
                if message["status"] >= HTTPStatus.BAD_REQUEST:
                    log_refusal(scope, message["status"])
            await send(message)

        if not (refusal := self._refusal(scope, headers, site)):
            await self._application(scope, receive, send_protected)
            return
        log_refusal(scope, refusal)
        if scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse(refusal.phrase, refusal, {"Connection": "close"})(scope, receive, send)

    def _refusal(self, scope: Scope, headers: Headers, site: str) -> HTTPStatus | None:
        # A foreign name that points here is DNS rebinding.
        if self._sites.isdisjoint({site, re.sub(r"^[a-z0-9-]+\.", "*.", site)}):
            return HTTPStatus.BAD_REQUEST
        origin = f"{'https' if self._secure else 'http'}://{site}"
        if headers.get("origin", origin) != origin or (self._secure and scope["type"] == "websocket"):
            return HTTPStatus.FORBIDDEN
        if len(scope["path"]) + len(scope["query_string"]) > _LONGEST_TARGET:
            return HTTPStatus.REQUEST_URI_TOO_LONG
        if sum(len(name) + len(value) for name, value in headers.raw) > _LARGEST_HEADERS:
            return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        larger = {SOUND_PATH: LARGEST_SOUND, LIST_PATH: LARGEST_LIST}
        largest = next((size for path, size in larger.items() if scope["path"].endswith(path)), LARGEST_BODY)
        if int(headers.get("content-length", 0)) > largest:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return None


def log_refusal(scope: Scope, status: int) -> None:
    """Names the route's handler, since the path holds a token."""
    handler = getattr(scope.get("endpoint"), "__name__", "").strip("_") or "a request"
    _log.info("Refused %s from %s: %d %s", handler, device(scope), status, HTTPStatus(status).phrase)


def device(scope: Scope) -> str:
    client = HTTPConnection(scope).client
    return client.host if client else "an unknown device"


def holds_token(connection: HTTPConnection, key: str) -> bool:
    return is_same(connection.path_params["token"], key)


def require_token(request: Request, key: str) -> None:
    if not holds_token(request, key):
        raise HTTPException(HTTPStatus.FORBIDDEN)


async def json_body(request: Request, shape: type[_Body]) -> _Body:
    try:
        return msgspec.json.decode(await small_body(request), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise HTTPException(HTTPStatus.BAD_REQUEST) from None


async def small_body(request: Request, largest: int = LARGEST_BODY) -> bytes:
    """A chunked body declares no length, so it is measured as it comes."""
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > largest:
                    raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT) from None
    return body


def _protections(site: str, *, secure: bool) -> dict[str, str]:
    sockets = "" if secure else f" ws://{site}"  # older Safari does not count a WebSocket as 'self'
    return {
        "Content-Security-Policy": f"default-src 'self'; connect-src 'self'{sockets}; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
