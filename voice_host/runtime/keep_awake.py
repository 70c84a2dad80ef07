"""Keeps the computer and its display awake. People who only talk to it look idle to the system."""

import logging
import threading

from voice_host.host.scene import Scene
from voice_host.host.secrecy import Viewer
from voice_host.screens.base import Screen

_log = logging.getLogger(__name__)


class KeepAwake(Screen):
    """Follows the scenes, so that a host which only waits to be called lets the computer sleep.

    Each request has a thread of its own, since a desktop may be slow to answer, and wakepy must be left in the thread
    that entered it. The system ends the request by itself if the process dies.
    """

    viewer = Viewer.TABLE

    def __init__(self) -> None:
        self._over: threading.Event | None = None

    def show(self, scene: Scene, *, after_line: bool) -> None:
        if scene.phase == "waiting":
            self.close()
        elif not self._over:
            self._over = threading.Event()
            threading.Thread(target=_stay_awake_until, args=[self._over], name="awake", daemon=True).start()

    def close(self) -> None:
        if self._over:
            self._over.set()
            self._over = None


def _stay_awake_until(over: threading.Event) -> None:
    library_log = logging.getLogger("wakepy")
    library_log.handlers = [logging.NullHandler()]  # or its warnings would be printed over the game
    try:
        from wakepy import keep  # slow to import

        with keep.presenting(on_fail="pass") as mode:
            if not mode.active:
                # As on a Pi with no desktop, which does not sleep either.
                _log.info("The computer cannot be kept awake: %s", mode.result.get_failure_text(style="inline"))
                return
            _log.info("The computer is kept awake by %s", mode.active_method)
            over.wait()
        _log.info("The computer may sleep again")
    except Exception:
        _log.warning("The request to stay awake failed", exc_info=True)
