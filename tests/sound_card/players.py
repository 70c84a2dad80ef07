"""Synthesised players at a virtual sound card."""

from contextlib import closing
from functools import cache

from tests import repeats
from tests.simulated_room.game import CLEAR_SPEAKERS
from voice_host.voice.synthesised_players import SynthesisedPlayers

PATIENCE = 60  # seconds for whatever must happen in the end, however busy the computer is


@cache
def rendered(text, attempt=0):
    with closing(SynthesisedPlayers()) as players:
        return players.say(text, CLEAR_SPEAKERS[attempt % len(CLEAR_SPEAKERS)])


def say_until(card, host, text, heard):
    """Somebody else repeats it until it is heard, as people would, so it must be harmless to hear twice."""
    for attempt in repeats.attempts(len(CLEAR_SPEAKERS)):
        repeats.count(said=1)
        card.speak(rendered(text, attempt))
        if host.until(heard, 5):
            return
    raise AssertionError(f"the host never heard {text!r}: {host.events[-5:]}")
