import subprocess
import sys

import pytest

from rigs.live.host import LiveHost
from rigs.live.sound_card import find, virtual_card
from tests.english import LINES
from tests.simulated_room.game import seconds_of_sound
from tests.sound_card.players import PATIENCE
from voice_host.audio.samples import EAR_RATE

pytestmark = [pytest.mark.sound_card, pytest.mark.models]

PIECE = EAR_RATE // 2


@pytest.fixture
def options(tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\ncomputer,no\n")
    game = ("--team", "Foxes", "--team", "Owls", "--deck", tmp_path / "deck.csv", "--seed", 1)
    return (*game, "--data-dir", tmp_path, "--profile", "light")


def hear(host, recording, start, seconds):
    """Waits for this much sound, not counting the gaps, which are longer on a busy machine."""
    assert host.until(lambda: seconds_of_sound(recording.between(start)) > seconds, PATIENCE)
    return recording.between(start)


def best_fit(secret, sound):
    """A sentence is rendered once, so it is the same each time. In pieces, because a busy machine leaves gaps."""
    pieces = secret[: len(secret) // PIECE * PIECE].reshape(-1, PIECE)
    return max(find(piece, sound)[1] for piece in pieces if seconds_of_sound(piece) > 0.3)


def test_the_secret_is_in_the_earpiece_alone_even_when_it_is_unplugged(options):
    with virtual_card() as card:
        unplug = card.plug_in("earpiece")
        with (
            card.recording() as loudspeaker,
            LiveHost("play", "--clock", "manual", "--earpiece", "earpiece", *options, env=card.env) as host,
        ):
            host.type("game master, put the Foxes on one", "game master, put the Owls on nine")
            with card.recording("earpiece") as ear:
                host.type("three", "game master, repeat the term")
                chime = len(hear(host, ear, 0, 0.8))
                words = hear(host, ear, chime, 2.2)
                start = ear.position
                host.type("game master, repeat the term")
                hear(host, ear, start, 0.3)
                unplugged = loudspeaker.position
                unplug()  # with the term still to come
            assert host.until(lambda: host.state["phase"] == "paused", PATIENCE)
            assert LINES.line("faults.earpiece") in [said["text"] for said in host.of("say")[-2:]]
            hear(host, loudspeaker, unplugged, 3.0)  # its news, by when a leak would have been heard too

            card.plug_in("earpiece")
            assert host.until(
                lambda: LINES.line("mended.earpiece") in [said["text"] for said in host.of("say")], PATIENCE
            )
            with card.recording("earpiece") as ear:
                host.type("carry on")
                assert host.state["phase"] == "memorise"
                again = hear(host, ear, 0, 3.0)
            in_the_room = loudspeaker.between()

    assert best_fit(words, again) > 0.8  # so a leak would be found
    assert best_fit(words, in_the_room) < 0.8


@pytest.mark.parametrize(("name", "complaint"), [("speaker", "is the loudspeaker"), ("buds", "no earpiece called")])
def test_an_earpiece_that_is_missing_or_is_the_loudspeaker_is_refused(options, name, complaint):
    # Another test waits for an error to be read out.
    program = "from voice_host.cli import console, main; console.Announcer.say = lambda *_: None; main.main()"
    command = [sys.executable, "-c", program, "play", "--earpiece", name, *map(str, options)]
    with virtual_card() as card:
        result = subprocess.run(command, env=card.env, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 2
    assert complaint in " ".join(result.stderr.split())
