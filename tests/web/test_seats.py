"""Whose phone it is, and what it may therefore see and do."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.table import Table
from tests.web.evening import assert_accessible, button, has_seat, look, sit, unfold
from tests.web.stage import answers, seats, submit
from voice_host.host.people import Signup
from voice_host.host.scene import Ballot, Button, ClockFace, Row, Scene, Secret, SecretTerm
from voice_host.language.request import Arguments, Request, Team

pytestmark = pytest.mark.browser

NAMES = ("Ann", "Ben", "Cat")
IDS = tuple(seats(*NAMES))
ANNS = Secret("ann", "Ann", (SecretTerm("walrus"),))
DEAL = Scene(
    "deal", "A word for Ann", seats=seats(*NAMES), secrets=(ANNS,), controls=answers("ready", by=(None, *IDS)), step=3
)
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => %s.map((localService) => ({ localService, lang: "en-GB" }));
  speechSynthesis.speak = ({ text, voice, volume }) => text && spoken.push([text, voice.localService, volume < 1]);
"""


def test_a_phone_is_asked_whose_it_is_when_seats_appear_and_when_its_own_has_gone(stage):
    stage.show(Scene("setup", "Who plays?"))
    phone = stage.joining_phone()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Who plays?")

    stage.show(DEAL)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Whose phone is this?")
    expect(phone.locator("#secret")).to_have_attribute("hidden", "")
    sit(phone, "Ben")
    for names, question in ((("Ann", "Cat"), 1), ((), 0)):
        stage.show(replace(DEAL, seats=seats(*names)))
        expect(phone.get_by_text("is not in the game")).to_have_count(question)
        expect(phone.locator("#secret")).to_have_attribute("hidden", "")
    stage.show(DEAL)
    has_seat(phone, "Ben")


def test_answers_and_commands_are_only_on_the_phones_that_may_give_them(stage):
    swap = Button("swap the term", Request("swap"), ("ann",), "game", {"reading": 1})
    controls = replace(answers("ready", by=(None, "ann")), buttons=(swap,), waiting_for=("Ann",))
    stage.show(replace(DEAL, controls=controls))
    ann, ben = stage.phone("Ann"), stage.phone("Ben")
    expect(ben.locator("#awaited")).to_have_text("Waiting for Ann")
    expect(ben.locator("#choices button, #at-hand button")).to_have_count(0)
    expect(button(ann, "swap the term")).to_be_in_viewport()
    look(ann)
    button(ann, "ready").click()
    expect(ann.locator("#sent")).to_have_text("Sent")
    assert "walrus" not in ann.content()
    ben.get_by_label("Whose phone?").select_option("Passed round")
    expect(button(ben, "ready")).to_be_visible()


def test_a_passed_phone_votes_on_paper_for_the_voter_who_was_chosen_and_a_vote_closes_the_word(stage):
    on_paper = answers("I voted on paper", by=(None, *IDS))
    vote = replace(DEAL, ballot=Ballot(IDS, IDS), rows=(Row("", ("a", "b", "c")),), controls=on_paper)
    stage.show(vote)
    phone = stage.phone()
    expect(button(phone, "I voted on paper")).to_be_hidden()
    phone.get_by_label("Who is voting?").select_option("Cat")
    submit(phone, "I voted on paper")
    assert stage.taps == [Request("I voted on paper", by="cat", step=3)]
    look(phone)
    stage.show(replace(vote, ballot=Ballot(IDS, ("ben",))))
    expect(phone.locator("#terms strong")).to_have_count(0)


@pytest.mark.parametrize("local", [True, False])
def test_a_secret_is_read_out_only_by_a_voice_on_the_phone(stage, local):
    stage.show(replace(DEAL, secrets=(replace(ANNS, via="phone", shared_with=("ben",)),)))
    phone = stage.phone("Ann", VOICES % ("[false, true]" if local else "[false]"))
    button(phone, "Read it to me").click()
    if local:
        expect(phone.locator("html")).to_have_js_property("ownerDocument.defaultView.spoken", [["walrus", True, True]])
        assert "walrus" not in phone.content()
        assert_accessible(phone)
    else:
        expect(phone.get_by_role("group", name="walrus")).to_be_focused()
        assert phone.evaluate("spoken") == []
    phone.get_by_label("Whose phone?").select_option("Ben")
    expect(button(phone, "Read it to me")).to_be_hidden()


def test_forms_send_their_arguments_and_keep_what_is_typed_while_the_game_moves(stage):
    table = Table(lineup=Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan")))))
    stage.show(scene := table.scene)
    phone = stage.phone("Ann")
    for group in ("The evening", "Players and teams"):
        unfold(phone, group)
    phone.get_by_label("Minutes left").fill("10")
    phone.get_by_label("Who is leaving?").select_option("Owls")
    phone.get_by_label("Who presents instead?").select_option("Ben")
    phone.get_by_label("A new team's name").fill("{Bears}")
    stage.show(replace(scene, headline="Next"))
    expect(phone.locator("#headline")).to_have_text("Next")
    for name in ("Set the limit", "Take out", "Hand over", "Add the team"):
        submit(phone, name)
    assert [(tap.command, tap.given) for tap in stage.taps] == [
        ("time_limit", Arguments(number=10)),
        ("leaves", Arguments(who=(table.id("Owls"),))),
        ("presents", Arguments(who=(table.id("Ben"),))),
        ("add_team", Arguments(text="{Bears}")),
    ]


@pytest.mark.parametrize("ids", [NAMES, IDS], ids=["resumed", "new game"])
def test_a_phone_that_remembers_its_seat_by_name_gets_it(stage, ids):
    stage.show(replace(DEAL, seats=dict(zip(ids, NAMES, strict=True))))
    phone = stage.joining_phone("localStorage['seat' + location.pathname] ??= 'Ben'")
    has_seat(phone, "Ben")
    expect(phone.get_by_label("Whose phone?")).to_have_value(ids[1])


def test_pages_say_that_the_host_has_gone_and_carry_on_when_it_is_back(stage):
    timed = replace(DEAL, clock=ClockFace(60, 60, True))
    for _ in range(3):
        stage.show(timed, "turn")
    phone, tv = stage.phone("Ben"), stage.tv()
    stage.screen.close()
    for page in (phone, tv):
        expect(page.locator("#notice")).to_contain_text("has left")
        expect(page.get_by_role("timer")).to_be_hidden()
    expect(tv.locator("#join")).to_be_hidden()

    stage.start(stage.screen.links)
    stage.show(replace(timed, step=1), "resume")
    for page in (phone, tv):
        expect(page.locator("#notice")).to_be_empty()
        expect(page.locator("#said li")).to_have_text(["[Carrying on]"])
    expect(tv.locator("#code")).to_be_visible()
    expect(phone.locator("#secret")).to_be_hidden()
    submit(phone, "ready")
    assert stage.taps == [Request("ready", by="ben", step=1)]


def test_when_the_host_is_killed_no_clock_code_or_button_is_left(play):
    evening = play("activity", "--team", "Foxes", "--team", "Owls")
    evening.host.type("three", "one", "ready")
    phone, tv = evening.phone("Foxes"), evening.tv()
    look(phone)
    evening.host.process.kill()
    for page in (phone, tv):
        expect(page.locator("#notice")).to_contain_text("Looking for the game master")
        expect(page.get_by_role("timer")).to_be_hidden()
        expect(page.get_by_role("button")).to_have_count(0)
    expect(tv.locator("#join")).to_be_hidden()
    assert evening.term not in phone.locator("#terms").inner_html()
