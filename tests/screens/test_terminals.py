"""The real host on a pseudo-terminal, and a model of Windows' old console."""

import io
import os
import pty
import re
import select
import subprocess
import sys
import termios
import time
from contextlib import ExitStack

import prompt_toolkit.output
import pytest

from tests.english import LINES
from voice_host.host.scene import Scene, Secret, SecretTerm
from voice_host.host.secrecy import Viewer
from voice_host.screens.signals import SignalLatch
from voice_host.screens.terminal.plain import PlainTerminal

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349][0-8]|10[0-7])(?:;\d+)*m")
REDRAW = "\x0c"  # Ctrl-L: otherwise only the cells that change are printed, which may split a word


class Terminal:
    def __init__(self, descriptor):
        self.shown = ""
        self._descriptor = descriptor

    def type(self, keys, until, meanwhile=""):
        """What is printed from now until those words. `meanwhile` is typed twice a second until then."""
        start, began = len(self.shown), time.monotonic()
        os.write(self._descriptor, keys.encode())
        typed_at = began
        while until not in self.shown[start:]:
            assert time.monotonic() - began < 60, self.shown[-4000:]
            if meanwhile and time.monotonic() - typed_at > 0.5:
                os.write(self._descriptor, meanwhile.encode())
                typed_at = time.monotonic()
            if select.select([self._descriptor], [], [], 0.1)[0]:
                self.shown += os.read(self._descriptor, 65536).decode(errors="replace")
        return self.shown[start:]


@pytest.fixture
def start(tmp_path):
    (deck := tmp_path / "deck.csv").write_text("term,open\nwalrus,no\n")
    command = [sys.executable, "-m", "voice_host", "play", "activity", "--team", "Foxes", "--team", "Owls"]
    command += ["--text", "--clock", "manual", "--seed", "1", "--deck", deck, "--data-dir", tmp_path]
    with ExitStack() as cleanup:

        def start(*options, **environment):
            ours, theirs = pty.openpty()
            cleanup.callback(os.close, ours)
            termios.tcsetwinsize(theirs, (24, 80))
            env = os.environ | {"TERM": "xterm-256color", "NO_COLOR": "", "PROMPT_TOOLKIT_NO_CPR": "1"} | environment
            host = subprocess.Popen([*command, *options], stdin=theirs, stdout=theirs, stderr=theirs, env=env)
            os.close(theirs)
            cleanup.enter_context(host)
            cleanup.callback(host.kill)
            (terminal := Terminal(ours)).type("", until="Foxes")
            return terminal

        yield start


def test_plain_mode_shows_a_secret_only_on_enter_and_on_a_page_that_is_wiped(start):
    terminal = start("--plain")
    terminal.type("game master, put the Foxes on 3\nthree\n", until="Press Enter to see it")
    assert "walrus" not in terminal.shown and "\x1b" not in terminal.shown
    assert re.search(r"\x1b\[\?1049h.*walrus", terminal.type("\n", until="to hide it"), re.DOTALL)
    after = terminal.type("ready\n", until="[Go!]")
    assert "\x1b[2J\x1b[?1049l" in after and "walrus" not in after
    assert "\x1b" not in terminal.type("/wait 60\n", until="[Time's up!]")


class OldConsole(prompt_toolkit.output.DummyOutput):
    """Acts on calls alone, as prompt_toolkit's Win32Output does. Standard output always leads to the first screen."""

    def __init__(self):
        self.first = self.shown = io.StringIO()

    def enter_alternate_screen(self):
        self.shown = io.StringIO()

    def quit_alternate_screen(self):
        self.shown = self.first

    def write(self, data):
        self.shown.write(data)


def test_a_console_that_ignores_escapes_keeps_no_secret_either(monkeypatch):
    console = OldConsole()
    monkeypatch.setenv("TERM", "")
    monkeypatch.setattr(prompt_toolkit.output, "create_output", lambda _: console)
    screen = PlainTerminal(LINES, console.first, Viewer.HOST_SCREEN)
    screen.show(Scene("memorise", "", secrets=(Secret("p1", "Ada", (SecretTerm("walrus"),)),)), after_line=False)
    screen.intercept("")
    assert "walrus" in console.shown.getvalue()
    screen.intercept("")
    left = console.shown.getvalue()
    assert "Hidden" in left and "walrus" not in left and "\x1b" not in left


def test_a_dumb_terminal_gets_plain_mode_with_no_control_sequences(start):
    terminal = start(TERM="dumb")
    assert "walrus" not in terminal.type("game master, put the Foxes on 3\nthree\n", until="Press Enter to see it")
    assert "walrus" in terminal.type("\n", until="scroll it away")
    assert terminal.type("\n", until="Hidden").count("\n") >= 24
    assert "\x1b" not in terminal.shown


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_the_full_screen_shows_the_buzzer_and_the_chime_with_or_without_colour(start, no_colour):
    terminal = start(NO_COLOR=no_colour)
    terminal.type("three\rone\rready\r/wait 60\r", until="Time's up!", meanwhile=REDRAW)
    terminal.type("three\rone\rready\rwalrus\r", until="Got", meanwhile=REDRAW)
    assert bool(COLOUR.search(terminal.shown)) != bool(no_colour)


def test_a_verdict_stays_lit_through_the_tones_that_follow_it():
    now = 0.0
    latch = SignalLatch(LINES, lambda: now)
    for tone in ("hit", "move", "turn"):
        latch.set(tone)
    assert latch.active.name == "hit"
    now = 5.0
    assert not latch.active
    latch.set("refusal")
    assert latch.active.name == "refusal"
