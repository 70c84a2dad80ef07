import pytest
from playwright.sync_api import expect

from tests.web.evening import PHONE, assert_accessible, button, has_seat, look, say, shows_phase, sit, tap, unfold

pytestmark = pytest.mark.browser

TEAMS = ("activity", "--team", "Foxes", "--team", "Owls")
TERMS = ("lighthouse", "walrus", "trombone", "volcano", "hammock", "pineapple", "submarine", "cactus", "igloo")
PLAIN = "term,open\n" + "".join(f"{term},no\n" for term in TERMS)
HOLD_TIMERS = """() => {
  const real = setTimeout, held = [];
  window.setTimeout = (...timer) => void held.push(timer);
  window.releaseTimers = () => { window.setTimeout = real; held.forEach((timer) => real(...timer)); };
}"""
DOUBLE_TAP = """async (button) => {
  button.focus(); button.click(); await new Promise((go) => setTimeout(go, 40)); button.click();
}"""


def test_a_whole_game_is_played_on_one_phone_and_followed_on_a_tv(play):
    evening = play(*TEAMS, "--card-bonus", 2, deck=PLAIN)
    phone, tv = evening.phone(), evening.tv()
    expect(tv.locator(".space")).to_have_count(50)

    tap(phone, "five", then="choose_term")
    offered = look(phone)
    assert len(offered) == 6
    tap(phone, "two", then="memorise")
    assert look(phone) == [offered[1]] == [evening.term]
    tap(phone, "ready", then="present")
    expect(tv.get_by_role("timer")).to_have_text("1:00")
    say(phone, "a teapot")
    expect(tv.locator("#heard")).to_have_text("Heard: a teapot")
    assert "a teapot" in (traffic := tv.traffic.text)
    assert not [term for term in TERMS if term in traffic]

    say(phone, evening.term)
    expect(tv.locator("#signal")).to_have_text("Got it!")
    expect(tv.locator("#caption")).to_contain_text(offered[1])
    expect(tv.get_by_role("img", name="Foxes on 7.")).to_be_visible()
    expect(tv.locator(".walker").first).to_have_css("--column", "7")
    guessed = [offered[1]]
    while True:
        evening.host.type("three", "one", "ready", "/wait 60")
        expect(tv.locator("#signal")).to_have_text("Time's up!")
        evening.host.type("five", "ready")
        shows_phase(phone, "present")
        guessed.append(evening.term)
        say(phone, evening.term)
        if len(guessed) == 7:
            break
        shows_phase(phone, "choose_card")

    for page in (phone, tv):
        expect(page.get_by_role("heading", level=1)).to_contain_text("Victory for the Foxes")
        expect(page.locator("#notice")).to_contain_text("Thanks for playing")
        assert page.locator("#recap td.term").all_inner_texts()[::2] == guessed
    assert evening.host.process.wait(10) == 0
    assert_accessible(tv)


def test_a_term_is_on_a_phone_only_while_it_is_asked_for_and_survives_a_reload(play):
    evening = play(*TEAMS, deck=PLAIN)
    evening.host.type("game master, put the Foxes on 3", "three", "ready", "/wait 20")
    phone, term = evening.phone("Foxes"), evening.term
    assert term not in phone.traffic.text

    button(phone, "Hold to reveal").hover()
    phone.mouse.down()
    expect(phone.get_by_text(term)).to_be_visible()
    assert not phone.locator("[aria-live], [role=status], [role=alert]").get_by_text(term).count()
    phone.mouse.up()
    assert term not in phone.content()

    phone.keyboard.down("Space")
    expect(phone.get_by_text(term)).to_be_visible()
    phone.keyboard.up("Space")
    assert term not in phone.content()

    phone.reload()
    has_seat(phone, "Foxes")
    expect(phone.get_by_role("timer")).to_have_text("0:40")
    assert look(phone) == [term]
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert term not in phone.content()

    assert look(phone) == [term]
    evening.host.type("game master, give up")
    expect(phone.locator("#terms strong")).to_have_count(0)


@pytest.mark.parametrize("red", [False, True])
def test_another_team_may_look_unless_the_term_is_red(play, red):
    evening = play(*TEAMS, deck=f"term,open\nwalrus,{'yes' if red else 'no'}\n")
    owls = evening.phone("Owls")
    evening.host.type("game master, put the Foxes on 3", "three", "ready")
    shows_phase(owls, "present")
    asking = {key: owls.traffic.views[-1][key] for key in ("step", "seat")}
    assert asking["seat"]
    assert ("walrus" in owls.request.post(f"{evening.link('player')}/secret", data=asking).text()) != red
    expect(button(owls, "Hold to reveal")).to_have_count(0 if red else 1)


def test_double_and_stale_taps_change_nothing_and_focus_is_kept(play):
    evening = play(*TEAMS, deck=PLAIN)
    phone, host = evening.phone(), evening.host
    phone.evaluate("() => { const real = fetch; window.sent = 0; fetch = (...all) => (sent++, real(...all)); }")
    phone.evaluate(HOLD_TIMERS)
    button(phone, "three").click()
    shows_phase(phone, "choose_term")
    button(phone, "three").click(force=True)  # the second half of a double tap, on the next screen's "three"
    assert phone.evaluate("sent") == 1
    phone.evaluate("releaseTimers()")
    assert host.until(lambda: host.state["phase"] == "choose_term", 10)

    host.type("one", "ready", "game master, got it", "four", "one", "ready", "game master, got it")
    shows_phase(phone, "choose_card")
    expect(phone.get_by_role("heading", level=1)).to_be_focused()
    expect(phone.locator("#scores .points")).to_have_text(["3", "4"])
    old_step = phone.traffic.views[-1]["step"]
    expect(button(phone, "undo")).to_be_enabled()  # the rest after the first tap is over
    # Not by the mouse, since "redo" may have come and moved the button before the second click.
    button(phone, "undo").evaluate(DOUBLE_TAP)
    expect(phone.locator("#scores .points")).to_have_text(["3", "0"])
    expect(button(phone, "undo")).to_be_focused()
    stale = {"command": "undo", "step": old_step, "id": "late"}
    assert phone.request.post(f"{evening.link('player')}/tap", data=stale).status == 409

    unfold(phone, "The game")
    phone.get_by_label("Piece").select_option("Owls")
    phone.get_by_label("Space").fill("12")
    button(phone, "Move").click()
    expect(phone.locator("#scores .points")).to_have_text(["3", "12"])


def test_names_and_terms_stay_text_on_pages_that_pass_axe(play):
    name, term = "<img src=x onerror=alert(1)>", "<b>walrus</b>"
    evening = play("activity", "--team", name, "--team", "Owls", deck=f"term,open\n{term},yes\n")
    tv, phone = evening.tv(), evening.blank_page(**PHONE | {"viewport": {"width": 320, "height": 640}})
    phone.goto(evening.link("player").partition("play/")[0])
    assert_accessible(phone)
    phone.get_by_label("Type the code").fill(tv.locator("#code").inner_text())
    tap(phone, "Join with this phone", then="choose_card")
    assert_accessible(phone)
    sit(phone)
    tap(phone, "three", then="choose_term")
    tap(phone, "one", then="memorise")
    assert look(phone) == [term]
    for page in (phone, tv):
        expect(page.locator("#scores")).to_contain_text(name)
        assert not page.locator("img[src=x], #terms b").count()
        assert_accessible(page)
