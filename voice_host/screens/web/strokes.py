"""Drawing on a phone: the limits on strokes, the one that is still being made, and what a page has yet to be sent."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from weakref import WeakSet

from voice_host.host.scene import Sketch, Stroke
from voice_host.screens.web.access import RateLimit

MOST_STROKE_POINTS = 300  # so that a stroke fits a request; the page cuts a longer one into several
MOST_STROKES_A_SECOND = 15
_MOST_PREVIEWS_A_SECOND = 30


def may_draw(sketch: Sketch | None, seat: str | None) -> bool:
    return sketch is not None and seat in (None, *sketch.seats)


class LiveStroke:
    """Rate-limits strokes and broadcasts the unfinished one, which the host never gets. Runs in the server's loop."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._strokes = RateLimit(MOST_STROKES_A_SECOND, now=now)
        self._previews = RateLimit(_MOST_PREVIEWS_A_SECOND, now=now)
        self._unfinished: Stroke = ()
        self._followers: WeakSet[asyncio.Event] = WeakSet()

    def admits(self, *, finished: bool) -> bool:
        return (self._strokes if finished else self._previews).admits()

    def show(self, unfinished: Stroke) -> None:
        self._unfinished = unfinished
        for follower in self._followers:
            follower.set()

    async def follow(self) -> AsyncGenerator[dict[str, Stroke]]:
        self._followers.add(changed := asyncio.Event())
        while await changed.wait():
            changed.clear()
            yield {"unfinished": self._unfinished}


class SentDrawings:
    """The drawings that one page has been sent, so that it gets no stroke twice."""

    def __init__(self) -> None:
        self._strokes: tuple[Stroke, ...] = ()
        self._gallery: tuple[Sketch, ...] | None = None

    def news(self, sketch: Sketch | None, gallery: tuple[Sketch, ...]) -> dict[str, object]:
        """The page is to keep its first `kept` strokes and add the rest. A gallery of None is unchanged."""
        strokes = sketch.strokes if sketch else ()
        pairs = list(zip(self._strokes, strokes, strict=False))
        kept = next((at for at, (old, new) in enumerate(pairs) if old != new), len(pairs))
        changed = None if gallery == self._gallery else gallery
        self._strokes, self._gallery = strokes, gallery
        return {"sketch": sketch and {"by": sketch.by, "kept": kept, "added": strokes[kept:]}, "gallery": changed}
