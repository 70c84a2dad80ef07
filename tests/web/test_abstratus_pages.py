import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.evening import assert_accessible, button, look, shows_phase, tap, unfold

pytestmark = pytest.mark.browser

SIX = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")


def abstratus(play, names, *options):
    return play("abstratus", "--players", ",".join(names), *options)


def finish_building(phone, then):
    tap(phone, "we're done", then="confirm")
    tap(phone, "yes", then=then)


def match(phone, name):
    return phone.get_by_role("combobox", name=name, exact=True)


def fill_in(phone, numbers):
    for name, number in numbers.items():
        match(phone, name).select_option(str(number))


def right_numbers(page, words):
    row = page.locator("#rows li span").all_inner_texts()
    return {name: row.index(word) + 1 for name, word in words.items()}


def told(page, words):
    """Those of the words that are in a page's updates or in a secret that it fetched."""
    sent = json.dumps(page.traffic.views) + "".join(re.findall(r'"text":"[^"]*"', page.traffic.text))
    return {word for word in words if re.search(rf"\b{re.escape(word)}\b", sent)}


def test_six_phones_play_a_whole_game_and_no_word_gets_out_early(play):
    evening = abstratus(play, SIX)
    tv, phones = evening.tv(), {name: evening.phone(name) for name in SIX}
    ann, fay = phones["Ann"], phones["Fay"]
    # Fay swaps two sculptures each round, so Cat and Dan pass 59 in the third.
    for played in (1, 2, 3):
        words = {}
        for name, phone in phones.items():
            expect(phone.locator("#headline")).to_contain_text(f"Round {played}: a word")
            (words[name],) = look(phone)
            button(phone, "ready").click()
        shows_phase(tv, "build")
        if played == 1:
            assert not told(tv, words.values())
            assert all(told(phones[name], words.values()) == {words[name]} for name in SIX)
        finish_building(ann, then="vote")
        right = right_numbers(ann, words)
        fill_in(fay, right | {"Ann": right["Ben"]})
        expect(fay.get_by_role("alert")).to_contain_text(f"“{words['Ben']}” twice")
        for name in SIX[:-1]:
            fill_in(phones[name], right)
            button(phones[name], "Lock in my vote").click()
        expect(tv.locator("#awaited")).to_have_text("Still to vote: Fay")
        if played == 1:
            button(fay, "Lock in my vote").click()
            fay.reload()
            expect(match(fay, "Cat")).to_have_value(str(right["Cat"]))
            expect(ann.get_by_text("Your vote is locked in")).to_be_visible()
            for page in (tv, fay):
                assert_accessible(page)
            button(ann, "Change my vote").click()
            fill_in(ann, {"Eve": right["Fay"], "Fay": right["Eve"]})
            button(ann, "Lock in my vote").click()
            expect(button(ann, "Change my vote")).to_be_focused()
        fill_in(fay, {"Ben": right["Ann"]})
        button(fay, "Lock in my vote").click()
        totals = {1: [7, 14, 20, 20, 14, 7], 2: [21, 28, 40, 40, 34, 20], 3: [35, 42, 60, 60, 54, 33]}[played]
        expect(tv.locator("#scores .points")).to_have_text([str(total) for total in totals])
    assert not re.search(r"votes \d", json.dumps(tv.traffic.views))

    # Cat and Dan are tied, and play it off on paper.
    evening.host.type(*["ready"] * 6, "game master, we're done", *["ready"] * 6)
    evening.host.type("nobody", "nobody", "everyone", "nobody", "nobody", "nobody")
    expect(tv.locator("#headline")).to_have_text("Victory for Cat!")
    expect(tv.locator("#recap td.term")).to_have_count(24)


def test_a_player_who_looks_early_keeps_the_word_in_sight_until_they_are_ready(play):
    evening = abstratus(play, SIX[:3])
    ben = evening.phone("Ben")
    words = look(ben)
    evening.host.type("ready")
    expect(ben.locator("#headline")).to_contain_text("a word for Ben")
    expect(ben.locator("#terms strong")).to_have_text(words)
    button(ben, "ready").click()
    expect(ben.locator("#terms strong")).to_have_count(0)


def test_one_phone_is_passed_round_for_the_words_the_votes_and_the_answers(play):
    names = SIX[:4]
    evening = abstratus(play, names)
    phone, words = evening.phone(), {}
    (words["Ann"],) = look(phone)
    evening.host.type("ready")
    expect(phone.locator("#cover")).to_contain_text("Pass the phone to Ben")
    expect(phone.locator("#terms strong")).to_have_count(0)

    button(phone, "Hold to reveal").hover()
    phone.mouse.down()
    words["Ben"] = phone.locator("#terms strong").inner_text()
    evening.host.type("ready")
    expect(phone.locator("#cover")).to_contain_text("Pass the phone to Cat")
    expect(phone.locator("#terms strong")).to_have_count(0)
    phone.mouse.up()
    for name in names[2:]:
        expect(phone.locator("#cover")).to_contain_text(name)
        (words[name],) = look(phone)
        button(phone, "ready").click()
    shows_phase(phone, "build")
    finish_building(phone, then="vote")

    right = right_numbers(phone, words)
    phone.get_by_label("Who is voting?").select_option("Dan")
    fill_in(phone, right)
    evening.host.type("game master, pause")
    expect(phone.locator("#ballot")).to_be_hidden()
    evening.host.type("game master, carry on")
    button(phone, "Lock in my vote").click()
    expect(phone.locator("#voter option")).to_have_text(["Choose your name", "Ann", "Ben", "Cat"])
    phone.get_by_label("Who is voting?").select_option("Ann")
    assert [match(phone, name).input_value() for name in names] == [""] * 4

    evening.host.type("ready", "ready", "ready")
    expect(phone.locator("#ticks label")).to_have_text(["Ben", "Cat", "Dan"])
    expect(phone.locator("#choices button")).to_have_text(["everyone", "nobody"])
    for name in ("Ben", "Cat"):
        phone.get_by_role("checkbox", name=name).check()
    assert_accessible(phone)
    button(phone, "Send the ticked ones").click()
    expect(phone.locator("#ticks label")).to_have_text(["Ann", "Cat", "Dan"])
    expect(phone.locator("#ticks :checked")).to_have_count(0)
    evening.host.type("nobody", "nobody", "nobody")
    expect(phone.locator("#scores .points")).to_have_text(["6", "2", "2", "6"])

    for group in ("The game", "Words"):
        unfold(phone, group)
    phone.get_by_label("Score to correct").select_option("Ann")
    phone.get_by_label("Points").fill("70")
    button(phone, "Set").click()
    expect(phone.locator("#scores .points").first).to_have_text("70")
    phone.get_by_label("Add a word of your own").fill("treacle")
    button(phone, "Add the word").click()
    expect(phone.locator("#caption")).to_contain_text("added treacle")


def test_two_players_pick_from_twenty_words_and_win_together(play):
    evening = abstratus(play, SIX[:2], "--variant", "hard")
    tv, ann, ben = evening.tv(), evening.phone("Ann"), evening.phone("Ben")
    expect(tv.locator("#rows li b")).to_have_text([str(number) for number in range(1, 21)])
    wanted = tv.locator("#rows li:last-child span").all_inner_texts()
    button(ann, "let me choose").click()
    expect(ann.locator("#choices button")).to_have_count(20)
    offered = look(ann)
    for page in (tv, ann):
        assert_accessible(page)
    expect(ben.locator("#choices button")).to_have_count(0)
    for word in wanted:
        button(ann, str(offered.index(word) + 1)).click()
    expect(button(ann, "ready")).to_be_visible()
    assert look(ann) == wanted
    bens = look(ben)
    for phone in (ann, ben):
        button(phone, "ready").click()
    shows_phase(ben, "build")
    finish_building(ben, then="guess")
    for hers, his in zip(wanted, bens, strict=True):
        for phone, name, word in ((ann, "Ann", his), (ben, "Ben", hers)):
            expect(phone.locator("#headline")).to_have_text(f"{name}: guess!")
            button(phone, word).click()
    expect(tv.locator("#headline")).to_have_text("Victory for Ann and Ben!")
    expect(tv.locator("#recap td.term")).to_have_text(wanted + bens)
