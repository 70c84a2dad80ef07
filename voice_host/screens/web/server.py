"""Opens ports and serves on them, in a thread of its own, so that no phone can hold up the game."""

import asyncio
import errno
import logging
import socket
import threading
import traceback
from collections.abc import Iterable
from contextlib import ExitStack

import psutil
import uvicorn
from starlette.types import ASGIApp

from voice_host.errors import HostError, InputError
from voice_host.screens.web.certificate import Certificate
from voice_host.screens.web.guard import LARGEST_BODY

_log = logging.getLogger(__name__)

_ANY_FREE_PORT = 0
PORTS = (8080, 8888, 7777, _ANY_FREE_PORT)
_MOST_CONNECTIONS = 256
_FAREWELL_SECONDS = 1


def listen(addresses: list[str], port: int | None, usual: Iterable[int] = PORTS) -> list[socket.socket]:
    """A socket on each address, all with one port: `port` if it is given, and else the first free one of `usual`."""
    for candidate in usual if port is None else [port]:
        try:
            return _open(addresses, candidate)
        except (OSError, OverflowError) as error:
            _log.info("Port %d cannot be opened on %s: %s", candidate, addresses[0], error)
            if isinstance(error, OSError) and error.errno == errno.EADDRNOTAVAIL:
                raise InputError(
                    f"{addresses[0]} is not an address of this computer. Check the network, or give --address another."
                ) from error
    if port is not None:
        raise InputError(
            f"Port {port} is in use or not allowed. Choose another with --port, or leave it out to get a free one."
        )
    raise HostError(
        f"No port could be opened on {addresses[0]} for the phones. Check the network, or leave out --phones."
    )


def _open(addresses: list[str], port: int) -> list[socket.socket]:
    sockets = []
    with ExitStack() as on_failure:
        for each in dict.fromkeys(addresses):
            listener = on_failure.enter_context(socket.socket())
            if not psutil.WINDOWS:  # where it would let two programs share the port
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            listener.bind((each, port))
            listener.listen()
            port = listener.getsockname()[1]
            sockets.append(listener)
        on_failure.pop_all()
    return sockets


class Server:
    """Its methods are for any thread but its own."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.loop.set_exception_handler(lambda _, context: _log_failure("A task failed", context.get("exception")))
        self._serving: dict[uvicorn.Server, asyncio.Task[None]] = {}
        self._closing = asyncio.Event()
        uvicorn_log = logging.getLogger("uvicorn.error")
        uvicorn_log.handlers, uvicorn_log.propagate = [_Relay()], False
        self._thread = threading.Thread(target=self._run, name="pages", daemon=True)
        self._thread.start()

    def serve(self, application: ASGIApp, sockets: list[socket.socket], certificate: Certificate | None = None) -> None:
        """It goes on serving the sockets that it was given before. With a certificate, these speak HTTPS."""
        config = uvicorn.Config(
            application,
            http="h11",
            ws="websockets-sansio",
            ws_max_size=LARGEST_BODY,
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            log_level="warning",  # below this, uvicorn logs paths, which hold the tokens
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=_FAREWELL_SECONDS,
            ssl_certfile=certificate.file if certificate else None,
            ssl_keyfile=certificate.key if certificate else None,
            ssl_ciphers="ECDHE+AESGCM:ECDHE+CHACHA20",
        )
        self.loop.call_soon_threadsafe(self._start, uvicorn.Server(config), sockets)

    def close(self) -> None:
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(timeout=3 * _FAREWELL_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self._until_closed())
        _log.info("The pages are no longer served")

    async def _until_closed(self) -> None:
        await self._closing.wait()
        for server in self._serving:
            server.should_exit = True
        await asyncio.gather(*self._serving.values())

    def _start(self, server: uvicorn.Server, sockets: list[socket.socket]) -> None:
        async def serve() -> None:
            try:
                await server.serve(sockets)
            except Exception as error:
                _log_failure("The server failed", error)

        self._serving[server] = self.loop.create_task(serve())


class _Relay(logging.Handler):
    """Passes uvicorn's complaints on to our log, less their arguments, which come from requests."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            _log_failure(str(record.msg).strip(), record.exc_info[1])
        else:
            _log.log(record.levelno, "%s", record.msg)


def _log_failure(what: str, error: BaseException | None) -> None:
    """Gives the exception's type and stack, but not its text, which may quote a term or a request."""
    stack = "".join(traceback.format_tb(error.__traceback__)) if error else ""
    _log.error("%s: %s\n%s", what, type(error).__name__, stack.rstrip())
