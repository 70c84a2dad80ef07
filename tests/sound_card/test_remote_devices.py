"""The real wyoming-satellite and real Chromium on a virtual sound card, with a host that has none."""

import json
import re
from contextlib import ExitStack

import pytest

from rigs.live.devices import Device, hosted, without_a_sound_card
from rigs.live.host import LiveHost
from rigs.live.network import LOOPBACK, free_port
from rigs.live.satellite import satellite
from rigs.live.sound_card import virtual_card
from rigs.speech.corpus import Half, read_corpus
from tests import repeats
from tests.command_line import run
from tests.english import LINES
from tests.simulated_room.game import seconds_of_sound
from tests.sound_card.players import PATIENCE, say_until

pytestmark = [pytest.mark.sound_card, pytest.mark.models]
REMOTE = [Device.SATELLITE, pytest.param(Device.BROWSER, marks=pytest.mark.browser)]


@pytest.fixture
def card():
    with virtual_card(echo=-10) as card:
        yield card


def says(host, key):
    return host.until(lambda: LINES.line(key) in [event["text"] for event in host.of("say")], PATIENCE)


@pytest.mark.parametrize("device", REMOTE)
@pytest.mark.repeats(repeated=10, given_up=2)
def test_a_whole_game_of_recorded_guesses_outlasts_jitter_and_a_cut(device, card, corpus, tmp_path):
    clips = [clip for clip in read_corpus(corpus, Half.TUNING) if clip.kind == "term" and len(clip.text) >= 7]
    terms = sorted({clip.text for clip in clips}, key=lambda term: (-sum(clip.text == term for clip in clips), term))
    (deck := tmp_path / "deck.csv").write_text("term,open\n" + "".join(f"{term},no\n" for term in terms[:6]))
    options = ["--team", "Foxes", "--team", "Owls", "--deck", deck, "--data-dir", tmp_path, "--profile", "light"]

    with hosted(device, card, "play", *options, "--card-bonus", 2, "--seconds", 600) as (host, network):

        def begin_turn():
            host.type("five" if host.state["turn"] == "Foxes" else "three")
            host.type(*["one"] * (host.state["phase"] == "choose_term"), "ready")

        def guess():
            """It is called up to three times. Then the turn is given up, so only recorded guesses move anybody."""
            with card.recording() as loudspeaker:
                loudspeaker.wait_for_silence()  # nobody can guess before the start tone
            term = host.of("secret")[-1]["term"]
            calls = [clip for clip in clips if clip.text == term]
            for attempt in repeats.attempts(3):
                repeats.count(said=1)
                card.speak(calls[attempt % len(calls)].read())
                if host.until(lambda: host.state["phase"] != "present", 3):
                    return
            repeats.count(given_up=1)
            host.type("game master, give up")

        network.jitter = 0.2
        begin_turn()
        dealt = len(host.of("secret"))
        network.cut(5)
        assert says(host, f"faults.{device}") and says(host, f"mended.{device}")
        assert host.state["phase"] == "paused"
        with card.recording() as loudspeaker:
            host.type("game master, what's the score")
            assert host.until(lambda: seconds_of_sound(loudspeaker.between()) > 0.5, PATIENCE)
        host.type("game master, carry on")
        assert (host.state["phase"], host.state["turn"], len(host.of("secret"))) == ("present", "Foxes", dealt)
        for _ in range(30):  # with every guess heard, it takes 13
            guess()
            if host.state["winners"]:
                break
            begin_turn()
        assert max(host.state["positions"].values()) == 49
        assert host.process.wait(PATIENCE) == 0


@pytest.mark.repeats(repeated=2)
def test_a_service_starts_before_its_satellite_and_waits_for_another_server_to_leave(card, tmp_path, capfd):
    port = free_port()

    def serve(name):
        options = ["--satellite", f"tcp://{LOOPBACK}:{port}", "--data-dir", tmp_path / name, "--profile", "light"]
        return LiveHost("serve", *options, env=without_a_sound_card())

    with ExitStack() as stack:
        first = stack.enter_context(serve("first"))
        first.process.stdin.close()
        assert "does not answer" in capfd.readouterr().err
        stack.enter_context(satellite(card, port))
        say_until(card, first, "Game master, let's play.", lambda: first.state["phase"] != "waiting")
        second = stack.enter_context(serve("second"))
        assert "busy with another server" in capfd.readouterr().err
        second.type("game master, let's play")
        assert says(second, "faults.satellite_busy")
        first.finish()
        assert says(second, "mended.satellite_busy")
        assert first.process.wait(PATIENCE) == 0 and "Traceback" not in capfd.readouterr().err


def test_the_doctor_measures_a_satellite(card, tmp_path):
    with satellite(card) as port:
        options = ["--satellite", f"tcp://{LOOPBACK}:{port}", "--data-dir", tmp_path, "--json"]
        report = json.loads(run("doctor", *options, env=without_a_sound_card()).stdout)
    found = {finding["check"]: finding["message"] for finding in report["findings"]}
    assert found["satellite"].startswith("Kitchen at tcp://")
    assert -13 <= int(re.search(r"-\d+", found["echo"])[0]) <= -7
    assert re.search(r"a sound \d+ ms", found["round trip"])
    assert "microphone" not in found
