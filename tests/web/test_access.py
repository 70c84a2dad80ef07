"""The pages for players who use a keyboard, a screen reader, high zoom or captions."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.evening import assert_accessible, button, shows_phase
from tests.web.test_pages import PLAIN, TEAMS

pytestmark = pytest.mark.browser

ZOOMED = {"viewport": {"width": 320, "height": 256}}  # 1280 by 1024 at 400%
REACHED = """(node) => {
  if (node !== document.activeElement) return null;
  const box = node.getBoundingClientRect();
  return box.bottom > 0 && box.top < innerHeight && getComputedStyle(node).outlineStyle !== "none";
}"""


def reach(control):
    """By the Tab key, to a control that then shows its focus."""
    expect(control).to_be_enabled()
    node = control.element_handle()
    way = node.evaluate("(node) => node.compareDocumentPosition(document.activeElement) & 4 ? 'Shift+Tab' : 'Tab'")
    for _ in range(40):
        if (shown := node.evaluate(REACHED)) is not None:
            assert shown
            return control.page.keyboard
        control.page.keyboard.press(way)
    pytest.fail(f"Tab does not reach {control}")


def press(page, name):
    reach(button(page, name)).press("Enter")


def guess(page, text):
    field = page.get_by_role("textbox", name="Type a guess")
    reach(field).insert_text(text)
    page.keyboard.press("Enter")
    return field


def hear_secret(page):
    """What a screen reader is given when the secret is asked for."""
    press(page, "Tap to show")
    expect(page.locator("#terms")).to_be_focused()
    return page.locator("#terms").get_attribute("aria-label")


def accessibility_tree(page):
    return str(page.context.new_cdp_session(page).send("Accessibility.getFullAXTree"))


def audit(phase, *pages):
    for page in pages:
        shows_phase(page, phase)
        assert_accessible(page)


def test_activity_is_played_by_keyboard_at_high_zoom(play):
    evening = play(*TEAMS, "--tutorial", deck=PLAIN)
    phone, tv = evening.phone(**ZOOMED), evening.tv(**ZOOMED)
    audit("setup", phone)
    for _ in range(3):
        press(phone, "next")
    expect(phone.get_by_role("timer")).to_be_visible()
    audit("setup", phone)
    guess(phone, "sand castle")
    audit("choose_card", phone)
    press(phone, "Passed round")
    press(phone, "three")
    shows_phase(phone, "choose_term")
    assert re.match(r"1, \w+, draw.*\. 2, ", hear_secret(phone), re.IGNORECASE)
    audit("choose_term", phone)
    press(phone, "two")
    audit("memorise", phone)
    assert evening.term not in accessibility_tree(phone)
    assert evening.term in hear_secret(phone) and evening.term in accessibility_tree(phone)
    press(phone, "ready")
    audit("present", phone, tv)
    assert evening.term not in accessibility_tree(phone)
    field = guess(phone, "a teapot")
    expect(phone.get_by_text("Heard: a teapot")).to_be_attached()
    expect(field).to_be_focused()
    expect(field).to_be_empty()
    assert field.bounding_box()["y"] - phone.get_by_role("timer").bounding_box()["y"] < 200
    press(phone, "pause")
    audit("paused", phone)
    press(phone, "carry on")
    shows_phase(phone, "present")
    guess(phone, evening.term)
    shows_phase(phone, "choose_card")
    expect(field).to_be_focused()
    guess(phone, "game master, put the Owls on 48")
    expect(phone.locator("#scores .points")).to_have_text(["3", "48"])
    press(phone, "three")
    shows_phase(phone, "memorise")
    press(phone, "ready")
    shows_phase(phone, "present")
    guess(phone, evening.term)
    audit("over", phone, tv)


def test_abstratus_is_played_by_keyboard_with_a_tour_and_a_vote_aloud(play):
    names = ("Ann", "Ben", "Cat", "Dan", "Eve")
    evening = play("abstratus", "--players", ",".join(names), "--eyes-free-for", "Ben")
    phone, tv, words = evening.phone(**ZOOMED), evening.tv(**ZOOMED), {}
    assert_accessible(phone)
    for name in names:
        expect(phone.get_by_role("heading", name=f"Secret for {name}")).to_be_visible()
        words[name] = hear_secret(phone).partition(",")[0]
        press(phone, "ready")
    audit("build", phone)
    guess(phone, "game master, put Ann on 70")
    press(phone, "we're done")
    audit("confirm", phone)
    press(phone, "yes")
    expect(phone.locator("#caption")).to_contain_text("touch tour")
    assert_accessible(phone)
    press(phone, "ready")
    expect(phone.get_by_role("combobox", name="Who is voting?")).to_be_visible()
    audit("vote", phone, tv)
    row = phone.locator("#rows li span").all_inner_texts()
    numbers = [str(row.index(words[name]) + 1) for name in names]
    reach(phone.get_by_role("combobox", name="Who is voting?")).type("Ann")
    for name, number in zip(names, numbers, strict=True):
        reach(phone.get_by_role("combobox", name=name, exact=True)).type(number)
    press(phone, "Lock in my vote")
    expect(phone.locator("#awaited")).not_to_contain_text("Ann")
    for voter in names[2:]:
        guess(phone, f"{voter} votes {' '.join(numbers)}")
        expect(phone.locator("#awaited")).not_to_contain_text(voter)
    guess(phone, "Ben votes aloud")
    expect(button(phone, words["Ann"])).to_be_visible()
    assert_accessible(phone)
    for name in ("Ann", *names[2:]):
        press(phone, words[name])
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Victory for Ann")
    audit("over", phone)


def test_a_seated_phone_has_its_own_settings_captions_and_a_buzzer_that_shakes(play):
    evening = play(*TEAMS, deck=PLAIN)
    phone = evening.phone("Foxes", viewport={"width": 320, "height": 640})
    phone.evaluate("() => { window.shakes = []; navigator.vibrate = (pattern) => shakes.push(pattern); }")
    press(phone, "more time for me")
    expect(phone.locator("#caption")).to_contain_text("usual time for Foxes")
    evening.host.type("three", "one", "ready")
    expect(phone.get_by_role("timer")).to_have_text(re.compile("1:30|2:00"))
    evening.host.type("/wait 120")
    expect(phone.get_by_role("status").filter(has_text="Time's up!")).to_be_visible()
    assert [900] in phone.evaluate("shakes")

    evening.host.type("three", "one")
    shows_phase(phone, "memorise")
    reach(phone.get_by_role("combobox", name="Whose phone?")).type("Owls")
    reach(phone.get_by_role("switch", name="Very large type")).press("Space")
    phone.reload()
    hear_secret(phone)
    assert phone.locator("#terms strong").evaluate("(node) => parseFloat(getComputedStyle(node).fontSize)") > 44
    for summary in phone.locator("details:not([open], [hidden]) summary").element_handles():
        summary.press("Enter")
    history = " ".join(reversed(phone.get_by_role("list", name="What was said").locator("li").all_inner_texts()))
    assert "[Time's up!]" in history and all(said["text"] in history for said in evening.host.of("say"))
    assert_accessible(phone)
