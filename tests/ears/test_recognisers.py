import numpy as np
import pytest

from voice_host.audio.files import read_recording
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.gate import FRAME, Gate
from voice_host.ears.recognisers import choose
from voice_host.ears.recognisers.calibration import Evidence, doubt
from voice_host.ears.recognisers.choose import SLOWEST_ACCURATE, Profile, fitting_profile, open_recogniser
from voice_host.ears.spotting.phrases import Limits
from voice_host.ears.spotting.recent_sound import Foreground
from voice_host.errors import HostError, InputError
from voice_host.models.cache import ensure_model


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


def doubt_about(surprise, rarity):
    return doubt(Evidence("sand castle", True, *(np.array([*nats, 0.3]) for nats in (surprise, rarity))))


def test_a_rare_phrase_is_forgiven_its_rarity():
    assert doubt_about([5, 2], [14, 8]) < Limits().hit < doubt_about([5, 2], [4, 1])


def test_one_clear_half_does_not_carry_the_other():
    assert doubt_about([0.1, 12], [12, 7]) > Limits().hit


def test_a_slow_machine_gets_the_light_profile():
    assert fitting_profile(SLOWEST_ACCURATE * 2) is Profile.LIGHT


@pytest.mark.models
def test_without_the_second_model_the_ears_go_on_in_the_light_profile(monkeypatch):
    monkeypatch.setattr(choose, "fitting_profile", lambda _: Profile.ACCURATE)
    monkeypatch.setattr(choose, "ensure_model", lambda name, _: offline(name))
    warnings = []
    assert open_recogniser("whisper", warn=warnings.append).second is None
    assert "light profile" in warnings[0]
    with pytest.raises(HostError, match="No network"):
        open_recogniser("whisper", profile=Profile.ACCURATE)


def offline(name):
    if name == choose.SECOND_OPINION:
        raise HostError("No network.")
    return ensure_model(name)


def test_the_foreground_ends_with_the_loud_voice_though_talk_goes_on():
    foreground, chance = Foreground(16), np.random.default_rng(1)
    for number, level in enumerate([0.01] * 30 + [0.2] * 15 + [0.01] * 15):
        foreground.feed(chance.normal(0, level, FRAME), number * 0.032)
    assert (foreground.began, foreground.last_heard) == pytest.approx((30 * 0.032, 44 * 0.032))


@pytest.mark.models
def test_whisper_believes_what_was_said_and_doubts_what_was_not(alligator):
    hearing = open_recogniser("whisper").hear(alligator)
    assert "alligator" in hearing.transcribe(("alligator",)).lower()
    assert hearing.check("", "Alligator.", "").doubt <= Limits().hit
    for wrong in ("Elephant.", "Alligator pear."):
        assert hearing.check("", wrong, "").doubt > Limits().hit


@pytest.mark.models
def test_only_an_unhurried_accurate_hearing_can_reconsider(alligator):
    whisper = open_recogniser("whisper", profile=choose.Profile.ACCURATE)
    assert "alligator" in whisper.hear(alligator).reconsider(("alligator",)).lower()
    assert whisper.hear(alligator, hurried=True).reconsider(("alligator",)) == ""


def test_the_gate_stays_shut_on_hiss():
    hiss = np.random.default_rng(1).normal(0, 0.02, 60 * FRAME).astype(np.float32)
    assert Gate().feed(hiss) == [False] * 60


def test_the_gate_opens_on_talk_whatever_the_blocks(alligator):
    gate = Gate()
    voiced = [frame for block in np.array_split(alligator, 77) for frame in gate.feed(block)]
    assert any(voiced)
    assert voiced == Gate().feed(alligator)
