import numpy as np
import pytest

from voice_host.audio.echo.residual import Convergence, Leak
from voice_host.audio.echo.tracks import BINS, hops

SOURCE = np.ones(BINS)


def teach(leak, share, seconds):
    """Returns the share of the source that the leak then expects."""
    for _ in range(hops(seconds)):
        leak.expect(SOURCE)
        leak.learn(share * SOURCE)
    return np.median(leak.expect(SOURCE))


def test_a_glitch_and_then_a_loud_player_do_not_lose_the_fit():
    fit, chance = Convergence(), np.random.default_rng(0)
    echo = chance.normal(size=BINS) + 0j
    for heard in [echo] * 20 + [echo * 0] + [echo + chance.normal(0, 30, BINS) for _ in range(10)]:
        fit.update(heard, echo)
    assert fit.holds


def test_after_a_long_miss_a_brief_fit_is_not_believed():
    fit, chance = Convergence(), np.random.default_rng(0)
    echo = chance.normal(size=BINS) + 0j
    for heard in [echo * 0] * 70 + [echo] * 20:
        fit.update(heard, echo)
    assert not fit.holds
    for _ in range(30):
        fit.update(echo, echo)
    assert fit.holds


def test_a_players_first_sound_is_not_learnt_as_echo():
    leak = Leak()
    before = teach(leak, 0.001, 3)
    assert teach(leak, 10, 0.1) < 3 * before


@pytest.mark.parametrize("before", [0, 0.001])
def test_a_lasting_rise_is_learnt(before):
    leak = Leak()
    teach(leak, before, 3)
    assert teach(leak, 1, 4) == pytest.approx(1, rel=0.15)
