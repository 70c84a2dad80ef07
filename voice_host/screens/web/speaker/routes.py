"""The addresses by which a shared view becomes the speaker, and by which a phone allows it.

A device is known by a key in a cookie, which Safari keeps for longer than what a script stores.
"""

import hashlib
import re
import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Literal, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from voice_host.language.lines import Lines
from voice_host.screens.web import views
from voice_host.screens.web.access import Keys
from voice_host.screens.web.certificate import Certificate
from voice_host.screens.web.guard import LARGEST_SOUND, SOUND_PATH, device, json_body, require_token, small_body
from voice_host.screens.web.speaker.approval import OwnRequest
from voice_host.screens.web.speaker.link import Link, decoded
from voice_host.screens.web.speaker.slot import OutOfOrder, SpeakerSlot
from voice_host.screens.web.streams import event_stream

COOKIE = "voice-host-speaker"
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
_KEY = re.compile("[0-9a-f]{32}")
_LONGEST_BLOCK = 1.0  # seconds
_OWN_ADDRESSES = "127."


class _FromPage(msgspec.Struct, kw_only=True):
    page: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]


class _Asking(_FromPage):
    wish: Literal["look", "ask", "take_over"] = "look"


class _Code(_FromPage):
    code: Annotated[str, msgspec.Meta(max_length=16)]


class _Opening(_FromPage):
    rate: Annotated[int, msgspec.Meta(ge=8000, le=192_000)]


class _Leaving(_FromPage):
    """With no cause, it is on purpose."""

    cause: Literal["browser_locked", "browser_closed", "browser_microphone"] | None = None


class _Block(msgspec.Struct):
    link: str
    number: Annotated[int, msgspec.Meta(ge=0)]
    round_trip: Annotated[float, msgspec.Meta(ge=0, le=5)] | None = None


class _Answer(msgspec.Struct):
    request: str
    allowed: bool


_Body = TypeVar("_Body", bound=_FromPage)


class SpeakerRoutes:
    """`secure_port` gives the HTTPS port on one of the host's addresses."""

    def __init__(
        self, lines: Lines, keys: Keys, slot: SpeakerSlot, certificate: Certificate, secure_port: Callable[[str], int]
    ) -> None:
        self._lines = lines
        self._keys = keys
        self._slot = slot
        self._certificate = certificate
        self._secure_port = secure_port

    def routes(self) -> list[Route]:
        return [
            Route("/table/{token}/speaker", self._walk_through),
            Route("/table/{token}/speaker/ask", self._ask, methods=["POST"]),
            Route("/table/{token}/speaker/code", self._code, methods=["POST"]),
            Route("/table/{token}/speaker/link", self._open, methods=["POST"]),
            Route("/table/{token}/speaker/voice", self._voice),
            Route("/table/{token}" + SOUND_PATH, self._sound, methods=["POST"]),
            Route("/table/{token}/speaker/leave", self._leave, methods=["POST"]),
            Route("/play/{token}/speaker", self._answer, methods=["POST"]),
        ]

    async def _walk_through(self, request: Request) -> Response:
        require_token(request, self._keys.table)
        ip, board = request.scope["server"][0], f"/table/{self._keys.table}"
        trusted = self._certificate.trusted_name(ip)
        site = f"{trusted or ip}:{self._secure_port(ip)}"
        onward = f"https://{site}{board}#speaker"
        if trusted:
            return RedirectResponse(onward, HTTPStatus.SEE_OTHER)
        return HTMLResponse(views.page(self._lines, "warning", onward=onward, back=board, site=site))

    async def _ask(self, request: Request) -> Response:
        require_token(request, self._keys.table)
        _require_privacy(request)
        asking = await json_body(request, _Asking)
        key = _key(request) or secrets.token_hex(16)
        if asking.wish != "look":
            self._slot.ask(_hashed(key), asking.page, device(request.scope), taking_over=asking.wish == "take_over")
        status = self._slot.status(_hashed(key), asking.page)
        response = JSONResponse({"status": status, "number": self._slot.number_of(_hashed(key))})
        is_secure = request.url.scheme == "https"
        response.set_cookie(
            COOKIE, key, _COOKIE_SECONDS, path="/table/", secure=is_secure, httponly=True, samesite="strict"
        )
        return response

    async def _code(self, request: Request) -> Response:
        asker, typed = await self._from_page(request, _Code)
        if not self._slot.accepts_code(asker, typed.code):
            raise HTTPException(HTTPStatus.FORBIDDEN)
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def _open(self, request: Request) -> Response:
        asker, opening = await self._from_page(request, _Opening)
        if not (link := self._slot.open(asker, opening.page, opening.rate)):
            raise HTTPException(HTTPStatus.CONFLICT)
        return JSONResponse({"link": link.id})

    async def _voice(self, request: Request) -> Response:
        link = self._link(request)
        if link.is_followed:
            raise HTTPException(HTTPStatus.CONFLICT)
        link.is_followed = True
        return event_stream(link.voice(), on_end=link.close)

    async def _sound(self, request: Request) -> Response:
        rate = self._link(request).rate
        try:
            block = msgspec.convert(dict(request.query_params), _Block, strict=False)
            samples = decoded(await small_body(request, min(LARGEST_SOUND, 2 * round(_LONGEST_BLOCK * rate))))
        except (msgspec.ValidationError, ValueError):
            raise HTTPException(HTTPStatus.BAD_REQUEST) from None
        if not len(samples):
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        try:
            # The link may have ended while the body came.
            self._slot.hear(self._link(request), block.number, samples, block.round_trip)
        except OutOfOrder:
            raise HTTPException(HTTPStatus.CONFLICT) from None
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def _leave(self, request: Request) -> Response:
        asker, leaving = await self._from_page(request, _Leaving)
        if leaving.cause:
            self._slot.lose(asker, leaving.page, leaving.cause)
        else:
            self._slot.give_up(asker, leaving.page)
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def _answer(self, request: Request) -> Response:
        require_token(request, self._keys.player)
        answer = await json_body(request, _Answer)
        try:
            was_waiting = self._slot.answer(answer.request, device(request.scope), allowed=answer.allowed)
        except OwnRequest:
            raise HTTPException(HTTPStatus.FORBIDDEN) from None
        return Response(status_code=HTTPStatus.NO_CONTENT if was_waiting else HTTPStatus.CONFLICT)

    async def _from_page(self, request: Request, shape: type[_Body]) -> tuple[str, _Body]:
        return self._device(request), await json_body(request, shape)

    def _device(self, request: Request) -> str:
        require_token(request, self._keys.table)
        _require_privacy(request)
        if not (key := _key(request)):
            raise HTTPException(HTTPStatus.FORBIDDEN)
        return _hashed(key)

    def _link(self, request: Request) -> Link:
        if not (link := self._slot.link(self._device(request), request.query_params.get("link", ""))):
            raise HTTPException(HTTPStatus.CONFLICT)
        return link


def _require_privacy(request: Request) -> None:
    """Neither the room's sound nor a device's key crosses the network in the clear."""
    if request.url.scheme != "https" and not request.scope["server"][0].startswith(_OWN_ADDRESSES):
        raise HTTPException(HTTPStatus.FORBIDDEN)


def _key(request: Request) -> str | None:
    key = request.cookies.get(COOKIE, "")
    return key if _KEY.fullmatch(key) else None


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
