import pytest

from rigs.moments import seat_at
from tests.english import ENGLISH
from tests.table import Table, solo
from voice_host.language.listening import Utterance


def heard(table, text, trusted=False):
    return table.hear(Utterance(table.host.table.step, text, trusted, 0, 0))


def after_a_miss():
    return Table().present().say(60)


def test_got_it_at_the_next_card_question_scores_nothing_until_the_table_says_so():
    table = after_a_miss().say("okay game master, got it")
    assert (table.phase, table.positions, table.said) == ("confirm", (0, 0), "Shall I count it as guessed?")
    assert table.say("yes").positions == (3, 0)


@pytest.mark.parametrize(("reply", "phase"), [("no", "choose_card"), ("four", "choose_term"), (20, "choose_card")])
def test_a_check_ends_with_a_no_another_answer_or_silence_and_changes_nothing(reply, phase):
    table = after_a_miss().say("game master, got it", reply)
    assert (table.phase, table.positions) == (phase, (0, 0))


def test_a_line_that_may_have_been_misheard_is_a_question_and_stops_the_clock():
    table = heard(Table().present().say(10), "game master, we give up").say(5)
    assert (table.phase, table.scene.clock.remaining) == ("confirm", 50)
    assert table.say("no").tones == ["resume"]
    assert (table.say(5).phase, table.scene.clock.remaining) == ("present", 45)


def test_a_check_between_the_buzzer_and_the_verdict_does_not_hang_the_turn():
    table = Table().present()
    table.host.advance(60)
    table.host.take_effects()
    assert heard(table, "game master, foul").say("no").phase == "choose_card"


def test_a_misheard_yes_confirms_nothing():
    table = heard(after_a_miss().say("game master, got it"), "yes")
    assert (table.phase, table.positions) == ("confirm", (0, 0))


def test_a_check_in_a_pause_leaves_the_game_paused():
    table = heard(Table().present().say("game master, pause"), "game master, we give up")
    assert table.say("no").phase == "paused"


def test_a_remark_that_is_not_understood_gets_an_apology_and_repeat_skips_the_apology():
    table = Table()
    question = table.said
    assert table.say("game master, the purple wombat flies sideways").said
    assert table.say("game master, repeat").said == question


def test_after_the_wake_words_alone_own_words_are_a_request_and_chat_is_still_chat():
    table = after_a_miss().say("game master")
    assert table.say("my sister went to Spain last summer").said == ""
    assert "taken back" in table.say("reverse that").said


def test_an_answer_that_leaves_two_choices_narrows_the_question():
    assert Table().say("not a five").said == "3 or 4?"


def test_a_hold_stops_the_countdown_until_ready():
    table = Table().say("three", "two", "I'm not ready", 600)
    assert table.phase == "memorise"
    assert table.say("ready").phase == "present"


def test_the_running_term_is_not_told_as_the_last_one():
    table = after_a_miss().present().say("game master, what was the answer")
    assert "animal" not in table.said and "secret" in table.said


def test_one_builder_does_not_end_the_building_for_all():
    seat = seat_at(ENGLISH, "build").say("game master, I'm done")
    assert seat.host.scene.phase == "build"
    assert seat.say("we're all finished", "yes").host.scene.phase == "vote"


def at_who_got(*names):
    table = Table(game="abstratus", lineup=solo(*names, variant="full"))
    return table.say(*["ready"] * len(names), "game master, we're done", "ready")


def test_names_that_sound_alike_are_told_apart_in_writing_and_asked_about_by_ear():
    assert at_who_got("Ann", "Jon", "John", "Sue").say("John").said.startswith("John.")
    table = heard(at_who_got("Ann", "Jon", "John", "Sue"), "John", trusted=True)
    assert "J. O. H. N." in table.said
    assert "J. O. N." in table.say("no").said
    assert table.say("yes").said.startswith("Jon.")


@pytest.mark.parametrize(
    ("said", "sides"),
    [
        (["Mum and Dad against the kids"], {"Mum and Dad": (), "Kids": ()}),
        (["Foxes: Ann, Ben and Owls: Cat, Dan"], {"Foxes": ("Ann", "Ben"), "Owls": ("Cat", "Dan")}),
        (["Anna and Ben vs Cat and Dan"], {"Foxes": ("Anna", "Ben"), "Owls": ("Cat", "Dan")}),
        (["we're the Legends and they're the Losers"], {"Legends": (), "Losers": ()}),
        (["there are six of us"], {"Foxes": (), "Owls": ()}),
        (["Ann, Ben, Cat, Dan and Eve"], {"Foxes": ("Ann", "Cat", "Eve"), "Owls": ("Ben", "Dan")}),
        (["me and Ben against Cat and Dan", "I'm Ann"], {"Foxes": ("Ann", "Ben"), "Owls": ("Cat", "Dan")}),
        (["Cats versus Hot Dogs"], {"Cats": (), "Hot Dogs": ()}),
    ],
)
def test_sides_are_read_back_before_they_play(said, sides):
    table = Table(lineup=None).say(*said)
    assert table.phase == "setup"
    assert table.say("yes").scene.members == sides


@pytest.mark.parametrize(
    ("said", "names"),
    [
        (["We are anna, Ben, and Chloé."], ("Anna", "Ben", "Chloé")),
        (["I'm Ann and this is Ben, Cat and Dan"], ("Ann", "Ben", "Cat", "Dan")),
        (["Ann Ben Cat"], ("Ann", "Ben", "Cat")),
        (["me, Ben and Grandma", "Ann"], ("Ann", "Ben", "Grandma")),
    ],
)
def test_players_are_named_in_their_own_words(said, names):
    assert Table(game="abstratus", lineup=None).say(*said, "yes", "no").names == list(names)


def test_two_new_names_that_sound_alike_are_not_taken():
    assert "Jon and John sound the same" in Table(game="abstratus", lineup=None).say("Jon, John and Sue").said
