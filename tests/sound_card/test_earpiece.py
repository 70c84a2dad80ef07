import subprocess
import sys

import pytest

from benchmarks.rig import AUDIBLE, LiveHost, virtual_card
from voice_host.audio.samples import EAR_RATE

pytestmark = [pytest.mark.sound_card, pytest.mark.models]

# A transcript may get any one of them wrong, since the sound card is never quite the same twice.
SPELLING_WORDS = ("orange", "peter", "tango")


@pytest.fixture
def options(tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\ncomputer,no\n")
    return ("--team", "Foxes", "--team", "Owls", "--deck", tmp_path / "deck.csv", "--data-dir", tmp_path, "--seed", 1)


def hear(host, ear, start, seconds):
    """Waits for this much sound, not counting the gaps, which are longer on a busy machine."""
    assert host.until(lambda: (abs(ear.between(start)) > AUDIBLE).sum() > seconds * EAR_RATE, 60)
    return ear.between(start)


def test_the_secret_is_in_the_earpiece_alone_even_when_it_is_unplugged(virtual_audio, options, transcribe):
    with virtual_card(virtual_audio) as card:
        unplug = card.plug_in("earpiece")
        with (
            card.recording() as loudspeaker,
            LiveHost("play", "--clock", "manual", "--earpiece", "earpiece", *options, env=card.env) as host,
        ):
            host.type("game master, put the Foxes on one", "game master, put the Owls on nine")
            with card.recording("earpiece") as ear:
                host.type("three")
                dealt = hear(host, ear, 0, 3.0)
                start = ear.position
                host.type("game master, spell the term")
                hear(host, ear, start, 5.0)
                ear.wait_for_silence(1.5)
                spelling, start = ear.between(start), ear.position
                host.type("game master, spell the term")
                hear(host, ear, start, 0.5)
                unplug()  # with the term still to come
            assert host.until(lambda: host.state["phase"] == "paused", 20)
            assert "earpiece" in " ".join(line["text"] for line in host.of("say")[-2:])
            loudspeaker.wait_for_silence()

            lines = len(host.of("say"))
            card.plug_in("earpiece")
            assert host.until(lambda: len(host.of("say")) > lines, 20)
            with card.recording("earpiece") as ear:
                host.type("carry on")
                assert host.state["phase"] == "memorise"
                dealt_again = hear(host, ear, 0, 3.0)
            in_the_room = loudspeaker.between()

    assert "computer" in transcribe(dealt).lower()
    spelled = transcribe(spelling).lower()
    assert sum(word in spelled for word in SPELLING_WORDS) >= 2, spelled
    assert "computer" in transcribe(dealt_again).lower()
    heard = transcribe(in_the_room).lower()
    assert "ear" in heard
    assert not any(word in heard for word in ("computer", *SPELLING_WORDS))


@pytest.mark.parametrize(("name", "complaint"), [("speaker", "is the loudspeaker"), ("buds", "no earpiece called")])
def test_an_earpiece_that_is_missing_or_is_the_loudspeaker_is_refused(virtual_audio, options, name, complaint):
    command = ["bash", virtual_audio, sys.executable, "-m", "voice_host", "play", "--earpiece", name, *options]
    result = subprocess.run(list(map(str, command)), input="", capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert complaint in " ".join(result.stderr.split())
