"""Several things in a breath, facts about people, and never silence."""

import random
from dataclasses import replace

import pytest

from rigs.evenings import FOLDER, read_evening
from rigs.moments import MOMENTS, seat_at
from tests.english import ENGLISH
from tests.table import Table, deck, solo
from voice_host.host.people import Signup
from voice_host.language.listening import Utterance
from voice_host.language.request import Request, Team

NAMED = Signup((Team("Foxes", ("Sam", "Dave", "Siobhan")), Team("Owls", ("Jen", "Marcus", "Lily"))))


def new_table(**options):
    return Table(game=None, lineup=None, **options)


def told(table, name):
    return next(person for person in table.scene.facts["people"] if person["name"] == name)


def test_one_remark_is_a_whole_set_up():
    table = new_table().say("Activity please, Hugo and Wren against Tilly and Omar, and we've only got twenty minutes")
    assert table.said.count("?") == 1
    assert table.say("yes").scene.members == {"Foxes": ("Hugo", "Wren"), "Owls": ("Tilly", "Omar")}
    assert (table.phase, table.scene.facts["minutes_left"]) == ("choose_card", 20)


@pytest.mark.parametrize("said", ["Five players: Al, Bex, Cal, Dot and Esme", "five players al bex cal dot and esme"])
def test_new_names_are_found_by_their_place(said):
    assert sorted(Table(lineup=None).say(said, "yes").names) == ["Al", "Bex", "Cal", "Dot", "Esme"]


def test_a_family_tells_of_itself_in_one_breath():
    table = Table(lineup=None).say("Well there's five of us, me, my husband Tom, Grandma, Jake, and Lily who's seven")
    table.say("Oh, I'm Sam", "yes")
    assert (sorted(table.names), table.phase) == (["Grandma", "Jake", "Lily", "Sam", "Tom"], "choose_card")
    assert [person["name"] for person in table.scene.facts["people"] if person["child"]] == ["Lily"]


def test_the_set_up_takes_things_in_any_order_and_asks_about_children_once():
    table, heard = new_table(), []
    for line in ("Nadia is blind", "make the turns ninety seconds", "Nadia, Ben, Cat and Dan", "Activity", "yes"):
        heard.append(table.say(line).said)
    assert (told(table, "Nadia")["eyes_free"], table.host.dialogue.house.seconds) == (True, 90)
    assert sum("children" in said for said in heard) == 1


def test_a_yes_may_come_with_a_correction():
    table = Table(lineup=None).say("Sue, Lily and Grandma against Tom and Jake", "yes, but Grandma's not here")
    assert (table.phase, table.names) == ("choose_card", ["Sue", "Lily", "Tom", "Jake"])


def test_a_no_with_a_correction_keeps_the_rest():
    table = Table(lineup=None).say("Sue, Lily and Ann against Tom and Jake", "no, Ann is on the Owls", "yes")
    assert table.scene.members == {"Foxes": ("Sue", "Lily"), "Owls": ("Tom", "Jake", "Ann")}


def test_a_fact_holds_before_it_is_known_where_somebody_plays():
    table = Table().say("Game master, Nadia is blind")
    assert (told(table, "Nadia")["eyes_free"], table.said.endswith("the Foxes or the Owls?")) == (True, True)
    assert set(map(table.host.dialogue.name, table.host.dialogue.unseeing)) == {"Foxes", "Owls"}
    table.say("she's with the Owls")
    assert (told(table, "Nadia")["team"], table.host.dialogue.unseeing) == ("Owls", (table.id("Nadia"),))


def test_whoever_cannot_mime_explains():
    table = Table(lineup=NAMED).say("game master, Sam can't do miming with his hip", "four", "three")
    assert table.scene.secrets[0].terms[0].facts["mode"] == "explain"


def test_one_takes_anothers_place_with_one_yes_and_one_undo():
    table = Table(lineup=NAMED).say("Game master, Raj is taking Siobhan's place", "yes")
    assert table.scene.members["Foxes"] == ("Sam", "Dave", "Raj")
    assert table.say("game master, undo").scene.members["Foxes"] == ("Sam", "Dave", "Siobhan")


def test_whose_place_may_be_said_before():
    table = Table(lineup=NAMED).say("Game master, Dave's in Leeds, so Fiona's taking his place", "yes")
    assert table.scene.members["Foxes"] == ("Sam", "Fiona", "Siobhan")


def test_two_players_switch_teams():
    table = Table(lineup=NAMED).say("Game master, Dave and Jen are switching teams", "yes")
    assert table.scene.members == {"Foxes": ("Sam", "Jen", "Siobhan"), "Owls": ("Dave", "Marcus", "Lily")}


def test_a_foul_can_be_scrapped():
    table = Table().present().say(10, "game master, foul", "Game master, scrap the foul")
    assert (table.phase, table.turn) == ("choose_card", "Foxes")


def test_a_pass_before_the_clock_is_offered_the_free_swap():
    table = Table(deck("cat", "dog", "cow")).say("three", "two", "Game master, this is impossible, pass")
    assert "swap" in table.said
    assert (table.say("yes").phase, table.turn) == ("memorise", "Foxes")


@pytest.mark.parametrize(
    "said", ["Settle down please, three, two, one, eyes on me", "I think the game master is on their side"]
)
def test_chat_changes_nothing(said):
    assert (Table().say(said).said, Table().say(said).phase) == ("", "choose_card")


@pytest.mark.parametrize(
    "said", ["Is this thing on?", "game master, flibber the wombat", "game master, put some music on"]
)
def test_whoever_addresses_the_host_gets_an_answer_and_the_question(said):
    table = new_table().say(said)
    assert (table.said.endswith("Abstratus? And who's playing?"), table.phase) == (True, "setup")


def test_an_open_question_is_asked_again_more_and_more_seldom():
    table = Table(deck("cat", red=True)).present().say("cat")
    asked = [second for second in range(1, 600) if table.say(1).said]
    assert (asked, table.phase) == ([30, 105, 293], "who_guessed")


@pytest.mark.parametrize("said", ["Three", "Ready"])
def test_the_answer_to_another_question_brings_the_open_one_back(said):
    table = Table(deck("cat", red=True)).present().say("cat", said)
    assert (table.said.endswith("?"), table.phase) == (True, "who_guessed")


def test_a_hum_starts_no_clock():
    assert Table().say("three", "two", "hmm").phase == "memorise"


def test_an_open_check_does_not_swallow_a_hit():
    table = Table().present()
    table.hear(Utterance(table.host.table.step, "game master, we give up", False, 0, 0))
    assert (table.phase, table.say("animal lover").positions) == ("confirm", (3, 0))


def test_what_a_request_lacks_is_asked_for():
    table = Table().say("game master, we'd like our team to be called the Unicorns")
    assert list(table.say("the Owls").scene.members) == ["Foxes", "Unicorns"]


def test_two_questions_get_two_answers():
    table = (
        Table(lineup=NAMED)
        .present()
        .say(60, "game master, which words have we missed, and how far is it to the finish?")
    )
    assert "animal lover" in table.said and "49 spaces" in table.said


def test_the_game_can_stop_at_a_time_of_day_and_the_limit_be_cancelled():
    table = Table(started_at=20 * 60 + 15).say(300, "game master, stop at nine o'clock")
    assert (table.scene.facts["minutes_left"], "40 minutes" in table.said) == (40, True)
    assert table.say("game master, cancel the time limit").scene.facts["minutes_left"] is None


def test_a_misspelled_name_is_matched_and_a_name_can_be_spelled():
    table = Table(lineup=NAMED).say("game master, Lilly is seven")
    assert told(table, "Lily")["child"]
    assert "Markus" in table.say("game master, Marcus is spelled M-A-R-K-U-S").names


def test_players_with_stand_in_names_can_give_their_own():
    table = Table(game="abstratus", lineup=solo("Fox", "Owl", "Bear", variant="full"))
    assert table.say("game master, our real names are Kim, Leo and Maya").names == ["Kim", "Leo", "Maya"]


def test_a_bare_no_keeps_the_names_and_asks_what_to_change():
    table = Table(lineup=None).say("Sue and Lily against Tom and Jake", "no")
    assert "What shall I change?" in table.said
    assert table.say("swap Lily and Tom", "yes").scene.members == {"Foxes": ("Sue", "Tom"), "Owls": ("Lily", "Jake")}


def test_i_am_blind_is_about_the_speaker_alone():
    table = Table(lineup=NAMED).say("game master, I'm blind", "Dave")
    assert [person["name"] for person in table.scene.facts["people"] if person["eyes_free"]] == ["Dave"]


@pytest.mark.parametrize("moment", MOMENTS)
def test_no_line_of_an_evening_breaks_the_host_or_leaves_it_silent_when_called(moment):
    lines = [line.said for path in sorted(FOLDER.glob("*/*")) for line in read_evening(path)]
    seat = seat_at(ENGLISH, moment)
    for said in random.Random(moment).sample(lines, 25):
        seat = seat_at(ENGLISH, moment) if seat.host.is_done else seat
        seat.lines.clear()
        before = seat.facts
        seat.say(said)
        assert seat.lines or seat.facts != before or not said.startswith("Game master,"), said


def test_a_form_about_people_is_shown_only_where_there_are_some():
    assert not {"joins", "leaves", "moves"} & {form.command for form in new_table().scene.controls.forms}
    assert "moves" not in {form.command for form in Table().scene.controls.forms}


@pytest.mark.parametrize(
    "first",
    [
        "Tom, Ann, Grandma",
        "Game master, Tom, Ann, Grandma",
        "Anja, Piet, Oma",
    ],
)
def test_a_list_that_comes_after_the_start_is_read_back_whole(first):
    said = Table().say(f"{first}, Finn who's eight, and me").said
    assert all(name in said for name in (*first.split(", ")[-3:], "Finn"))
    assert "Which team" not in said


def teams_in(table):
    names = table.host.dialogue.name
    return {names(side.id): [names(one) for one in side.players] for side in table.host.dialogue.lineup.sides}


@pytest.mark.parametrize(
    "said",
    [
        "Boys against girls. So Tom and Harry against Sophie and Gran.",
        "Boys against girls. The girls are Sophie and Gran, and the boys are Tom and Harry.",
    ],
)
def test_teams_may_be_named_before_their_players_are(said):
    assert teams_in(new_table().say("Activity", said)) == {"Boys": ["Tom", "Harry"], "Girls": ["Sophie", "Gran"]}


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann and Ben on one team. Carl and Dora on the other."],
        ["It's me, Ann, with Ben, against Carl and Dora"],
        ["Ann, Ben, Carl and Dora", "No, me and Ben against Carl and Dora"],
        ["Ann, Ben, Carl and Dora", "Ann and Ben can be the Foxes, the other two are Owls."],
        ["There are four of us", "Me, Ann, Carl, Ben and Dora"],
        ["Ann, Carl, Ben and Dora. Ben and Dora are teenagers."],
        ["I'm Ann, and then there's Carl, Ben and Dora"],
        ["My name's Ann", "Carl, Ben and Dora"],
        ["It's Ann and Carl, and Ben is eight and Dora is five"],
    ],
)
def test_each_player_is_counted_once_however_the_table_puts_it(lines):
    assert list(teams_in(new_table().say("Activity", *lines)).values()) == [["Ann", "Ben"], ["Carl", "Dora"]]


def test_a_move_that_leaves_a_team_too_small_keeps_the_names():
    table = new_table().say("Activity", "Ann and Ben against Carl and Dora", "game master, move Ben to the Owls")
    assert "What shall I change" in table.said
    assert teams_in(table.say("move Dora to the Foxes", "yes")) == {"Foxes": ["Ann", "Dora"], "Owls": ["Carl", "Ben"]}


def test_a_doubtful_request_may_follow_a_no_in_the_same_breath():
    table = new_table().say("Activity", "Ann and Ben against Carl and Dora")
    table.host._dispatch([Request("no", is_answer=True), replace(Request.of("player_count", 2), is_sure=False)], "")
    assert table.say("no").phase == "setup"


def test_a_count_that_was_too_high_gives_way_to_the_names():
    table = new_table().say("There are six of us", "Ann, Ben, Carl and Dora", "Abstratus")
    assert "Who else" in table.said
    assert list(teams_in(table.say("that's everyone"))) == ["Ann", "Ben", "Carl", "Dora"]
    assert "Who else" not in table.said


def test_newcomers_get_the_rules_in_short_and_not_the_tutorial():
    table = new_table().say("Activity please, we've never played", "two teams")
    assert (table.phase, "Landing on a piece" in table.said) == ("choose_card", True)


def test_easier_words_may_be_for_everybody():
    assert "older children's" in Table().say("game master, easier words for everybody").said


def test_an_age_that_is_nearly_the_next_is_told_once():
    said = new_table().say("Poppy's seven, nearly eight").said
    assert (said.count("Poppy gets"), "young children's" in said) == (1, True)


def test_two_lengths_of_time_are_not_added_up():
    assert "40" not in Table().say("game master, make it thirty seconds, ten seconds").said
