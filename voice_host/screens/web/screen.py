"""The browsers as one screen, at an address that follows the home network."""

import logging
import socket
import threading
from collections.abc import Callable

from voice_host.errors import HostError
from voice_host.host.messages import Effect, FromPhone, Say, Tone
from voice_host.host.options import Invitation, Links
from voice_host.host.scene import Scene
from voice_host.host.secrecy import Viewer
from voice_host.language.language import Language
from voice_host.screens.base import Screen
from voice_host.screens.web.access import Keys
from voice_host.screens.web.addresses import LOOPBACK, Address, better_address, given_address, home_address
from voice_host.screens.web.feed import Feed
from voice_host.screens.web.guard import Guard
from voice_host.screens.web.routes import Routes
from voice_host.screens.web.server import PORTS, Server, listen
from voice_host.screens.web.speaker.routes import SpeakerRoutes
from voice_host.screens.web.speaker.slot import SpeakerSetup, SpeakerSlot

_log = logging.getLogger(__name__)

_NETWORK_CHECK_SECONDS = 3.0
_TO_SECURE_PORT = 363  # 8080 gives 8443 and 80 gives 443, so whatever keeps the one port keeps the other


class WebScreen(Screen):
    """Is given every secret; `views` passes on only what each browser may see.

    With an `address`, it serves there alone and never moves. With the `links` of an earlier run, the pages that are
    still open find it again. `on_sent` and `on_moved` are called in other threads. With a `speaker`, the
    shared view is served over HTTPS too, and can be the host's microphone and loudspeaker.
    """

    viewer = Viewer.PROGRAM

    def __init__(
        self,
        language: Language,
        on_sent: Callable[[FromPhone], None],
        port: int | None = None,
        address: str | None = None,
        on_moved: Callable[[Invitation], None] = lambda _: None,
        links: Links | None = None,
        speaker: SpeakerSetup | None = None,
    ) -> None:
        lines = language.lines
        self._address = home_address() if address is None else given_address(address)
        ips = [self._address.ip, LOOPBACK] if address is None else [self._address.ip]
        sockets = listen(ips, port, usual=(links.port, *PORTS) if links else PORTS)
        self._fixed_port = port
        self._ports: dict[str, int] = dict.fromkeys(ips, sockets[0].getsockname()[1])
        self._on_moved = on_moved
        self._keys = Keys(earlier=links)
        self._invite(self._address)
        self._server = Server()
        self._feed = Feed(lines, self._server.loop)
        self._certificate = speaker.certificate if speaker else None
        self._secure_ports: dict[str, int] = {}
        self._slot, more = None, []
        if speaker:
            self._slot = SpeakerSlot(lines, speaker, self._feed.refresh)
            secure_port = self._secure_ports.__getitem__
            more = SpeakerRoutes(lines, self._keys, self._slot, speaker.certificate, secure_port).routes()
        routes = Routes(language, self._keys, lambda: self.invitation, self._feed, on_sent, self._slot)
        self._application = routes.application(more)
        self._serve(ips, sockets)
        self._closed = threading.Event()
        self._moving = threading.Lock()
        if address is None:
            threading.Thread(target=self._watch_network, name="network", daemon=True).start()

    @property
    def links(self) -> Links:
        return Links(self._keys.table, self._keys.player, self._keys.code, self._ports[self._address.ip])

    @property
    def speaker_question(self) -> str:
        """Which devices wait to be the speaker, with the codes that allow them."""
        return self._slot.for_terminal() if self._slot else ""

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Tone):
            self._feed.signal(effect.name)
        elif isinstance(effect, Say):
            self._feed.caption(effect.written)

    def show(self, scene: Scene, *, after_line: bool) -> None:
        self._feed.publish(scene)

    def close(self) -> None:
        with self._moving:
            self._closed.set()
        # The pages hear of the end first, so that they do not take it for a fault.
        self._feed.end()
        if self._slot and not self._server.loop.is_closed():
            self._server.loop.call_soon_threadsafe(self._slot.close)
        self._server.close()

    def check_network(self) -> None:
        """Moves to a better address, if there is one. The earlier ones stay open for the pages that are on them."""
        address = better_address(self._address)
        with self._moving:
            if not address or self._closed.is_set():
                return
            if address.ip not in self._ports:
                sockets = listen([address.ip], self._fixed_port, usual=(self._ports[LOOPBACK], *PORTS))
                self._serve([address.ip], sockets)
                self._ports[address.ip] = sockets[0].getsockname()[1]
            self._invite(address)
            self._feed.refresh()
        self._on_moved(self.invitation)

    def _serve(self, ips: list[str], sockets: list[socket.socket]) -> None:
        names = {*ips, "localhost"} if LOOPBACK in ips else {*ips}
        port = sockets[0].getsockname()[1]
        if certificate := self._certificate:
            secure = listen(ips, None, usual=(port + _TO_SECURE_PORT, port + _TO_SECURE_PORT + 1, 0))
            secure_port = secure[0].getsockname()[1]
            self._secure_ports |= dict.fromkeys(ips, secure_port)
            guard = Guard(self._application, names | set(certificate.names), secure_port, secure=True)
            self._server.serve(guard, secure, certificate)
            _log.info("The shared view is served over HTTPS at %s:%d", ips[0], secure_port)
        self._server.serve(Guard(self._application, names, port), sockets)

    def _invite(self, address: Address) -> None:
        site, keys = f"{address.ip}:{self._ports[address.ip]}", self._keys
        self._address = address
        self.invitation = Invitation(
            f"http://{site}/table/{keys.table}", f"http://{site}/play/{keys.player}", site, keys.code
        )
        _log.info("The pages are served at %s (%s, %s)", site, address.adapter, address.kind.name.lower())

    def _watch_network(self) -> None:
        while not self._closed.wait(_NETWORK_CHECK_SECONDS):
            try:
                self.check_network()
            except (HostError, OSError) as error:
                _log.warning("The pages cannot follow the network yet: %s", error)
