import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from rigs.live.host import LiveHost
from rigs.live.network import LOOPBACK, free_port
from tests.command_line import run
from voice_host.screens import automation
from voice_host.screens.automation import MOST_LINES_A_SECOND

ROOT = Path(__file__).parents[2]
TOKEN = "kept-from-the-first-format"
SETUP = ("game master, let's play", "activity", "the Foxes and the Owls")


def client_at(port):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    return httpx.Client(base_url=f"http://{LOOPBACK}:{port}", headers=headers, trust_env=False, timeout=60)


@pytest.fixture
def home(tmp_path):
    """A service with no keyboard, and a client that holds its token."""
    shutil.copytree(ROOT / "tests/store/formats/automation-1", tmp_path, dirs_exist_ok=True)
    (deck := tmp_path / "deck.csv").write_text("term,open\nsword fight,no\n")
    port = free_port()
    options = ["--text", "--clock", "manual", "--confirm", "--phones", "--address", LOOPBACK, "--deck", deck]
    with (
        LiveHost("serve", *options, "--automation", port, "--data-dir", tmp_path) as host,
        client_at(port) as client,
    ):
        host.process.stdin.close()
        yield host, client


def send(home, *lines):
    host, client = home
    for line in lines:
        states = len(host.of("state"))
        assert client.post("/line", content=line).status_code == 202
        assert host.changes_after(states, 60)


def begin_turn(home):
    send(home, *SETUP)
    while home[0].state["phase"] == "setup":
        send(home, "yes")
    send(home, "three", "one", "ready")
    assert home[0].state["phase"] == "present"


def test_the_stream_has_the_public_events_and_no_secret_or_link(home):
    host, client = home
    with client.stream("GET", "/events") as response:
        lines = response.iter_lines()
        assert json.loads(next(lines))["phase"] == "waiting"
        begin_turn(home)
        send(home, "sword", "is it a sword fight")
        assert host.state["phase"] == "confirm"
        host.finish()
        told = list(lines)
    events = list(map(json.loads, told))
    assert {event["event"] for event in events} == {"say", "tone", "guess", "state"}
    assert [event["verdict"] for event in events if event["event"] == "guess"] == ["miss", "hit"]
    assert [event["text"] for event in events if "text" in event] == [event["text"] for event in host.of("say")][
        -sum("text" in event for event in events) :
    ]
    assert "sword" not in "".join(told) and host.of("page")[-1]["url"].rsplit("/")[-1] not in "".join(told)


def test_nothing_is_given_or_taken_without_the_token(home):
    host, client = home
    for header in ("", "Bearer", "Bearer wrong", f"Basic {TOKEN}", f"Bearer {TOKEN}x"):
        headers = {"Authorization": header}
        assert client.get("/events", headers=headers).status_code == 401
        assert client.post("/line", content=SETUP[0], headers=headers).status_code == 401
    send(home, "hello")
    assert host.state["phase"] == "waiting"


def test_a_line_that_is_empty_long_or_one_of_a_flood_is_refused(monkeypatch):
    clock, port, taken = SimpleNamespace(now=0.0), free_port(), []
    monkeypatch.setattr(automation, "RateLimit", partial(automation.RateLimit, now=lambda: clock.now))
    with closing(automation.Automation(TOKEN, port, LOOPBACK, taken.append)), client_at(port) as client:

        def statuses(*bodies):
            return [client.post("/line", content=body).status_code for body in bodies]

        assert statuses("", "a\nb", "a" * 5000) == [400, 400, 413]
        assert statuses(*["hello"] * MOST_LINES_A_SECOND, "flood") == [*[202] * MOST_LINES_A_SECOND, 429]
        clock.now += 1
        assert statuses("later") == [202]
    assert taken == [*["hello"] * MOST_LINES_A_SECOND, "later"]


@contextmanager
def lamp():
    flashes = threading.Semaphore(0)

    class Webhook(BaseHTTPRequestHandler):
        def do_POST(self):
            self.send_response_only(204)
            self.end_headers()
            flashes.release()

    with HTTPServer((LOOPBACK, 0), Webhook) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/flash", flashes
        server.shutdown()


def test_the_example_flashes_a_lamp_at_the_buzzer(home):
    with lamp() as (webhook, flashes):
        command = [sys.executable, ROOT / "examples/lamp.py", str(home[1].base_url).rstrip("/"), webhook]
        with subprocess.Popen(
            command, env={**os.environ, "VOICE_HOST_TOKEN": TOKEN}, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as example:
            try:
                assert example.stdout.readline()
                begin_turn(home)
                send(home, "/wait 59", "game master, give up", "three", "one", "ready", "/wait 61")
                assert flashes.acquire(timeout=60)
                home[0].finish()
                assert b"away" in example.stderr.readline()  # so it has dealt with every event
                assert not flashes.acquire(blocking=False)
            finally:
                example.kill()


def test_the_example_tries_a_webhook_once_and_trusts_no_answer():
    def try_out(webhook):
        return subprocess.run([sys.executable, ROOT / "examples/lamp.py", "--try", webhook], capture_output=True)

    with lamp() as (webhook, flashes):
        assert b"look at the lamp" in try_out(webhook).stdout and flashes.acquire(timeout=60)
    assert try_out(webhook).returncode == 1


def test_the_token_is_kept_private_until_it_is_replaced(tmp_path):
    first, again, new = (run("token", *more, "--data-dir", tmp_path / "a").stdout for more in ([], [], ["--new"]))
    assert first == again != new and len(first) > 30
    assert (tmp_path / "a" / "automation.json").stat().st_mode & 0o077 == 0
