"""The search for a wording, in odds that are made by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.ears.recognisers.sounds import LETTERS, STEP_SECONDS, best_fit, symbols

WRONG = 9.0


def fit(said, *wanted):
    """Each character is one step, and "." is nothing new."""
    log_probs = np.full((len(said), len(LETTERS)), -WRONG, dtype=np.float32)
    log_probs[np.arange(len(said)), [LETTERS.index(each.strip(".")) for each in said]] = 0
    return best_fit(log_probs, symbols(wanted, LETTERS))


def test_a_word_is_found_and_placed_among_others():
    found = fit(".. i.s. ..c..aa.t. .o.r ..", "cat")
    assert found.cost == 0
    assert (found.began, found.ended) == pytest.approx((10 * STEP_SECONDS, 17 * STEP_SECONDS))


def test_a_rhyme_costs_its_one_wrong_symbol():
    assert list(fit(".. .b..a..t. ..", "cat").costs) == [0, WRONG, 0, 0, 0]


def test_a_piece_of_a_longer_word_is_not_that_word():
    assert fit(".. .c.a.t.e.g.o.r.y. ..", "cat").costs[-1] == WRONG


@pytest.mark.parametrize("said", [".. .i.c.e. .c.r.e.a.m. ..", ".. .i.c.e...c.r.e.a.m. .."])
def test_a_space_inside_a_wording_is_optional(said):
    assert fit(said, "ice", "cream").cost == 0


def test_a_doubled_letter_needs_two():
    assert (fit("... .t.o.o. ...", "too").cost, fit("... .t.ooo. ...", "too").cost) == (0, WRONG)


def test_what_cannot_be_spelled_or_is_too_long_for_the_window_has_no_fit():
    assert (fit("." * 20, "눈"), fit("." * 20), fit(" a ", "elephant")) == (None, None, None)


@given(st.text("abc .", min_size=20, max_size=40), st.text("abc", min_size=1, max_size=4))
def test_the_costs_of_a_fit_add_up_and_its_symbols_lie_in_order(said, word):
    found = fit(said, word)
    assert found.costs.sum() == pytest.approx(found.cost)
    assert len(found.costs) == len(word) + 2
    assert (np.diff(found.steps) > 0).all()
