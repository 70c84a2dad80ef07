"""People sign up, come, go and play from their phones, with the real host behind the pages."""

import pytest
from playwright.sync_api import expect

from tests.table import ANIMAL_LOVER, solo
from tests.web.evening import assert_accessible, button, has_seat, look, say, shows_phase, sit, tap, unfold
from tests.web.stage import sending, size, submit
from tests.web.test_commands import NAMED

pytestmark = pytest.mark.browser

ODD = ("Tom 2", "Dr. Who", "<b>x</b>", "Ann and Ben")
MEMBERS = {"Foxes": ("Ann", "Ben"), "Owls": ("Cat", "Dan")}


def sign_up(phone, players=(), teams=()):
    """Each player is a name and the label of a team."""
    if teams:
        unfold(phone, "Name the teams")
    for number, name in enumerate(teams, 1):
        phone.get_by_label(f"Name of team {number}").fill(name)
    for number, (name, team) in enumerate(players, 1):
        phone.get_by_role("textbox", name=f"Player {number}").fill(name)
        phone.get_by_role("combobox", name=f"Team of player {number}").select_option(label=team)
    submit(phone, "Play with these")


def join(phone, name, team):
    unfold(phone, "I'm not on the list")
    phone.get_by_label("Your name").first.fill(name)
    phone.get_by_label("Your team").select_option(label=team)
    submit(phone, "Join")


def test_players_sign_up_alone_and_keep_their_names_as_typed(stage):
    stage.host(lineup=None, game="abstratus")
    sign_up(phone := stage.joining_phone(), [(name, "No team") for name in ODD])
    tap(phone, "no", then="deal")  # to the children's game
    expect(phone.locator("#seats button")).to_have_text([*ODD, "Passed round"])


def test_teams_sign_up_with_their_players_once_everybody_has_one(stage):
    table = stage.host(lineup=None)
    phone = stage.joining_phone(**size(320, 640))
    sign_up(phone, zip(ODD, ("Red, Hot", "Team 2", "Red, Hot", "No team"), strict=True), ["Red, Hot"])
    expect(phone.locator("#caption")).to_contain_text("Put every player in a team, or none.")
    assert_accessible(phone)
    phone.get_by_role("combobox", name="Team of player 4").select_option(label="Team 2")
    submit(phone, "Play with these")
    assert table.scene.members == {"Red, Hot": ODD[::2], "Foxes": ODD[1::2]}


def test_teams_sign_up_by_name_only(stage):
    stage.host(lineup=None)
    sign_up(phone := stage.joining_phone(), teams=ODD[:3])
    expect(phone.locator("#seats button")).to_have_text([*ODD[:3], "Passed round"])


@pytest.mark.parametrize(("typed", "seat"), [("Tom 2 ", "Tom 2"), ("Ann", "Ann 2")])
def test_a_latecomer_gets_a_seat_of_their_own_and_moves_nobody(stage, typed, seat):
    table = stage.host(lineup=NAMED)
    ann, late = stage.phone("Ann"), stage.joining_phone()
    join(late, typed, "Owls")
    has_seat(late, seat)
    assert table.scene.members == MEMBERS | {"Owls": ("Cat", "Dan", seat)} and table.positions == (0, 0)
    expect(ann.locator("#scores")).to_contain_text(seat)
    has_seat(ann, "Ann")


def test_a_latecomer_who_is_refused_is_told_why_and_takes_nobody_elses_seat(stage):
    table = stage.host(lineup=NAMED)
    join(late := stage.joining_phone(), "Owls", "Owls")
    expect(late.locator("#joining")).to_contain_text(table.said)
    assert table.tones == ["refusal"]
    assert_accessible(late)
    table.tap("joins", names=("Owlsworth",))
    expect(button(late, "Owlsworth")).to_be_visible()


def test_a_teams_phone_plays_its_turn_and_the_opponents_phone_cannot(stage):
    table = stage.host(lineup=NAMED)
    foxes, cat = stage.phone("Foxes"), stage.phone("Cat")
    for answer, phase in (("three", "choose_term"), ("one", "memorise")):
        expect(cat.locator("#awaited")).to_have_text("Waiting for Ann, Ben")
        expect(cat.locator("#choices button")).to_have_count(0)
        tap(foxes, answer, then=phase)
        shows_phase(cat, phase)
    expect(button(foxes, "swap the term")).to_be_visible()
    expect(cat.get_by_text("swap the term")).to_have_count(0)
    assert look(foxes) == [ANIMAL_LOVER.text]
    tap(foxes, "ready", then="present")
    shows_phase(cat, "present")
    expect(button(foxes, "give up")).to_be_visible()
    expect(cat.get_by_text("give up", exact=True)).to_have_count(0)
    expect(button(cat, "Draw on this phone")).to_be_hidden()

    button(foxes, "Draw on this phone").click()
    with foxes.expect_response(lambda response: '"finished":true' in (response.request.post_data or "")):
        foxes.locator("#paper").click()
    assert len(table.scene.sketch.strokes) == 1
    with sending(cat):
        say(cat, ANIMAL_LOVER.text)
    assert (table.phase, table.positions, table.tones) == ("present", (0, 0), ["refusal"])
    say(foxes, ANIMAL_LOVER.text)
    expect(cat.locator("#scores .points")).to_have_text(["3", "0"])


def test_two_builders_have_only_the_buttons_that_work_and_done_asks_first(stage):
    table = stage.host(lineup=solo("Ann", "Ben", variant="easy"), game="abstratus")
    ann = stage.phone("Ann")
    expect(button(ann, "ready")).to_be_visible()
    expect(ann.get_by_text("swap the term")).to_have_count(0)
    table.say("ready", "ready")
    tap(ann, "pause", then="paused")
    for label in ("pause", "we're done", "I'm done"):
        expect(ann.locator("button").get_by_text(label, exact=True)).to_have_count(0)
    tap(ann, "carry on", then="build")
    tap(ann, "we're done", then="confirm")
    tap(ann, "yes", then="guess")


def test_a_phone_keeps_its_seat_when_its_owner_is_renamed_and_respelled(stage):
    table = stage.host(lineup=NAMED)
    unfold(cat := stage.phone("Cat"), "Players and teams")
    cat.get_by_label("Who gets a new name?").select_option("Cat")
    cat.get_by_label("The new name").fill("Siobhan")
    submit(cat, "Rename")
    has_seat(cat, "Siobhan")
    cat.get_by_label("Whose name do I say wrongly?").select_option("Siobhan")
    cat.get_by_label("Spell it as it sounds").fill("shiv awn")
    submit(cat, "Say it so")
    assert table.person("Siobhan").said_as == "shiv awn"
    cat.reload()
    has_seat(cat, "Siobhan")


def test_people_join_and_leave_on_the_winners_screen_and_play_the_next_game(stage):
    table = stage.host(lineup=NAMED, stays=True).say("game master, put the Foxes on 48").present()
    assert table.say(ANIMAL_LOVER.text).phase == "over"
    join(phone := stage.joining_phone(), "Eve", "Owls")
    has_seat(phone, "Eve")
    sit(cat := stage.joining_phone(), "Cat")
    unfold(phone, "Players and teams")
    phone.get_by_label("Who is leaving?").select_option("Cat")
    submit(phone, "Take out")
    expect(cat.get_by_text("is not in the game")).to_be_visible()
    tap(phone, "play again", then="choose_card")
    assert table.scene.members == MEMBERS | {"Owls": ("Dan", "Eve")}
    has_seat(phone, "Eve")
