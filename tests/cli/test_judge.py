import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rigs.speech.voice_split import VoiceSplit
from voice_host.audio.files import read_recording, write_recording
from voice_host.audio.samples import Sound
from voice_host.cli.judge import judge
from voice_host.cli.judge_trials import read_trials
from voice_host.errors import InputError


@pytest.fixture
def run(tmp_path, capsys):
    def judged(*trials):
        path = tmp_path / "trials.jsonl"
        path.write_text("\n".join(one if isinstance(one, str) else json.dumps(one) for one in trials))
        judge(path)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return judged


def test_text_is_judged_in_order(run):
    assert run(
        {"id": "a", "term": "animal lover", "variants": ["pet lover"], "heard": "a pet lover?"},
        "",
        {"id": 2, "term": "air", "heard": "is it a chair"},
        {"id": "c", "phase": "choose_card", "heard": "um, a 4 please"},
        {"id": "d", "phase": "confirm", "heard": "no"},
        {"id": "e", "phase": "choose_term", "heard": "game master, put the Foxes on two"},
    ) == [
        {"id": "a", "verdict": "hit"},
        {"id": 2, "verdict": "miss"},
        {"id": "c", "answer": "four"},
        {"id": "d", "answer": "no"},
        {"id": "e", "answer": None},
    ]


@pytest.mark.parametrize(
    ("trial", "cause"),
    [
        ("{", "not JSON"),
        ("[]", "JSON object"),
        ({"id": 1, "heard": "x"}, '"term" or "phase"'),
        ({"id": 1, "term": "x"}, '"audio" or "heard"'),
        ({"id": 1, "term": 7, "heard": "x"}, "must be a string"),
        ({"id": 1, "term": " ", "heard": "x"}, "empty"),
        ({"id": 1, "term": "x", "variants": "y", "heard": "x"}, "list of strings"),
        ({"id": 1, "phase": "dance", "heard": "x"}, "no phase"),
        ({"id": 1, "term": "x", "audio": "gone.flac"}, "gone.flac"),
        ({"id": 1, "term": "x", "heard": "x", "voices": ["a.flac"]}, "each player's recordings"),
        ({"id": 1, "term": "x", "heard": "x", "voices": {"Ann": "a.flac"}}, "Ann.*list of recordings"),
        ({"id": 1, "term": "x", "heard": "x", "voices": {"Ann": []}}, "Ann.*list of recordings"),
        ({"id": 1, "term": "x", "heard": "x", "voices": {" ": ["a.flac"]}}, "no name"),
        ({"id": 1, "term": "x", "heard": "x", "voices": {"Ann": ["gone.flac"]}}, "gone.flac"),
    ],
)
def test_a_bad_trial_is_named_by_its_line_before_anything_is_printed(run, capsys, trial, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        run({"id": 0, "term": "x", "heard": "x"}, trial)
    assert capsys.readouterr().out == ""


def test_a_missing_file_is_explained(tmp_path):
    with pytest.raises(InputError, match="Check the path"):
        judge(tmp_path / "gone.jsonl")


@given(
    st.dictionaries(
        st.sampled_from(["id", "term", "phase", "variants", "audio", "heard", "voices"]),
        st.none() | st.integers() | st.text() | st.lists(st.text() | st.integers()),
    )
)
def test_any_object_is_one_trial_or_an_input_error(tmp_path_factory, fields):
    path = tmp_path_factory.getbasetemp() / "any.jsonl"
    path.write_text(json.dumps(fields))
    with suppress(InputError):
        assert [trial.id for trial in read_trials(path)] == [fields["id"]]


@pytest.mark.models
def test_recordings_of_people_are_judged(run, corpus, tmp_path):
    guess = read_recording(next(corpus.glob("term/*-alligator.flac")))
    write_recording(tmp_path / "guess.wav", Sound(guess.at(44_100), 44_100))
    write_recording(tmp_path / "empty.wav", Sound(np.zeros(0, dtype=np.float32), 8_000))
    hit, other, empty, answer = run(
        {"id": 1, "term": "alligator", "audio": "guess.wav"},
        {"id": 2, "term": "fire engine", "audio": "guess.wav"},
        {"id": 3, "term": "alligator", "audio": "empty.wav"},
        {"id": 4, "phase": "confirm", "audio": str(min(corpus.glob("command/*-yes.flac")))},
    )
    assert [hit["verdict"], other["verdict"], empty["verdict"], answer["answer"]] == ["hit", "miss", "miss", "yes"]
    assert 0 < hit["at"] <= guess.seconds + 0.001


def test_text_has_no_voice(run):
    assert run({"id": 1, "term": "x", "heard": "x", "voices": {}}) == [{"id": 1, "verdict": "hit", "who": None}]


@pytest.mark.models
def test_the_guesser_is_named_from_the_introductions(run, corpus, wide_corpus):
    actors = VoiceSplit(corpus, wide_corpus).actors

    def calm(name, word):
        return [str(clip.path) for clip in actors[name] if clip.kind == "sentence" and word in clip.text]

    names = sorted(actors)[:2]
    voices = {name: calm(name, "kids")[:2] for name in names}
    trials = [{"id": name, "term": "sitting", "audio": calm(name, "dogs")[0], "voices": voices} for name in names]
    judged = run(*trials, {**trials[0], "term": "alligator"})
    assert [(one["verdict"], one["who"]) for one in judged] == [*(("hit", name) for name in names), ("miss", None)]
