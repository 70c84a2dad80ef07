import random
import time

import pytest

from benchmarks.corpus import Half, read_corpus
from benchmarks.rig import LiveHost, find, virtual_card
from voice_host.audio.samples import EAR_RATE
from voice_host.audio.tones import tone
from voice_host.language.matching.matcher import Verdict, match
from voice_host.rules import Term

pytestmark = [pytest.mark.sound_card, pytest.mark.models]

TERMS = ("smart mirror", "computer")
ANSWERS = {"choose_card": "five", "choose_term": "six", "memorise": "go", "confirm": "yes"}


def test_recorded_people_play_a_whole_game(corpus, virtual_audio, transcribe, tmp_path):
    clips, chance = read_corpus(corpus, Half.REPORTING), random.Random(1)
    (tmp_path / "deck.csv").write_text("term,open\n" + "".join(f"{term},no\n" for term in TERMS))
    options = ("--deck", tmp_path / "deck.csv", "--card-bonus", 2, "--seed", 1, "--data-dir", tmp_path)
    turns = []
    with (
        virtual_card(virtual_audio, echo=-10) as card,
        card.recording() as loudspeaker,
        LiveHost("play", "--team", "Foxes", "--team", "Owls", *options, env=card.env) as host,
    ):
        loudspeaker.wait_for_silence(1.5)
        assert len(host.of("state")) == 1, "the host answered its own question"
        for _ in range(120):
            phase, states = host.state["phase"], len(host.of("state"))
            if phase == "over":
                break
            if phase == "choose_card":
                dealt = loudspeaker.position
            said = host.of("secret")[-1]["term"] if phase == "present" else ANSWERS[phase]
            card.speak(chance.choice([clip for clip in clips if clip.text == said]).read())
            if host.changes_after(states, 3) and phase == "present":
                guessed = loudspeaker.position
                time.sleep(3)
                turns.append((Term(said), loudspeaker.between(dealt, guessed), loudspeaker.between(guessed - 8000)))
            time.sleep(0.5)
        assert host.process.wait(30) == 0

    assert host.state["positions"][host.state["winners"][0]] == 49
    assert len(turns) == [guess["verdict"] for guess in host.of("guess")].count("hit") >= 13
    assert all(find(tone("hit").at(EAR_RATE), after)[1] > 0.8 for _, _, after in turns)
    assert all(match(term, transcribe(during)).verdict != Verdict.HIT for term, during, _ in turns[:4])
    assert sum(match(term, transcribe(after)).verdict == Verdict.HIT for term, _, after in turns[:4]) >= 3
