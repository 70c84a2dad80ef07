import pytest

from benchmarks.rig import LiveHost, virtual_card
from voice_host.audio.samples import EAR_RATE
from voice_host.voice.choose import open_voice

pytestmark = [pytest.mark.sound_card, pytest.mark.models]


@pytest.fixture(scope="module")
def table(virtual_audio, tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    (folder / "deck.csv").write_text("term,open\nlighthouse,no\nbanana,no\n")
    options = ("--team", "Foxes", "--team", "Owls", "--deck", folder / "deck.csv", "--data-dir", folder, "--seed", 1)
    with (
        virtual_card(virtual_audio, echo=-10) as card,
        card.recording() as loudspeaker,
        LiveHost("play", "--clock", "manual", *options, env=card.env) as host,
    ):
        host.type("game master, put the Foxes on one", "game master, put the Owls on nine")
        yield card, loudspeaker, host


def test_the_host_does_not_obey_its_own_example_of_a_command(table, transcribe):
    _, loudspeaker, host = table
    host.type("three", "ready")
    loudspeaker.wait_for_silence()
    start, before = loudspeaker.position, host.state["positions"]
    host.type("/wait 70")
    assert host.until(lambda: any("game master, count it" in line["text"] for line in host.of("say")), 20)
    loudspeaker.wait_for_sound(start)
    lines = len(host.of("say"))
    loudspeaker.wait_for_silence(2.5)
    assert "master" in transcribe(loudspeaker.between(start)).lower()
    assert (host.state["phase"], host.state["positions"]) == ("choose_card", before)
    assert not any("counts" in line["text"] for line in host.of("say")[lines - 1 :])


def test_an_answer_over_the_rules_is_taken_and_cuts_them_short(table, transcribe):
    card, loudspeaker, host = table
    answer = open_voice("john", None, print).render("I'll take a five.").at(EAR_RATE)
    loudspeaker.wait_for_silence()
    start = loudspeaker.position
    host.type("game master, the rules")
    began = loudspeaker.wait_for_sound(start)
    host.until(lambda: loudspeaker.position > began + 2 * EAR_RATE, 20)
    card.speak(answer)
    assert host.until(lambda: host.state["phase"] == "memorise", 20)
    loudspeaker.wait_for_silence(1.5)
    played = transcribe(loudspeaker.between(start)).lower()
    assert "space" in played
    assert "wins" not in played
