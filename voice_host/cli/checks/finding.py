"""What a check found."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from voice_host.errors import HostError

Status = Literal["ok", "warning", "problem"]  # Only a problem stops play by voice.


@dataclass(frozen=True)
class Finding:
    """Unless all is well, the message ends with the cure."""

    check: str
    status: Status
    message: str


class Findings(list[Finding]):
    def add(self, check: str, status: Status, message: str) -> None:
        self.append(Finding(check, status, " ".join(message.split())))

    @contextmanager
    def trying(self, check: str, status: Status = "problem") -> Iterator[None]:
        """A failure becomes a finding, so that the other checks still run."""
        try:
            yield
        except HostError as error:
            self.add(check, status, str(error))
        except Exception as error:
            self.add(check, status, f"The check failed ({type(error).__name__}: {error}). Reinstall voice-host.")
