"""The evening's controls, against the real host."""

from playwright.sync_api import expect

from tests.web.evening import assert_accessible, button, look, say, shows_phase, tap, unfold

TEAMS = ("activity", "--team", "Foxes:Ann,Ben", "--team", "Owls:Cat,Dan")


def test_words_people_a_drawing_and_the_end_of_a_game(play):
    evening = play(*TEAMS)
    tv, ann, cat = evening.tv(), evening.phone("Ann"), evening.phone("Cat")
    unfold(cat, "Words")
    cat.get_by_label("Words to play with").select_option("young children's")
    button(cat, "Use these").click()
    expect(tv.locator("#caption")).to_contain_text("young children's words")
    cat.get_by_label("Type or paste terms").fill("tuesday soup")
    button(cat, "See how it is read").click()
    button(cat, "Add as secret terms, for the others to get").click()
    expect(tv.locator("#caption")).to_contain_text("secret term from Cat")
    assert_accessible(cat)
    tap(ann, "three", then="choose_term")
    assert "tuesday soup" in look(ann)
    tap(ann, "one", then="memorise")
    first = look(ann)
    button(ann, "swap the term").click()
    expect(tv.locator("#caption")).to_contain_text("Here's another")
    assert look(ann) != first
    expect(ann.locator("#terms .picture")).to_be_visible()
    tap(ann, "ready", then="present")
    ann.locator("#pad-toggle").click()
    box = ann.locator("#paper").bounding_box()
    ann.mouse.move(box["x"] + 30, box["y"] + 30)
    ann.mouse.down()
    ann.mouse.move(box["x"] + 150, box["y"] + 120, steps=5)
    ann.mouse.up()
    expect(tv.locator("#sketch")).to_be_visible()
    button(ann, "count it").click()
    expect(ann.locator("body")).not_to_have_attribute("data-phase", "present")
    say(ann, "Ben")  # in case the round is open
    shows_phase(cat, "choose_card")
    say(cat, "game master, Bob joins the Owls")
    expect(tv.locator("#caption")).to_contain_text("Bob", timeout=30_000)  # the first free sentence is slow
    say(cat, "game master, last round")
    expect(tv.locator("#limit")).to_have_text("Last round")
    say(cat, "game master, end the game, who won?")
    shows_phase(cat, "confirm")
    tap(cat, "yes", then="over")
    expect(tv.locator("#gallery svg")).to_have_count(1)
    expect(tv.locator("#tally")).to_contain_text("1 win for the Foxes")
    assert "tuesday soup" not in tv.traffic.text
