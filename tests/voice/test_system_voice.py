"""How the system's voice copes with a worker that misbehaves."""

import subprocess
import sys
import tempfile
from contextlib import closing, suppress

import pytest

from voice_host.errors import HostError
from voice_host.voice.system_voice import SystemVoice

WORKER = """
import pathlib, sys, time, wave
fault_file, target = pathlib.Path(sys.argv[1]), sys.argv[2]
sys.stdin.read()
fault, *later = fault_file.read_text().split() or ["none"]
fault_file.write_text(" ".join(later))
if fault == "hang":
    fault_file.with_name("hanging").touch()
    time.sleep(600)
if fault == "crash":
    sys.exit("a traceback")
with wave.open(target, "wb") as file:
    file.setparams((1, 2, 8000, 0, "NONE", ""))
    file.writeframes(b"" if fault == "empty" else b"\\x00\\x20\\x00\\xe0" * 4000)
"""


@pytest.fixture
def faults(tmp_path):
    (tmp_path / "faults").touch()
    return tmp_path / "faults"


@pytest.fixture
def voice(faults, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with closing(SystemVoice((sys.executable, "-c", WORKER, str(faults)), timeout=60)) as opened:
        yield opened


@pytest.mark.parametrize("fault", ["crash", "empty"])
def test_one_failure_is_made_good_by_a_new_worker(voice, faults, fault):
    faults.write_text(fault)
    assert voice.render("Hello.").seconds == 1


def test_a_worker_that_hangs_is_replaced(voice, faults, monkeypatch):
    communicate = subprocess.Popen.communicate

    def time_runs_out_once_it_hangs(worker, text, timeout):
        monkeypatch.setattr(subprocess.Popen, "communicate", communicate)
        assert timeout == 60
        while not faults.with_name("hanging").exists():
            with suppress(subprocess.TimeoutExpired):
                communicate(worker, text, 0.01)
            text = None
        return communicate(worker, None, 0)

    faults.write_text("hang")
    monkeypatch.setattr(subprocess.Popen, "communicate", time_runs_out_once_it_hangs)
    assert voice.render("Hello.").seconds == 1
    assert faults.with_name("hanging").exists()


def test_repeated_failure_is_explained_without_the_text_and_is_not_final(voice, faults, capfd):
    faults.write_text("crash crash")
    with pytest.raises(HostError, match="made no sound") as failure:
        voice.render("The term is hedgehog.")
    assert "hedgehog" not in str(failure.value)
    assert capfd.readouterr() == ("", "")
    assert voice.render("Hello.").seconds == 1


def test_closing_leaves_no_files(voice, faults, tmp_path):
    voice.render("Hello.")
    voice.close()
    assert list(tmp_path.iterdir()) == [faults]


def test_a_missing_synthesiser_is_reported_on_opening():
    with pytest.raises(HostError, match="system's voice does not work"):
        SystemVoice((sys.executable, "-c", "raise RuntimeError"))
