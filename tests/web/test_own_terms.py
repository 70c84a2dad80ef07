"""A family's own words, from a phone."""

import pytest
from playwright.sync_api import expect

from tests.host.test_evening import NAMED, PHONES
from tests.web.evening import button

pytestmark = pytest.mark.browser
TERMS = [
    "grandad's shed",
    "aunt Mabel",
    "the caravan of doom",
    "tuesday soup",
    "<b>Rex</b>",
    "a very long walk to the pub",
]
TEAMS = ("activity", "--team", "Foxes:Ann,Ben", "--team", "Owls:Cat,Dan")


def open_words(page):
    page.get_by_text("Words", exact=True).click()
    return page


def test_a_list_goes_from_the_clipboard_to_a_card_and_is_there_on_the_next_evening(play):
    evening = play(*TEAMS)
    ann = open_words(evening.phone("Ann", permissions=["clipboard-read", "clipboard-write"]))
    ann.evaluate(
        "(text) => navigator.clipboard.writeText(text)", "Our words:\n" + "".join(f"• {one}\n" for one in TERMS)
    )
    ann.get_by_label("Type or paste terms").press("Control+V")
    button(ann, "See how it is read").click()
    expect(ann.locator("#own-read li")).to_have_text(TERMS)
    expect(ann.locator("#own-news")).to_contain_text("Left out: Our words:")
    ann.get_by_label("give the list a name").fill("Holiday")
    button(ann, "Keep as a list for everybody").click()
    expect(ann.locator("#words-in-use")).to_have_text("In use: the classic and Holiday words. Kept lists: Holiday (6).")
    expect(ann.get_by_label("Type or paste terms")).to_be_empty()
    evening.host.type("three")
    assert {event["term"] for event in evening.host.of("secret")} & set(TERMS)
    evening.host.type("game master, stop the game", "yes")
    evening.host.process.wait(10)

    evening = play(*TEAMS, "--pack", "holiday")
    cat = open_words(evening.phone("Cat"))
    button(cat, "Show what I have added").click()
    expect(cat.locator("#own-mine")).to_have_text("There is nothing from you.")
    assert not any(term in cat.traffic.text for term in TERMS)
    evening.host.type("three")
    assert {event["term"] for event in evening.host.of("secret")} == set(TERMS)


def test_a_guest_with_no_seat_uploads_terms_sees_them_and_removes_one(stage):
    table = stage.host(lineup=None, channels=PHONES)
    zoe = open_words(stage.joining_phone())
    zoe.get_by_label("Your name").last.fill("Zoe")
    zoe.get_by_label("choose a file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"term\nsoup\nshed"}
    )
    button(zoe, "Add as secret terms, for the others to get").click()
    expect(zoe.locator("#caption")).to_contain_text("2 secret terms from Zoe")
    expect(zoe.get_by_label("Your name").last).to_have_value("Zoe")
    button(zoe, "Show what I have added").click()
    button(zoe, "Remove soup").click()
    expect(zoe.locator("#own-mine h4")).to_have_text("Secret terms (1)")
    assert [term.text for term in table.scene.own_terms.secret] == ["shed"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "no term yet"),
        ("a,b\nc,d", "Your list, row 1"),
        ("\n".join(f"x{at}" for at in range(2001)), "more than 2,000"),
    ],
    ids=["blank", "ambiguous", "long"],
)
def test_a_list_that_cannot_be_taken_is_explained_and_stays_in_its_box(stage, text, message):
    stage.host(lineup=NAMED, channels=PHONES)
    ann = open_words(stage.phone("Ann"))
    ann.get_by_label("Type or paste terms").evaluate("(box, text) => (box.value = text)", text)  # typing is slow
    button(ann, "See how it is read").click()
    expect(ann.locator("#own-news")).to_contain_text(message)
    expect(ann.get_by_label("Type or paste terms")).to_have_value(text)
