"""A real Chromium as the tablet: it opens the shared view, is allowed by a player's phone, and becomes the speaker."""

import json
import re
import shutil
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright
from websockets.sync.client import connect

# The host takes no answer from the address that asks. Linux has all of 127.0.0.0/8 on loopback.
PHONE_ADDRESS = "127.0.0.9"
_SECONDS = 30
_SWITCHES = ["--disable-gpu", "--disable-software-rasterizer", "--use-fake-ui-for-media-stream"]
_CONSTRAIN = """{
  const devices = navigator.mediaDevices, open = devices?.getUserMedia.bind(devices);
  if (devices) devices.getUserMedia = ({ audio }) => open({ audio: { ...audio, ...CONSTRAINTS } });
}"""


@contextmanager
def tablet(
    table_url: str,
    player_url: str,
    *,
    env: Mapping[str, str] | None = None,
    constraints: Mapping[str, bool] | None = None,
    proxy: str | None = None,
    switches: Sequence[str] = (),
) -> Iterator[Page]:
    """The page, over HTTPS, once the host hears it.

    `env` is that of a virtual sound card. `constraints` replace the page's own, as in {"noiseSuppression": True}.
    All the browser's traffic goes through a `proxy`, such as "socks5://127.0.0.1:1080" or an HTTP one that knows
    CONNECT.
    """
    with sync_playwright() as playwright, closing(launch(playwright, env, proxy, switches)) as browser:
        page = open_securely(new_device(browser, constraints), table_url)
        become_speaker(page, player_url)
        yield page


def launch(
    playwright: Playwright, env: Mapping[str, str] | None = None, proxy: str | None = None, switches: Sequence[str] = ()
) -> Browser:
    if not (chromium := shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        raise FileNotFoundError("Chromium is not on the PATH: apt install chromium-headless-shell")
    route = [f"--proxy-server={proxy}", "--proxy-bypass-list=<-loopback>"] if proxy else ["--no-proxy-server"]
    return playwright.chromium.launch(
        executable_path=chromium,
        args=[*_SWITCHES, *route, *switches],
        ignore_default_args=["--mute-audio"],
        env={**env} if env else None,
    )


def new_device(browser: Browser, constraints: Mapping[str, bool] | None = None) -> BrowserContext:
    """One on which the certificate's warning has been clicked through."""
    device = browser.new_context(ignore_https_errors=True, viewport={"width": 1024, "height": 768})
    device.set_default_timeout(_SECONDS * 1000)
    if constraints:
        device.add_init_script(_CONSTRAIN.replace("CONSTRAINTS", json.dumps(dict(constraints))))
    return device


def open_securely(device: BrowserContext, table_url: str) -> Page:
    """Goes by way of the page about the warning, after which the shared view asks to be the speaker."""
    page = device.new_page()
    page.goto(f"{table_url}/speaker")
    if not page.url.startswith("https:"):
        page.locator("a.primary").click()
    return page


def become_speaker(page: Page, player_url: str) -> None:
    if wait_for_state(page, "asking", "on") == "asking":
        allow(player_url, int(page.locator("#speaker-number").inner_text()))
        wait_for_state(page, "on")


def wait_for_state(page: Page, *states: str) -> str | None:
    """The states are those of `CONTROLS` in speaker.js."""
    bar = page.locator(", ".join(f'#speaker[data-state="{state}"]' for state in states))
    return bar.get_attribute("data-state")


def allow(player_url: str, number: int, *, allowed: bool = True) -> None:
    """Answers as a player's phone does."""
    url = urlsplit(player_url)
    with (
        socket.create_connection((url.hostname, url.port or 80), _SECONDS, (PHONE_ADDRESS, 0)) as line,
        connect(re.sub("^http", "ws", player_url) + "/live", sock=line) as phone,
    ):
        asked: dict[int, str] = {}
        while number not in asked:
            asked = {each["number"]: each["id"] for each in json.loads(phone.recv(_SECONDS))["speaker"]["requests"]}
    with httpx.Client(transport=httpx.HTTPTransport(local_address=PHONE_ADDRESS), trust_env=False) as client:
        client.post(f"{player_url}/speaker", json={"request": asked[number], "allowed": allowed}).raise_for_status()
