import threading
from dataclasses import replace

import numpy as np
import pytest
from rapidfuzz import fuzz

from rigs.speech import peers
from tests.english import ENGLISH
from voice_host.audio.files import read_recording
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.recent_sound import Foreground
from voice_host.ears.recognisers import choose, whisper_model
from voice_host.ears.recognisers.base import wording_of
from voice_host.ears.recognisers.choose import SLOWEST_ACCURATE, Profile, fitting_profile, open_recogniser
from voice_host.ears.recognisers.moonshine import END, START, Branch, Moonshine, Past
from voice_host.ears.spotting.spotter import Thresholds
from voice_host.ears.vad import FRAME, Vad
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


def test_a_slow_machine_gets_the_light_profile():
    assert fitting_profile(SLOWEST_ACCURATE * 2) is Profile.LIGHT


@pytest.fixture
def no_second_model(monkeypatch):
    def offline(name, _=None):
        if name == choose.SECOND_OPINION:
            raise HostError("No network.")
        return ensure_model(name)

    monkeypatch.setattr(choose, "fitting_profile", lambda _: Profile.ACCURATE)
    monkeypatch.setattr(choose, "is_cached", lambda _: False)
    monkeypatch.setattr(choose, "ensure_model", offline)


@pytest.mark.models
def test_without_the_second_model_the_ears_go_on_in_the_light_profile(no_second_model, alligator):
    warnings = []
    assert "alligator" in open_recogniser("whisper", warn=warnings.append).hear(alligator).caption().lower()
    assert "light profile" in warnings[0]
    with pytest.raises(HostError, match="No network"):
        open_recogniser("whisper", profile=Profile.ACCURATE)


@pytest.mark.models
def test_the_light_profile_asks_for_no_second_model(no_second_model, alligator):
    warnings = []
    open_recogniser("whisper", profile=Profile.LIGHT, warn=warnings.append).hear(alligator)
    assert not warnings


@pytest.mark.models
def test_the_second_model_loads_while_the_caller_goes_on(monkeypatch, alligator):
    may_load, real = threading.Event(), whisper_model.WhisperModel
    monkeypatch.setattr(whisper_model, "WhisperModel", lambda *arguments: may_load.wait() and real(*arguments))
    recogniser = open_recogniser("whisper", profile=Profile.ACCURATE)
    may_load.set()
    assert "alligator" in recogniser.hear(alligator).caption().lower()


def test_the_foreground_ends_with_the_loud_voice_though_talk_goes_on():
    foreground, chance = Foreground(16), np.random.default_rng(1)
    for number, level in enumerate([0.01] * 30 + [0.2] * 15 + [0.01] * 15):
        foreground.feed(chance.normal(0, level, FRAME), number * 0.032, gap=0.55)
    assert (foreground.began, foreground.last_heard) == pytest.approx((30 * 0.032, 44 * 0.032))


@pytest.mark.models
@pytest.mark.parametrize("own_model", [False, True])
def test_whisper_believes_what_was_said_and_doubts_what_was_not(alligator, own_model):
    model = ensure_model("whisper-base") if own_model else None
    hearing = open_recogniser("whisper", model=model).hear(np.pad(alligator, EAR_RATE // 4))
    assert "alligator" in hearing.transcribe(("alligator",)).lower()
    score = hearing.verify(wording_of(ENGLISH, "alligator"), Thresholds.hit)
    assert score.log_odds <= Thresholds.hit
    assert 0 <= score.began < 0.8 < score.ended
    for wrong in ("elephant", "alligator pear", "vad", "눈사람"):
        assert hearing.verify(wording_of(ENGLISH, wrong), Thresholds.hit).log_odds > Thresholds.hit, wrong


@pytest.mark.models
def test_a_word_that_the_dictionary_lacks_is_heard_by_its_letters(alligator):
    assert wording_of(ENGLISH, "zorblax").phonemes == ((),)
    unknown = replace(wording_of(ENGLISH, "alligator"), phonemes=((),))
    assert open_recogniser("whisper").hear(alligator).verify(unknown, Thresholds.hit).log_odds <= Thresholds.hit


@pytest.mark.models
def test_a_hopeless_wording_costs_no_work_by_the_decoder(monkeypatch, alligator):
    whisper = open_recogniser("whisper")
    whisper.hear(alligator)
    monkeypatch.delattr(whisper_model.WhisperModel, "decode")
    monkeypatch.delattr(Moonshine, "follow")
    assert (
        whisper.hear(alligator).verify(wording_of(ENGLISH, "snowman"), Thresholds.hit).log_odds > Thresholds.unsure_hit
    )


@pytest.mark.models
def test_without_moonshine_and_a_network_an_older_install_hears_with_whisper(monkeypatch, alligator):
    def offline(name, _=None):
        if name == "moonshine-base":
            raise HostError("No network.")
        return ensure_model(name)

    ensure_model(choose.SECOND_OPINION)
    monkeypatch.setattr(choose, "ensure_model", offline)
    warnings = []
    assert "alligator" in open_recogniser("whisper", warn=warnings.append).hear(alligator).caption().lower()
    assert "Whisper alone" in warnings[0]


@pytest.mark.models
def test_our_graphs_decode_as_the_published_one_does(corpus):
    sound = read_recording(sorted(corpus.glob("inside/*.flac"))[0]).at(EAR_RATE)
    heard = open_recogniser("whisper", profile=Profile.LIGHT).hear(sound).transcribe()
    assert fuzz.ratio(ENGLISH.words(heard), ENGLISH.words(peers.moonshine()(sound))) > 85 and len(heard) > 20


@pytest.mark.models
def test_branches_that_are_followed_together_do_not_see_each_other(alligator):
    model = Moonshine(ensure_model("moonshine-base"))
    memory, right, wrong = model.memory_of(model.encode(alligator)), model.tokens("Alligator"), model.tokens("big dog")
    _, past = model.follow(memory, Past(), [Branch(0, (START, *wrong, END))])
    together = model.follow(memory, past, [Branch(2, wrong), Branch(1, right)])[0][len(wrong) :]
    alone = model.follow(memory, Past(), [Branch(0, (START, *right))])[0][1:]
    assert np.exp(together) == pytest.approx(np.exp(alone), abs=0.1)


@pytest.mark.models
def test_the_word_that_moonshine_must_write_for_a_noise_is_no_caption():
    hiss = np.random.default_rng(1).normal(0, 0.02, EAR_RATE).astype(np.float32)
    hearing = open_recogniser("whisper", profile=Profile.LIGHT).hear(hiss)
    assert (bool(hearing.transcribe()), hearing.caption()) == (True, "")


def test_the_gate_stays_shut_on_hiss():
    hiss = np.random.default_rng(1).normal(0, 0.02, 60 * FRAME).astype(np.float32)
    assert Vad().feed(hiss) == [False] * 60


def test_the_gate_opens_on_talk_whatever_the_blocks(alligator):
    vad = Vad()
    voiced = [frame for block in np.array_split(alligator, 77) for frame in vad.feed(block)]
    assert any(voiced)
    assert voiced == Vad().feed(alligator)
