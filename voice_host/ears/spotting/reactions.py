"""Hears how the table takes a guess. A human referee often misses the word too, but not the presenter's "yes!"."""

from enum import Enum, auto

from voice_host.ears.recognisers.base import Hearing, wording_of
from voice_host.ears.spotting.spotter import Thresholds
from voice_host.language.language import Language

LATEST = 1.15  # seconds after a guess by which a reaction has begun; the alignment ends a word early
_BY_SOUND = 1.5  # log-odds over the threshold, for a phrase that the transcript lacks


class Reaction(Enum):
    ASSENT = auto()
    DENIAL = auto()


def reaction_in(hearing: Hearing, language: Language, *, only_by_sound: bool) -> Reaction | None:
    """The window begins where the guess ends. Of a yes and a no, the surer one is taken.

    Running talk is full of faint guesses, which are not worth a transcript.
    """
    phrases, found = language.reactions, list[tuple[float, Reaction]]()
    written = "" if only_by_sound else hearing.transcribe()
    for reaction, kind, threshold in (
        (Reaction.ASSENT, phrases.assent, Thresholds.assent),
        (Reaction.DENIAL, phrases.denial, Thresholds.denial),
    ):
        by_sound = (
            one for one in kind.sought if hearing.estimate(wording_of(language, one)).log_odds <= threshold + _BY_SOUND
        )
        for phrase in dict.fromkeys((*by_sound, *kind.found_in(written))):
            score = hearing.verify(wording_of(language, phrase), threshold)
            if score.log_odds <= threshold and score.began <= LATEST + 0.2:
                found.append((score.log_odds, reaction))
    return min(found, key=lambda one: one[0])[1] if found else None
