"""Uses a satellite for a moment, with no pipeline: to play a sound, or to record one."""

import asyncio
import time
from dataclasses import dataclass

import numpy as np

from voice_host.audio.link import HostEnd, RemoteEnd
from voice_host.audio.remote_timing import RemoteClock, RoundTrip
from voice_host.audio.samples import EAR_RATE, Samples, Sound
from voice_host.errors import HostError
from voice_host.language.lines import Lines
from voice_host.runtime.transports.satellite_link import Address, link_to

_SETTLING_SECONDS = 0.2


@dataclass(frozen=True)
class Visit:
    name: str
    has_loudspeaker: bool
    network: float  # seconds there and back
    before: Sound
    since: Sound  # from the moment at which the sound was sent


class _Recorder(HostEnd):
    def __init__(self) -> None:
        self.attached, self.lost = asyncio.Event(), asyncio.Future[str]()
        self.clock, self.round_trip = RemoteClock(), RoundTrip()
        self.blocks: list[Samples] = []
        self.rate = EAR_RATE

    def attach(self, remote_end: RemoteEnd) -> None:
        self.round_trip = RoundTrip(plays_files=remote_end.plays_files)
        self.attached.set()

    def hear(self, block: Samples, rate: int) -> None:
        self.blocks.append(block)
        self.rate = rate
        self.clock.advance(len(block) / rate, time.monotonic())

    def note_round_trip(self, seconds: float) -> None:
        self.round_trip.messages.append(seconds)

    def lose(self, cause: str) -> None:
        self.lost.set_result(cause)

    def release(self) -> None:
        """Nobody gives a satellite up."""


def visit(lines: Lines, address: Address, sound: Sound, before: float = _SETTLING_SECONDS, after: float = 0.5) -> Visit:
    """Listens for some seconds `before` and `after` the sound."""

    async def run() -> Visit | str:
        recorder = _Recorder()
        link = link_to(address, recorder, asyncio.get_running_loop())

        async def stay() -> Visit:
            await recorder.attached.wait()
            await asyncio.sleep(before)
            sent = round(recorder.clock.due(time.monotonic()) * recorder.rate)
            link.play(sound.samples, sound.rate)
            link.finish()
            await asyncio.sleep(sound.seconds + recorder.round_trip.usual + after)
            earlier, later = (Sound(part, recorder.rate) for part in np.split(np.concatenate(recorder.blocks), [sent]))
            return Visit(link.name, link.has_loudspeaker, recorder.round_trip.network, earlier, later)

        carrying, staying = asyncio.create_task(link.carry()), asyncio.create_task(stay())
        ends: list[asyncio.Future[Visit] | asyncio.Future[str]] = [staying, carrying, recorder.lost]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        return next(end for end in ends if end.done()).result()

    if isinstance(outcome := asyncio.run(run()), str):
        raise HostError(f"{address}: {lines.line(f'announcer.{outcome}')}")
    return outcome
