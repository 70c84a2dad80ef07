"""What the host wants done. The runtime carries these out, in order."""

from dataclasses import dataclass

from voice_host.host.options import Invitation
from voice_host.host.scene import Secret
from voice_host.language.matching import Verdict


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Tone:
    """An `example` waits for the words before it, where the real thing would not."""

    name: str
    example: bool = False


@dataclass(frozen=True)
class Hush:
    """Stop talking, and drop whatever is still unsaid."""


@dataclass(frozen=True)
class Reveal:
    """A secret has just been dealt, or is wanted `again`, perhaps `spelled`."""

    secret: Secret
    again: bool = False
    spelled: bool = False


@dataclass(frozen=True)
class Invite:
    """Show how phones can join."""

    invitation: Invitation


@dataclass(frozen=True)
class Judged:
    verdict: Verdict
    heard: str


@dataclass(frozen=True)
class AwaitEars:
    """Call `Host.ears_settled(tag)` once all talk that has begun by now is judged."""

    tag: int


Effect = Say | Tone | Hush | Reveal | Invite | Judged | AwaitEars
