"""A bad network on this computer: a relay that delays what passes through it, and can be cut."""

import asyncio
import random
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


class Relay:
    """Leads to one port. With none it is a SOCKS proxy, which leads only to ports of this computer."""

    def __init__(self, target: int | None) -> None:
        self.jitter = 0.0  # each way, each piece is held for up to so many seconds, and keeps its place
        self.port = free_port()
        self._target = target
        self._chance = random.Random(0)
        self._cut_until = 0.0

    def cut(self, seconds: float) -> None:
        """As with lost Wi-Fi, neither end is told."""
        self._cut_until = time.monotonic() + seconds

    async def serve(self, ready: threading.Event, done: threading.Event) -> None:
        server = await asyncio.start_server(self._connect, LOOPBACK, self.port)
        ready.set()
        await asyncio.to_thread(done.wait)
        server.close()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            await self._mended()
            port = self._target or await _asked_port(reader, writer)
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))
        except (OSError, EOFError, asyncio.CancelledError):
            writer.close()

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        held: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while piece := await reader.read(65536):
                    held.put_nowait((time.monotonic() + self._chance.uniform(0, self.jitter), piece))
            held.put_nowait((0, b""))

        taking = asyncio.create_task(take())
        try:
            while True:
                due, piece = await held.get()
                await asyncio.sleep(due - time.monotonic())
                await self._mended()
                if not piece or writer.is_closing():
                    return
                writer.write(piece)
        finally:
            taking.cancel()
            writer.close()

    async def _mended(self) -> None:
        await asyncio.sleep(self._cut_until - time.monotonic())


async def _asked_port(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> int:
    await reader.readexactly((await reader.readexactly(2))[1])
    writer.write(b"\x05\x00")
    is_a_name = (await reader.readexactly(4))[3] == 3
    await reader.readexactly((await reader.readexactly(1))[0] if is_a_name else 4)
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return int.from_bytes(await reader.readexactly(2))


@contextmanager
def relay(target: int | None = None) -> Iterator[Relay]:
    made, ready, done = Relay(target), threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(made.serve(ready, done)))
    thread.start()
    ready.wait()
    try:
        yield made
    finally:
        done.set()
        thread.join()
