from types import SimpleNamespace

import pytest

from voice_host.ears.recognisers.judge import Judge, Opinion


def always(log_odds, kind, sure_by=0.0, hopeless_by=0.0):
    return Opinion((kind,), sure_by, hopeless_by, hidden=[[0.0, 0.0]], output=[0.0, log_odds])


def judge_whose_first_opinion_is(log_odds):
    return Judge(
        1, (always(log_odds, "cheap", 2, 3), always(7.0, "dear")), always(8.0, "larger"), always(9.0, "unread")
    )


def evidence(gathered, can_be_read=True, has_larger_model=False):
    return SimpleNamespace(
        can_be_read=can_be_read, has_larger_model=has_larger_model, of=lambda kind: gathered.append(kind) or [0.0]
    )


@pytest.mark.parametrize(("first", "kinds"), [(-3.0, ["cheap"]), (0.5, ["cheap", "dear"]), (4.0, ["cheap"])])
def test_a_dearer_opinion_is_sought_only_near_the_limit(first, kinds):
    gathered = []
    assert judge_whose_first_opinion_is(first).log_odds(evidence(gathered), 0.0) == (7.0 if "dear" in kinds else first)
    assert gathered == kinds


def test_the_larger_model_has_the_last_word_where_there_is_one():
    gathered = []
    assert judge_whose_first_opinion_is(0.5).log_odds(evidence(gathered, has_larger_model=True), 0.0) == 8.0
    assert gathered == ["cheap", "larger"]


def test_a_wording_that_cannot_be_read_has_an_opinion_of_its_own():
    assert judge_whose_first_opinion_is(-5.0).log_odds(evidence([], can_be_read=False), 0.0) == 9.0
