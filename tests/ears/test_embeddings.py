"""Which reports get an embedding, and from which sound. Here an embedding is only the words that it was made from."""

from dataclasses import replace

import numpy as np
import pytest

from tests.ears.test_ears import CHATTER, FIRST_LEVEL, QUESTION, TURN, LevelVad, Table
from tests.english import ENGLISH
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.ears import Ears
from voice_host.ears.embeddings.embedder import embeddings_of
from voice_host.ears.embeddings.remarks import remarks_in
from voice_host.ears.pace import Load
from voice_host.language.listening import Guess, Voiceprint
from voice_host.language.matching.matcher import Verdict
from voice_host.runtime.listener import Listener

WANTING, INTRODUCING = replace(TURN, wants_voices=True), replace(QUESTION, introducing=True)


class EmbeddingTable(Table):
    def __init__(self, listening):
        super().__init__(listening)
        self.embedded = []
        self.ears = Ears(self, ENGLISH, vad=LevelVad(), embedder=self.embed)
        self.ears.listen(listening)

    def embed(self, sound):
        levels = np.unique(np.abs(sound[sound != 0])).astype(int)
        self.embedded.append(" ".join(self.spoken[level - FIRST_LEVEL] for level in levels))
        return (self.embedded[-1],)


def test_no_embedding_is_made_unless_it_is_wanted():
    table = EmbeddingTable(TURN).say("a dog").wait().say("ice cream").wait().say("game master pause").wait()
    assert (len(table.reports), table.embedded) == (3, [])


def test_a_hit_is_embedded_from_its_whole_remark_and_not_from_the_one_before():
    table = EmbeddingTable(WANTING).say("dog").wait(0.42).say("is it ice cream").wait()
    (hit,) = table.guesses(Verdict.HIT)
    assert (hit.prints, hit.print_follows) == (("is it ice cream",), False)


def test_the_listener_posts_a_hit_once_and_before_its_embedding_is_made():
    table, posted = EmbeddingTable(WANTING), []
    listener = Listener(table.ears, lambda report: posted.append((type(report), report.prints, len(table.embedded))))
    listener.hear(np.pad(table.sound_of("ice cream"), (0, EAR_RATE // 4)))
    listener.work()
    assert posted == [(Guess, (), 0), (Voiceprint, ("ice cream",), 1)]


def test_a_command_has_an_embedding():
    (command,) = EmbeddingTable(WANTING).say("game master pause").wait().reports
    assert (command.trusted, command.prints) == (True, ("game master pause",))


@pytest.mark.parametrize("load", [Load.PUNCTUAL, Load.LATE])
def test_some_misses_have_an_embedding_while_the_ears_keep_up(load):
    table = EmbeddingTable(WANTING)
    table.ears.pace.load = load
    for _ in range(20):
        table.say("a big dog").wait(1)
    embedded = [miss for miss in table.guesses(Verdict.MISS) if miss.prints]
    assert 0 < len(embedded) < 20 if load is Load.PUNCTUAL else not embedded


def test_each_remark_of_an_introduction_is_reported_once_and_whole():
    table = EmbeddingTable(INTRODUCING).wait(1).say(CHATTER).wait(1).say("raaah aaah").wait()
    remarks = [CHATTER.strip(), "raaah aaah"]
    assert [(one.heard, one.prints, one.trusted) for one in table.reports] == [(r, (r,), False) for r in remarks]


@pytest.mark.parametrize("said", ["four", "game master pause"])
def test_an_answer_or_a_command_is_no_introduction(said):
    table = EmbeddingTable(INTRODUCING).wait(1).say(said).wait()
    assert [(one.heard, one.trusted) for one in table.reports] == [(said, True)]


def test_a_cry_with_no_words_is_a_remark_and_a_hiss_is_not():
    times, chance = np.arange(EAR_RATE) / EAR_RATE, np.random.default_rng(0)
    cry = sum(np.sin(2 * np.pi * 400 * overtone * times) / overtone for overtone in range(1, 6)) / 5
    room = chance.normal(0, 0.003, 3 * EAR_RATE)
    (remark,) = remarks_in(np.float32(np.pad(cry, EAR_RATE) + room))
    assert len(remark) / EAR_RATE == pytest.approx(1, abs=0.25)
    assert remarks_in(np.float32(np.pad(chance.normal(0, 0.1, EAR_RATE), EAR_RATE) + room)) == []
    assert remarks_in(np.zeros(0, np.float32)) == []


def test_silence_and_a_click_have_no_embedding():
    assert embeddings_of(np.zeros(EAR_RATE, np.float32)) == embeddings_of(np.ones(100, np.float32)) == ()
