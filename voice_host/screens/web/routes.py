"""What each address does. Only the code form and the static files need no token."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from typing import Annotated, Literal, TypeVar
from urllib.parse import parse_qsl

import msgspec
import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.errors import InputError
from voice_host.host.messages import Drawn, FromPhone, Typed
from voice_host.host.options import Invitation
from voice_host.host.scene import SKETCH_SIZE
from voice_host.language.language import Language
from voice_host.language.request import Arguments
from voice_host.language.request import Request as HostRequest
from voice_host.screens.web import controls, lists, views
from voice_host.screens.web.access import LOCKOUT_SECONDS, Keys, TooManyTries
from voice_host.screens.web.duplicates import DuplicateTaps
from voice_host.screens.web.feed import Feed, Snapshot
from voice_host.screens.web.guard import (
    LARGEST_LIST,
    LIST_PATH,
    device,
    holds_token,
    json_body,
    log_refusal,
    require_token,
    small_body,
)
from voice_host.screens.web.speaker.slot import SpeakerSlot
from voice_host.screens.web.streams import event_stream, mapped
from voice_host.screens.web.strokes import MOST_STROKE_POINTS, LiveStroke, SentDrawings, may_draw

_log = logging.getLogger(__name__)

_STATIC = {file.name: file for file in (Path(__file__).parent / "static").iterdir()}
# Not left to `mimetypes`, which on Windows follows the registry: a browser runs no module that comes as text/plain.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_REMEMBERED_TAPS = 1000


_Short = Annotated[str, msgspec.Meta(max_length=64)]


class _Listing(msgspec.Struct):
    """With no `command`, the list is only read."""

    file: Annotated[str, msgspec.Meta(max_length=255)] = ""
    command: Literal["", "guest_term", "keep_list"] = ""
    title: _Short = ""
    seat: _Short = ""
    device: _Short = ""
    name: _Short = ""


class _Asking(msgspec.Struct, kw_only=True):
    step: int
    seat: str | None = None
    run: str | None = None
    device: _Short = ""  # the key by which a phone finds its own terms again
    name: _Short = ""  # of whoever is asking, on a phone with no seat


class _Tapping(_Asking):
    """A command with its arguments or, from the field for typing, a `sentence`.

    The page gives each tap an `id`, so that a request that is sent again counts once. `page` is its own id.
    """

    id: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    command: _Short = ""
    given: Arguments = Arguments()
    sentence: Annotated[str, msgspec.Meta(max_length=200)] = ""
    page: _Short = ""


class _Drawing(_Asking):
    stroke: Annotated[
        tuple[Annotated[int, msgspec.Meta(ge=0, le=SKETCH_SIZE)], ...], msgspec.Meta(max_length=2 * MOST_STROKE_POINTS)
    ]
    finished: bool = True


_Body = TypeVar("_Body", bound=_Asking)


class Routes:
    def __init__(
        self,
        language: Language,
        keys: Keys,
        invitation: Callable[[], Invitation],
        feed: Feed,
        on_sent: Callable[[FromPhone], None],
        slot: SpeakerSlot | None = None,
    ) -> None:
        self._slot = slot
        self._language, self._lines = language, language.lines
        self._reading = asyncio.Lock()
        self._keys = keys
        self._invitation = invitation
        self._feed = feed
        self._on_sent = on_sent
        self._live_stroke = LiveStroke()
        self._duplicates = DuplicateTaps()
        self._tap_ids: deque[str] = deque(maxlen=_REMEMBERED_TAPS)

    def application(self, more: Sequence[Route] = ()) -> Starlette:
        return Starlette(
            exception_handlers={TooManyTries: _too_many},
            routes=[
                *more,
                Route("/", self._join, methods=["GET", "POST"]),
                Route("/static/{name}", self._static),
                Route("/table/{token}", self._table_page),
                Route("/table/{token}/join.png", self._qr_code),
                WebSocketRoute("/table/{token}/live", self._table_live),
                Route("/table/{token}/views", self._table_views),
                Route("/play/{token}", self._phone_page),
                Route("/play/{token}/tap", self._tap, methods=["POST"]),
                Route("/play/{token}/secret", self._secret, methods=["POST"]),
                Route("/play/{token}/stroke", self._stroke, methods=["POST"]),
                Route("/play/{token}" + LIST_PATH, self._list, methods=["POST"]),
                Route("/play/{token}/mine", self._own_terms, methods=["POST"]),
                WebSocketRoute("/play/{token}/live", self._phone_live),
            ],
        )

    async def _static(self, request: Request) -> Response:
        file = _STATIC.get(request.path_params["name"])
        if not (file and file.suffix in _TYPES):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return FileResponse(file, media_type=_TYPES[file.suffix])

    async def _join(self, request: Request) -> Response:
        if request.url.scheme == "https":
            return self._in_plain(request)
        if request.method != "POST":
            return self._code_form()
        form = dict(parse_qsl((await small_body(request)).decode(errors="replace")))
        try:
            if not self._keys.accepts_code(form.get("code", "")):
                return self._code_form("wrong_code", HTTPStatus.FORBIDDEN)
        except TooManyTries:
            refusal = self._code_form("too_many_tries", HTTPStatus.TOO_MANY_REQUESTS)
            refusal.headers["Retry-After"] = str(LOCKOUT_SECONDS)
            return refusal
        path = f"/table/{self._keys.table}" if form.get("role") == "table" else f"/play/{self._keys.player}"
        return RedirectResponse(path, HTTPStatus.SEE_OTHER)

    async def _table_page(self, request: Request) -> Response:
        if not holds_token(request, self._keys.table):
            if request.url.scheme == "https":
                return self._in_plain(request)
            return self._code_form("old_link", HTTPStatus.FORBIDDEN)
        invitation = self._invitation()
        return HTMLResponse(
            views.page(self._lines, "table", address=invitation.address, code=invitation.code, token=self._keys.table)
        )

    async def _phone_page(self, request: Request) -> Response:
        if request.url.scheme == "https":
            return self._in_plain(request)
        if not holds_token(request, self._keys.player):
            return self._code_form("old_link", HTTPStatus.FORBIDDEN)
        return HTMLResponse(views.page(self._lines, "phone"))

    async def _qr_code(self, request: Request) -> Response:
        require_token(request, self._keys.table)
        picture = BytesIO()
        segno.make_qr(self._invitation().player_url).save(picture, kind="png", scale=12)
        return Response(picture.getvalue(), media_type="image/png")

    async def _tap(self, request: Request) -> Response:
        tap = await self._from_phone(request, _Tapping)
        if bool(tap.command) == bool(tap.sentence):
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        if tap.id not in self._tap_ids:
            self._tap_ids.append(tap.id)
            page = tap.page or (device(request.scope), tap.seat)
            is_shared = controls.is_for_the_table(self._feed.latest.scene, tap.command)
            if is_shared and self._duplicates.is_duplicate(f"{tap.command} {tap.given}", page):
                return Response(status_code=HTTPStatus.ALREADY_REPORTED)
            tapped = HostRequest(tap.command, tap.given, by=tap.seat, step=tap.step, device=tap.device)
            self._on_sent(tapped if tap.command else Typed(tap.sentence, tap.step, tap.seat))
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def _stroke(self, request: Request) -> Response:
        drawing = await self._from_phone(request, _Drawing)
        sketch = self._feed.latest.scene.sketch
        if len(drawing.stroke) % 2:
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        if not (sketch and may_draw(sketch, drawing.seat)):
            raise HTTPException(HTTPStatus.CONFLICT)
        if not self._live_stroke.admits(finished=drawing.finished):
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS)
        fits = sketch.fits(drawing.stroke)
        self._live_stroke.show(drawing.stroke if fits and not drawing.finished else ())
        if not fits:
            raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if drawing.finished:
            self._on_sent(Drawn(drawing.stroke, drawing.step, drawing.seat))
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def _secret(self, request: Request) -> Response:
        asking = await self._from_phone(request, _Asking)
        scene = self._feed.latest.scene  # the main thread may have moved on since the check
        return JSONResponse(views.revealed(scene, asking.seat) if asking.step == scene.step else [])

    async def _list(self, request: Request) -> Response:
        require_token(request, self._keys.player)
        try:
            sent = msgspec.convert(dict(request.query_params), _Listing)
        except msgspec.ValidationError:
            raise HTTPException(HTTPStatus.BAD_REQUEST) from None
        if sent.seat and sent.seat not in self._feed.latest.scene.seats:
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        data = await small_body(request, LARGEST_LIST)
        try:
            async with self._reading:  # one at a time, so that the ears keep their processor
                entries, reading = await asyncio.to_thread(lists.read, self._language, data, sent.file)
        except InputError as problem:
            return JSONResponse({"problem": str(problem)}, HTTPStatus.UNPROCESSABLE_ENTITY)
        if sent.command:
            given = Arguments(text=sent.title, names=(sent.name,) * (not sent.seat))
            self._on_sent(
                HostRequest(sent.command, given, sent.seat or None, entries=tuple(entries), device=sent.device)
            )
        return JSONResponse(reading)

    async def _own_terms(self, request: Request) -> Response:
        asking = await self._from_phone(request, _Asking)
        own = self._feed.latest.scene.own_terms
        return JSONResponse(lists.of_their_author(own, asking.seat, asking.device, asking.name))

    async def _from_phone(self, request: Request, shape: type[_Body]) -> _Body:
        require_token(request, self._keys.player)
        body = await json_body(request, shape)
        scene = self._feed.latest.scene
        if body.seat is not None and body.seat not in scene.seats:
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        if body.step != scene.step or body.run not in (None, self._feed.latest.run):
            raise HTTPException(HTTPStatus.CONFLICT)
        return body

    async def _table_live(self, socket: WebSocket) -> None:
        await self._live(socket, "shared view", self._keys.table, self._table_view())

    async def _table_views(self, request: Request) -> Response:
        require_token(request, self._keys.table)
        _log.info("A shared view at %s has joined", device(request.scope))
        return event_stream(
            mapped(self._feed.follow(), self._table_view()),
            self._live_stroke.follow(),
            on_end=lambda: _log.info("A shared view at %s has left", device(request.scope)),
        )

    def _table_view(self) -> Callable[[Snapshot], views.View]:
        sent = SentDrawings()

        def view(snapshot: Snapshot) -> views.View:
            speaker = self._slot and self._slot.for_table()
            return views.for_table(self._lines, snapshot, self._invitation().address, sent) | {"speaker": speaker}

        return view

    async def _phone_live(self, socket: WebSocket) -> None:
        seat = None if "undecided" in socket.query_params else socket.query_params.get("seat", "")
        sent = SentDrawings()

        def view(snapshot: Snapshot) -> views.View:
            speaker = self._slot and self._slot.for_phone(device(socket.scope))
            return views.for_phone(snapshot, seat, sent) | {"speaker": speaker}

        await self._live(socket, "phone", self._keys.player, view)

    async def _live(self, socket: WebSocket, page: str, key: str, view: Callable[[Snapshot], views.View]) -> None:
        if not holds_token(socket, key):
            log_refusal(socket.scope, HTTPStatus.FORBIDDEN)
            await socket.close()
            return
        await socket.accept()
        _log.info("A %s at %s has joined", page, device(socket.scope))
        pushing = [asyncio.create_task(_push(socket, mapped(self._feed.follow(), view)))]
        if "unfinished" in socket.query_params:  # only on request, since these messages are not views
            pushing.append(asyncio.create_task(_push(socket, self._live_stroke.follow())))
        leaving = asyncio.create_task(socket.receive())  # pages send nothing here, so whatever comes is the end
        try:
            for finished in (await asyncio.wait((*pushing, leaving), return_when=asyncio.FIRST_COMPLETED))[0]:
                finished.result()
            await leaving  # after the last view, which must not be cut off
        finally:
            for task in (*pushing, leaving):
                task.cancel()
            _log.info("A %s at %s has left", page, device(socket.scope))

    def _in_plain(self, request: Request) -> Response:
        """Only the shared view is served over HTTPS."""
        return RedirectResponse(f"http://{self._invitation().address}{request.url.path}", HTTPStatus.SEE_OTHER)

    def _code_form(self, problem: str = "", status: HTTPStatus = HTTPStatus.OK) -> Response:
        return HTMLResponse(
            views.page(self._lines, "join", problem=views.words(self._lines)[problem] if problem else ""), status
        )


async def _push(socket: WebSocket, source: AsyncGenerator[object]) -> None:
    async with aclosing(source):
        async for news in source:
            text = msgspec.json.encode(news).decode()
            try:
                await socket.send_text(text)
            except (WebSocketDisconnect, RuntimeError) as error:  # the latter if the server has closed the socket
                _log.debug("A view was not sent to %s: %s", device(socket.scope), type(error).__name__)
                return


async def _too_many(_: Request, __: Exception) -> Response:
    return Response(status_code=HTTPStatus.TOO_MANY_REQUESTS)
