from tests.english import LINES
from tests.table import Table, solo
from voice_host.host.messages import Say
from voice_host.host.options import Preferences


def turn(table, guessed_after=None, pile="three"):
    table.present(pile)
    return table.say(60) if guessed_after is None else table.say(guessed_after, "animal lover")


def remarks(table, line, **fields):
    wordings = LINES.wordings(f"activity.{line}", **fields)
    return [effect.text for effect in table.effects if isinstance(effect, Say) and effect.text in wordings]


def test_a_quick_guess_is_remarked_on_and_never_twice_alike():
    table = Table()
    made = [remark for _ in range(8) for remark in remarks(turn(table, 5), "quick", time="5 seconds")]
    assert sorted(made) == sorted(LINES.wordings("activity.quick", time="5 seconds"))


def test_an_ordinary_guess_and_a_brief_host_get_no_colour():
    assert "second" not in turn(Table(), 30).said
    assert "second" not in turn(Table(preferences=Preferences(talk="brief")), 5).said


def test_the_fourth_miss_running_is_noticed_and_so_is_the_end_of_the_drought():
    table = Table()
    noticed = [bool(remarks(turn(table), "misses_running", count=4)) for _ in range(8)]
    assert noticed == [False] * 6 + [True] * 2
    assert remarks(turn(table, 30), "at_last")


def test_a_comeback_is_noticed_when_it_is_complete():
    table = Table().say("game master, put the Foxes on 7", "game master, put the Owls on 18")
    noticed = []
    for _ in range(3):
        noticed.append(bool(remarks(turn(table, 30, "four"), "comeback", spaces=11)))
        turn(table)
    assert noticed == [False, False, True]


def test_a_round_of_abstratus_is_told_and_no_zeros_are_read():
    table = Table(game="abstratus", lineup=solo("Ann", "Ben", "Cat", variant="full"))
    told = table.say(*["ready"] * 3, "game master, we're done", "ready", "everyone", "nobody", "nobody").said
    assert any(wording in told for wording in LINES.wordings("abstratus.clear_sculpture", names="Ann"))
    assert "on 4" in told and " 0" not in told


def test_the_touch_tour_is_given_in_full_only_once():
    table = Table(game="abstratus", lineup=solo("Ann", "Ben", "Cat", variant="full"), eyes_free=True)
    tours = []
    for _ in range(2):
        tours.append(table.say(*["ready"] * 3, "game master, we're done").said)
        table.say("ready", "ready", "nobody", "nobody", "nobody")
    assert ["gently" in tour for tour in tours] == [True, False]
    assert "Touch tour" in tours[1]
