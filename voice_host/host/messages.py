"""What reaches the host besides speech, typed lines and time; and its effects, which the runtime carries out."""

from dataclasses import dataclass

from voice_host.host.options import Invitation
from voice_host.host.scene import Secret, Stroke
from voice_host.language.matching.matcher import Verdict
from voice_host.language.request import Request
from voice_host.rules import Id


@dataclass(frozen=True)
class Typed:
    """A line from a phone's keyboard. `step` is that of the scene on it, and `seat` is whose it is, if anybody's."""

    text: str
    step: int
    seat: Id | None = None


@dataclass(frozen=True)
class Drawn:
    """A finished stroke from a phone. An empty one rubs out the last."""

    stroke: Stroke
    step: int
    seat: Id | None = None


FromPhone = Request | Typed | Drawn


@dataclass(frozen=True)
class Fault:
    """A part has stopped working or, if `mended`, works again. `cause`, or else `part`, names its lines."""

    part: str
    mended: bool = False
    cause: str = ""
    resumes_play: bool = False  # once it is mended, if it alone had paused the game, and not for long


@dataclass(frozen=True)
class Notice:
    """News of the equipment that need not stop the game. `name` is its line in the grammar files."""

    name: str


@dataclass(frozen=True)
class Say:
    """`text` goes to the loudspeaker. It has names as they sound, and `written` has them as they are spelled."""

    text: str
    written: str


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
    who: str | None = None


@dataclass(frozen=True)
class AwaitEars:
    """Call `Host.ears_settled(tag)` once all talk that has begun by now is judged."""

    tag: int


Effect = Say | Tone | Hush | Reveal | Invite | Judged | AwaitEars
