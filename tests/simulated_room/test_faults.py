import numpy as np
import psutil
import pytest

from tests.english import LINES
from tests.simulated_room.game import seconds_of_sound
from tests.table import TEAMS
from voice_host.audio.samples import EAR_RATE

pytestmark = pytest.mark.models


@pytest.mark.repeats(repeated=1)
def test_when_espeak_exits_the_voice_fails_alone_and_piper_is_restarted(start, caplog):
    others = psutil.Process().children()
    game = start("activity", TEAMS, aloud="Ready|[Ww]e have|talk again")
    game.wait_for_the_host()
    (espeak,) = set(psutil.Process().children()) - set(others)
    espeak.kill()
    game.type("game master, what's the score")
    assert game.until(lambda: LINES.line("mended.voice") in game.lines, 5)
    start = game.room.position
    game.wait_for_the_host()
    assert LINES.line("faults.voice") in game.lines
    assert game.state["phase"] == "paused"
    assert seconds_of_sound(game.heard("loudspeaker", start)) > 1.5
    assert "eSpeak ended" in caplog.text
    (restarted,) = set(psutil.Process().children()) - set(others)
    assert "phonemiser" in " ".join(restarted.cmdline())
    game.insist("Game master, carry on.")
    assert game.state["phase"] == "choose_card"


def test_dead_silence_and_clipping_are_said_and_do_not_pause(start):
    game = start("activity", TEAMS)
    game.wait_for_the_host()
    game.play(np.random.default_rng(1).normal(0, 1e-3, 4 * EAR_RATE).astype(np.float32))
    assert game.until(lambda: LINES.line("notices.dead_silence") in game.lines, 6)
    game.wait_for_the_host()
    game.play(np.clip(3 * np.sin(np.arange(2 * EAR_RATE, dtype=np.float32) / 8), -1, 1))
    assert LINES.line("notices.clipping") in game.lines
    assert "paused" not in [state["phase"] for state in game.of("state")]
