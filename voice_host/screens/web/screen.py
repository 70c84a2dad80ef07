"""The browsers as one screen. The server has a thread of its own, so that no phone can hold up the game."""

import asyncio
import threading
from collections.abc import Callable

import uvicorn

from voice_host.host.messages import Effect, Say, Tap, Tone
from voice_host.host.options import Invitation
from voice_host.host.scene import Scene
from voice_host.host.secrecy import Viewer
from voice_host.screens.base import Screen
from voice_host.screens.web import network
from voice_host.screens.web.access import Keys
from voice_host.screens.web.feed import Feed
from voice_host.screens.web.guard import LARGEST_BODY, Guard
from voice_host.screens.web.routes import Routes

_MOST_CONNECTIONS = 256
_FAREWELL_SECONDS = 1


class WebScreen(Screen):
    """Is given every secret; `views` passes on only what each browser may see."""

    viewer = Viewer.PROGRAM

    def __init__(self, on_tap: Callable[[Tap], None], port: int | None = None) -> None:
        address, keys = network.home_address(), Keys()
        self._sockets = network.listen(address, port)
        port = self._sockets[0].getsockname()[1]
        site = f"{address}:{port}"
        self.invitation = Invitation(
            f"http://{site}/table/{keys.table}", f"http://{site}/play/{keys.player}", site, keys.code
        )
        self._loop = asyncio.new_event_loop()
        self._feed = Feed(self._loop)
        routes = Routes(keys, self.invitation, self._feed, on_tap)
        config = uvicorn.Config(
            Guard(routes.application(), names={address, network.LOOPBACK, "localhost"}, port=port),
            http="h11",
            ws="websockets-sansio",
            ws_max_size=LARGEST_BODY,
            ws_per_message_deflate=False,
            lifespan="off",
            # A log would hold the tokens, and would scribble over the terminal view.
            log_config=None,
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=_FAREWELL_SECONDS,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._serve, name="pages", daemon=True)
        self._thread.start()

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Tone):
            self._feed.signal(effect.name)
        elif isinstance(effect, Say):
            self._feed.caption(effect.text)

    def show(self, scene: Scene, *, after_line: bool) -> None:
        self._feed.publish(scene)

    def close(self) -> None:
        if self._thread.is_alive():
            # The pages hear of the end first, so that they keep the recap and do not try to reconnect.
            self._feed.end()
            self._loop.call_soon_threadsafe(setattr, self._server, "should_exit", True)
            self._thread.join(timeout=3 * _FAREWELL_SECONDS)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve(self._sockets))
