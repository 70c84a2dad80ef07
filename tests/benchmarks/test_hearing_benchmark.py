import numpy as np
import pytest

from benchmarks import acoustics
from benchmarks.corpus import Half, read_corpus
from benchmarks.figures import Result, table, wilson_interval
from benchmarks.hearing import run_trial
from benchmarks.trials import CONDITIONS, Mixer
from voice_host.ears.choose import open_recogniser
from voice_host.ears.ears import Ears
from voice_host.errors import InputError


@pytest.fixture(scope="module")
def mixer(corpus):
    return Mixer(read_corpus(corpus, Half.TUNING), seed=1)


def test_wilson_intervals():
    assert wilson_interval(5, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert wilson_interval(0, 100) == pytest.approx((0.0, 0.037), abs=1e-3)


def test_the_table_has_a_row_for_each_source():
    results = [Result("quiet", source, source == "a", False, 0.4, 0.1, 2.0, 300.0) for source in "ab"]
    counts = [row.split(" | ")[2] for row in table(results).splitlines()[2:]]
    assert counts == ["1/2 = 50%", "1/1 = 100%", "0/1 = 0%"]


def test_pauses_do_not_lower_a_level():
    assert acoustics.level(np.repeat(np.float32([0.5, 0.0]), 16_000)) == pytest.approx(0.5)


def test_across_a_table_the_direct_sound_is_5_db_above_the_rest():
    room = acoustics.across_a_table(np.random.default_rng(1).normal(size=4000).astype(np.float32))
    assert 10 * np.log10(np.sum(room[:80] ** 2) / np.sum(room[80:] ** 2)) == pytest.approx(5, abs=0.01)


def test_a_folder_that_is_no_corpus_is_explained(tmp_path):
    with pytest.raises(InputError, match="manifest"):
        read_corpus(tmp_path, Half.TUNING)


def test_the_halves_share_no_speech_and_no_named_talker(corpus):
    tuning, reporting = ([clip for clip in read_corpus(corpus, half) if clip.speaker != "-"] for half in Half)
    assert not {clip for clip in tuning if clip.kind != "noise"} & set(reporting)
    assert not {clip.speaker for clip in tuning if clip.kind == "talk"} & {clip.speaker for clip in reporting}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_trials_are_seeded(mixer, condition):
    first, again, other = (mixer.trial(condition, number).sound for number in (0, 0, 1))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.models
def test_a_slice_of_the_benchmark(mixer):
    whisper = open_recogniser("whisper")

    def counted(condition):
        return sum(run_trial(condition, mixer.trial(condition, number), Ears(whisper)).counted for number in range(5))

    assert (counted("quiet"), counted("part")) == (5, 0)
    assert counted("table") >= 4
