import pytest

from tests.table import Table


def names(table):
    return [score.name for score in table.scene.scores]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["three teams"], ["Foxes", "Owls", "Bears"]),
        (["the Bears and the Penguins"], ["Bears", "Penguins"]),
        (["Reds against Blues", "yes"], ["Reds", "Blues"]),
        (["salt and pepper", "no", "two"], ["Foxes", "Owls"]),
        (["three players"], ["Fox", "Owl", "Bear"]),
    ],
)
def test_the_host_asks_who_is_playing(lines, expected):
    table = Table(lineup=None)
    assert table.phase == "setup"
    assert (names(table.say(*lines)), table.phase) == (expected, "choose_card")


@pytest.mark.parametrize("answer", ["one team", "five teams", "two players", "Reds and reds", "we are the Foxes"])
def test_an_impossible_lineup_is_explained(answer):
    table = Table(lineup=None).say(answer)
    assert table.said and table.phase == "setup"


def test_the_host_remembers_last_time():
    table = Table(lineup=None, preferences=Table().host.table.preferences)
    assert "the Foxes and the Owls" in table.said
    assert names(table.say("yes")) == ["Foxes", "Owls"]


@pytest.mark.parametrize(
    ("line", "teams"),
    [
        ("Ann, Ben, Cat and Dan", [["Ann", "Cat"], ["Ben", "Dan"]]),
        ("split Ann, Ben, Cat, Dan, Eve and Flo into three teams", [["Ann", "Dan"], ["Ben", "Eve"], ["Cat", "Flo"]]),
        ("game master, split us into teams: Ann, Ben, Cat, Dan", [["Ann", "Cat"], ["Ben", "Dan"]]),
        ("Reds, Blues, Greens and Yellows", [[]] * 4),
    ],
)
def test_a_list_of_people_is_split_into_teams(line, teams):
    assert list(Table(lineup=None).say(line, "yes").scene.facts["players"].values()) == teams
