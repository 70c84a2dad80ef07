"""The real host as a service: no screen, no keyboard and no sound card."""

import os
import pty
import re
import subprocess
import sys
import termios
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest

from rigs.live.devices import without_a_sound_card
from rigs.live.host import LiveHost
from rigs.live.network import free_port
from rigs.live.tablet import launch, new_device, open_securely, wait_for_state
from tests.english import ENGLISH
from tests.screens.test_terminals import REDRAW, Terminal
from tests.web.host_end import until
from tests.web.test_addresses import adapters, wifi  # noqa: F401
from voice_host.cli.pages import Pages
from voice_host.host.options import Equipment
from voice_host.runtime.loop import Loop

ON_LOOPBACK = ["--phones", "--address", "127.0.0.1"]
SERVE = [sys.executable, "-m", "voice_host", "serve", *ON_LOOPBACK, "--profile", "light", "--data-dir"]


def links_of(*arguments):
    with LiveHost(*arguments, "--text", *ON_LOOPBACK) as host:
        assert host.until(lambda: len(host.of("page")) == 2, 10)
        return {re.sub(r":\d+", "", page["url"]) for page in host.of("page")}


def test_a_service_keeps_its_links_with_no_game_until_they_are_forgotten(tmp_path):
    folder = ["--data-dir", str(tmp_path)]
    first = links_of("serve", *folder)
    assert first.isdisjoint(links_of("play", "activity", "--team", "Foxes", "--team", "Owls", *folder))
    assert links_of("serve", *folder) == first
    subprocess.run([sys.executable, "-m", "voice_host", "forget", "--links", *folder], check=True)
    assert first.isdisjoint(links_of("serve", *folder))


def test_forgotten_links_are_gone_from_a_saved_game_and_from_the_disk(tmp_path):
    folder = ["--data-dir", str(tmp_path)]
    old = links_of("play", "activity", "--team", "Foxes", "--team", "Owls", *folder)

    def tokens_on_disk():
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return [link for link in old if link.rstrip("/").rpartition("/")[2].encode() in stored]

    assert len(tokens_on_disk()) == 2
    subprocess.run([sys.executable, "-m", "voice_host", "forget", "--links", *folder], check=True)
    assert tokens_on_disk() == []
    assert old.isdisjoint(links_of("play", "--resume", *folder))


def test_a_computer_with_no_loudspeaker_tells_each_address_once(wifi, tmp_path, capsys):  # noqa: F811
    loop = Loop(manual_clock=True, warn=print)
    pages = Pages(ENGLISH, loop, tmp_path, Equipment(phones=True), 0, None, None, keeps_links=True)
    with closing(pages.screen) as screen:
        pages.ask_for_speaker()
        wifi("127.0.0.2")
        screen.check_network()
        screen.check_network()
    alone, reachable = capsys.readouterr().err.splitlines()
    assert "only on itself" in alone
    assert f"open http://{screen.invitation.address} and type the code {screen.invitation.code}" in reachable


@contextmanager
def service(folder, port):
    """Gives what its journal says."""
    command, env = [*SERVE, folder, "--port", str(port)], without_a_sound_card()
    with (
        (folder / "journal").open("w") as journal,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=journal, env=env) as host,
    ):
        try:
            yield (folder / "journal").read_text
        finally:
            host.terminate()


@pytest.mark.browser
@pytest.mark.models
def test_the_journal_alone_gets_a_tablet_going_and_it_is_back_after_a_restart(tmp_path, playwright, browser):
    port = free_port()  # another test could take the usual one during the restart
    with closing(launch(playwright, switches=["--use-fake-device-for-media-stream"])) as chromium:
        with service(tmp_path, port) as journal:
            until(lambda: "the code" in journal(), 120)
            address, code = re.search(r"(http://\S+) with the code (\d+)", journal()).groups()
            board = httpx.post(address, data={"code": code, "role": "table"}, trust_env=False).headers["location"]
            page = open_securely(new_device(chromium), address + board)
            wait_for_state(page, "asking")
            page.locator("#speaker-code").fill(re.search(r"type (\d+) on it", journal())[1])
            page.locator("#speaker-code").press("Enter")
            wait_for_state(page, "on")
            page.get_by_text("talking through this device").first.wait_for(state="attached")
        wait_for_state(page, "cut")
        with service(tmp_path, port) as journal:
            until(lambda: "the code" in journal(), 120)
            wait_for_state(page, "on")
            assert journal().count(f"{address} with the code {code}") == 1 and "asks" not in journal()


@pytest.mark.models
def test_a_full_screen_terminal_draws_the_code_until_it_is_used(tmp_path):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (40, 120))
    env = without_a_sound_card() | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with ExitStack() as cleanup:
        host = subprocess.Popen([*SERVE, tmp_path], stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        cleanup.enter_context(host)
        cleanup.callback(host.kill)
        for end in (ours, theirs):
            cleanup.callback(os.close, end)
        (terminal := Terminal(ours)).type("", until="Join with a phone")
        address, code = re.search(r"(http://\S+) with the code (\d+)", terminal.shown).groups()
        tablet = cleanup.enter_context(httpx.Client(base_url=address, trust_env=False))
        board = tablet.post("/", data={"code": code, "role": "table"}).headers["location"]
        tablet.post(f"{board}/speaker/ask", json={"page": "a", "wish": "ask"})
        shown = terminal.type("", until=" on it.", meanwhile=REDRAW)
        typed = re.search(r"type (\d+) on it", shown)[1]
        assert "voice-host: A device" not in terminal.shown
        assert tablet.post(f"{board}/speaker/code", json={"page": "a", "code": typed}).is_success
        terminal.type("zebra", until="zebra", meanwhile=REDRAW)
        assert "asks to be" not in terminal.type(REDRAW, until="zebra")
