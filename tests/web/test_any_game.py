"""The pages with scenes that are not Activity's."""

from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.english import ENGLISH
from tests.web.evening import TV
from voice_host.host.scene import ClockFace, Scene, Score
from voice_host.screens.web.screen import WebScreen

pytestmark = pytest.mark.browser

SCENE = Scene("build", "Build!", scores=(Score("Ada", 3), Score("Bo", 70)), clock=ClockFace(60, 60, True))


@pytest.fixture
def screen():
    with closing(WebScreen(ENGLISH, print, port=0, address="127.0.0.1")) as screen:
        screen.show(SCENE, after_line=False)
        yield screen


@pytest.fixture
def tv(browser):
    with browser.new_page(**TV) as page:
        yield page


def test_a_game_with_no_track_gets_a_scoreboard_and_the_page_runs_the_clock(screen, tv):
    tv.clock.install()
    tv.goto(screen.invitation.table_url)
    expect(tv.locator("#scores .points")).to_have_text(["3", "70"])
    expect(tv.locator("#board")).to_be_hidden()
    tv.clock.fast_forward(61_000)
    expect(tv.get_by_role("timer")).to_have_text("0:00")


def test_a_page_that_loses_its_connection_says_so_and_catches_up(screen, tv):
    tv.add_init_script("WebSocket = class extends WebSocket { constructor(url) { super(url); window.live = this; } }")
    tv.goto(screen.invitation.table_url)
    expect(tv.locator("#headline")).to_have_text("Build!")
    tv.evaluate("live.close()")
    screen.show(replace(SCENE, headline="Vote!"), after_line=False)
    expect(tv.locator("#notice")).to_contain_text("Looking for the game master")
    expect(tv.locator("#headline")).to_have_text("Vote!")
    expect(tv.locator("#notice")).to_be_empty()


def set_hidden(page, hidden):
    page.evaluate("(value) => void Object.defineProperty(document, 'hidden', { value, configurable: true })", hidden)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_wake_lock_is_held_while_the_shared_view_is_in_sight_and_the_host_is_there(screen, tv):
    tv.add_init_script("""navigator.wakeLock.request = async (kind) => {
      const mark = document.body.appendChild(document.createElement(`lock-${kind}`));
      return { release: async () => mark.remove() };
    }""")
    tv.goto(screen.invitation.table_url)
    for hidden in (False, True, False):
        set_hidden(tv, hidden)
        expect(tv.locator("lock-screen")).to_have_count(0 if hidden else 1)
    expect(tv.locator("video")).to_be_hidden()
    screen.close()
    expect(tv.locator("lock-screen")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    ["delete Navigator.prototype.wakeLock", "navigator.wakeLock.request = () => Promise.reject(new Error('no'))"],
    ids=["plain HTTP", "refused"],
)
def test_with_no_wake_lock_a_video_plays_in_view(screen, tv, lack):
    tv.add_init_script(f"{lack}; 0")
    tv.goto(screen.invitation.table_url)
    video = tv.locator("video")
    for hidden in (False, True, False):
        set_hidden(tv, hidden)
        expect(video).to_have_js_property("videoWidth", 0 if hidden else 16)
        expect(video).to_have_js_property("paused", hidden)
    expect(video).to_be_in_viewport(ratio=1)
    screen.close()
    expect(video).to_have_js_property("paused", True)
