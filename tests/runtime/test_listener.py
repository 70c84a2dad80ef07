from types import SimpleNamespace

import numpy as np

from tests.table import Table
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.pace import Load
from voice_host.host.messages import Notice
from voice_host.language.listening import Guess
from voice_host.language.matching.matcher import Verdict
from voice_host.runtime.listener import HURRY_BEYOND, SKIP_BEYOND, Listener, Settled


class NotingEars:
    def __init__(self):
        self.now, self.pace, self.fed = 0.0, SimpleNamespace(load=Load.PUNCTUAL), []

    def feed_promptly(self, block):
        self.now += len(block) / EAR_RATE
        self.fed.append((self.pace.load is Load.HURRIED, bool(block.any())))
        return []

    def settled(self, moment):
        return self.now > moment


def catch_up(listener, seconds):
    for _ in range(int(seconds)):
        listener.hear(np.ones(EAR_RATE, np.float32))
    while listener.has_work:
        listener.work()


def test_ears_that_fall_behind_hurry_then_skip_then_calm_down_and_it_is_said_once():
    ears, news = NotingEars(), []
    listener = Listener(ears, news.append)
    catch_up(listener, HURRY_BEYOND)
    assert (ears.fed, news) == ([(False, True)], [])
    catch_up(listener, SKIP_BEYOND + 3)
    assert ears.fed[1:4] == [(True, False), (True, False), (True, True)]
    for _ in range(30):
        catch_up(listener, 1)
    assert ears.pace.load is not Load.HURRIED
    catch_up(listener, SKIP_BEYOND)
    assert (ears.pace.load, news) == (Load.HURRIED, [Notice("falling_behind")])


def test_ears_that_are_a_little_behind_are_late_for_a_while_and_it_is_not_said():
    ears, news = NotingEars(), []
    listener = Listener(ears, news.append)
    catch_up(listener, 2)
    assert (ears.pace.load, news) == (Load.LATE, [])
    for _ in range(6):
        catch_up(listener, 1)
    assert ears.pace.load is Load.PUNCTUAL


def test_the_host_mentions_it_only_after_the_turn():
    table = Table().present()
    assert not table.hear(Notice("falling_behind")).said
    assert "keep up" in table.say("animal lover").said


def test_a_guess_that_was_on_its_way_at_the_buzzer_was_in_time():
    ears, news = NotingEars(), []
    listener = Listener(ears, news.append)
    listener.await_settling(1, now=60.0, lag=1.5)
    catch_up(listener, 1)
    assert news == []
    ears.feed_promptly = lambda block, feed=ears.feed_promptly: [*feed(block), Guess(1, Verdict.HIT, "cat", 1.25, 2.0)]
    catch_up(listener, 1)
    assert (news[0].began, news[1:]) == (59.75, [Settled(1)])
