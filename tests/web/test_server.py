import json
import logging
import mimetypes
import socket
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.english import ENGLISH
from tests.web.stage import seats
from voice_host.errors import InputError
from voice_host.host.messages import Reveal, Tone, Typed
from voice_host.host.scene import Button, ClockFace, Controls, Scene, Secret, SecretTerm
from voice_host.language.request import Arguments, Request
from voice_host.screens.web import views
from voice_host.screens.web.access import LOCKOUT_SECONDS, MOST_WRONG_CODES, Keys, TooManyTries
from voice_host.screens.web.addresses import LOOPBACK
from voice_host.screens.web.duplicates import AT_ONCE_SECONDS, DuplicateTaps
from voice_host.screens.web.screen import WebScreen

SECRET = Secret("ada", "Ada", (SecretTerm("walrus"),), shared_with=("cy",))
BUTTONS = (Button("more time", Request("more_time"), ()), Button("I'm done", Request("one_done"), (), is_personal=True))
SCENE = Scene(
    "memorise",
    "Ready?",
    secrets=(SECRET,),
    step=7,
    seats=seats("Ada", "Bo", "Cy"),
    controls=Controls(buttons=BUTTONS),
    clock=ClockFace(9, 9, False),
)
TAP = {"command": "ready", "step": 7, "id": "a"}


@pytest.fixture
def site():
    taps = []
    with closing(WebScreen(ENGLISH, taps.append, 0, LOOPBACK)) as screen, httpx.Client(trust_env=False) as client:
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

    assert [told(seat=seat) for seat in (None, "ada", "bo", "cy", "eve")] == [True, True, False, True, False]
    assert not told(step=6)


def test_a_tap_that_is_sent_twice_counts_once(site):
    for tap in (TAP, TAP, TAP | {"id": "b", "seat": "bo"}, TAP | {"id": "c", "step": 6}):
        site.client.post(f"{site.player}/tap", json=tap)
    assert site.taps == [Request("ready", step=7), Request("ready", by="bo", step=7)]


def test_a_tap_reaches_the_host_as_a_request_and_only_a_typed_line_as_words(site):
    for body in ({"command": "joins", "given": {"names": ["Tom 2"], "team": "cy"}}, {"sentence": "ready", "id": "b"}):
        site.client.post(f"{site.player}/tap", json={"step": 7, "seat": "bo", "id": "a"} | body)
    assert site.taps == [
        Request("joins", Arguments(names=("Tom 2",), team="cy"), "bo", step=7),
        Typed("ready", 7, "bo"),
    ]


def test_a_command_from_two_phones_at_once_counts_once_but_answers_and_repeats_all_count(site):
    given = [("more_time", seat) for seat in ("ada", "bo", "ada")]
    given += [(command, seat) for command in ("ready", "one_done") for seat in ("ada", "bo")]
    for at, (command, seat) in enumerate(given):
        body = TAP | {"command": command, "seat": seat, "page": seat, "id": str(at)}
        assert site.client.post(f"{site.player}/tap", json=body).is_success
    assert [(tap.command, tap.by) for tap in site.taps] == given[:1] + given[2:]


def test_a_command_counts_again_once_the_moment_has_passed():
    clock = SimpleNamespace(now=0)
    duplicates = DuplicateTaps(lambda: clock.now)
    assert [duplicates.is_duplicate("undo", page) for page in "ab"] == [False, True]
    clock.now = AT_ONCE_SECONDS
    assert not duplicates.is_duplicate("undo", "b")


def test_earlier_links_are_kept_and_so_is_their_port_if_it_is_free(site):
    links = site.screen.links
    with closing(WebScreen(ENGLISH, print, None, LOOPBACK, links=links)) as other:
        assert other.links.port != links.port and replace(other.links, port=links.port) == links


@pytest.mark.parametrize("role", ["table", "player"])
def test_only_changes_are_pushed_and_never_a_secret(site, role):
    with live(getattr(site, role)) as page:
        frames = [page.recv(5)]
        site.screen.perform(Reveal(SECRET))
        site.screen.show(replace(SCENE, clock=ClockFace(8.9, 9, False)), after_line=False)
        site.client.get(site.root)  # by its answer, a needless view would have gone out, ahead of the buzzer's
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
    wrong = [{"step": "7"}, {"seat": []}, {"seat": "Ada"}, {"command": "a" * 65}, {"sentence": "ready"}]
    wrong += [{"command": "", "sentence": sentence} for sentence in ("", "a" * 201, "\ud800")]
    wrong += [{"given": given} for given in ([], None, {"number": 1.5}, {"who": "ada"}, {"teams": [{}]}, {"text": 1})]
    bodies = [b"", b"{", b"[]", b"\xff\xfe", b'{"x":' + b"[" * 4000, *(json.dumps(TAP | each) for each in wrong)]
    assert {site.client.post(f"{site.player}/tap", content=body).status_code for body in bodies} == {400}
    for body in (b"x" * 20_000, iter([b"x" * 3000] * 2)):
        assert site.client.post(f"{site.player}/tap", content=body).status_code == 413
    assert site.client.get(f"{site.root}/{'a' * 5000}").status_code == 414
    for path in ("%2e%2e/access.py", "%00", "a" * 500):
        assert site.client.get(f"{site.root}/static/{path}").is_client_error
    with socket.create_connection((LOOPBACK, httpx.URL(site.root).port), timeout=5) as raw:
        raw.sendall(b"not http at all\r\n\r\n")
        assert raw.recv(100).startswith(b"HTTP/1.1 400")
    assert site.client.post(f"{site.player}/tap", json=TAP).is_success and len(site.taps) == 1


def test_a_port_in_use_gets_another_or_a_clear_message(site):
    with (
        closing(WebScreen(ENGLISH, print, None, LOOPBACK)) as first,
        closing(WebScreen(ENGLISH, print, None, LOOPBACK)) as second,
    ):
        assert second.invitation.address != first.invitation.address
    with pytest.raises(InputError, match="--port"):
        WebScreen(ENGLISH, print, httpx.URL(site.root).port, LOOPBACK)


def test_files_have_their_types_whatever_the_system_says(site, monkeypatch):
    mimetypes.init()
    types = {"table.js": "text/javascript", "table.css": "text/css", "favicon.svg": "image/svg+xml"}
    for name, expected in types.items():
        monkeypatch.setitem(mimetypes.types_map, name[name.index(".") :], "text/plain")
        assert mimetypes.guess_type(name)[0] == "text/plain"
        assert site.client.get(f"{site.root}/static/{name}").headers["content-type"].startswith(expected)


def test_the_log_tells_of_pages_refusals_and_failures_and_holds_no_key_term_or_typed_text(caplog, request, monkeypatch):
    def fail(*_):
        raise KeyError(SECRET.terms[0].text)

    caplog.set_level(logging.DEBUG, "voice_host")
    site = request.getfixturevalue("site")
    links = site.screen.invitation
    for url in (site.table, site.player):
        with live(url) as page:
            page.recv(5)
    site.client.post(site.root, data={"code": links.code})
    site.client.post(f"{site.player}/secret", json={"step": 7})
    for step in (7, 6, "teapot"):
        site.client.post(f"{site.player}/tap", json=TAP | {"given": {"text": "teapot"}, "step": step})
        site.client.post(f"{site.player}/tap", json={"sentence": "teapot", "step": step, "id": "b"})
    site.client.get(f"{site.player}/teapot")
    site.client.get(site.player, headers={"Host": "teapot.example"})
    with pytest.raises(InvalidStatus), live(site.table.replace("/table/", "/play/")):
        pass
    monkeypatch.setattr(views, "revealed", fail)
    monkeypatch.setattr(views, "for_phone", fail)
    assert site.client.post(f"{site.player}/secret", json={"step": 7}).status_code == 500
    with live(site.player) as page, pytest.raises(ConnectionClosed):
        page.recv(5)
    site.screen.close()

    told = [f"served at {links.address}", "shared view at 127.0.0.1 has joined", "phone at 127.0.0.1 has left"]
    told += ["tap from 127.0.0.1: 409", "a request from 127.0.0.1: 400", "phone_live from 127.0.0.1: 403"]
    told += ["in _secret", "in _push", "no longer served"]
    assert [words for words in told if words not in caplog.text] == []
    assert caplog.text.count("application: KeyError") == 2
    private = (site.table.rpartition("/")[2], site.player.rpartition("/")[2], links.code, "walrus", "teapot")
    assert [words for words in private if words in caplog.text] == []
