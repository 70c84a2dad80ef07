"""People have ids, so a name is only a name."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.english import GRAMMAR
from tests.host.test_evening import PHONES, abstratus, activity, build, hit, players
from tests.table import Table
from voice_host.host.messages import Say
from voice_host.language.request import Team

AWKWARD = [
    "Tom 2",
    "Dr. Who",
    "So-yeon",
    "My",
    "Maria del Carmen",
    "Little Dave",
    "Team 3",
    "O'Neil",
    "Will",
    "Mary Jo",
]
ANY_NAME = st.one_of(
    st.sampled_from([*AWKWARD, "game master, undo", "Foxes 5", "{name}", "<b>", "yes", "on 49"]),
    st.text(st.characters(categories=["L", "N", "P"]) | st.just(" "), min_size=1, max_size=20).map(str.strip),
).filter(lambda name: name.isprintable() and GRAMMAR.names.spoken(name))


def is_new(name, table):
    return not table.host.table.people.called(name, table.host.table.people)


@given(ANY_NAME)
def test_any_name_in_a_form_is_only_a_name(name):
    table = hit(activity(channels=PHONES))
    assume(is_new(name, table))
    table.tap("joins", names=(name,), team="Owls")
    assert (players(table)["Owls"], table.positions) == (["Cat", "Dan", "Eve", name], (3, 0))
    assert players(table.tap("moves", who=(name,), team="Foxes"))["Foxes"] == ["Ann", "Ben", name]
    assert name not in table.tap("leaves", who=(name,)).names
    assert players(table.tap("rename", who=("Ben",), text=name))["Foxes"][1] == name
    assert table.positions == (3, 0)


@given(st.lists(ANY_NAME, min_size=6, max_size=6, unique_by=lambda name: GRAMMAR.names.spoken(name).replace(" ", "")))
def test_any_names_sign_up(names):
    teams = (Team(names[0], tuple(names[1:3])), Team(names[3], tuple(names[4:])))
    table = Table(lineup=None).tap("sign_up", teams=teams)
    assert players(table) == {team.name: list(team.players) for team in teams}
    assert Table(lineup=None, game="abstratus").tap("sign_up", names=tuple(names)).say("no").names == names


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("joining", ["add {} to the Owls", "{} joins the Owls"])
def test_an_awkward_name_is_only_a_name_when_typed(name, joining):
    table = activity().say(f"game master, {joining.format(name)}")
    assert (players(table)["Owls"][-1], table.positions) == (name, (0, 0))
    assert table.say(f"game master, give {name} double time").person(name).stretch == 2
    assert players(table.say(f"game master, move {name} to the Foxes"))["Foxes"][-1] == name
    assert name not in table.say(f"game master, {name} is leaving").names


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_is_only_a_name_in_abstratus(name):
    table = Table(lineup=None, game="abstratus").say(f"{name}, Ben and Cat", "yes", "no")
    assert table.names == [name, "Ben", "Cat"]
    assert table.say(f"game master, {name} has 5 points").positions == (5, 0, 0)
    assert table.say(3, "game master, what's my word").tones != ["refusal"]
    build(table).say("game master, we're done", "ready", "nobody", f"{name} and Cat", f"only {name}")
    assert table.positions == (9, 4, 2)


def test_four_names_that_end_in_s_are_players():
    assert Table(lineup=None).say("James, Chris, Lucas, Ann", "yes").names == ["James", "Lucas", "Chris", "Ann"]
    assert list(players(Table(lineup=None).say("Lions, Tigers, Wolves", "yes"))) == ["Lions", "Tigers", "Wolves"]


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("Big Sam", ["Sam", "Big Sam"]),
        ("call him Sammy", ["Sam", "Sammy"]),
        ("Big Sam and Little Sam", ["Big Sam", "Little Sam"]),
        ("Tall Sam and Short Sam", ["Tall Sam", "Short Sam"]),
        ("Sam A and Sam B", ["Sam A", "Sam B"]),
        ("ready", ["Sam", "Sam 2"]),
    ],
)
def test_two_sams_can_play_and_are_told_apart(answer, names):
    table = abstratus("Sam", "Sam", "Ann")
    assert "What shall I call the second?" in table.said
    ids = [person["id"] for person in table.scene.facts["people"]]
    assert table.say(answer).names == [*names, "Ann"]
    assert ids == [person["id"] for person in table.scene.facts["people"]] and len(set(ids)) == 3


def test_a_latecomer_does_not_displace_her_namesake():
    with_both = {"Foxes": ["Ann", "Ben"], "Owls": ["Cat", "Dan", "Eve", "Ann 2"]}
    assert players(activity().tap("joins", names=("Ann",), team="Owls")) == with_both
    assert players(activity().say("game master, another Ann joins the Owls")) == with_both
    table = activity().say("game master, Ann joins the Owls")
    assert "playing already?" in table.said
    assert players(table.say("no", "yes")) == with_both
    assert players(activity().say("game master, Ann joins the Owls", "yes"))["Foxes"] == ["Ben"]


@pytest.mark.parametrize(
    ("said", "old", "new"),
    [
        ("rename Ann to Nan", "Ann", "Nan"),
        ("call the Foxes the Wolves", "Foxes", "Wolves"),
        ("change Ben's name to Dr. Who", "Ben", "Dr. Who"),
        ("the Owls are now called Team 3", "Owls", "Team 3"),
    ],
)
def test_a_new_name_keeps_all_else(said, old, new):
    table = hit(activity()).say(f"game master, give {old} double time")
    one = table.id(old)
    table.say(f"game master, {said}")
    assert (table.scene.seats[one], table.person(new).stretch, table.positions) == (new, 2, (3, 0))
    assert old not in table.say("game master, who is playing?").said
    assert table.say("game master, undo").scene.seats[one] == old


def test_a_name_that_is_taken_is_refused():
    assert activity().say("game master, rename Ann to Cat").tones == ["refusal"]


def test_a_name_is_said_as_it_sounds_and_written_as_it_is_spelled():
    table = abstratus("Siobhan", "Ben", "Cat").say(
        "game master, Siobhan is pronounced Shivawn", "game master, where are we"
    )
    said = [effect for effect in table.effects if isinstance(effect, Say)][-1]
    assert ("Shivawn on 0" in said.text, "Siobhan on 0" in said.written) == (True, True)
    assert table.say("game master, Shivawn has 4 points").scene.facts["scores"]["Siobhan"] == 4


def test_state_tells_of_people_and_the_limit():
    table = activity(minutes=10, easier={"Ben": "young-children"}, eyes_free_for=("Cat",)).say(61)
    people = {person.pop("name"): person for person in table.scene.facts["people"]}
    assert people["Ben"] == {"id": table.id("Ben"), "team": "Foxes", "child": True, "eyes_free": False}
    assert (people["Cat"]["eyes_free"], table.scene.facts["minutes_left"]) == (True, 9)
    assert [person["team"] for person in abstratus().scene.facts["people"]] == [None] * 3


def test_people_come_and_go_on_the_winners_screen():
    table = hit(activity(stays=True)).say("game master, put the Foxes on 49", "yes")
    table.say("game master, Bob joins the Foxes", "game master, Eve is leaving")
    assert (table.scene.winners, table.names) == (("Foxes",), ["Ann", "Ben", "Bob", "Cat", "Dan"])
    assert players(table.say("play again")) == {"Foxes": ["Ann", "Ben", "Bob"], "Owls": ["Cat", "Dan"]}


def test_abstratus_to_activity_keeps_the_people():
    table = abstratus("Ann", "Ben", "Cat", "Dan", "Eve").say("game master, Eve can't see")
    before = {person["id"]: person["eyes_free"] for person in table.scene.facts["people"]}
    table.say("game master, the other game", "yes", "yes")
    assert table.phase == "choose_card"
    assert {person["id"]: person["eyes_free"] for person in table.scene.facts["people"]} == before
