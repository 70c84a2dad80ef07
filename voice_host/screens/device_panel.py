"""A smart speaker's ring and button: the ring shows the clock and a hit, and a double press answers."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from voice_host.host.messages import Effect, Tone
from voice_host.host.scene import ClockFace, Scene
from voice_host.host.secrecy import Viewer
from voice_host.language.request import Request
from voice_host.screens.base import Screen

_RENEWED_AFTER = 1.0
_HIT_SECONDS = 1.5
_DIMMEST = 0.3


@dataclass(frozen=True)
class Glow:
    colour: tuple[float, float, float]
    brightness: float


HIT = Glow((1.0, 1.0, 1.0), 1.0)


def glow_of(clock: ClockFace) -> Glow:
    """From green through yellow to red. It also dims, for those who cannot tell these apart."""
    left = clock.remaining / clock.total
    return Glow((min(2 - 2 * left, 1.0), min(2 * left, 1.0), 0.0), _DIMMEST + (1 - _DIMMEST) * left)


class DevicePanel(Screen):
    """`glow` is given None when the ring is no longer needed."""

    viewer = Viewer.TABLE

    def __init__(
        self,
        glow: Callable[[Glow | None], None],
        on_request: Callable[[Request], None],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._glow, self._on_request, self._now = glow, on_request, now
        self._shown: Glow | None = None
        self._kept_until = 0.0
        self._is_timed = False

    def double_press(self) -> None:
        """For any thread."""
        self._on_request(Request("got_it") if self._is_timed else Request("ready", is_answer=True))

    def perform(self, effect: Effect) -> None:
        if effect == Tone("hit"):
            self._light(HIT, _HIT_SECONDS)

    def show(self, scene: Scene, *, after_line: bool) -> None:
        self._is_timed = scene.clock is not None
        if self._now() < self._kept_until:
            return
        if scene.clock and scene.clock.running:
            self._light(glow_of(scene.clock), _RENEWED_AFTER)
        elif self._shown:
            self._light(None, 0)

    def _light(self, glow: Glow | None, seconds: float) -> None:
        self._shown, self._kept_until = glow, self._now() + seconds
        self._glow(glow)
