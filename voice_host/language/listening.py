"""What the host asks the ears to listen for, and what they report.

Times are seconds on the microphone's own clock. Each report carries the tag of the `Listening` it was heard under,
so that one which arrives after its turn can be dropped.
"""

from dataclasses import dataclass, field

from voice_host.language.intents.grammar import Context
from voice_host.language.matching.matcher import Strictness, Verdict
from voice_host.rules import Term
from voice_host.voices import Print, Speaker


@dataclass(frozen=True)
class Listening:
    """Commands are always listened for; guesses while there is a term; answers while a question is open.

    It is `idle` while nobody is playing, when a moment's delay matters less than the power saved.
    """

    tag: int = 0
    context: Context = field(default_factory=Context)
    term: Term | None = None
    strictness: Strictness = Strictness.VARIANTS
    idle: bool = False
    silence_is_usual: bool = False  # though a question is open
    wants_voices: bool = False  # reports are to carry a voice print, where there is time to make one
    introducing: bool = False  # each remark is reported whole, as an Utterance with the prints of an introduction


@dataclass(frozen=True)
class Guess:
    """Talk judged against the term. NEAR is a loose match or an unsure hit: the table rules on it later."""

    tag: int
    verdict: Verdict
    heard: str
    began: float
    ended: float
    log_odds: float = 0.0  # against it
    is_loud: bool = False  # a miss that is much louder than the talk before it
    prints: tuple[Print, ...] = field(default=(), repr=False)
    print_follows: bool = False  # in a Voiceprint, so that a hit's chime need not wait for it
    speaker: Speaker = field(default_factory=Speaker)  # the host fills it in


@dataclass(frozen=True)
class Utterance:
    """Talk that is not a guess. Only a `trusted` one may be obeyed; the others are chat, or failed answers."""

    tag: int
    heard: str
    trusted: bool
    began: float
    ended: float
    is_a_scrap: bool = False  # of longer talk, so it may be shown but not read
    prints: tuple[Print, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Voiceprint:
    """The next report after a hit whose `print_follows`. It has no print if the sound gave none."""

    tag: int
    prints: tuple[Print, ...] = field(repr=False)


Report = Guess | Utterance | Voiceprint
