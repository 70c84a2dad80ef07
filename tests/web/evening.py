"""The real host with its pages open in a browser, for tests of any game."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import Error, expect

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True}
RULES = ["wcag2a", "wcag2aa", "wcag2aaa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
STRICTER = {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}}
EVERY_RULE = {"runOnly": RULES, "rules": STRICTER}
CONTRAST = {"runOnly": ["color-contrast", "color-contrast-enhanced"]}
AUDIT = "(options) => axe.run(options).then(({ violations }) => ({ violations }))"  # the rest is slow to carry over
TV = {"viewport": {"width": 1280, "height": 720}}


class Evening:
    def __init__(self, host, browser):
        self.host = host
        self.problems = []
        self.contexts = []
        self._browser = browser

    def link(self, role):
        url = urlsplit(next(event["url"] for event in self.host.of("page") if event["role"] == role))
        return f"http://127.0.0.1:{url.port}{url.path}"

    def blank_page(self, **device):
        self.contexts.append(self._browser.new_context(**device))
        page = self.contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.problems.append(line.text))
        page.traffic = Traffic(page)
        return page

    def open(self, role, **device):
        page = self.blank_page(**device)
        page.goto(self.link(role))
        shows_phase(page, self.host.state["phase"])
        return page

    def phone(self, seat=None, **device):
        page = self.open("player", **PHONE | device)
        if page.locator("#joining").is_visible():
            sit(page, seat)
        return page

    def tv(self, **device):
        return self.open("table", **TV | device)

    @property
    def term(self):
        return self.host.of("secret")[-1]["term"]


class Traffic:
    """All that a page has received."""

    def __init__(self, page):
        self._frames = []
        self._responses = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self._frames.append(frame)))
        page.on("response", lambda response: self._responses.append(response))

    @property
    def views(self):
        return [message for message in map(json.loads, self._frames) if "unfinished" not in message]

    @property
    def text(self):
        bodies = []
        for response in self._responses:
            if "/static/" in response.url:  # files, the same in every game
                continue
            with suppress(Error):  # a response with no content
                bodies.append(response.body().decode(errors="replace"))
        return "\n".join(self._frames + bodies)


def sit(page, seat=None):
    button(page, seat or "Passed round").click()
    expect(page.locator("#joining")).to_be_hidden()


def shows_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase, timeout=15_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, name, then):
    button(page, name).click()
    shows_phase(page, then)


def unfold(page, name):
    page.get_by_text(name, exact=True).click()


def has_seat(page, name):
    expect(page.locator("#seat option:checked")).to_have_text(name)
    expect(page.get_by_label("Whose phone?")).to_be_visible()


def say(page, text):
    page.get_by_label("Type a guess").fill(text)
    page.get_by_label("Type a guess").press("Enter")


def look(page):
    """The terms that a phone shows on request."""
    button(page, "Tap to show").click()
    expect(page.locator("#terms")).to_be_visible()
    return page.locator("#terms strong").all_inner_texts()


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, rules in (("light", EVERY_RULE), ("dark", CONTRAST)):
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(AUDIT, rules | {"resultTypes": ["violations"]}))
        assert not results.violations_count, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
