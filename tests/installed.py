"""What scripts/check-install asks of an installed voice-host. It runs outside the checkout, with no test tools."""

import json
import pkgutil
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import voice_host
from voice_host.audio.files import write_recording
from voice_host.voice.choose import open_voice


def run(*arguments, typed="", is_quiet=True):
    """Return the command's output. A part that degrades says so on stderr, which fails the check."""
    command = [Path(sys.executable).with_name("voice-host"), *arguments]
    result = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0 and not (is_quiet and result.stderr), result.stderr
    return result.stdout


def check_imports():
    assert Path(voice_host.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
    for module in pkgutil.walk_packages(voice_host.__path__, "voice_host."):
        if not module.name.endswith("__main__"):
            import_module(module.name)


def check_hearing():
    with closing(open_voice("piper", None, sys.exit)) as voice:
        write_recording(Path("guess.wav"), voice.render("Is it an umbrella?"))
        write_recording(Path("hello.wav"), voice.render("Hello, my name is Ann, and I am playing tonight."))
    with closing(open_voice("system", None, sys.exit)) as voice:
        assert voice.render("Hello.").seconds > 0.1
    trials = [
        {"id": 1, "term": "umbrella", "audio": "guess.wav", "voices": {"Ann": ["hello.wav"]}},
        {"id": 2, "term": "giraffe", "audio": "guess.wav"},
    ]
    Path("trials").write_text("\n".join(map(json.dumps, trials)))
    outcomes = run("judge", "--trials", "trials", "--profile", "light").splitlines()
    assert [json.loads(outcome)["verdict"] for outcome in outcomes] == ["hit", "miss"], outcomes


def check_understanding():
    """No exact form has this request, so it needs the trained parser."""
    game = ["activity", "--team", "Foxes", "--team", "Owls", "--text", "--json", "--phones", "--address", "127.0.0.1"]
    events = run("play", *game, "--data-dir", "data", typed="game master, we could do with a breather\nyes\n")
    phases = [event["phase"] for event in map(json.loads, events.splitlines()) if event["event"] == "state"]
    assert "paused" in phases, events


if __name__ == "__main__":
    check_imports()
    run("models", "fetch", "moonshine-base", "piper-ljspeech", is_quiet=False)
    check_hearing()
    check_understanding()
