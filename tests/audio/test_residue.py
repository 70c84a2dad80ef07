import numpy as np
import pytest

from voice_host.audio.echo.residue import Leak
from voice_host.audio.echo.tracks import BINS, hops

SOURCE = np.ones(BINS)


def teach(leak, share, seconds):
    """Returns the share of the source that the leak then expects."""
    for _ in range(hops(seconds)):
        leak.expect(SOURCE)
        leak.learn(share * SOURCE)
    return np.median(leak.expect(SOURCE))


def test_a_players_first_sound_is_not_learnt_as_echo():
    leak = Leak()
    before = teach(leak, 0.001, 3)
    assert teach(leak, 10, 0.1) < 3 * before


@pytest.mark.parametrize("before", [0, 0.001])
def test_a_lasting_rise_is_learnt(before):
    leak = Leak()
    teach(leak, before, 3)
    assert teach(leak, 1, 4) == pytest.approx(1, rel=0.15)
