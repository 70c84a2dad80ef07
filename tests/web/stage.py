"""The pages with scenes that a test makes up, or with a host in the test's own process."""

from tests.english import ENGLISH
from tests.table import Table
from tests.web.evening import PHONE, TV, button, sit
from voice_host.host.messages import Drawn, Tone
from voice_host.host.scene import Button, Controls
from voice_host.language.request import Request
from voice_host.screens.web.addresses import LOOPBACK
from voice_host.screens.web.screen import WebScreen


class ServedTable(Table):
    """It takes a tap in the server's thread, so the host has obeyed by the time that the page has its response."""

    def __init__(self, screen, **options):
        self._screen = screen
        super().__init__(**options)

    def perform(self, effect):
        super().perform(effect)
        self._screen.perform(effect)

    def show(self, scene, *, after_line):
        self._screen.show(scene, after_line=after_line)

    def take_from_phone(self, sent):
        self.effects = []
        self.session.take_from_phone(sent)


class Stage:
    def __init__(self, browser):
        self.taps, self.strokes, self.problems, self.pages = [], [], [], []
        self._table = None
        self._browser = browser
        self.start()

    def start(self, links=None):
        port = None if links else 0
        self.screen = WebScreen(ENGLISH, self._take, port, LOOPBACK, links=links)

    def host(self, **options):
        self._table = ServedTable(self.screen, **options)
        return self._table

    def _take(self, sent):
        (self.strokes if isinstance(sent, Drawn) else self.taps).append(sent)
        if self._table:
            try:
                self._table.take_from_phone(sent)
            except Exception as error:  # the server would only log it
                self.problems.append(repr(error))

    def show(self, scene, *tones):
        for tone in tones:
            self.screen.perform(Tone(tone))
        self.screen.show(scene, after_line=False)

    def open(self, url, script="", **device):
        self.pages.append(page := self._browser.new_page(**device))
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.add_init_script(script or ";")
        page.goto(url)
        page.locator("body[data-phase]").wait_for()
        return page

    def joining_phone(self, script="", **device):
        return self.open(self.screen.invitation.player_url, script, **PHONE | device)

    def phone(self, seat=None, script="", **device):
        sit(page := self.joining_phone(script, **device), seat)
        return page

    def tv(self, **device):
        return self.open(self.screen.invitation.table_url, **TV | device)


def seats(*names):
    """In a made-up scene, an id is the name in small letters."""
    return {name.lower(): name for name in names}


def answers(*labels, by):
    return Controls(answers=tuple(Button(label, Request(label), by) for label in labels))


def size(width, height):
    return {"viewport": {"width": width, "height": height}}


def submit(page, name):
    with sending(page):
        button(page, name).click()


def sending(page, path="tap"):
    """Waits, on leaving, until the host has answered the request."""
    return page.expect_response(lambda response: response.url.endswith(f"/{path}"))
