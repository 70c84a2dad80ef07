from types import SimpleNamespace

import pytest

from voice_host.ears.recognisers.judge import Judge, Opinion


def always(log_odds, kind, sure_by=0.0, hopeless_by=0.0):
    return Opinion((kind,), sure_by, hopeless_by, hidden=[[0.0, 0.0]], output=[0.0, log_odds])


def judge_whose_first_opinion_is(log_odds):
    opinions = (always(log_odds, "sounds", 2, 3), always(1.0, "forced", 2, 3), always(8.0, "prompted"))
    return Judge(1, opinions, (always(9.0, "prompted"), always(7.0, "forced")))


def judged(first, *kinds, is_too_long=False):
    gathered = []
    evidence = SimpleNamespace(kinds=set(kinds), is_too_long=is_too_long, of=lambda kind: gathered.append(kind) or [0])
    return judge_whose_first_opinion_is(first).log_odds(evidence, 0.0), gathered


@pytest.mark.parametrize("first", [-3.0, 4.0])
def test_a_dearer_opinion_is_sought_only_near_the_limit(first):
    assert judged(first, "sounds", "forced", "prompted") == (first, ["sounds"])


def test_the_second_model_has_the_last_word_where_there_is_one():
    assert judged(0.5, "sounds", "forced", "prompted") == (8.0, ["sounds", "forced", "prompted"])
    assert judged(0.5, "sounds", "forced") == (1.0, ["sounds", "forced"])


def test_a_wording_that_cannot_be_read_has_opinions_of_its_own():
    assert (judged(-5.0, "forced", "prompted")[0], judged(-5.0, "forced")[0]) == (9.0, 7.0)


def test_a_wording_that_is_longer_than_the_window_was_not_said():
    log_odds, gathered = judged(-5.0, "forced", is_too_long=True)
    assert (log_odds > 5, gathered) == (True, [])
