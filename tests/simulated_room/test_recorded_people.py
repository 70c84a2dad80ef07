import random

import numpy as np
import pytest

from rigs.live.sound_card import find
from rigs.speech.corpus import Half, read_corpus
from tests import repeats
from tests.english import match
from tests.simulated_room.game import EVERYTHING, NOTHING
from tests.table import TEAMS
from tests.transcription import transcribe
from voice_host.audio.samples import EAR_RATE
from voice_host.audio.tones import tone
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term

pytestmark = pytest.mark.models

TERMS = ("smart mirror", "computer")
ANSWERS = {"choose_card": "five", "choose_term": "six", "memorise": "go", "confirm": "yes"}
TURNS_ALOUD = 4


@pytest.mark.repeats(repeated=5, typed=24)
def test_recorded_people_play_a_whole_game(corpus, start, tmp_path):
    clips, chance = read_corpus(corpus, Half.REPORTING), random.Random(1)
    (tmp_path / "deck.csv").write_text("term,open\n" + "".join(f"{term},no\n" for term in TERMS))
    game, turns = start("activity", TEAMS, deck=tmp_path / "deck.csv", card_bonus=2, aloud=EVERYTHING, echo=-10), []
    room = game.room
    game.wait_for_the_host()
    game.wait(1.5)
    assert len(game.of("state")) == 1, "the host answered its own question"
    game.type("game master, talk less")
    for _ in range(120):
        phase, states = game.state["phase"], len(game.of("state"))
        if phase == "over":
            break
        if phase == "choose_card":
            dealt, game.aloud = room.position, EVERYTHING if len(turns) < TURNS_ALOUD else NOTHING
        said = game.of("secret")[-1]["term"] if phase == "present" else ANSWERS[phase]
        if phase != "present" and len(turns) >= TURNS_ALOUD:
            repeats.count(typed=1)
            game.type(said)
            game.wait_for_the_host()
            continue
        began = room.position
        game.play(chance.choice([clip for clip in clips if clip.text == said]).read())
        is_taken = game.until(lambda states=states: len(game.of("state")) > states, 3)
        repeats.count(said=1, repeated=int(not is_taken))
        if is_taken and phase == "present":
            game.wait(3 if len(turns) < TURNS_ALOUD else 0.7)
            turns.append((Term(said), game.heard("loudspeaker", dealt, began), game.heard("loudspeaker", began)))
        game.wait(0.5)

    assert game.simulation.session.host.is_done
    assert game.state["positions"][game.state["winners"][0]] == 49
    assert len(turns) == [guess["verdict"] for guess in game.of("guess")].count("hit") >= 13
    assert all(find(tone("hit").at(EAR_RATE), after)[1] > 0.8 for _, _, after in turns)
    aloud = turns[:TURNS_ALOUD]
    before = transcribe(np.concatenate([during for _, during, _ in aloud]))
    assert "ready" in before
    assert all(match(Term(term), before).verdict != Verdict.HIT for term in TERMS)
    assert sum(match(term, transcribe(after)).verdict == Verdict.HIT for term, _, after in aloud) >= 3
