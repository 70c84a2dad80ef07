"""The phases of a round of Abstratus, and the ways between them."""

from enum import StrEnum, auto

from voice_host.host.options import Channel
from voice_host.host.phases import Phases, Traits


class Phase(StrEnum):
    DEAL = auto()
    BUILD = auto()
    TOUR = auto()
    VOTE = auto()
    VOTE_ALOUD = auto()
    WHO_GOT = auto()
    GUESS = auto()
    OVER = auto()


# The table may take back an answer or correct a score at any moment.
_BY_RULING = {Phase.DEAL, Phase.WHO_GOT, Phase.OVER}

PARTY_PHASES: Phases = {
    Phase.DEAL: Traits(
        {Phase.BUILD, *_BY_RULING}, "deal", {Channel.PAPER: "card_number"}, reading=True, between_turns=True
    ),
    Phase.BUILD: Traits({Phase.TOUR, Phase.VOTE, *_BY_RULING}, "building", silent=True),
    Phase.TOUR: Traits({Phase.VOTE, *_BY_RULING}, "tour", shown_as=Phase.VOTE, between_turns=True, patience=180),
    Phase.VOTE: Traits({Phase.VOTE_ALOUD, *_BY_RULING}, "vote", between_turns=True, patience=120),
    Phase.VOTE_ALOUD: Traits({Phase.VOTE_ALOUD, *_BY_RULING}, "vote_aloud", shown_as=Phase.VOTE),
    Phase.WHO_GOT: Traits(_BY_RULING, "who_got"),
    Phase.OVER: Traits(_BY_RULING, "over", final=True),
}

DUO_PHASES: Phases = {
    Phase.DEAL: Traits(
        {Phase.DEAL, Phase.BUILD, Phase.OVER},
        "duo_deal",
        {Channel.PAPER: "card_number", Channel.BOX: "deal"},
        reading=True,
    ),
    Phase.BUILD: Traits({Phase.GUESS, Phase.OVER}, "building", silent=True),
    Phase.GUESS: Traits({Phase.GUESS, Phase.OVER}, "guess", {Channel.BOX: "confirm"}),
    Phase.OVER: Traits({Phase.GUESS, Phase.OVER}, "over", final=True),
}
