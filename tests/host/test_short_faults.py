"""A smart speaker's game goes on by itself after a short fault."""

import pytest

from tests.table import Table
from voice_host.host.messages import Fault

CLICKED, BACK = (Fault("satellite", mended, "esphome_stopped", resumes_play=True) for mended in (False, True))


def test_the_same_turn_goes_on_with_the_time_that_it_had():
    table = Table().present().say(20).hear(CLICKED)
    assert table.phase == "paused" and "button" in table.said
    table.say(10).hear(BACK)
    assert (table.phase, table.scene.clock.remaining, table.tones) == ("present", 40, ["resume"])


@pytest.mark.parametrize(
    ("before", "meanwhile"), [(["game master, pause"], []), ([], ["game master, pause"]), ([], [600])]
)
def test_a_pause_that_was_asked_for_or_is_long_stays(before, meanwhile):
    assert Table().present().say(*before).hear(CLICKED).say(*meanwhile).hear(BACK).phase == "paused"
