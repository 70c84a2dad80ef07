"""Focus, room and legibility where a screen is small, or the type is large."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.host.test_evening import NAMED, PHONES
from tests.table import WORDS, Table, solo
from tests.web.evening import assert_accessible, button, look
from tests.web.stage import seats, size
from tests.web.test_drawing import TURN
from tests.web.test_layout import NAMES, OVERFLOWS, VOTE, assert_in_view
from voice_host.host.people import Signup
from voice_host.host.scene import Button, Controls, Sketch
from voice_host.language.request import Request, Team

pytestmark = pytest.mark.browser

# What lies over the focused control's middle or corners, or "cut" if one is off the screen.
COVERING = """() => {
  const node = document.activeElement, box = node.getBoundingClientRect(), inset = Math.min(12, box.height / 3);
  for (const x of [box.left + inset, box.right - inset]) for (const y of [box.top + inset, box.bottom - inset]) {
    const top = document.elementFromPoint(x, y);
    if (node !== document.body && !(top && (node.contains(top) || top.contains(node))))
      return `${node.outerHTML.slice(0, 80)} under ${top ? top.outerHTML.slice(0, 80) : "the edge"}`;
  }
}"""
FOUR = Signup(tuple(Team(name, (f"{name[:3]}a", f"{name[:3]}o")) for name in ("Foxes", "Owls", "Bears", "Hares")))


def abstratus(stage):
    return stage.host(
        entries=WORDS, lineup=solo("Ann", "Ben", "Cat", variant="full"), game="abstratus", channels=PHONES
    )


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_nothing_that_has_the_focus_is_covered_or_cut(stage, is_large, key):
    stage.show(VOTE)
    phone = stage.phone("Ann", **size(320, 568))
    phone.get_by_role("switch", name="Very large type").set_checked(is_large)
    visited = set()
    for _ in range(25):
        phone.keyboard.press(key)
        assert phone.evaluate(COVERING) is None
        visited.add(phone.evaluate("[...document.querySelectorAll('#matches select')].indexOf(document.activeElement)"))
    assert len(visited - {-1}) >= 5


def test_on_a_passed_phone_the_focus_goes_to_the_secret_at_each_handover(stage):
    abstratus(stage)
    phone = stage.phone()
    for name in ("Ben", "Cat"):
        button(phone, "ready").click()
        expect(phone.locator("#headline")).to_contain_text(name)
        expect(button(phone, "Tap to show")).to_be_focused()


def test_a_latecomer_is_told_that_they_sit_the_round_out(stage):
    stage.show(replace(VOTE, seats=seats(*NAMES, "Zoe")))
    zoe = stage.phone("Zoe")
    expect(zoe.locator("#sitting-out")).to_be_visible()
    expect(zoe.get_by_text("Your vote is locked in")).to_be_hidden()


def test_a_seated_phone_is_its_own_players_from_the_word_to_the_results(stage):
    table = abstratus(stage)
    ben = stage.phone("Ben")
    expect(ben.locator("#headline")).to_contain_text("a word for Ben")
    (first,) = look(ben)
    button(ben, "swap the term").click()
    expect(ben.locator("#caption")).to_contain_text("Ben")
    word = next(secret.terms[0].text for secret in table.scene.secrets if secret.to == "Ben")
    assert word != first
    table.say(*["ready"] * 3)
    expect(ben.locator("body")).to_have_attribute("data-phase", "build")
    assert look(ben) == [word]
    table.say("game master, we're done", "yes", *["ready"] * 3, "everyone", "nobody", "nobody")
    expect(ben.locator("#headline")).to_contain_text("Round 2")
    for page in (ben, stage.tv()):
        expect(page.locator("#recap")).to_contain_text(word)


def test_undo_is_not_under_the_pad_and_a_sideways_pad_has_the_whole_height(stage):
    undo = Button("undo", Request("undo"), ("ann",), "game", {"playing": 2})
    stage.show(replace(TURN, controls=Controls(buttons=(*TURN.controls.buttons, undo))))
    ann = stage.phone("Ann", **size(667, 375))
    expect(button(ann, "undo")).to_be_visible()
    button(ann, "Draw on this phone").click()
    expect(button(ann, "undo")).to_be_hidden()
    assert ann.locator("#paper").bounding_box()["width"] > 350
    assert_in_view(ann, "#paper, #pad-tools button:not([hidden])")


@pytest.mark.parametrize("screen", [(900, 512), (960, 540)])
def test_a_small_shared_view_has_legible_labels_and_every_score(stage, screen):
    stage.show(Table(lineup=FOUR).scene)
    tv = stage.tv(**size(*screen))
    assert tv.locator(".face").first.evaluate("(face) => parseFloat(getComputedStyle(face).fontSize)") >= 12
    last, invitation = tv.locator("#scores li").last.bounding_box(), tv.locator("#join").bounding_box()
    assert last["y"] + last["height"] <= invitation["y"] + 1 and not tv.locator("#scores").evaluate(OVERFLOWS)


def test_the_finale_shows_the_drawings_large_and_the_awards(stage):
    table = (
        Table(lineup=NAMED, stays=True).present().say("animal lover", "game master, put the Owls on the finish", "yes")
    )
    stage.show(replace(table.scene, gallery=(Sketch("Ann", ((100, 100, 900, 900),), "animal lover"),) * 3))
    tv = stage.tv()
    assert tv.locator("#gallery .drawing").first.bounding_box()["height"] > 250
    expect(tv.locator("#tally")).to_contain_text(table.scene.awards[0])
    assert_accessible(tv)


def test_who_is_leaving_starts_at_the_phones_own_player(stage):
    stage.host(lineup=NAMED, channels=PHONES)
    dan = stage.phone("Dan")
    expect(dan.get_by_label("Who is leaving?").locator("option:checked")).to_have_text("Dan")
