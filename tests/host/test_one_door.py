"""Whose request it is, which are confirmed, and what undo does about each."""

import re
import shutil
from importlib import import_module

import pytest

from tests.english import ENGLISH, LINES
from tests.host.test_evening import PHONES, abstratus, activity, build, hit, miss, play_round, term
from tests.table import Table
from voice_host.host.command import Commands, IfUnsure
from voice_host.language.language import Language
from voice_host.resources import GRAMMARS


def every_command():
    tables = [activity(), abstratus(), abstratus("Ann", "Ben"), Table(lineup=None), Table(serves=True)]
    tables += [Table(tutorial=True), activity().say("game master, introductions")]
    return [item for table in tables for item in table.host.dialogue.commands.items()]


def test_each_command_that_may_be_confirmed_has_its_question():
    assert not {n for n, one in every_command() if one.if_unsure is IfUnsure.ASK and not LINES.has(f"confirm.{n}")}


def test_each_entry_is_a_command_or_has_a_reply():
    replies = {name.partition("/")[0] for name in LINES.sections["reply"]}
    assert (
        not ENGLISH.commands.keys() - replies - dict(every_command()).keys() - {"age", "fill"}
    )  # they stand for others


def test_a_new_command_is_one_declaration_and_one_entry(tmp_path):
    """This is the example of docs/design/contributing.md."""
    guide = (GRAMMARS.parent / "docs" / "design" / "contributing.md").read_text(encoding="utf-8")
    declaration, entry = (re.search(rf"```{kind}\n(.*?)```", guide, re.DOTALL)[1] for kind in ("python", "yaml"))
    folder = shutil.copytree(GRAMMARS / "en", tmp_path / "en")
    (folder / "commands" / "new.yaml").write_text(entry)
    names = vars(import_module("voice_host.host.commands.clocks")) | {"COMMANDS": Commands()}
    exec(declaration, names)
    table = activity(language=Language(folder))
    table.host.dialogue.commands = table.host.dialogue.commands | names["COMMANDS"]
    assert "two swaps" in table.say("three", "game master, allow two swaps").said.lower()
    assert (table.host.dialogue.house.swaps, "two swaps" in table.buttons()) == (2, False)
    assert "the second swap" in table.say("game master, undo").said
    assert (table.host.dialogue.house.swaps, "two swaps" in table.buttons()) == (1, True)


@pytest.mark.parametrize("seat", ["Owls", "Cat"])
def test_the_opponents_phone_cannot_play_the_turn(seat):
    table = activity(channels=PHONES)
    assert "three" not in table.buttons(seat)
    assert "Ann or Ben" in table.tap("pile", seat, number=3).said
    assert table.type_on(seat, "three").phase == "choose_card"
    dealt = term(table.tap("pile", "Foxes", number=3).tap("slot", "Ben", number=1))
    assert term(table.tap("swap", seat).type_on(seat, "game master, swap the term")) == dealt
    assert table.type_on(seat, "game master, got it").phase == "memorise"
    table.tap("ready", "Ann")
    assert table.type_on(seat, dealt).tap("give_up", seat).type_on("Ann", dealt).phase == "present"
    assert not table.tones.count("hit") and dealt not in table.said + table.scene.heard
    assert table.type_on("Ben", dealt).positions == (3, 0)


def test_an_answer_needs_its_question():
    table = activity()
    assert (table.tap("ready").tones, table.tap("yes").tones, table.phase) == (["refusal"], ["refusal"], "choose_card")


def test_a_tap_ends_the_building_only_on_a_yes_and_not_in_a_pause():
    table = build(abstratus(channels=PHONES))
    assert table.tap("done", "Ann").phase == "confirm"
    assert table.tap("not_meant", "Ben").phase == "build"
    table.tap("pause", "Ben")
    assert not {"we're done", "pause"} & set(table.buttons("Ann"))
    assert table.tap("done", "Ann").phase == "paused"
    assert table.tap("carry_on").tap("done", "Ann").tap("meant", "Cat").phase == "vote"


def test_two_players_have_no_swap():
    assert "swap the term" in abstratus().buttons()
    assert "swap the term" not in abstratus("Ann", "Ben").buttons()


@pytest.mark.parametrize("request_", ["put the Owls on 49", "put the Owls on finish", "move the Owls forward 9"])
def test_a_position_that_ends_the_game_is_confirmed_and_its_undo_returns_to_the_turn(request_):
    table = activity(stays=True).say("game master, put the Owls on 45").present().say(20)
    dealt = term(table)
    assert table.say(f"game master, {request_}").phase == "confirm"
    assert table.say("yes").scene.winners == ("Owls",)
    table.say("game master, undo")
    assert (table.phase, term(table), table.scene.clock.remaining, table.positions) == ("present", dealt, 40, (0, 45))
    assert table.say("game master, undo").phase == "choose_card"


def test_a_score_that_ends_the_game_is_confirmed():
    table = play_round(abstratus("Ann", "Ben", "Cat", "Dan", "Eve"), *["nobody"] * 5)
    assert table.say("game master, Ann has 58 points").phase == "deal"
    assert table.say("game master, Ann has 60 points").phase == "confirm"
    assert table.say("no").positions[0] == 58


def test_undo_after_voting_on_paper_leaves_the_ballots():
    table = build(abstratus(channels=PHONES)).say("game master, we're done")
    table.tap("ballot", "Ann", numbers=(1, 2, 3)).tap("ready", "Ben").say("game master, undo")
    assert table.scene.ballot.awaited == (table.id("Ben"), table.id("Cat"))
    assert len(table.host.dialogue.state.round.votes) == 1


def test_undo_after_an_own_word_takes_back_that_word():
    table = abstratus().say(
        "game master, Ann has 3 points", "game master, add the word moon cheese", "game master, undo"
    )
    assert (table.host.table.preferences.own_words, table.positions) == ((), (3, 0, 0))
    assert table.say("game master, redo").host.table.preferences.own_words == ("moon cheese",)


def test_a_ruling_that_changes_nothing_is_no_step():
    table = miss(hit(activity())).say("game master, undo").present().tap("foul", "Ann")
    assert "foul" not in table.buttons("Ben")
    assert table.tap("foul", "Ben").tones == ["refusal"]
    assert "turn of the Owls" in table.say("game master, put the Foxes on 3", "game master, undo").said


def test_undo_in_the_deal_says_that_the_words_change():
    table = play_round(abstratus(), "everyone", "nobody", "nobody")
    assert "new one" not in table.say("ready", "game master, undo").said
    assert "everybody will get a new one" in table.say("game master, undo").said


def test_what_cannot_be_taken_back_is_said_and_passed_over():
    table = hit(activity()).say("game master, forget our voices")
    assert "can't bring back" in table.say("game master, undo").said
    assert (table.positions, table.say("game master, undo").positions) == ((3, 0), (0, 0))


def test_the_set_up_has_its_undo_too():
    table = Table(lineup=None, game=None).say("Activity", "game master, we have ten minutes left")
    assert table.say("game master, undo").scene.facts["minutes_left"] is None
    assert "Which game" in table.say("game master, undo").said


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("1.5 minutes", 90),
        ("two and a half minutes", 150),
        ("2 minutes and a half", 150),
        ("a minute twenty", 80),
        ("three quarters of a minute", 45),
        ("1000 seconds", 1000),
        ("1,500 seconds", 1500),
        ("1999 seconds", 1999),
        ("two hundred and five seconds", 205),
        ("0.5 minutes", 30),
        *(
            (refused, 60)
            for refused in ("5000 seconds", "-30 seconds", "20 hours", "2 1/4 minutes", "10k", "1 000 seconds")
        ),
    ],
)
def test_a_length_is_read_whole_or_refused(said, seconds):
    table = activity().say(f"game master, make the turns {said}")
    table = table.say("yes") if table.phase == "confirm" else table
    assert table.host.table.preferences.turn_seconds == seconds
    assert table.said


@pytest.mark.parametrize(
    ("said", "left"), [("1000 minutes", 1000), ("1.5 hours", 90), ("an hour and a half", 90), ("5000 minutes", None)]
)
def test_a_limit_is_read_whole_or_refused(said, left):
    table = activity().say(f"game master, we have {said} left")
    table = table.say("yes") if table.phase == "confirm" else table
    assert (table.scene.facts["minutes_left"], table.scene.limit == "Last round") == (left, False)


@pytest.mark.parametrize(
    ("said", "score"), [("120", 120), ("250", 250), ("1000", 0), ("2.5", 0), ("-3", 0), ("1,200", 0)]
)
def test_a_score_is_read_whole_or_refused(said, score):
    table = abstratus().say(f"game master, Ann has {said} points")
    table = table.say("yes") if table.phase == "confirm" else table
    assert table.positions[0] == score
