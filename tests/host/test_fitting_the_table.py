"""Hints, modes, whispers, and games that are shorter or longer."""

import pytest

from tests.english import ENGLISH, match
from tests.host.test_arguments import guessed, term
from tests.host.test_evening import NAMED
from tests.host.test_words import built_in
from tests.table import Table, deck
from voice_host.decks.reader import read_deck
from voice_host.games.activity.deck import BUILT_IN
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term


def modes_dealt(table, turns=8):
    found = []
    for _ in range(turns):
        (secret,) = table.present().scene.secrets
        found.append((secret.to, secret.terms[0].facts["mode"]))
        table.say(term(table))
    return found


def test_no_hint_gives_its_term_away():
    terms = [entry.term for entry in read_deck(BUILT_IN)] + [Term(text) for text in ("B", "bee", "word", "two", "tea")]
    for each in terms:
        for hint in ENGLISH.hints.about(each).values():
            assert match(each, hint).verdict is not Verdict.HIT, (each.text, hint)


def test_hints_are_free_until_the_table_agrees_a_price():
    table = Table().present()
    assert "wo words" in table.say("game master, how many words?").said.replace("2 w", "Two w")
    assert table.say("animal lover").positions == (3, 0)
    table.say("game master, hints cost one space").present("five")
    table.say(*["game master, what's the first letter?"] * 2)
    assert table.say("animal lover").positions == (3, 4)


def test_hints_are_mentioned_once_and_before_the_clock_to_a_team_that_is_far_behind():
    table = built_in().say("game master, put the Owls on 30", "game master, put the Foxes on 2")
    assert "hint" in table.say("three").said and table.phase == "memorise"
    assert "hint" not in table.say("ready", 60, "three").said + table.say("ready", 60, "three").said


@pytest.mark.parametrize(
    ("wish", "modes"),
    [("only charades", {"mime"}), ("no miming", {"draw", "explain"}), ("we've no paper", {"explain", "mime"})],
)
def test_the_table_chooses_its_modes(wish, modes):
    assert {mode for _, mode in modes_dealt(built_in().say(f"game master, {wish}"))} <= modes


def test_what_one_player_cannot_do_outranks_the_tables_choice():
    dealt = modes_dealt(built_in(modes=("mime",)).say("game master, Ann can't mime"))
    assert {(name == "Ann", mode == "mime") for name, mode in dealt} == {(True, False), (False, True)}


def test_a_term_of_a_plain_list_changes_its_mode_on_request():
    table = Table(deck("condensation")).say("three", "three")
    assert table.scene.secrets[0].terms[0].facts["mode"] == "mime"
    assert table.say("game master, another mode").scene.secrets[0].terms[0].facts["mode"] == "explain"
    assert (table.phase, term(table)) == ("memorise", "condensation")


def test_a_child_who_cannot_read_is_whispered_to_by_a_rival_and_the_clock_waits():
    table = built_in(NAMED).say("game master, Cat can't read")
    assert "Cat will be whispered by Ann" in table.said
    said = guessed(table).said + table.say("three", "two").said
    assert "Ann, please whisper the term to Cat" in said and "look" not in said
    assert table.say(300).phase == "memorise" and table.say("ready").phase == "present"


def test_the_next_one_wins_even_from_behind():
    table = built_in().say("game master, put the Owls on 30", "game master, next one wins")
    assert guessed(table).scene.winners == ("Foxes",)


def test_after_a_game_the_next_one_wins_a_decider():
    table = built_in(stays=True).say("game master, put the Owls on the finish", "yes", "game master, sudden death")
    assert table.positions == (0, 0) and "Next one wins" in table.said
    assert guessed(table).phase == "over"


def test_best_of_three_is_won_with_two():
    table = built_in(stays=True).say("game master, best of three")
    first = table.say("game master, put the Owls on the finish", "yes").said
    second = table.say("one more!", "game master, put the Owls on the finish", "yes").said
    assert ENGLISH.lines.line("series.won", names="the Owls", count=3) in second
    assert ENGLISH.lines.line("series.won", names="the Owls", count=3) not in first


def test_another_team_starts_only_before_the_first_turn():
    table = built_in(stays=True)
    assert table.say("game master, let the Owls start").turn == "Owls"
    assert "refusal" in guessed(table).say("game master, let the Owls start").tones and table.turn == "Foxes"


def test_the_table_chooses_who_whispers_and_that_says_nothing_of_their_sight():
    table = Table(lineup=NAMED).say("game master, Ann can't read", "game master, let Dan do the whispering")
    assert "Ann will be whispered by Dan" in table.said and not table.person("Dan").eyes_free


def test_hints_can_be_ruled_out_and_allowed_again():
    table = Table().say("game master, no hints").present()
    assert "without hints" in table.say("game master, how many words?").said
    assert "2 words" in table.say("game master, hints are free", "game master, how many words?").said


def test_the_host_says_which_modes_it_has_and_how_long_the_game_may_still_take():
    table = Table().say("game master, no drawing", "game master, have you got a humming mode?")
    assert "drawing, explaining and miming" in table.said and "just explaining and miming" in table.said
    for _ in range(2):
        table.present("four").say(30, "animal lover")
    assert "about 11 minutes" in table.say("game master, how much longer will this take?").said


def test_one_round_can_be_agreed_in_the_setup():
    table = Table(lineup=None, game="abstratus").say("Ann, Ben, Cat and Dan, no children", "just one round", "yes")
    assert table.phase == "deal" and table.host.dialogue.ending.last_round


def test_a_game_ends_after_the_rounds_that_were_agreed():
    table = Table().say("game master, last round", "game master, play two rounds")
    assert "Set the rounds" in [form.label for form in table.scene.controls.forms]
    for _ in range(4):
        assert table.phase == "choose_card"
        guessed(table)
    assert table.phase == "over"


def test_abstratus_ends_after_the_rounds_that_were_agreed_in_the_setup():
    table = Table(lineup=None, game="abstratus").say("Ann, Ben, Cat and Dan, no children", "two rounds", "yes")
    for _ in range(2):
        assert table.phase == "deal"
        table.say(*["ready"] * 4, "game master, we're done", "ready", *["everyone"] * 3, "nobody")
    assert table.phase == "over"


def test_a_speaker_who_says_beside_a_yes_that_they_are_blind_is_asked_for_their_name():
    table = Table(lineup=None).say("Ann and Ben against Cat and Dan", "Teams are fine, but you should know I'm blind")
    assert "Who can't see?" in table.said and table.say("Ann").person("Ann").eyes_free


def test_an_answer_to_two_requests_is_given_once():
    table = Table(lineup=NAMED).say("game master, Ann can't read yet, how's she going to know her word?")
    assert table.said.count("will be whispered") == 1


def test_the_first_letter_is_given_however_it_is_asked_for():
    assert "letter" in Table().present().say("Game master, what letter does it start with?").said


def test_a_yes_that_repeats_the_request_answers_its_check():
    for answer, is_a_yes in (("Yeah, last round", True), ("No! We want one more after this one.", False)):
        table = Table().say("Game master, the taxis come in ten minutes, so one more turn each and then we're done")
        assert table.phase == "confirm" and ("last_round" in table.say(answer).tones) == is_a_yes
