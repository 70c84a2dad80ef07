import json
import socket
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from voice_host.errors import InputError
from voice_host.host.messages import Reveal, Tap, Tone
from voice_host.host.scene import ClockFace, Scene, Secret, SecretTerm
from voice_host.screens.web import network
from voice_host.screens.web.access import LOCKOUT_SECONDS, MOST_WRONG_CODES, Keys, TooManyTries
from voice_host.screens.web.network import home_address
from voice_host.screens.web.screen import WebScreen

SECRET = Secret("Ada", (SecretTerm("walrus"),), shared_with=("Cy",))
SCENE = Scene("memorise", "Ready?", secrets=(SECRET,), step=7, seats=("Ada", "Bo", "Cy"), clock=ClockFace(9, 9, False))
TAP = {"sentence": "ready", "step": 7, "id": "a"}


@pytest.fixture
def site(loopback_only):
    taps = []
    with closing(WebScreen(taps.append)) as screen, httpx.Client(trust_env=False) as client:
        screen.show(SCENE, after_line=False)
        links = screen.invitation
        yield SimpleNamespace(
            screen=screen,
            taps=taps,
            client=client,
            root=f"http://{links.address}",
            table=links.table_url,
            player=links.player_url,
        )


def live(url, **options):
    return connect(f"{url.replace('http', 'ws', 1)}/live", proxy=None, **options)


def test_only_the_players_token_taps_or_reveals(site):
    with_table_token = site.table.replace("/table/", "/play/")
    for url in (with_table_token, f"{site.root}/play/guess", f"{site.root}/play/é", site.table):
        for action in ("tap", "secret"):
            assert site.client.post(f"{url}/{action}", json=TAP).status_code in (403, 404)
    for url in (with_table_token, f"{site.root}/table/guess"):
        assert site.client.get(url).status_code == 403
        with pytest.raises(InvalidStatus), live(url):
            pass
    assert site.client.get(f"{site.root}/table/guess/join.png").status_code == 403
    assert not site.taps


def test_a_secret_goes_only_to_a_seat_that_may_see_it_in_the_present_step(site):
    def told(**asking):
        return "walrus" in site.client.post(f"{site.player}/secret", json={"step": 7} | asking).text

    assert [told(seat=seat) for seat in (None, "Ada", "Bo", "Cy", "Eve")] == [True, True, False, True, False]
    assert not told(step=6)


def test_a_tap_that_is_sent_twice_counts_once(site):
    for tap in (TAP, TAP, TAP | {"id": "b", "seat": "Bo"}, TAP | {"id": "c", "step": 6}):
        site.client.post(f"{site.player}/tap", json=tap)
    assert site.taps == [Tap("ready", 7), Tap("ready", 7, "Bo")]


@pytest.mark.parametrize("role", ["table", "player"])
def test_only_changes_are_pushed_and_never_a_secret(site, role):
    with live(getattr(site, role)) as page:
        frames = [page.recv(5)]
        site.screen.perform(Reveal(SECRET))
        site.screen.show(replace(SCENE, clock=ClockFace(8.9, 9, False)), after_line=False)
        with pytest.raises(TimeoutError):
            page.recv(0.1)
        site.screen.perform(Tone("buzzer"))
        site.screen.show(SCENE, after_line=False)
        frames.append(page.recv(5))
        site.screen.close()
        frames.append(page.recv(5))
    assert json.loads(frames[1])["signal"]["name"] == "buzzer" and json.loads(frames[2])["ended"]
    assert "walrus" not in "".join(frames)


def test_the_code_leads_to_either_page_until_it_has_been_guessed_at_too_often(site):
    def enter(code, role="player"):
        return site.client.post(site.root, data={"code": code, "role": role})

    code = site.screen.invitation.code
    assert site.root + enter(" ".join(code)).headers["location"] == site.player
    assert site.root + enter(code, "table").headers["location"] == site.table
    assert {enter("1").status_code for _ in range(MOST_WRONG_CODES)} == {403}
    assert enter(code).status_code == 429
    assert site.client.get(site.player).status_code == 200


def test_a_lockout_ends():
    clock = SimpleNamespace(now=0)
    keys = Keys(lambda: clock.now)
    for _ in range(MOST_WRONG_CODES):
        keys.accepts_code("")
    with pytest.raises(TooManyTries):
        keys.accepts_code(keys.code)
    clock.now = LOCKOUT_SECONDS
    assert keys.accepts_code(keys.code)


def test_a_foreign_host_or_origin_is_refused(site):
    assert site.client.get(site.player, headers={"Host": "elsewhere.example"}).status_code == 400
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        assert site.client.post(f"{site.player}/tap", json=TAP, headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus), live(site.player, origin=origin):
            pass
    assert not site.taps
    assert "default-src 'self'" in site.client.get(site.player).headers["content-security-policy"]


def test_oversized_and_malformed_requests_get_a_4xx_and_the_server_goes_on(site):
    wrong = ({"step": "7"}, {"sentence": ""}, {"sentence": "a" * 201}, {"sentence": "\ud800"}, {"seat": []})
    bodies = [b"", b"{", b"[]", b"\xff\xfe", b'{"x":' + b"[" * 4000, *(json.dumps(TAP | each) for each in wrong)]
    assert {site.client.post(f"{site.player}/tap", content=body).status_code for body in bodies} == {400}
    for body in (b"x" * 20_000, iter([b"x" * 3000] * 2)):
        assert site.client.post(f"{site.player}/tap", content=body).status_code == 413
    assert site.client.get(f"{site.root}/{'a' * 5000}").status_code == 414
    for path in ("%2e%2e/access.py", "%00", "a" * 500):
        assert site.client.get(f"{site.root}/static/{path}").is_client_error
    with socket.create_connection((network.LOOPBACK, httpx.URL(site.root).port), timeout=5) as raw:
        raw.sendall(b"not http at all\r\n\r\n")
        assert raw.recv(100).startswith(b"HTTP/1.1 400")
    assert site.client.post(f"{site.player}/tap", json=TAP).is_success and len(site.taps) == 1


def test_a_port_in_use_gets_another_or_a_clear_message(site):
    with closing(WebScreen(print)) as second:
        assert second.invitation.address != site.screen.invitation.address
    with pytest.raises(InputError, match="--port"):
        WebScreen(print, httpx.URL(site.root).port)


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.5"}, "10.0.0.5"),
        ({"lo": "127.0.0.1", "eth0": "93.184.216.34"}, "127.0.0.1"),
        ({}, "127.0.0.1"),
    ],
)
def test_the_home_network_is_preferred_and_a_public_address_never_used(monkeypatch, interfaces, chosen):
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(interfaces, SimpleNamespace(isup=True)))
    assert home_address() == chosen
