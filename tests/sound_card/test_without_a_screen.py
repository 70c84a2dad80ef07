import subprocess
import sys
import threading

import pytest

from rigs.live.host import LiveHost
from rigs.live.sound_card import virtual_card
from tests.sound_card.players import rendered
from tests.transcription import transcribe

pytestmark = [pytest.mark.sound_card, pytest.mark.models]


def heard_from(card, *arguments):
    with card.recording() as loudspeaker:
        result = subprocess.run([sys.executable, *arguments], env=card.env, capture_output=True, text=True, timeout=120)
    return result, loudspeaker.between()


def test_an_error_is_spoken_as_well_as_written():
    with virtual_card() as card:
        result, sound = heard_from(card, "-m", "voice_host", "play", "activity", "--team", "Foxes")
    assert (result.returncode, result.stderr.count("voice-host:")) == (2, 1)
    assert "teams" in transcribe(sound)


def test_a_download_is_announced_in_the_systems_voice(tmp_path):
    script = (
        "from voice_host.cli.console import announcing; from tests.english import LINES\n"
        "with announcing(LINES, None) as announcer: announcer.report_download('', 0, 9); announcer.say('')"
    )
    with virtual_card() as card:
        card.env["VOICE_HOST_MODELS"] = str(tmp_path)
        _, sound = heard_from(card, "-c", script)
    assert (abs(sound) > 0.02).sum() > 8000
    assert not list(tmp_path.iterdir())


def test_a_microphone_is_chosen_by_talking(tmp_path):
    counting, chosen = rendered("One, two, three, four, five, six."), threading.Event()
    with virtual_card() as card, card.recording() as loudspeaker:

        def count():
            while not chosen.is_set():
                card.speak(counting)

        (counter := threading.Thread(target=count)).start()
        try:
            with LiveHost("play", "--microphone", "ask", "--profile", "light", "--data-dir", tmp_path, env=card.env):
                pass
        finally:
            chosen.set()
            counter.join()
    assert "hear you" in transcribe(loudspeaker.between())
