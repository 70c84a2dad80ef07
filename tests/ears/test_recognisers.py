import numpy as np
import pytest

from voice_host.audio.files import read_recording
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.choose import open_recogniser
from voice_host.ears.gate import FRAME, Gate
from voice_host.ears.spotting import Limits
from voice_host.ears.whisper import doubt
from voice_host.errors import InputError


@pytest.fixture(scope="module")
def alligator(corpus):
    return read_recording(next(corpus.glob("term/*-alligator.flac"))).at(EAR_RATE)


@pytest.mark.parametrize("name", ["whisper", "vosk"])
def test_a_folder_that_is_no_model_is_explained(tmp_path, name):
    with pytest.raises(InputError, match="Cannot load"):
        open_recogniser(name, model=tmp_path)
    with pytest.raises(InputError, match="no model folder"):
        open_recogniser(name, model=tmp_path / "gone")


def test_an_unknown_recogniser_is_explained():
    with pytest.raises(InputError, match="whisper or vosk"):
        open_recogniser("parrot")


def test_a_rare_phrase_is_forgiven_its_rarity():
    surprise = np.array([5.0, 2.0])
    assert doubt(surprise, np.array([14.0, 8.0])) < Limits().hit < doubt(surprise, np.array([5.0, 2.0]))


def test_one_clear_half_does_not_carry_the_other():
    assert doubt(np.array([0.1, 8.0]), np.array([20.0, 7.0])) > Limits().hit


@pytest.mark.models
def test_whisper_believes_what_was_said_and_doubts_what_was_not(alligator):
    hearing = open_recogniser("whisper").hear(alligator)
    assert "alligator" in hearing.transcribe(("alligator",)).lower()
    assert hearing.check("", "Alligator.", "").doubt <= Limits().hit
    for wrong in ("Elephant.", "Alligator pear."):
        assert hearing.check("", wrong, "").doubt > Limits().hit


def test_the_gate_stays_shut_on_hiss():
    hiss = np.random.default_rng(1).normal(0, 0.02, 60 * FRAME).astype(np.float32)
    assert Gate().feed(hiss) == [False] * 60


def test_the_gate_opens_on_talk_whatever_the_blocks(alligator):
    gate = Gate()
    voiced = [frame for block in np.array_split(alligator, 77) for frame in gate.feed(block)]
    assert any(voiced)
    assert voiced == Gate().feed(alligator)
