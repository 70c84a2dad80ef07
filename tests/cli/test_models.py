import hashlib
import json

import pytest
from typer.testing import CliRunner

from voice_host.cli.main import app
from voice_host.errors import HostError, InputError
from voice_host.models import download, manifest
from voice_host.models.cache import is_cached
from voice_host.models.manifest import Model, PinnedFile
from voice_host.models.receipt import RECEIPT, write_receipt

WEIGHTS = bytes(range(256))
FILES = (PinnedFile("weights", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest()),)
TOYS = {
    "plain": Model("Plain", "plain", "a/b", "1", "MIT", FILES),
    "made": Model("Made", "whisper", "a/b", "1", "MIT", FILES),
}


def models(*arguments):
    result = CliRunner().invoke(app, ["models", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def flip(folder):
    (folder / "weights").write_bytes(b"\1" + WEIGHTS[1:])


def edit_receipt(folder, **changes):
    receipt = json.loads((folder / RECEIPT).read_text()) | changes
    (folder / RECEIPT).write_text(json.dumps({key: value for key, value in receipt.items() if value is not None}))


def link_outside(folder):
    (folder / "weights").rename(folder.parent / "outside")
    (folder / "weights").symlink_to(folder.parent / "outside")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "cache"))
    monkeypatch.setattr(download, "download", lambda _, folder, __: (folder / "weights").write_bytes(WEIGHTS))
    for name, model in TOYS.items():
        monkeypatch.setitem(manifest.all_models(), name, model)
        (folder := tmp_path / "cache" / name).mkdir(parents=True)
        (folder / "weights").write_bytes(WEIGHTS)
        write_receipt(model, folder)
    return tmp_path / "cache"


def test_the_list_says_what_is_here():
    rows = {line.split()[0]: line.split()[1:] for line in models().splitlines()}
    assert rows["moonshine-base"] == ["67", "MB", "hearing", "no", "MIT"]
    assert "yes" in rows["plain"]


@pytest.mark.parametrize("name", TOYS)
def test_a_flipped_byte_is_found_and_not_exported(cache, tmp_path, name):
    assert models("verify") == "plain: sound.\nmade: sound.\n"
    flip(cache / name)
    for command in (["verify"], ["export", tmp_path / "stick"]):
        with pytest.raises(HostError, match=f"fetch {name}$"):
            models(*command)


def test_fetch_mends_a_flipped_byte(cache):
    flip(cache / "plain")
    models("fetch", "plain")
    assert (cache / "plain/weights").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("settings", "seconds", "wanted"),
    [
        ("", 0.5, ["piper-ljspeech", "moonshine-base"]),
        ('voice = "system"\nprofile = "accurate"', 0.5, ["moonshine-base", "whisper-base"]),
        ('voice = "john"\nrecogniser = "vosk"', None, ["piper-john", "vosk-en"]),
    ],
)
def test_fetch_takes_what_play_needs(tmp_path, monkeypatch, settings, seconds, wanted):
    fetched = []
    monkeypatch.setattr("voice_host.cli.models.ensure_model", lambda name, *_, **__: fetched.append(name))
    monkeypatch.setattr("voice_host.cli.models.time_recogniser", lambda _: seconds)
    (tmp_path / "settings.toml").write_text(f"[options]\n{settings}")
    models("fetch", "--data-dir", tmp_path)
    assert fetched == wanted


def test_a_receipt_without_checksums_stays_valid_and_travels(cache, tmp_path, monkeypatch):
    edit_receipt(cache / "made", sha256=None)
    assert is_cached("made")
    assert "no checksums" in models("verify", "made")
    models("export", tmp_path / "stick")
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "other"))
    models("import", tmp_path / "stick")
    assert models("verify") == "plain: sound.\nmade: sound.\n"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (flip, "does not match"),
        (link_outside, "outside its folder"),
        (lambda folder: (folder / "weights").unlink(), "is missing"),
        (lambda folder: (folder / RECEIPT).write_text("[]"), "unreadable"),
        (lambda folder: edit_receipt(folder, version=2), "another version"),
        (lambda folder: edit_receipt(folder, sha256=None), "no checksums"),
        (lambda folder: edit_receipt(folder, sha256=None, sizes={"../plain/weights": 256}), "outside its folder"),
    ],
)
def test_a_bad_source_changes_nothing(cache, tmp_path, spoil, message):
    def files():
        return {path: path.stat().st_ino for path in cache.rglob("*") if path.suffix != ".lock"}

    models("export", tmp_path / "stick")
    spoil(tmp_path / "stick/made")
    before = files()
    with pytest.raises(InputError, match=message):
        models("import", tmp_path / "stick")
    assert files() == before


def test_wrong_folders_are_refused(tmp_path):
    with pytest.raises(InputError, match="no models in"):
        models("import", tmp_path / "nowhere")
    (tmp_path / "made").mkdir()
    with pytest.raises(InputError, match="in the way"):
        models("export", tmp_path)
