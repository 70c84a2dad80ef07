"""What every request passes first: it must be for this host, from its own pages, and small."""

import asyncio
import logging
from collections.abc import Set
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_log = logging.getLogger(__name__)

LARGEST_BODY = 4096
_LONGEST_TARGET = 1024
_LARGEST_HEADERS = 16384
_BODY_SECONDS = 3


class Guard:
    def __init__(self, application: ASGIApp, names: Set[str], port: int) -> None:
        self._application = application
        self._sites = {f"{name}:{port}" for name in names} | (set(names) if port == 80 else set())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        site = headers.get("host", "")

        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_protections(site))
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
        if site not in self._sites:  # a foreign name that points here is DNS rebinding
            return HTTPStatus.BAD_REQUEST
        if headers.get("origin", f"http://{site}") != f"http://{site}":
            return HTTPStatus.FORBIDDEN
        if len(scope["path"]) + len(scope["query_string"]) > _LONGEST_TARGET:
            return HTTPStatus.REQUEST_URI_TOO_LONG
        if sum(len(name) + len(value) for name, value in headers.raw) > _LARGEST_HEADERS:
            return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return None


def log_refusal(scope: Scope, status: int) -> None:
    """Names the route's handler, since the path holds a token."""
    handler = getattr(scope.get("endpoint"), "__name__", "").strip("_") or "a request"
    _log.info("Refused %s from %s: %d %s", handler, device(scope), status, HTTPStatus(status).phrase)


def device(scope: Scope) -> str:
    client = HTTPConnection(scope).client
    return client.host if client else "an unknown device"


async def small_body(request: Request) -> bytes:
    """A chunked body declares no length, so it is measured as it comes."""
    body = b""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT) from None
    return body


def _protections(site: str) -> dict[str, str]:
    return {
        # Older Safari does not count a WebSocket as 'self'.
        "Content-Security-Policy": f"default-src 'self'; connect-src 'self' ws://{site}; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
