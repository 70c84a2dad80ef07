"""Native code is out of sight of Python's own hooks, so these look at the traces that a run leaves."""

import json
import os
import subprocess
import sys

import pytest

from voice_host.audio.files import write_recording
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.models.cache import cache_folder, ensure_model
from voice_host.voice.synthesised_players import SynthesisedPlayers

NO_NETWORK = ("unshare", "--map-root-user", "--net")
pytestmark = pytest.mark.models


@pytest.fixture
def isolated(tmp_path):
    """Runs Python with no network, an empty home folder, and none of this process's environment."""
    if sys.platform != "linux" or subprocess.run([*NO_NETWORK, "true"], capture_output=True).returncode:
        pytest.skip("needs network namespaces")
    (home := tmp_path / "home").mkdir()
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "VOICE_HOST_MODELS": str(cache_folder())}

    def python(*arguments):
        command = [*NO_NETWORK, sys.executable, *map(str, arguments)]
        result = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
        return result.stdout, sorted(str(path.relative_to(home)) for path in home.rglob("*"))

    return python


def test_a_recording_is_judged_with_no_network_and_leaves_nothing_behind(isolated, tmp_path):
    ensure_model("moonshine-base")
    write_recording(tmp_path / "a.wav", Sound(SynthesisedPlayers().say("Is it an umbrella?", 1), EAR_RATE))
    (tmp_path / "trials").write_text(json.dumps({"id": 1, "term": "umbrella", "audio": "a.wav"}))
    output, left = isolated("-m", "voice_host", "judge", "--trials", tmp_path / "trials", "--profile", "light")
    assert (json.loads(output)["verdict"], left) == ("hit", [])


def test_a_child_process_that_speaks_leaves_nothing_behind(isolated):
    ensure_model("piper-ljspeech")
    child = (
        "import os, pathlib, piper; folder = pathlib.Path(os.environ['VOICE_HOST_MODELS'], 'piper-ljspeech'); "
        "print(len(list(piper.PiperVoice.load(next(folder.glob('*.onnx'))).synthesize('Hello.'))))"
    )
    parent = f"import subprocess, sys, voice_host; subprocess.run([sys.executable, '-c', {child!r}], check=True)"
    assert isolated("-c", parent) == ("1\n", [])
