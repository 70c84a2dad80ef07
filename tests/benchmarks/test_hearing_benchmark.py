import numpy as np
import pytest

from rigs.speech import acoustics
from rigs.speech.corpus import Half, read_corpus
from rigs.speech.figures import Result, plot, table, wilson_interval
from rigs.speech.judges import Outcome, by_ears, by_peer
from rigs.speech.peers import PEERS
from rigs.speech.reuse import Reuse
from rigs.speech.split import Split, read_meetings
from rigs.speech.trials import CONDITIONS
from rigs.speech.turn_trials import TURN_CONDITIONS, TurnMixer
from rigs.speech.wide_trials import MUST_BE_HEARD as WIDE_MUST_BE_HEARD
from rigs.speech.wide_trials import one_letter_from
from tests.english import ENGLISH
from training.speech import vocabulary
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.errors import InputError


@pytest.fixture(scope="module")
def split(corpus, wide_corpus):
    return Split(corpus, wide_corpus)


@pytest.fixture(scope="module")
def mixer(split, real_corpus):
    return TurnMixer(split, read_meetings(real_corpus, Half.TUNING), Half.TUNING, seed=1)


def test_wilson_intervals():
    assert wilson_interval(5, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert wilson_interval(0, 100) == pytest.approx((0.0, 0.037), abs=1e-3)


def test_the_table_has_a_row_for_each_source():
    results = [Result("quiet", "host", source, Outcome(source == "a", sound_seconds=2)) for source in "ab"]
    counts = [row.split(" | ")[2] for row in table(results).splitlines()[2:]]
    assert counts == ["1/2 = 50.0%", "1/1 = 100.0%", "0/1 = 0.0%"]


def test_the_plot_is_drawn(tmp_path):
    plot([Result(name, "host", "a", Outcome(True, log_odds=-1)) for name in ("table", "part")], tmp_path / "plot.svg")
    assert "Guesses heard" in (tmp_path / "plot.svg").read_text()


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


# A synthesised line also depends on what the voice has said before it.
@pytest.mark.parametrize(
    "condition",
    [
        name
        for name in (*CONDITIONS, *WIDE_MUST_BE_HEARD, *TURN_CONDITIONS[:-1], "rhyme")
        if name not in ("command", "who_got")
    ],
)
def test_trials_are_seeded(mixer, condition):
    first, again, other = (mixer.trial(condition, number).sound for number in (0, 0, 1))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.fixture(scope="module")
def whisper():
    return open_recogniser("whisper")


@pytest.mark.models
@pytest.mark.parametrize(
    ("condition", "trials", "most_misses"),
    [
        ("quiet", 6, 0),
        ("short", 8, 2),
        ("yes_short", 6, 1),
        ("conversation", 6, 1),
        ("table", 8, 1),
        ("crosstalk", 6, 1),
        ("answer", 8, 1),
        ("command", 6, 1),
        ("who_got", 6, 1),
    ],
)
def test_a_slice_of_what_must_be_heard(mixer, whisper, condition, trials, most_misses):
    outcomes = [by_ears(mixer.trial(condition, number), Ears(whisper, ENGLISH)) for number in range(trials)]
    assert sum(not outcome.counted for outcome in outcomes) <= most_misses
    assert all((outcome.delay or 0) > -0.3 for outcome in outcomes), "it counted before the word was said"


@pytest.mark.models
@pytest.mark.parametrize(
    ("condition", "trials"),
    [("lookalike", 8), ("part", 8), ("chat", 6), ("noise", 3), ("encouraged", 6), ("guessing", 1), ("talk", 1)],
)
def test_a_slice_of_what_must_not_count(mixer, whisper, condition, trials):
    outcomes = [by_ears(mixer.trial(condition, number), Ears(whisper, ENGLISH)) for number in range(trials)]
    assert [(outcome.counted, outcome.false_commands) for outcome in outcomes] == [(False, 0)] * trials


@pytest.mark.models
@pytest.mark.parametrize("name", PEERS)
def test_a_peer_hears_a_quiet_guess_and_no_part(mixer, name):
    peer = PEERS[name]()
    assert [by_peer(mixer.trial(condition, 0), peer).counted for condition in ("quiet", "part")] == [True, False]


def test_the_meetings_halves_share_no_speaker_and_only_one_has_the_crowds(real_corpus):
    tuning, reporting = (read_meetings(real_corpus, half) for half in Half)
    speakers = [{name for clip in half for name in clip.speaker.split(",")} for half in (tuning, reporting)]
    assert all(speakers) and not speakers[0] & speakers[1]
    assert [any(clip.kind == "noise" for clip in half) for half in (tuning, reporting)] == [False, True]


def test_nothing_that_is_reported_is_fitted_on(split):
    reported, fitted = split.wide_clips(Half.REPORTING), split.for_sounds + split.for_judge
    terms = {term for clip in reported for term in clip.guesses}
    fitted_words = {
        word for text in (*(clip.text for clip in fitted), *vocabulary(split)) for word in ENGLISH.words(text)
    }
    assert len(terms) > 400 and len(fitted_words) > 5000
    assert not terms & fitted_words
    assert not {clip.speaker for clip in reported} & {clip.speaker for clip in fitted}
    assert not {clip.speaker for clip in split.for_sounds} & {clip.speaker for clip in split.for_judge}
    assert not [clip for clip in fitted if "NC" in clip.licence]


@pytest.mark.models
def test_a_rhyme_is_one_letter_away_and_does_not_count_as_the_word():
    assert {"hat", "coat", "cut"} <= set(one_letter_from("cat"))
    assert not {"cat", "cats", "dog"} & set(one_letter_from("cat"))
    assert "meet" not in one_letter_from("meat")


@pytest.mark.models
def test_reusing_work_changes_no_outcome(mixer, whisper):
    trial, reuse = mixer.trial("table", 0), Reuse(whisper)
    outcomes = [by_ears(trial, Ears(whisper, ENGLISH))]
    for _ in range(2):
        reuse.rewind()
        outcomes.append(by_ears(trial, Ears(reuse, ENGLISH, vad=reuse)))
    assert len({(outcome.counted, outcome.log_odds, outcome.sound_seconds) for outcome in outcomes}) == 1
