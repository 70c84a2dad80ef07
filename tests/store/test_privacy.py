"""The data folder holds tokens, secret terms and who cannot see, so it is its owner's alone."""

import errno
import os
import shutil
import stat
from contextlib import closing
from pathlib import Path

import pytest

from voice_host.language.language import Language
from voice_host.store.folders import data_folder, readable_by_others
from voice_host.store.keeper import Keeper

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs file modes")
FORMATS = Path(__file__).parent / "formats"


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}


@pytest.fixture
def released(tmp_path):
    """Every stored file, open to all."""
    (folder := tmp_path / "data").mkdir()
    for file in FORMATS.glob("*/*"):
        shutil.copyfile(file, folder / file.name).chmod(0o644)
    folder.chmod(0o755)
    return folder


def test_a_new_folder_and_its_files_are_private_whatever_the_umask(tmp_path):
    before = os.umask(0)
    try:
        with closing(Keeper(folder := data_folder(tmp_path / "new"), Language())):
            found = modes(folder)
    finally:
        os.umask(before)
    assert found == dict.fromkeys(["host.lock", "journal.sqlite", "journal.sqlite-wal", "journal.sqlite-shm"], 0o600)
    assert modes(tmp_path) == {"new": 0o700}


def test_existing_files_are_closed_to_others(released):
    assert readable_by_others(released)
    assert set(modes(data_folder(released)).values()) == {0o600}
    assert modes(released.parent) == {"data": 0o700}
    assert not readable_by_others(released)


def test_somebodys_own_folder_and_files_keep_their_modes(released):
    for theirs in (released / "journal.txt", released.parent / "shared.toml"):
        theirs.touch()
        theirs.chmod(0o644)
    (released / "settings.toml").unlink()
    (released / "settings.toml").symlink_to(released.parent / "shared.toml")
    found = modes(data_folder(released))
    assert (found["journal.txt"], found["journal.sqlite"]) == (0o644, 0o600)
    assert modes(released.parent) == {"data": 0o755, "shared.toml": 0o644}


def test_a_disk_that_keeps_no_modes_can_be_used_and_is_noticed(released, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", refuse)
    assert readable_by_others(data_folder(released))
