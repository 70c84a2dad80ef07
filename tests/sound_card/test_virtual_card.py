import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from rigs.live.sound_card import virtual_card
from voice_host.audio.samples import EAR_RATE

pytestmark = pytest.mark.sound_card

SCRIPT = Path(__file__).parents[2] / "scripts" / "virtual-sound-card"


def test_the_script_gives_a_command_the_card_and_passes_on_its_status():
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [SCRIPT, "--echo", "-6", "sh", "-c", "pactl get-default-sink; pactl get-default-source; exit 3"]
    result = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout.split()) == (3, ["speaker", "mic"])


def test_the_room_hears_the_loudspeaker_at_the_echos_gain():
    hum = np.full(EAR_RATE // 4, 0.5, np.float32).tobytes()
    with virtual_card(echo=-20) as card, card.recording() as loudspeaker, card.recording("room") as room:
        play = ["pacat", "--raw", "--format=float32le", f"--rate={EAR_RATE}", "--channels=1", "--latency-msec=20"]
        while min(np.count_nonzero(each.between()) for each in (loudspeaker, room)) < EAR_RATE // 8:
            subprocess.run(play, input=hum, env=card.env, check=True)
        levels = [np.median(sound[sound > 0.01]) for sound in (loudspeaker.between(), room.between())]
    assert levels == pytest.approx([0.5, 0.05], rel=0.02)
    assert card.server.returncode == 0
