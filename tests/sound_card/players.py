"""Synthesised players at a virtual sound card."""

import re
import time
from itertools import count

from benchmarks.rig import AUDIBLE
from voice_host.audio.samples import EAR_RATE
from voice_host.voice.synthesised_players import SynthesisedPlayers

CLEAR_SPEAKERS = (0, 1, 9, 10)


class Players:
    def __init__(self, card, host):
        self._card, self._host = card, host
        self._speakers, self._turn = SynthesisedPlayers(), count()

    def speak(self, text):
        self._card.speak(self._speakers.say(text, CLEAR_SPEAKERS[next(self._turn) % len(CLEAR_SPEAKERS)]))

    def say(self, text):
        """Somebody else repeats it until the host reacts, as people would. Gives what the host then said."""
        events = len(self._host.events)

        def reaction():
            return [event["text"] for event in self._host.events[events:] if event["event"] == "say"]

        for _ in range(5):
            states = len(self._host.of("state"))
            self.speak(text)
            if self._host.until(lambda states=states: reaction() or len(self._host.of("state")) > states, 4):
                time.sleep(0.3)  # for the rest of its lines
                return " ".join(reaction())
        raise AssertionError(f"the host never heard {text!r}")


class Listeners:
    """Players who know only the loudspeaker's lines and the earpiece's sound. They are given no other event."""

    def __init__(self, card, host, earpiece, transcribe):
        self.speak, self._until = Players(card, host).speak, host.until
        self.lines = lambda: [event["text"] for event in host.of("say")]
        self._earpiece, self._transcribe = earpiece, transcribe
        self._ear_in_at = 0

    def latest(self, *patterns):
        """The match in the last line that has one."""
        found = (re.search(pattern, line) for line in reversed(self.lines()) for pattern in patterns)
        return next(filter(None, found), None)

    def get_reply(self, text, reply=".", since=None):
        """Says it once, and tells whether the host gave that reply."""
        since = len(self.lines()) if since is None else since
        self.speak(text)
        replied = self._until(lambda: re.search(reply, " ".join(self.lines()[since:])), 6)
        time.sleep(0.3)  # for the rest of its lines
        return replied

    def insist(self, text, reply="."):
        since = len(self.lines())
        assert any(self.get_reply(text, reply, since) for _ in range(8)), f"{text!r} led to {self.lines()[since:]}"

    def put_earpiece_in(self):
        self._ear_in_at = self._earpiece.position

    def from_earpiece(self, pattern):
        """What fits the pattern. A busy computer leaves gaps in the speech, so a pause may not be its end."""
        start, patience = self._ear_in_at, 40
        while self._until(lambda start=start: seconds_of_sound(self._earpiece.between(start)) > 0.8, patience):
            self._earpiece.wait_for_silence()
            start, patience = self._earpiece.position, 3
            if found := re.findall(pattern, self._transcribe(self._earpiece.between(self._ear_in_at)).lower()):
                return found
        return []


def seconds_of_sound(samples):
    return (abs(samples) > AUDIBLE).sum() / EAR_RATE
