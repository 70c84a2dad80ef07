import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from rigs.live.host import LiveHost
from tests.command_line import events, run

TYPED = ("--text", "--clock", "manual", "--seed", 987654321)
TEAMS = ("--team", "Foxes", "--team", "Owls")
RECORD = re.compile(r"--- voice-host on Python |\d{4}-\d\d-\d\d [\d:,]+ [A-Z]+ [\w.]+: |    ")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "host.log"


@pytest.fixture
def options(tmp_path, log):
    terms = ["walrus", "gondola", "hedgehog", "trombone", "avalanche", "marzipan", "origami", "zeppelin"]
    (tmp_path / "walrus.csv").write_text("term,open\n" + "".join(f"{term},no\n" for term in terms))
    return (*TYPED, "--deck", tmp_path / "walrus.csv", "--data-dir", tmp_path, "--log", log)


def leaks(log, *words):
    text = log.read_text(encoding="utf-8")
    assert all(RECORD.match(line) for line in text.splitlines())
    return [word for word in words if word.lower() in text.lower()]


def test_a_whole_game_with_phones_is_logged_as_it_happens_and_with_no_secret(options, log, capfd):
    with LiveHost("play", "activity", *TEAMS, *options, "--phones", "--address", "127.0.0.1") as host:
        links = [page["url"] for page in host.of("page")]
        assert all(link.startswith("http://127.0.0.1:") for link in links)
        for link in links:
            assert httpx.get(link, trust_env=False).status_code == 200
            with connect(f"{link.replace('http', 'ws', 1)}/live", proxy=None) as phone:
                phone.recv(30)
        assert httpx.post(f"{links[1]}/tap", content="{walrus", trust_env=False).is_client_error
        host.type("game master, put the Foxes on 40", "three")
        assert "Phase: memorise" in log.read_text()
        for _ in range(40):
            term = host.of("secret")[-1]["term"]
            lines = {"choose_card": ["five"], "choose_term": ["two"], "memorise": ["ready"]}
            if (phase := host.state["phase"]) != "over":
                host.type(*lines.get(phase, ["a purple giraffe", term]))
        assert host.process.wait(30) == 0
    code = re.search(r"\d(?: \d){5}", " ".join(line["text"] for line in host.of("say")))[0]
    terms, tokens = [secret["term"] for secret in host.of("secret")], [link.rsplit("/")[-1] for link in links]
    assert not leaks(log, *terms, *tokens, code, code.replace(" ", ""), "giraffe", "987654321", "Foxes", "walrus")
    wanted = ("voice-host 0.", "numpy ", "game=activity", "phones=True", "deck=given", "Tone: hit", "Verdict: miss")
    assert [part for part in (*wanted, "Phase: over", "status 0") if part not in log.read_text()] == []
    assert capfd.readouterr().err == ""


def test_the_settings_may_name_the_log_which_is_added_to(tmp_path, log):
    (tmp_path / "settings.toml").write_text(f"[options]\nlog = '{log}'")
    a_round = [*["ready"] * 3, "/wait 121", "ready", "everyone", "Ann", "nobody"]
    log.write_text("    earlier\n")
    common = ("--players", "Ann,Ben,Cat", *TYPED, "--json", "--data-dir", tmp_path)
    result = run("play", "abstratus", *common, typed=a_round * 4)
    assert not leaks(log, *[f" {secret['term']} " for secret in events(result, "secret")])
    assert log.read_text().startswith("    earlier\n--- voice-host")
    assert "Phase: over" in log.read_text()


@pytest.mark.parametrize("name", ["missing/host.log", ".", "/dev/full"])
def test_a_log_that_cannot_be_written_is_refused(tmp_path, name):
    if name == "/dev/full" and not Path(name).exists():
        pytest.skip("needs a device that is always full")
    result = run("serve", "--text", "--data-dir", tmp_path, "--log", tmp_path / name)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "Give --log a file" in result.stderr


TROUBLES = """
import logging, sys, threading, weakref
from voice_host.cli.main import main
from voice_host.runtime.session import Session
from voice_host.runtime.watchdog import in_background

def fail_deep_down(*_):
    raise KeyError(sys.stdin.encoding and "hedge" + "hog")

def start(session):
    for library in ("hassil", "piper.voice", "uvicorn.error", "websockets.server"):
        logging.getLogger(library).warning("hedgehog %s", "hedgehog")
    logging.getLogger("voice_host.a").warning("%s, %s", "a\\nFORGED\\r\\u2028\\x1b[2J\\udcff", ValueError("hedgehog"))
    in_background(fail_deep_down, "background").exception()
    if "--log" in sys.argv:
        (thread := threading.Thread(target=fail_deep_down)).start()
        thread.join()
        reference = weakref.ref(set(), fail_deep_down)
    try:
        fail_deep_down()
    except KeyError as error:
        raise RuntimeError("hedgehog") from error

Session.start = start
main()
"""


def with_troubles(tmp_path, *options):
    command = [sys.executable, "-c", TROUBLES, "play", "--text", "--data-dir", tmp_path, *options]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=120)


def test_every_failure_is_logged_with_its_frames_but_nobodys_text(tmp_path, log):
    assert with_troubles(tmp_path, "--log", log).returncode == 1
    text = log.read_text(encoding="utf-8")
    assert not leaks(log, "hedgehog", "\x1b")
    assert r"a\nFORGED\r\u2028\x1b[2J\udcff, ValueError" in text
    assert text.count("(text left out)") == 4
    for what in ("'background' failed", "A thread failed", "A callback failed"):
        assert f"{what}\n    KeyError\n" in text
    assert re.search(r"Unexpected failure\n    RuntimeError\n.* in start\n    after KeyError\n", text, re.DOTALL)
    assert text.count(" in fail_deep_down") == 4


def test_without_a_log_only_the_one_message_reaches_stderr(tmp_path):
    (message,) = with_troubles(tmp_path).stderr.splitlines()
    assert "Unexpected failure (RuntimeError)" in message
