import json
import re
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from rigs.live.sound_card import virtual_card
from tests.english import LINES
from voice_host.audio.samples import EAR_RATE, Sound
from voice_host.cli.checks.sound import chord, judge_echo, judge_level
from voice_host.cli.main import app


def room(noise, echo=0.0):
    samples = np.random.default_rng(1).normal(0, noise, 2 * EAR_RATE)
    samples[4000 : 4000 + EAR_RATE] += echo * chord().samples
    return Sound(Sound(samples.clip(-1, 1).astype(np.float32), EAR_RATE).at(48_000), 48_000)


def by_check(output):
    return {finding["check"]: finding for finding in json.loads(output)["findings"]}


@pytest.mark.parametrize(("noise", "word"), [(0, "silent"), (1e-4, "too low"), (0.01, "peaks"), (1, "clipping")])
def test_levels(noise, word):
    assert word in judge_level(LINES, room(noise), room(noise)).message


@pytest.mark.parametrize(
    ("gain", "status", "words"), [(0, "ok", "no echo"), (0.1, "ok", "-20 dB"), (2, "warning", "+6 dB")]
)
def test_echo(gain, status, words):
    finding = judge_echo(room(0.001), room(0.001, gain))
    assert finding.status == status
    assert words in finding.message


def test_with_no_sound_system_every_trouble_is_told_and_nothing_is_changed(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    (tmp_path / "settings.toml").write_text("[options]\nthreads = 0")
    (tmp_path / "journal.sqlite").write_text("no journal" * 50)
    result = CliRunner().invoke(app, ["doctor", "--json", "--data-dir", str(tmp_path)], catch_exceptions=False)
    found = by_check(result.stdout)
    assert result.exit_code == 1
    assert {found[check]["status"] for check in ("settings", "journal", "microphone", "loudspeaker")} == {"problem"}
    assert "libportaudio2" in found["microphone"]["message"]
    assert "models fetch moonshine-base" in found["model"]["message"]
    assert not (tmp_path / "models").exists()
    assert (tmp_path / "journal.sqlite").read_text() == "no journal" * 50


@pytest.mark.sound_card
@pytest.mark.parametrize("echo", [None, -12])
def test_under_the_virtual_card(tmp_path, echo):
    (tmp_path / "settings.toml").write_text('[options]\nphones = true\nrecogniser = "vosk"')
    with virtual_card(echo) as card:
        result = subprocess.run(
            [sys.executable, "-m", "voice_host", "doctor", "--json", "--data-dir", tmp_path],
            env=card.env | {"VOICE_HOST_MODELS": str(tmp_path / "models")},
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert result.returncode == 0, result.stdout + result.stderr
    found = by_check(result.stdout)
    assert "vosk-en" in found["model"]["message"]
    if echo:
        assert int(re.search(r"(\S+) dB", found["echo"]["message"])[1]) == pytest.approx(-12, abs=6)
    else:
        assert "no echo" in found["echo"]["message"]
        assert "silent" in found["level"]["message"]
