from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest
from piper.phonemize_espeak import EspeakPhonemizer

from voice_host.errors import HostError
from voice_host.voice.phonemiser import Phonemiser


def test_the_child_gives_pipers_own_phonemes_and_stays_small():
    with closing(Phonemiser("en-us")) as phonemiser:
        for text in ("The red team moves 4 spaces. Ready, Żółć?", "", "猫 🐯"):
            assert phonemiser.sentences(text) == EspeakPhonemizer().phonemize("en-us", text)
        if psutil.LINUX:
            libraries = " ".join(mapped.path for mapped in psutil.Process(phonemiser._child.pid).memory_maps())
            assert "espeakbridge" in libraries
            assert "numpy" not in libraries and "onnxruntime" not in libraries


def test_espeak_without_its_data_ends_only_the_child(tmp_path, monkeypatch, caplog, capfd):
    (tmp_path / "piper" / "espeak-ng-data").mkdir(parents=True)
    for file in Path(find_spec("piper").origin).parent.iterdir():
        if file.is_file():
            (tmp_path / "piper" / file.name).write_bytes(file.read_bytes())
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(HostError, match="eSpeak stopped") as failure:
        Phonemiser("en-us").sentences("hedgehog")
    assert "status 1" in caplog.text
    assert "hedgehog" not in f"{failure.value} {caplog.text}"
    assert capfd.readouterr() == ("", "")
