"""Synthesised players at a virtual sound card."""

from itertools import count

from benchmarks.speakers import Speakers

CLEAR_SPEAKERS = (0, 1, 9, 10)


class Players:
    def __init__(self, card, host):
        self._card, self._host = card, host
        self._speakers, self._turn = Speakers(), count()

    def say(self, text):
        """Somebody else repeats it until the host reacts, as people would. Gives what the host then said."""
        events = len(self._host.events)

        def reaction():
            return [event["text"] for event in self._host.events[events:] if event["event"] == "say"]

        for _ in range(5):
            states = len(self._host.of("state"))
            self._card.speak(self._speakers.say(text, CLEAR_SPEAKERS[next(self._turn) % len(CLEAR_SPEAKERS)]))
            if self._host.until(lambda states=states: reaction() or len(self._host.of("state")) > states, 4):
                self._host.until(lambda: False, 0.3)  # for the rest of its lines
                return " ".join(reaction())
        raise AssertionError(f"the host never heard {text!r}")
