"""The phases of a turn of Activity, and the ways between them."""

from enum import StrEnum, auto

from voice_host.host.options import Channel
from voice_host.host.phases import Phases, Traits


class Phase(StrEnum):
    CHOOSE_CARD = auto()
    CHOOSE_TERM = auto()
    MEMORISE = auto()
    PRESENT = auto()
    CONFIRM = auto()
    WHO_GUESSED = auto()
    TALKED = auto()
    OVER = auto()


# The table may end or correct a turn at any moment.
_BY_RULING = {Phase.CHOOSE_CARD, Phase.CHOOSE_TERM, Phase.MEMORISE, Phase.WHO_GUESSED, Phase.TALKED, Phase.OVER}

PHASES: Phases = {
    Phase.CHOOSE_CARD: Traits(_BY_RULING, "choose_card", {Channel.PAPER: "card_number"}, between_turns=True),
    Phase.CHOOSE_TERM: Traits(_BY_RULING, "choose_term", reading=True, patience=45),
    Phase.MEMORISE: Traits({Phase.PRESENT, *_BY_RULING}, "memorise", {Channel.BOX: "memorise_box"}, reading=True),
    Phase.PRESENT: Traits({Phase.CONFIRM, *_BY_RULING}, None, {Channel.BOX: "present_box"}, silent=True),
    Phase.CONFIRM: Traits({Phase.CONFIRM, Phase.PRESENT, *_BY_RULING}, "confirm"),
    Phase.WHO_GUESSED: Traits({Phase.PRESENT, *_BY_RULING}, "who_guessed"),
    Phase.TALKED: Traits(_BY_RULING, "talked", shown_as=Phase.CONFIRM),
    Phase.OVER: Traits(_BY_RULING, "over", final=True),
}
