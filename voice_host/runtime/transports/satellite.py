"""A satellite as the microphone and loudspeaker. It is tried for ever, since it may start after the host."""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress

from voice_host.audio.link import RemoteEnd
from voice_host.language.request import Request
from voice_host.runtime.transports.base import Connection
from voice_host.runtime.transports.remote import Remote
from voice_host.runtime.transports.satellite_link import (
    ABSENT,
    BUSY,
    ESPHOME,
    HELD,
    LOST,
    PATIENCE,
    SILENT,
    TAKEN,
    WRONG,
    Address,
    link_to,
)
from voice_host.runtime.watchdog import in_background
from voice_host.screens.device_panel import DevicePanel

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 1.0
_OWN_GHOST = 30.0  # for so long after a loss, the other server may be our own dead connection


class Satellite(Remote):
    """`complain` is given each new cause of failure, and `on_request` what a button asks, in another thread."""

    def __init__(
        self, address: Address, complain: Callable[[str], None], on_request: Callable[[Request], None]
    ) -> None:
        super().__init__(LOST)
        self._complain = complain
        self._loop = asyncio.new_event_loop()
        self._link = link_to(address, self, self._loop)
        self.screens = [panel := DevicePanel(self._link.glow, on_request)]
        self._link.on_double_press = panel.double_press
        self.resumes_play = address.scheme == ESPHOME  # whose microphone a mere click closes
        self._task = self._loop.create_task(self._keep_connecting())
        self._thread: Future[None] | None = None
        self._tried = threading.Event()
        self._complaint = ""

    def attach(self, remote_end: RemoteEnd) -> None:
        super().attach(remote_end)
        _log.info("The satellite is connected")
        self._complaint = ""
        self._tried.set()

    def lose(self, cause: str) -> None:
        super().lose(cause)
        if cause != self._complaint:
            self._complaint = cause
            self._complain(cause)
        self._tried.set()

    def start(self, connection: Connection) -> None:
        super().start(connection)

        def end_on_a_bug(thread: Future[None]) -> None:
            if bug := thread.exception():
                connection.fail(bug)

        self._thread = in_background(self._run, "satellite")
        self._thread.add_done_callback(end_on_a_bug)
        self._tried.wait(4 * PATIENCE)  # or the greeting would be lost

    def close(self) -> None:
        super().close()
        self._loop.call_soon_threadsafe(self._task.cancel)
        wait([self._thread or in_background(self._run, "satellite")], PATIENCE)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _keep_connecting(self) -> None:
        lost_at = -math.inf
        while True:
            cause = await self._link.carry()
            lost_at = time.monotonic() if cause == LOST else lost_at
            is_our_ghost = cause in (BUSY, SILENT, WRONG, HELD, TAKEN) and time.monotonic() - lost_at < _OWN_GHOST
            if is_our_ghost or (lost_at > -math.inf and cause == ABSENT):
                cause = LOST
            self.lose(cause)
            await asyncio.sleep(_RETRY_SECONDS)
