import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from rigs.live.host import LiveHost
from tests.web.evening import Evening
from tests.web.stage import Stage

# Even with no window, the full Chromium emulates a graphics card and draws its address bar in processes of their own.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"
LEAN = ["--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer", f"--disable-features={UNUSED}"]


@pytest.fixture(scope="module")
def playwright():
    """It keeps an event loop running in this thread, which later tests that use asyncio must not find."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    if not (chromium := shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        pytest.skip("needs Chromium on the PATH: apt install chromium-headless-shell")
    return playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture
def play(browser, tmp_path):
    """Starts a game with phones. `deck` is the text of a deck file."""
    evenings = []
    with ExitStack() as hosts:

        def start(*arguments, deck=None):
            options = ["--text", "--phones", "--address", "127.0.0.1", "--clock", "manual", "--seed", 1]
            options += ["--data-dir", tmp_path]
            if deck:
                (tmp_path / "deck.csv").write_text(deck)
                options += ["--deck", tmp_path / "deck.csv"]
            evenings.append(Evening(hosts.enter_context(LiveHost("play", *arguments, *options)), browser))
            return evenings[-1]

        yield start
        for evening in evenings:
            for context in evening.contexts:
                context.close()
            assert not evening.problems


@pytest.fixture
def stage(browser):
    stage = Stage(browser)
    yield stage
    for page in stage.pages:
        page.close()
    stage.screen.close()
    assert not stage.problems
