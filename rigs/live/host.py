"""The product as a child process, which is typed at and whose events are read."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil

Event = dict[str, Any]


class LiveHost:
    """`voice-host … --json` as a child process. Each event gains `at`, the time at which it was read."""

    def __init__(self, *arguments: object, env: dict[str, str] | None = None, module: str = "voice_host") -> None:
        self.events: list[Event] = []
        self.started = time.monotonic()
        command = [sys.executable, "-m", module, *map(str, arguments), "--json"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, text=True)
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self) -> "LiveHost":
        if not self.until(lambda: self.of("state"), 120):
            self.__exit__()
            raise TimeoutError("the host did not start")
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self._reader.join()
        self.process.__exit__(None, None, None)

    @property
    def state(self) -> Event:
        return self.of("state")[-1]

    @property
    def peak_megabytes(self) -> float:
        """With its child processes."""
        pids = [self.process.pid, *(child.pid for child in psutil.Process(self.process.pid).children())]
        return sum(int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) for pid in pids) / 1000

    @property
    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def finish(self) -> None:
        """Lets the host close down in its own way, and reads its last events."""
        self.process.terminate()
        self._reader.join(30)

    def of(self, kind: str) -> list[Event]:
        return [event for event in self.events if event["event"] == kind]

    def type(self, *lines: str) -> None:
        assert self.process.stdin
        for line in lines:
            count = len(self.of("state"))
            if (status := self.process.poll()) is not None:
                raise RuntimeError(f"the host ended with status {status}, after {self.events[-12:]}")
            print(line, file=self.process.stdin, flush=True)
            self.changes_after(count, 60)

    def changes_after(self, states: int, seconds: float) -> bool:
        return self.until(lambda: len(self.of("state")) > states, seconds)

    def until(self, condition: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() >= deadline or not self._reader.is_alive():
                return bool(condition())
            time.sleep(0.02)
        return True

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.events.append({**json.loads(line), "at": time.monotonic()})
