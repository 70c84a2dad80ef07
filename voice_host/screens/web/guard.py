"""What every request passes first: it must be for this host, from its own pages, and small."""

import asyncio
from collections.abc import Set
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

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
            await send(message)

        if not (refusal := self._refusal(scope, headers, site)):
            await self._application(scope, receive, send_protected)
        elif scope["type"] == "websocket":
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
