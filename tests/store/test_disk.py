"""What reaches the disk on macOS, with a stand-in for its fcntl."""

import errno
import os
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from voice_host import disk
from voice_host.models.manifest import find_model
from voice_host.models.receipt import RECEIPT, write_receipt
from voice_host.store.journal_file import open_journal
from voice_host.store.settings import change_settings, load_settings


@pytest.fixture
def macos(monkeypatch):
    flushed = {}

    def fcntl(file, command):
        assert command == system.F_FULLFSYNC
        flushed[Path(file.name).name] = Path(file.name).read_bytes()

    system = SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51, flushed=flushed)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", system)
    return system


def test_the_settings_are_flushed_whole_before_they_replace_the_old(macos, tmp_path):
    change_settings(tmp_path, "options", {"phones": True})
    assert macos.flushed == {"settings.part": (tmp_path / "settings.toml").read_bytes()}


def test_a_model_and_its_receipt_are_flushed(macos, tmp_path):
    (tmp_path / "weights").write_bytes(b"123")
    write_receipt(find_model("whisper-base"), tmp_path)
    assert macos.flushed == {"weights": b"123", RECEIPT: (tmp_path / RECEIPT).read_bytes()}


def test_a_file_system_with_no_full_flush_gets_fsync(macos, tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    sizes = []
    macos.fcntl = unsupported
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    change_settings(tmp_path, "options", {"phones": True})
    assert sizes == [(tmp_path / "settings.toml").stat().st_size]
    assert load_settings(tmp_path).options == {"phones": True}


def test_the_journal_asks_for_full_flushes(tmp_path):
    wanted = {"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1, "journal_mode": "wal"}
    with closing(open_journal(tmp_path / "journal.sqlite")) as database:
        assert {name: database.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted} == wanted
