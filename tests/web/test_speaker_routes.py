"""Who may be the speaker, and what it may send, with plain requests in place of a browser."""

import base64
import json
import logging
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import httpx
import numpy as np
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from rigs.live.tablet import allow
from tests.english import ENGLISH, LINES
from tests.web.host_end import SCENE, UNVERIFIED, Cupboard, secure_url, until
from voice_host.host.messages import Reveal
from voice_host.host.scene import Secret, SecretTerm
from voice_host.screens.web.access import MOST_WRONG_CODES
from voice_host.screens.web.addresses import LOOPBACK
from voice_host.screens.web.screen import WebScreen
from voice_host.screens.web.speaker import routes as speaker_routes
from voice_host.screens.web.speaker import slot
from voice_host.screens.web.speaker.approval import MOST_REQUESTS, REQUEST_SECONDS, Approvals
from voice_host.screens.web.speaker.link import BURST_SECONDS, TokenBucket
from voice_host.store.speakers import FILE_NAME, delete_speakers

RATE = 16_000
BLOCK = np.arange(640, dtype="<i2")


class Device:
    def __init__(self, cupboard, address):
        self.cupboard, self.page, self.link = cupboard, "first", "none"
        transport = httpx.HTTPTransport(verify=UNVERIFIED, local_address=address)
        self.client = httpx.Client(transport=transport, trust_env=False)
        self.streams = ExitStack()
        self.url = secure_url(self.client, cupboard.table)

    def post(self, path, **body):
        return self.client.post(f"{self.url}/speaker/{path}", json={"page": self.page} | body)

    def ask(self, wish="ask"):
        answer = self.post("ask", wish=wish).json()
        self.number = answer["number"]
        return answer["status"]

    def open(self):
        self.link = self.post("link", rate=RATE).json()["link"]
        stream = self.client.stream("GET", f"{self.url}/speaker/voice", params={"link": self.link})
        self.voice = events(self.streams.enter_context(stream))

    def send(self, number, pcm=None, **more):
        query = {"link": self.link, "number": number} | more
        content = BLOCK.tobytes() if pcm is None else pcm
        return self.client.post(f"{self.url}/speaker/sound", params=query, content=content).status_code

    def become_speaker(self):
        if self.ask() == "asking":
            allow(self.cupboard.player, self.number)
        self.open()
        assert self.send(0) == 204
        return self

    def close(self):
        self.streams.close()
        self.client.close()


def events(response):
    return (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


@contextmanager
def watching(url):
    with connect(f"{url.replace('http', 'ws', 1)}/live", proxy=None) as page:
        yield lambda: json.loads(page.recv(10))["speaker"]


@pytest.fixture
def cupboard(tmp_path, monkeypatch):
    monkeypatch.setattr(slot, "GONE_SECONDS", 60)  # these devices send only now and then
    with closing(Cupboard(tmp_path)) as cupboard:
        yield cupboard


@pytest.fixture
def device(cupboard):
    with ExitStack() as devices:
        yield lambda address=LOOPBACK: devices.enter_context(closing(Device(cupboard, address)))


def test_a_device_that_is_not_approved_can_neither_listen_nor_speak(cupboard, device):
    tablet = device()
    assert tablet.post("link", rate=RATE).status_code == 403
    assert [tablet.ask("look"), tablet.ask(), tablet.ask("take_over")] == ["unknown", "asking", "asking"]
    assert tablet.post("link", rate=RATE).status_code == tablet.send(0) == 409
    assert len(cupboard.told) == 1 and not cupboard.host.calls and not cupboard.host.blocks


def test_the_device_that_asks_cannot_answer_though_it_can_join(cupboard, device):
    tablet = device()
    tablet.ask()
    with watching(cupboard.player) as on_itself, watching(cupboard.table) as on_the_board:
        (request,) = on_itself()["requests"]
        assert request["own"] and request["number"] == tablet.number and request.keys() == {"id", "number", "own"}
        assert on_the_board() == {"state": ""}
    answer = {"request": request["id"], "allowed": True}
    assert tablet.client.post(f"{cupboard.player}/speaker", json=answer).status_code == 403
    other = device("127.0.0.2").client
    assert other.post(f"{cupboard.table.replace('/table/', '/play/')}/speaker", json=answer).status_code == 403
    assert tablet.ask("look") == "asking"
    assert [other.post(f"{cupboard.player}/speaker", json=answer).status_code for _ in range(2)] == [204, 409]
    assert tablet.ask("look") == "ready"


def test_a_no_is_told_and_not_remembered(cupboard, device):
    tablet = device()
    tablet.ask()
    allow(cupboard.player, tablet.number, allowed=False)
    assert tablet.ask("look") == "declined"
    assert tablet.post("code", code=cupboard.code).status_code == 403
    assert tablet.post("link", rate=RATE).status_code == 409
    assert tablet.ask() == "asking" and not (cupboard.folder / FILE_NAME).exists()


def test_the_terminals_code_approves_only_the_device_that_it_is_for(cupboard, device):
    tablet, other = device(), device("127.0.0.2")
    tablet.ask()
    code = cupboard.code
    assert f"at 127.0.0.1 asks to be the speaker, and shows the number {tablet.number}" in cupboard.told[0]
    other.ask("look")
    assert other.post("code", code=code).status_code == 403
    assert tablet.post("code", code=" ".join(code)).status_code == 204
    assert (tablet.ask("look"), other.ask("look")) == ("ready", "unknown")


def test_wrong_codes_and_requests_are_limited(cupboard, device):
    tablet = device()
    tablet.ask()
    assert {tablet.post("code", code="1").status_code for _ in range(MOST_WRONG_CODES)} == {403}
    assert tablet.post("code", code=cupboard.code).status_code == 429
    for _ in range(MOST_REQUESTS):
        tablet.post("leave")
        last = tablet.post("ask", wish="ask")
    assert last.status_code == 429 and len(cupboard.told) == MOST_REQUESTS


def test_a_request_lapses():
    clock = SimpleNamespace(now=0)
    approvals = Approvals(set(), lambda: clock.now)
    request = approvals.ask("tablet", "10.0.0.2")
    clock.now = REQUEST_SECONDS
    assert not approvals.answer(request.id, "10.0.0.3", allowed=True)
    assert not approvals.accepts_code("tablet", request.code) and not approvals.knows("tablet")


def test_an_approval_outlasts_a_restart_until_it_is_forgotten(cupboard, device):
    tablet = device().become_speaker()
    assert tablet.client.cookies[speaker_routes.COOKIE] not in (cupboard.folder / FILE_NAME).read_text()
    for expected in ("ready", "unknown"):
        cupboard.close()
        cupboard.start()
        assert tablet.ask("look") == expected
        delete_speakers(cupboard.folder)


def test_a_second_device_takes_over_only_with_the_tables_yes_or_when_the_first_is_gone(cupboard, device):
    first, second = device().become_speaker(), device("127.0.0.2")
    assert [second.ask(), second.ask("take_over")] == ["taken", "asking"]
    assert second.post("leave", cause="browser_closed").is_success and first.send(1) == 204
    allow(cupboard.player, second.number)
    second.become_speaker()
    assert first.send(2) == 409 and list(first.voice) == []
    assert first.ask() == "taken" and first.post("link", rate=RATE).status_code == 409
    first.link = second.link
    assert first.send(1) == 409 and first.post("leave").is_success
    second.post("leave", cause="browser_locked")
    assert device("127.0.0.3").ask("look") == "unknown"
    first.become_speaker()
    assert second.ask() == "taken"
    assert cupboard.host.calls == ["attach", "attach", "browser_locked", "attach"]


def test_a_second_tab_does_not_fight_the_first(device):
    tablet = device().become_speaker()
    tablet.page = "second"
    assert tablet.ask() == "taken"


def test_blocks_are_heard_in_order_and_once(cupboard, device):
    tablet = device().become_speaker()
    later = (BLOCK + len(BLOCK)).tobytes()
    statuses = [tablet.send(0), tablet.send(2), tablet.send(1, later, round_trip=0.25), tablet.send(1, later)]
    assert statuses == [204, 409, 204, 204]
    assert np.array_equal(cupboard.host.heard * 32768, np.arange(2 * len(BLOCK)))
    assert (cupboard.host.calls, cupboard.host.trips, cupboard.host.rate) == (["attach"], [0.25], RATE)


def test_the_voice_arrives_whole_at_the_devices_rate(cupboard, device):
    tablet = device().become_speaker()
    for block in np.split(0.5 * np.sin(2 * np.pi * 440 * np.arange(22_050) / 22_050), 10):
        cupboard.host.remote_end.play(block.astype(np.float32), 22_050)
    cupboard.host.remote_end.finish()
    pcm = b""
    while len(pcm) < 2 * RATE:
        pcm += base64.b64decode(next(tablet.voice))
    expected = 0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)
    assert np.abs(np.frombuffer(pcm, "<i2") / 32768 - expected)[100:-100].max() < 0.01


def test_sound_that_is_malformed_too_large_or_too_fast_is_refused(cupboard, device):
    tablet = device().become_speaker()
    bad = [(1, b""), (1, b"odd"), (-1, None), ("one", None)]
    assert {tablet.send(*each) for each in bad} == {400}
    assert {tablet.send(1, round_trip=trip) for trip in ("nan", "inf", -1, 60)} == {400}
    assert {tablet.send(1, pcm) for pcm in (bytes(2 * RATE + 2), iter([bytes(RATE)] * 3))} == {413}
    assert {tablet.post("link", rate=rate).status_code for rate in (0, 10**6, "fast")} == {400}
    assert tablet.post("leave", cause="anything").status_code == 400
    assert tablet.post("code", code="1" * 5000).status_code == 413
    since, number = time.monotonic(), 1
    while (status := tablet.send(number, bytes(2 * RATE))) == 204:
        number += 1
    assert status == 429 and cupboard.host.seconds <= BURST_SECONDS + 1.1 * (time.monotonic() - since) + 0.1


def test_real_time_is_always_allowed_and_much_more_or_a_flood_of_crumbs_is_not():
    def taken(seconds, every):
        clock = SimpleNamespace(now=0)
        bucket, count = TokenBucket(lambda: clock.now), 0
        for _ in range(10_000):
            clock.now += every
            count += bucket.spend(seconds)
        return count

    assert taken(0.04, 0.04) == 10_000
    assert taken(0.08, 0.04) < 5600 and taken(0.0001, 0.001) < 750


def test_the_pages_are_told_who_listens_and_why_it_stopped(cupboard, device):
    def comes(state):
        while phone()["state"] != state:
            pass

    with watching(cupboard.player) as phone:
        tablet = device()
        for cause in ("browser_locked", "browser_closed", "browser_microphone"):
            tablet.become_speaker()
            comes("listening")
            tablet.post("leave", cause=cause)
            comes(cause)
            assert cupboard.host.calls[-2:] == ["attach", cause] and LINES.has(f"page.speaker_{cause}")
        tablet.page = "reloaded"
        tablet.post("leave")
        comes("")
    assert cupboard.host.calls[-1] == "release"


def test_sound_that_comes_after_a_long_silence_is_stale(cupboard, device, monkeypatch):
    tablet = device().become_speaker()
    monkeypatch.setattr(slot, "GONE_SECONDS", 0.05)
    tablet.send(1)
    assert list(tablet.voice) == [] and tablet.send(2) == 409
    with watching(cupboard.table) as board:
        assert board() == {"state": "browser"}
    assert len(cupboard.host.blocks) == 2


def test_https_serves_the_shared_view_with_no_secret_and_sends_players_to_plain_http(cupboard, device):
    tablet, secret = device(), Secret("p1", "Ada", (SecretTerm("walrus"),))
    cupboard.screen.perform(Reveal(secret))
    cupboard.screen.show(replace(SCENE, headline="Ready?", secrets=(secret,)), after_line=False)
    with tablet.client.stream("GET", f"{tablet.url}/views") as stream:
        view = next(events(stream))
    assert view["headline"] == "Ready?" and "walrus" not in json.dumps(view)
    assert (
        tablet.client.get(f"{tablet.url}/join.png").content == tablet.client.get(f"{cupboard.table}/join.png").content
    )
    secure, plain = httpx.URL(tablet.url), httpx.URL(cupboard.player)
    for path in ("/", plain.path, "/table/old"):
        assert tablet.client.get(secure.copy_with(path=path)).headers["location"] == plain.copy_with(path=path)
    with pytest.raises(InvalidStatus), connect(f"wss{tablet.url[5:]}/live", ssl=UNVERIFIED, proxy=None):
        pass


def test_https_has_the_same_guards(device):
    tablet = device()
    assert tablet.client.get(tablet.url, headers={"Host": "elsewhere.example"}).status_code == 400
    plain_origin = {"Origin": f"http://{httpx.URL(tablet.url).netloc.decode()}"}
    assert tablet.client.post(f"{tablet.url}/speaker/ask", json={"page": "a"}, headers=plain_origin).status_code == 403
    cookie = tablet.post("ask").headers["set-cookie"]
    assert all(flag in cookie for flag in ("HttpOnly", "Secure", "SameSite=strict"))
    tablet.url = tablet.url.rpartition("/")[0] + "/guess"
    refused = [tablet.post(path, rate=RATE, code="1").status_code for path in ("ask", "code", "link", "leave")]
    refused += [tablet.client.get(f"{tablet.url}/{path}").status_code for path in ("views", "speaker", "speaker/voice")]
    assert {*refused, tablet.send(0)} == {403}


def test_plain_http_carries_no_sound_across_the_network(cupboard, device, monkeypatch):
    tablet = device()
    tablet.url = cupboard.table
    assert tablet.ask("look") == "unknown"
    monkeypatch.setattr(speaker_routes, "_OWN_ADDRESSES", "10.")
    assert {tablet.post("ask").status_code, tablet.post("link", rate=RATE).status_code, tablet.send(0)} == {403}


def test_a_host_with_no_sound_offers_none_of_it():
    with closing(WebScreen(ENGLISH, print, 0, LOOPBACK)) as screen, watching(screen.invitation.table_url) as board:
        assert board() is None
        assert httpx.get(f"{screen.invitation.table_url}/speaker", trust_env=False).status_code == 404


def test_the_log_holds_no_key_or_code(caplog, cupboard, device):
    caplog.set_level(logging.DEBUG, "voice_host")
    tablet = device().become_speaker()
    tablet.post("code", code=cupboard.code)
    tablet.send(9)
    tablet.streams.close()
    until(lambda: tablet.send(1) == 409)
    log = "\n".join(record.getMessage() for record in caplog.records if record.name.startswith("voice_host"))
    assert "127.0.0.1 is allowed as the speaker" in log and "Refused sound from 127.0.0.1: 409" in log
    private = (tablet.client.cookies[speaker_routes.COOKIE], tablet.link, cupboard.code, tablet.url.split("/")[-1])
    assert [words for words in private if words in log] == []
