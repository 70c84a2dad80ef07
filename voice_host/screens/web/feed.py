"""Carries the latest scene from the main loop to the open pages. A slow page skips scenes, and delays nobody."""

import asyncio
import secrets
import time
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field, replace
from weakref import WeakSet

from voice_host.host.scene import Scene
from voice_host.language.lines import Lines
from voice_host.screens.signals import Signal, SignalLatch, sign_for

_KEPT_CAPTIONS = 20
_CLOCK_DRIFT = 0.5  # seconds by which a page's own countdown may be off before it is put right


@dataclass(frozen=True)
class Caption:
    """All that the host said and sounded at one go."""

    serial: int
    text: str


@dataclass(frozen=True)
class Snapshot:
    """Steps and serials start again with each `run` of the host."""

    scene: Scene
    signal: Signal = field(default_factory=Signal)
    ended: bool = False
    history: tuple[Caption, ...] = ()
    run: str = ""


class Feed:
    """`follow` runs in the server's loop; the other methods are for the main thread."""

    def __init__(self, lines: Lines, loop: asyncio.AbstractEventLoop) -> None:
        self.latest = Snapshot(Scene("setup", ""), run=secrets.token_hex(4))
        self._loop = loop
        self._lines = lines
        self._latch = SignalLatch(lines)
        self._unpublished: list[str] = []
        self._announced, self._announced_at = self.latest, 0.0
        self._followers: WeakSet[asyncio.Event] = WeakSet()

    def signal(self, tone: str) -> None:
        """It goes out with the next scene."""
        self._latch.set(tone)
        if sign := sign_for(self._lines, tone):
            self.caption(f"[{sign}]")

    def caption(self, text: str) -> None:
        self._unpublished.append(text)

    def publish(self, scene: Scene) -> None:
        history = self.latest.history
        if self._unpublished:
            caption = Caption(history[-1].serial + 1 if history else 1, " ".join(self._unpublished))
            history, self._unpublished = (*history, caption)[-_KEPT_CAPTIONS:], []
        self.latest = Snapshot(scene, self._latch.latest, history=history, run=self.latest.run)
        if _timeless(self.latest) != _timeless(self._announced) or self._clock_has_drifted():
            self._announce()

    def end(self) -> None:
        self.latest = replace(self.latest, ended=True)
        self._announce()

    def refresh(self) -> None:
        """Has every page sent its view again. It is for any thread."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake)

    async def follow(self) -> AsyncGenerator[Snapshot]:
        self._followers.add(changed := asyncio.Event())
        while True:
            changed.clear()
            yield (snapshot := self.latest)
            if snapshot.ended:
                return
            await changed.wait()

    def _clock_has_drifted(self) -> bool:
        told, actual = self._announced.scene.clock, self.latest.scene.clock
        if not (told and actual):
            return False
        counted = time.monotonic() - self._announced_at if told.running else 0
        return abs(max(told.remaining - counted, 0) - actual.remaining) > _CLOCK_DRIFT

    def _announce(self) -> None:
        self._announced, self._announced_at = self.latest, time.monotonic()
        self.refresh()

    def _wake(self) -> None:
        for follower in self._followers:
            follower.set()


def _timeless(snapshot: Snapshot) -> Snapshot:
    clock = snapshot.scene.clock
    return replace(snapshot, scene=replace(snapshot.scene, clock=clock and replace(clock, remaining=0)))
