from unittest.mock import Mock

import numpy as np
import pytest

from voice_host.audio.samples import Sound
from voice_host.errors import HostError, InputError
from voice_host.voice import choose, piper_voice
from voice_host.voice.choose import open_voice

SYSTEM_SOUND = Sound(np.ones(10, np.float32), 8000)


class WorkingSystemVoice:
    def render(self, text, speed=1.0):
        return SYSTEM_SOUND


class BrokenSystemVoice:
    def __init__(self):
        raise HostError("Install eSpeak.")


def offline(name, progress):
    raise HostError("Connect to the internet.")


@pytest.fixture(autouse=True)
def stand_ins(monkeypatch, tmp_path):
    monkeypatch.setattr(choose, "SystemVoice", WorkingSystemVoice)
    monkeypatch.setattr(choose, "ensure_model", lambda *_: tmp_path)


def the_only_warning():
    warnings = []
    voice = open_voice("piper", None, warnings.append)
    assert [voice.render("hedgehog"), voice.render("hedgehog")] == [SYSTEM_SOUND] * 2
    (warning,) = warnings
    return warning


def test_a_failed_download_falls_back(monkeypatch):
    monkeypatch.setattr(choose, "ensure_model", offline)
    assert the_only_warning() == "Connect to the internet. Using the system's voice for now."


def test_a_model_that_does_not_load_falls_back(tmp_path):
    (tmp_path / "voice.onnx").write_text("not a model")
    assert "fetch it afresh" in the_only_warning()


def test_a_failure_to_load_is_named_but_not_quoted(monkeypatch):
    monkeypatch.setattr(piper_voice, "PiperVoice", Mock(side_effect=RuntimeError("hedgehog")))
    warning = the_only_warning()
    assert "RuntimeError" in warning
    assert "hedgehog" not in warning


def test_with_neither_voice_one_message_gives_both_cures(monkeypatch):
    monkeypatch.setattr(choose, "ensure_model", offline)
    monkeypatch.setattr(choose, "SystemVoice", BrokenSystemVoice)
    with pytest.raises(HostError, match=r"Connect to the internet\. Install eSpeak\."):
        open_voice("piper", None, pytest.fail)


def test_an_unknown_voice_is_refused_with_the_choices():
    with pytest.raises(InputError, match="piper, ljspeech, john, cori, system"):
        open_voice("robot", None, pytest.fail)
