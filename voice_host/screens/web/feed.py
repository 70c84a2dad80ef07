"""Carries the latest scene from the main loop to the open pages. A slow page skips scenes, and delays nobody."""

import asyncio
import time
from collections.abc import AsyncGenerator
from dataclasses import dataclass, replace

from voice_host.host.scene import Scene
from voice_host.language import lines

_CLOCK_DRIFT = 0.5  # seconds by which a page's own countdown may be off before it is put right


@dataclass(frozen=True)
class Signal:
    """A tone, for the eyes. A page shows it when `serial` changes."""

    serial: int = 0
    name: str = ""
    text: str = ""


@dataclass(frozen=True)
class Moment:
    scene: Scene
    signal: Signal = Signal()
    ended: bool = False


class Feed:
    """`follow` runs in the server's loop; the other methods are for the main thread."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.latest = Moment(Scene("setup", ""))
        self._loop = loop
        self._signal = Signal()
        self._announced, self._announced_at = self.latest, 0.0
        self._followers: set[asyncio.Event] = set()

    def signal(self, tone: str) -> None:
        """It goes out with the next scene. Tones with no caption carry no news of their own."""
        if key := next(filter(lines.has, (f"page_signals.{tone}", f"tones.{tone}")), None):
            self._signal = Signal(self._signal.serial + 1, tone, lines.phrase(key))

    def publish(self, scene: Scene) -> None:
        self.latest = Moment(scene, self._signal)
        if _timeless(self.latest) != _timeless(self._announced) or self._clock_has_drifted():
            self._announce()

    def end(self) -> None:
        self.latest = replace(self.latest, ended=True)
        self._announce()

    async def follow(self) -> AsyncGenerator[Moment]:
        changed = asyncio.Event()
        self._followers.add(changed)
        try:
            while True:
                changed.clear()
                yield (moment := self.latest)
                if moment.ended:
                    return
                await changed.wait()
        finally:
            self._followers.discard(changed)

    def _clock_has_drifted(self) -> bool:
        told, actual = self._announced.scene.clock, self.latest.scene.clock
        if not (told and actual):
            return False
        counted = time.monotonic() - self._announced_at if told.running else 0
        return abs(max(told.remaining - counted, 0) - actual.remaining) > _CLOCK_DRIFT

    def _announce(self) -> None:
        self._announced, self._announced_at = self.latest, time.monotonic()
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        for follower in self._followers:
            follower.set()


def _timeless(moment: Moment) -> Moment:
    clock = moment.scene.clock
    return replace(moment, scene=replace(moment.scene, clock=clock and replace(clock, remaining=0)))
