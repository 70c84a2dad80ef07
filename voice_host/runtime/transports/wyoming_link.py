"""Talks the Wyoming protocol with a voice satellite. Only sound is sent, and never a word of text."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import numpy as np
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import RunSatellite

from voice_host.audio.link import HostEnd
from voice_host.audio.samples import Samples
from voice_host.runtime.transports.satellite_link import ABSENT, BUSY, LOST, PATIENCE, SILENT, WRONG, Address
from voice_host.screens.device_panel import Glow

_log = logging.getLogger(__name__)

_ASK_EVERY = 2.0
_RATES = range(8_000, 192_001)
_FULL_SCALE = 32767


@contextmanager
def _parsing() -> Iterator[None]:
    """Turn a broken message into a broken connection. Only for the library's calls, which raise all kinds on one."""
    try:
        yield
    except OSError:
        raise
    except Exception as error:
        raise ConnectionError from error


async def _read(client: AsyncTcpClient) -> Event | None:
    with _parsing():
        event = await client.read_event()
    return event if event and isinstance(event.data, dict) else None


class WyomingLink:
    """The `RemoteEnd` of one satellite. `carry` runs in the given loop."""

    plays_files = False

    def __init__(self, address: Address, host_end: HostEnd, loop: asyncio.AbstractEventLoop) -> None:
        self.name = ""
        self.has_loudspeaker = True
        self.on_double_press: Callable[[], None] = lambda: None
        self._address = address.host, address.port
        self._host_end = host_end
        self._loop = loop
        self._outbox: asyncio.Queue[Event] = asyncio.Queue()
        self._is_playing = False
        self._asked_at: float | None = None

    def play(self, block: Samples, rate: int) -> None:
        if not self._is_playing:
            self._is_playing = True
            self._send(AudioStart(rate, 2, 1).event())
        self._send(AudioChunk(rate, 2, 1, (block * _FULL_SCALE).astype("<i2").tobytes()).event())

    def finish(self) -> None:
        self._is_playing = False
        self._send(AudioStop().event())

    def cut(self) -> bool:
        return False

    def glow(self, glow: Glow | None) -> None:
        """The protocol knows no ring and no button."""

    async def carry(self) -> str:
        client = AsyncTcpClient(*self._address, connect_timeout=PATIENCE, read_timeout=PATIENCE)
        self._asked_at, cause = None, ABSENT
        try:
            await client.connect()
            await client.write_event(Describe().event())
            asked_at, cause = time.monotonic(), WRONG
            info = await self._next(client, "info")
            with _parsing():
                satellite = Info.from_event(info).satellite
            if not satellite:
                return WRONG
            self.name, network = satellite.name, time.monotonic() - asked_at
            # It describes itself to anybody. If it serves another, it answers nothing more once it is told to run.
            cause = BUSY
            await client.write_event(RunSatellite().event())
            await client.write_event(Describe().event())
            await self._next(client, "info")
            cause = SILENT
            first = await self._next(client, "audio-chunk")
            cause = LOST
            await self._exchange(client, first, network)
        except* TimeoutError:
            cause = ABSENT if cause == WRONG else cause
        except* OSError as errors:
            _log.debug("The link ended as %s: %s", cause, errors.exceptions[0])
        finally:
            with suppress(OSError):
                await asyncio.wait_for(client.disconnect(), PATIENCE / 5)
        return cause

    async def _exchange(self, client: AsyncTcpClient, event: Event, network: float) -> None:
        self._outbox = asyncio.Queue()
        if self._is_playing:  # its player is still waiting for the rest of a sound that was cut off
            self.finish()
        self._host_end.attach(self)
        self._host_end.note_round_trip(network)
        converter = AudioChunkConverter(width=2)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_writing(client))
            tasks.create_task(self._keep_asking())
            while True:
                with _parsing():
                    chunk = converter.convert(AudioChunk.from_event(event))
                    channels = np.frombuffer(chunk.audio, "<i2").reshape(-1, chunk.channels)
                if chunk.rate not in _RATES:
                    raise ConnectionError
                self._host_end.hear(channels.mean(axis=1, dtype=np.float32) / _FULL_SCALE, chunk.rate)
                event = await self._next(client, "audio-chunk")

    async def _next(self, client: AsyncTcpClient, kind: str) -> Event:
        """Deals with the other events on the way."""
        async with asyncio.timeout(PATIENCE):
            while event := await _read(client):
                if event.type == kind:
                    return event
                if Ping.is_type(event.type):
                    await client.write_event(Pong(event.data.get("text")).event())
                elif RunPipeline.is_type(event.type):
                    self.has_loudspeaker = event.data.get("end_stage") == PipelineStage.TTS
                elif Info.is_type(event.type) and self._asked_at is not None:
                    self._host_end.note_round_trip(time.monotonic() - self._asked_at)
                    self._asked_at = None
        raise ConnectionResetError

    async def _keep_writing(self, client: AsyncTcpClient) -> None:
        while True:
            await client.write_event(await self._outbox.get())

    async def _keep_asking(self) -> None:
        """A satellite notices that its server has vanished only once it has had a ping. Older ones answer none."""
        self._outbox.put_nowait(Ping().event())
        while True:
            await asyncio.sleep(_ASK_EVERY)
            if self._asked_at is None:
                self._asked_at = time.monotonic()
                self._outbox.put_nowait(Describe().event())

    def _send(self, event: Event) -> None:
        with suppress(RuntimeError):  # the loop has been closed
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, event)
