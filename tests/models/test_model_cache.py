"""The cache, against a local server that stands in for the model hub."""

import errno
import hashlib
import io
import os
import random
import select
import shutil
import socket
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing import get_context
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, file_download
from huggingface_hub.utils import _http

from voice_host.errors import HostError, InputError, ModelError
from voice_host.models import download, manifest
from voice_host.models.cache import cache_folder, ensure_model, is_cached, load_model
from voice_host.models.converted_weights import read_weights
from voice_host.models.manifest import Model, PinnedFile
from voice_host.models.receipt import RECEIPT

WEIGHTS = random.Random(1).randbytes(1_024_000)
CUT = 2 * download.BLOCK_BYTES
HANG_UP = -1
WEIGHTS_PATH = "/maker/toy/resolve/abc123/en/toy.onnx"


def pinned(path, content):
    return PinnedFile(path, len(content), hashlib.sha256(content).hexdigest())


TOY = Model("Toy", "plain", "maker/toy", "abc123", "MIT", (pinned("en/toy.onnx", WEIGHTS),))


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200 if self.path in self.server.files else 404)
        if self.server.states_length:
            self.send_header("Content-Length", str(len(self.server.files.get(self.path, ""))))
        self.end_headers()

    def do_GET(self):
        self.server.headers.append(dict(self.headers))
        self.server.asked.append(self.path)
        if self.path not in self.server.files:
            self.send_error(404)
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.starts.append(start)
        if self.server.errors and (status := self.server.errors.pop(0)):
            if status != HANG_UP:
                self.send_error(status)
            return
        whole = self.server.files[self.path]
        is_partial = start and self.server.knows_ranges
        body = whole[start:] if is_partial else whole
        self.send_response(206 if is_partial else 200)
        if is_partial:
            self.send_header("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}")
        if self.server.states_length:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.cuts.pop(0) if self.server.cuts else None])
        self.server.stalled.add(self.client_address)
        self.server.hang_up.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setitem(manifest.all_models(), "toy", TOY)
    for variable in list(os.environ):
        if variable.lower().endswith("_proxy"):
            monkeypatch.delenv(variable)
    return tmp_path / "models"


@pytest.fixture
def hub(cache, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.asked, server.starts = {WEIGHTS_PATH: WEIGHTS}, [], []
        server.cuts, server.errors = [], []  # one for each of the next requests
        server.knows_ranges = server.states_length = True
        server.pauses, server.headers = [], []
        for module in (file_download, _http):
            monkeypatch.setattr(module, "time", SimpleNamespace(sleep=server.pauses.append))
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.stalled = set()
        server.hang_up = threading.Event()
        server.hang_up.set()
        monkeypatch.setenv("HF_ENDPOINT", server.url + "/")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.hang_up.set()
        server.shutdown()


@pytest.fixture
def deaf_address():
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{never_listening.getsockname()[1]}"


def contents(cache):
    return sorted(path.name for path in cache.iterdir() if path.suffix != ".lock")


def assert_fails_cleanly(cache, message, name="toy"):
    with pytest.raises(HostError, match=message):
        ensure_model(name)
    assert not is_cached(name)
    assert contents(cache) == []


def test_a_model_is_fetched_once_with_progress(hub, cache):
    reports = []
    assert not is_cached("toy")
    folder = ensure_model("toy", lambda *report: reports.append(report))
    assert (folder / "toy.onnx").read_bytes() == WEIGHTS
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (("Toy", 0, len(WEIGHTS)), ("Toy", len(WEIGHTS), len(WEIGHTS)))
    assert ensure_model("toy") == folder
    assert hub.asked == [WEIGHTS_PATH]
    assert contents(cache) == ["toy"]


@pytest.mark.parametrize(
    ("file", "content"),
    [("toy.onnx", None), ("toy.onnx", WEIGHTS[:10]), (RECEIPT, None), (RECEIPT, b'{"vers'), (RECEIPT, b"[]")],
    ids=["missing", "truncated", "no receipt", "cut receipt", "strange receipt"],
)
def test_a_damaged_model_is_fetched_again(hub, file, content):
    path = ensure_model("toy") / file
    path.unlink()
    if content:
        path.write_bytes(content)
    assert not is_cached("toy")
    assert (ensure_model("toy") / "toy.onnx").read_bytes() == WEIGHTS
    assert is_cached("toy")


def test_a_new_pin_replaces_the_old_model(hub, monkeypatch):
    ensure_model("toy")
    hub.files[WEIGHTS_PATH] = b"newer"
    monkeypatch.setitem(manifest.all_models(), "toy", replace(TOY, files=(pinned("en/toy.onnx", b"newer"),)))
    assert (ensure_model("toy") / "toy.onnx").read_bytes() == b"newer"


@pytest.mark.parametrize("body", [WEIGHTS[::-1], WEIGHTS + b"!", b"<html>Sign in</html>"], ids=len)
def test_the_wrong_content_is_refused(hub, cache, body):
    hub.files[WEIGHTS_PATH] = body
    assert_fails_cleanly(cache, "does not match its checksum. Try again")


def fetched():
    return (ensure_model("toy") / "toy.onnx").read_bytes()


def break_off(hub, cache):
    hub.cuts = [CUT, 0, 0, 0, 0, 0]
    with pytest.raises(HostError, match="broke off"):
        ensure_model("toy")
    assert not is_cached("toy")
    assert contents(cache) == [".toy.download"]
    hub.starts.clear()


def test_a_download_goes_on_for_as_long_as_each_try_brings_more(hub, cache):
    hub.cuts = [CUT] * 7
    assert fetched() == WEIGHTS
    assert hub.starts == [CUT * step for step in range(8)]
    assert contents(cache) == ["toy"]


def test_a_cut_that_the_server_hides_is_noticed_and_the_next_run_goes_on(hub):
    hub.cuts, hub.states_length = [CUT], False
    with pytest.raises(HostError, match="broke off"):
        ensure_model("toy")
    assert fetched() == WEIGHTS
    assert hub.starts == [0, CUT]


def test_a_server_that_ignores_ranges_still_gives_the_file(hub):
    hub.cuts, hub.knows_ranges = [300_001, 1000, 700_003], False
    assert fetched() == WEIGHTS
    assert len(hub.starts) == 4


def test_a_busy_server_and_a_dropped_network_are_waited_for(hub, capfd):
    hub.errors, hub.cuts = [429, None, HANG_UP, 429], [CUT]
    assert fetched() == WEIGHTS
    assert len(hub.pauses) == 4
    assert capfd.readouterr() == ("", "")


def test_nothing_of_the_user_is_sent(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_private")
    assert fetched() == WEIGHTS
    assert constants.HF_HUB_DISABLE_TELEMETRY
    assert "hf_private" not in str(hub.headers)


def test_the_next_run_goes_on_where_the_last_gave_up(hub, cache, monkeypatch):
    break_off(hub, cache)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=len(WEIGHTS) - CUT))
    assert fetched() == WEIGHTS
    assert hub.starts == [CUT]
    assert contents(cache) == ["toy"]


def test_a_sign_in_page_does_not_spoil_what_has_arrived(hub, cache):
    break_off(hub, cache)
    hub.files[WEIGHTS_PATH], hub.knows_ranges = b"<html>Sign in</html>", False
    with pytest.raises(HostError, match="sign in first"):
        ensure_model("toy")
    assert (cache / ".toy.download/toy.onnx").read_bytes() == WEIGHTS[:CUT]


@pytest.mark.parametrize(("size", "starts"), [(1000, [1000, 0]), (len(WEIGHTS) + 1, [0])])
def test_a_spoilt_left_over_is_fetched_afresh(hub, cache, size, starts):
    (left := cache / ".toy.download").mkdir(parents=True)
    (left / "toy.onnx").write_bytes(bytes(size))
    (left / "older.onnx").write_bytes(b"1")
    assert fetched() == WEIGHTS
    assert hub.starts == starts
    assert sorted(path.name for path in (cache / "toy").iterdir()) == [RECEIPT, "toy.onnx"]


def test_a_stalled_download_is_tried_again_and_given_up(hub, cache, monkeypatch):
    receive = socket.socket.recv

    def times_out_once_the_hub_stalls(line, *arguments):
        while True:
            has_stalled = line.getsockname() in hub.stalled
            if select.select([line], [], [], 0.01)[0]:
                return receive(line, *arguments)
            if has_stalled:
                assert line.gettimeout() == constants.HF_HUB_DOWNLOAD_TIMEOUT
                raise TimeoutError

    monkeypatch.setattr(socket.socket, "recv", times_out_once_the_hub_stalls)
    hub.hang_up.clear()
    break_off(hub, cache)
    assert len(hub.asked) == 6


def test_a_server_error_is_named(hub, cache):
    hub.files.clear()
    assert_fails_cleanly(cache, "error 404")
    assert hub.pauses == []


def test_no_network_is_explained_without_other_output(hub, cache, deaf_address, monkeypatch, capfd):
    monkeypatch.setenv("HF_ENDPOINT", deaf_address)
    assert_fails_cleanly(cache, "cannot be reached. Connect to the internet")
    assert capfd.readouterr() == ("", "")
    assert hub.pauses == []


def test_the_proxy_variable_is_honoured(hub, cache, deaf_address, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", deaf_address)
    assert_fails_cleanly(cache, "cannot be reached.* check HTTPS_PROXY")


def test_a_failed_secure_connection_is_explained(hub, cache, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", hub.url.replace("http:", "https:"))
    assert_fails_cleanly(cache, "no secure connection")


@pytest.mark.parametrize("variable", ["HF_ENDPOINT", "REQUESTS_CA_BUNDLE"])
def test_a_mistaken_variable_is_named(hub, cache, monkeypatch, variable):
    monkeypatch.setenv(variable, "nonsense")
    assert_fails_cleanly(cache, variable)


def test_a_full_disk_is_noticed_before_downloading(hub, cache, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert_fails_cleanly(cache, "too full for Toy, which needs 1 MB")
    assert hub.asked == []


def test_a_disk_that_fills_part_way_is_cleared_up(hub, cache, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("voice_host.models.receipt.flush_to_disk", full)
    assert_fails_cleanly(cache, "too full")


def test_a_cache_that_cannot_be_written_is_explained(hub, cache):
    cache.write_text("a file where the folder should be")
    with pytest.raises(HostError, match=r"cannot be saved .* Set VOICE_HOST_MODELS"):
        ensure_model("toy")


def test_an_interrupted_download_goes_on_next_time(hub, cache):
    def interrupt(_title, done, _total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ensure_model("toy", interrupt)
    assert not is_cached("toy")
    assert fetched() == WEIGHTS
    assert hub.starts == [0, download.BLOCK_BYTES]


def test_what_a_killed_process_left_is_cleared(hub, cache):
    (cache / ".toy.partial" / "raw").mkdir(parents=True)
    ensure_model("toy")
    assert contents(cache) == ["toy"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_processes_that_start_together_share_one_download(hub, cache):
    with ProcessPoolExecutor(3, get_context("fork")) as pool:
        assert list(pool.map(ensure_model, ["toy"] * 3)) == [cache / "toy"] * 3
    assert hub.asked == [WEIGHTS_PATH]
    assert is_cached("toy")


def test_the_vosk_archive_is_unpacked_and_not_kept(hub, cache, monkeypatch):
    official = manifest.find_model("vosk-en")
    name = official.files[0].name
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{name.removesuffix('.zip')}/am/final.mdl", WEIGHTS)
    mock = replace(official, source=hub.url, files=(pinned(name, packed.getvalue()),))
    monkeypatch.setitem(manifest.all_models(), "vosk-en", mock)

    hub.files[f"/{name}"] = packed.getvalue()[:-9]
    assert_fails_cleanly(cache, "checksum", "vosk-en")
    hub.files[f"/{name}"] = packed.getvalue()
    assert (ensure_model("vosk-en") / "am" / "final.mdl").read_bytes() == WEIGHTS
    assert list(cache.rglob("*.zip")) == []


def test_a_model_of_the_right_size_and_wrong_content_is_named_before_it_is_loaded(hub):
    (ensure_model("toy") / "toy.onnx").write_bytes(WEIGHTS[::-1])
    with pytest.raises(ModelError, match=r"Toy is damaged: toy.onnx does not match .* models fetch toy"):
        load_model(ensure_model("toy"), lambda _: pytest.fail("it was loaded"))


def test_a_sound_model_that_does_not_load_blames_the_installation(hub):
    with pytest.raises(ModelError, match=r"Toy cannot be loaded \(AttributeError\).* Reinstall"):
        load_model(ensure_model("toy"), lambda folder: folder.encode())


def test_weights_in_another_format_are_refused(tmp_path):
    (tmp_path / "model.bin").write_bytes((7).to_bytes(4, "little") + bytes(100))
    with pytest.raises(ModelError, match=r"format 7.* reads only 6"):
        read_weights(tmp_path, lambda _: True)


def test_an_unknown_model_is_refused_with_the_choices():
    with pytest.raises(InputError, match="whisper-base"):
        ensure_model("whisper-huge")


def test_the_default_cache_is_the_users(monkeypatch):
    monkeypatch.delenv("VOICE_HOST_MODELS", raising=False)
    assert "voice-host" in cache_folder().parts


@pytest.mark.models
def test_a_cached_model_loads_no_network_code():
    ensure_model("piper-ljspeech")
    program = (
        "import sys; from voice_host.models.cache import ensure_model; ensure_model('piper-ljspeech');"
        "print({'httpx2', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
