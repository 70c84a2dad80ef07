from dataclasses import replace

import numpy as np
import pytest

from tests.english import LINES
from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import Sound
from voice_host.host.messages import Hush, Reveal, Say
from voice_host.host.scene import Scene, Secret, SecretTerm
from voice_host.runtime.earpiece import Earpiece, wording
from voice_host.runtime.speech import Speech

RATE = 8000
SECRET = Secret("ada", "Ada", (SecretTerm("ox cart", "draw, open round"),))
SCENE = Scene("memorise", "", secrets=(SECRET,))


class Table:
    """Stands in for the voice."""

    def __init__(self):
        self.speeds = set()
        self.loudspeaker = Speech(self, Playlist(RATE), LINES)
        self.speech = self.loudspeaker.beside(Playlist(RATE))
        self.earpiece = Earpiece(self.speech, self.loudspeaker)

    def render(self, text, speed):
        self.speeds.add(speed)
        return Sound(np.full(RATE, 0.5, dtype=np.float32), RATE)

    def reveal(self):
        self.earpiece.perform(Reveal(SECRET))
        self.earpiece.show(SCENE, after_line=False)
        assert self.speech.rendered(30)


@pytest.fixture
def table():
    table = Table()
    yield table
    table.loudspeaker.close()


def test_one_term_is_said_twice_and_several_are_numbered():
    assert wording(LINES, Reveal(SECRET)) == "For Ada. The term is ox cart. Draw, open round. Again, ox cart."
    hand = replace(SECRET, terms=(SecretTerm("ox", "mime"), SecretTerm("cart", "draw")))
    assert wording(LINES, Reveal(hand)) == "For Ada. Number 1, ox. Mime. Number 2, cart. Draw."


def test_spelling():
    assert LINES.spelled("a T-rex's / egg!") == "A. Next word: T. Hyphen. R. E. X. Apostrophe. S. Next word: E. G. G."
    assert "O for Orange. X. Next word: C. A. R. T for Tango." in wording(LINES, Reveal(SECRET, spelled=True))


def test_it_waits_for_the_loudspeaker_and_follows_its_settings(table):
    table.loudspeaker.say("Listen.")
    table.loudspeaker.speed, table.loudspeaker.playlist.volume = 1.5, 0.5
    table.reveal()
    assert not table.earpiece.pull(RATE).any()
    table.loudspeaker.playlist.pull(2 * RATE)
    assert not table.loudspeaker.playlist.busy
    assert table.earpiece.pull(2 * RATE).max() == pytest.approx(0.25)
    assert 1.5 in table.speeds


def test_it_stops_when_hushed_and_when_the_secret_is_over(table):
    table.reveal()
    table.earpiece.perform(Say("Hello.", "Hello."))
    assert table.speech.playlist.talking
    table.earpiece.perform(Hush())
    assert not table.speech.playlist.busy
    table.reveal()
    table.earpiece.show(replace(SCENE, secrets=()), after_line=False)
    assert not table.speech.playlist.busy


def test_a_secret_is_dropped_when_it_goes_and_none_is_kept_for_its_return(table):
    table.reveal()
    table.earpiece.set_working(False)
    assert not table.speech.playlist.busy
    table.reveal()
    table.earpiece.set_working(True)
    assert not table.speech.playlist.busy
    table.reveal()
    assert table.speech.playlist.busy
