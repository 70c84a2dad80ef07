"""What is asked is in view on a small phone, and everything fits a TV."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.table import Table
from tests.web.evening import assert_accessible, button
from tests.web.stage import seats, size
from voice_host.host.scene import Ballot, Button, Controls, RecapLine, Row, Scene, Score, Sketch
from voice_host.language.request import Arguments, Request

pytestmark = pytest.mark.browser

NAMES = ("Ann", "Bartholomew", "Cat", "Dan", "Eve", "Fay")
IDS = tuple(seats(*NAMES))
ROW = Row("The row", ("love", "time", "chaos", "envy", "luck", "speed"))
VOTE = Scene("vote", "Vote!", seats=seats(*NAMES), ballot=Ballot(IDS, IDS), rows=(ROW,), step=50)
BROKEN = """(name) => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const at = texts.currentNode.data.indexOf(name);
    if (at < 0) continue;
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + name.length);
    if (range.getClientRects().length > 1) return texts.currentNode.parentNode.outerHTML;
  }
}"""
OVERFLOWS = "(node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1"


def assert_in_view(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    for each in page.locator(selector).all():
        expect(each).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("width", [320, 375])
def test_the_question_and_its_answers_are_in_view_on_a_small_phone(stage, width):
    table = Table()
    stage.show(table.scene)
    phone = stage.phone(**size(width, 553))
    offered = [Button(one, Request("got", Arguments(who=(one,))), (None,)) for one in IDS[1:]]
    offered += [Button(label, Request(label), (None,)) for label in ("everyone", "nobody")]
    who_got = replace(VOTE, ballot=None, several=IDS[1:], controls=Controls(tuple(offered)), headline="Bartholomew's?")
    asked = [
        (table.say("three").scene, "#hold, #choices button"),
        (table.say("one").scene, "#hold, #choices button"),
        (table.say("ready").scene, "#clock, #at-hand button"),
        (replace(VOTE, scores=tuple(Score(name, 100) for name in NAMES)), "#voter"),
        (who_got, "#ticks label, #several button, #choices button"),
    ]
    for scene, answers in asked:
        phone.evaluate("scrollTo(0, document.body.scrollHeight)")
        stage.show(scene)
        expect(phone.locator("#headline")).to_have_text(scene.headline)
        assert_in_view(phone, f"#headline, {answers}")
        if scene.ballot:
            phone.get_by_label("Who is voting?").select_option("Cat")
            assert_in_view(phone, "#matches select, #voting button")
        assert not phone.evaluate(BROKEN, "Bartholomew")


def test_the_ballot_follows_large_type(stage):
    stage.show(VOTE)
    phone = stage.phone("Ann", **size(320, 553))
    phone.get_by_role("switch", name="Very large type").check()
    expect(phone.locator("#matches select").first).to_have_css("font-size", "32px")
    assert not phone.evaluate(BROKEN, "Bartholomew")
    assert_accessible(phone)


def test_a_sign_says_how_the_game_ended_and_takes_the_tap_that_lands_on_it(stage):
    scene = Table().present().scene
    stage.show(scene)
    phone = stage.phone(**size(390, 720))
    signs = {("wrong", "turn"): "Not that one", ("hit", "win"): "Victory!", ("redo",): "Redone"}
    for tones, sign in (signs | {("hit", "lose", "turn"): "Game lost"}).items():
        stage.show(scene, *tones)
        expect(phone.locator("#signal")).to_have_text(sign)
    button(phone, "give up").evaluate("(node) => scrollBy(0, node.getBoundingClientRect().top)")
    under = button(phone, "give up").bounding_box()
    assert phone.evaluate("({ x, y }) => document.elementFromPoint(x + 20, y + 20).id", under) == "signal"


@pytest.mark.parametrize("screen", [(960, 540), (1280, 800), (1920, 1080)], ids=str)
def test_the_board_and_the_recap_fit_a_tv(stage, screen):
    scores = tuple(Score(name, at // 4 * 12) for at, name in enumerate(NAMES))
    playing = replace(Table().present().scene, scores=scores, members={"Ann": ("Al", "Bo")}, limit="Last round")
    stage.show(playing)
    tv = stage.tv(**size(*screen))
    assert_in_view(tv, "#limit, #scores li, #join, #board")
    expect(tv.locator("#scores li").first).to_contain_text("Al, Bo")
    assert not tv.evaluate(BROKEN, "Bartholomew")
    boxes = [each.bounding_box() for each in tv.locator(".walker .piece").all()]
    for at, one in enumerate(boxes):
        assert all(max(abs(one[axis] - other[axis]) for axis in "xy") > one["width"] - 1 for other in boxes[:at])

    recap = (RecapLine("Foxes", "lighthouse keeper", "Guessed by the Owls"),) * 36
    gallery = (Sketch("Ann", ((0, 0, 900, 900),), "slope"),) * 3
    over = replace(playing, phase="over", clock=None, limit="", recap=recap, tally=("Ann has won.",))
    stage.show(over)
    assert_in_view(tv, "#tally, #recap tr:last-child")
    assert not [part for part in ("html", "#recap div", "#scores") if tv.locator(part).evaluate(OVERFLOWS)]
    stage.show(replace(over, gallery=gallery))  # the drawings and the recap are then shown a page at a time
    assert_in_view(tv, "#gallery figure:first-child, #tally, #recap tbody tr:first-child")
    assert not tv.locator("html").evaluate(OVERFLOWS)


def test_twenty_long_words_and_a_long_caption_fit_a_small_tv(stage):
    row = Row("A level", ("homesickness", "railway station", "coincidence", "well", "crane"))
    stage.show(Scene("deal", "A word for Ann", rows=(row,) * 4, caption="Many words. " * 80))
    tv = stage.tv(**size(960, 540))
    last, speech = tv.locator("#rows li").last.bounding_box(), tv.locator(".speech").bounding_box()
    assert last["y"] + last["height"] <= speech["y"] and speech["y"] + speech["height"] <= 540
    assert not tv.evaluate(BROKEN, "homesickness")


def test_a_recap_that_cannot_fit_is_shown_a_page_at_a_time(stage):
    stage.show(Scene("over", "Over", recap=tuple(RecapLine("Ann", f"term {at}", "Missed") for at in range(70))))
    tv = stage.tv(**size(960, 540))
    tv.clock.install()
    tv.reload()
    last = tv.get_by_text("term 69")
    last.wait_for()
    expect(last).not_to_be_in_viewport()
    tv.clock.run_for(8100)
    expect(last).to_be_in_viewport(ratio=0.99)
