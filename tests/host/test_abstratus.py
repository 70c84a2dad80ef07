import pytest

from tests.table import WORDS, Table, deck, solo
from voice_host.games.abstratus.deck import contents_of, make_words
from voice_host.host.card_numbers import number_of
from voice_host.host.options import Channel, Preferences
from voice_host.host.secrecy import Viewer, as_seen_by

FOUR = solo("Ann", "Ben", "Cat", "Dan")
EXAMPLE = ("everyone", "Ann and Cat", "Ann, Ben and Dan got it", "only Ann")


def abstratus(lineup=FOUR, channel=Channel.SCREEN, **options):
    return Table(lineup=lineup, game="abstratus", channels=frozenset({channel}), **options)


def words_of(table):
    return {secret.to: [term.text for term in secret.terms] for secret in table.scene.secrets}


def built(table):
    while table.phase == "deal":
        table.say("ready")
    return table.say("game master, we're done")


def revealing(table):
    return built(table).say("ready")


def right_vote(table):
    return " ".join(str(table.scene.rows[0].words.index(word) + 1) for (word,) in words_of(table).values())


def test_the_worked_example_is_scored_and_a_chatty_host_says_both_halves():
    table = revealing(abstratus()).say("game master, talk more", *EXAMPLE)
    assert table.host.dialogue.scene().facts == {
        "round": 2,
        "scores": {"Ann": 12, "Ben": 4, "Cat": 8, "Dan": 3},
        "asking": None,
    }
    assert "Cat: 2 for guessing, 6 for being guessed. Total, 8." in table.said


def test_the_screen_shows_one_word_at_a_time_with_a_gap_for_handing_it_over():
    table = abstratus()
    shown = [
        [secret.to for secret in as_seen_by(Viewer.HOST_SCREEN, table.say(line).scene).secrets]
        for line in (1, 3, "ready", 4)
    ]
    assert shown == [[], ["Ann"], [], ["Ben"]]


def test_the_buzzer_ends_the_building_and_the_row_is_read_by_number():
    table = abstratus().say(*["ready"] * 4, 119)
    assert (table.phase, table.scene.rows) == ("build", ())
    table.say(1)
    assert "buzzer" in table.tones
    assert all(f"{at}, {word}." in table.said for at, word in enumerate(table.scene.rows[0].words, 1))


@pytest.mark.parametrize(
    ("answer", "explanation"), [("Ann and Ben", "own guessers"), ("Zed", "name"), ("Ben and Zed", "name")]
)
def test_a_bad_answer_is_explained_and_changes_nothing(answer, explanation):
    table = revealing(abstratus()).say(answer)
    assert (explanation in table.said, table.scene.facts["asking"]) == (True, "Ann")


def test_undo_goes_back_answer_by_answer_even_into_the_last_round():
    table = revealing(abstratus()).say(*EXAMPLE, "game master, undo", "game master, undo")
    assert (table.scene.facts["asking"], table.positions) == ("Cat", (0, 0, 0, 0))
    assert table.say("nobody", "nobody").positions == (7, 3, 2, 1)


def test_a_score_can_be_corrected_and_that_undone():
    table = revealing(abstratus()).say(*EXAMPLE, "game master, Dan has twenty points")
    assert (table.positions[3], table.say("game master, undo").positions[3], table.phase) == (20, 3, "deal")


def test_four_rounds_find_a_winner_and_the_end_offers_the_other_game():
    table = abstratus(solo("Ann", "Ben", "Cat"), stays=True)
    for _ in range(4):
        revealing(table).say("everyone", "Ann", "nobody")
    assert (table.scene.winners, len(table.scene.recap), "Activity?" in table.said) == (("Ann",), 12, True)
    assert table.say("the other game", "yes").phase == "choose_card"


def test_phones_vote_in_secret_and_the_round_scores_itself():
    table = built(abstratus(channel=Channel.PHONE))
    vote = right_vote(table)
    assert "twice" in table.type_on("Ann", "vote 1 1 2 3").said
    for seat in ("Dan", "Ann", "Cat"):
        assert not table.type_on(seat, f"vote {vote}").scene.heard
    assert table.scene.ballot.awaited == (table.id("Ben"),)
    assert table.type_on(None, f"Ben votes {vote}").positions == (12, 12, 12, 12)


def test_a_phone_sees_its_own_word_alone():
    table = abstratus(channel=Channel.PHONE)
    scene, seats = table.scene, (table.id("Cat"), None)
    assert [[secret.to for secret in as_seen_by(Viewer.PHONE, scene, seat).secrets] for seat in seats] == [
        ["Cat"],
        ["Ann"],
    ]


def test_players_with_and_without_phones_share_a_round():
    table = built(abstratus(solo("Ann", "Ben", "Cat"), Channel.PHONE))
    table.type_on("Ann", f"vote {right_vote(table)}").say("ready", "ready", "Ben", "nobody", "nobody")
    assert table.positions == (5, 2, 1)


def test_printed_cards_are_read_out_by_number():
    cards, table = contents_of(make_words(WORDS)), abstratus(channel=Channel.PAPER)
    assert "another pile" in table.say(number_of(cards, 40)).said
    assert "already" in table.say(number_of(cards, 0), number_of(cards, 0)).said
    table.say(*(number_of(cards, index) for index in (1, 2, 3)), "game master, we're done")
    assert {entry.term.text for entry in WORDS[:4]} <= set(table.scene.rows[0].words)


def test_with_the_box_the_host_only_times_and_scores():
    table = abstratus(channel=Channel.BOX)
    assert not table.scene.secrets
    assert revealing(table).say(*EXAMPLE).positions == (12, 4, 8, 3)


def test_own_words_are_kept_and_dealt():
    table = abstratus().say("Game master, add the word Grandma's café!", "game master, add the word oops")
    preferences = table.say("game master, forget that word").host.table.preferences
    assert ["Grandma's café"] in words_of(abstratus(preferences=preferences)).values()
    assert preferences.own_words == ("Grandma's café",)


def test_set_up_asks_for_the_game_the_players_and_the_variant_and_remembers():
    table = Table(lineup=None, game=None)
    assert "two to six" in table.say("Abstratus", "seven").said
    assert table.say("Ann and Ben", "yes", "hard").phase == "deal"
    again = Table(lineup=None, game=None, preferences=table.host.table.preferences)
    assert len(again.say("yes").scene.rows) == 4


def test_a_pile_that_is_too_small_is_explained():
    table = Table(deck("sun", "moon"), lineup=None, game=None, preferences=Preferences()).say(
        "Abstratus", "three", "no"
    )
    assert ("too small" in table.said, table.phase) == (True, "setup")


@pytest.mark.parametrize("variant", ["easy", "hard"])
@pytest.mark.parametrize("slip", [False, True])
def test_two_players_win_or_lose_together(variant, slip):
    table = abstratus(solo("Ann", "Ben", variant=variant))
    words = words_of(table)
    guesses = [word for pair in zip(words["Ben"], words["Ann"], strict=True) for word in pair]
    if slip:
        guesses[1] = next(word for word in table.scene.rows[0].words if word not in words["Ann"])
    built(table).say(*(f"is it {word}?" for word in guesses))
    assert (table.phase, table.scene.winners) == ("over", () if slip else ("Ann", "Ben"))


def test_the_hint_is_the_level():
    table = abstratus(solo("Ann", "Ben", variant="hard"))
    level = next(at for at, row in enumerate(table.scene.rows, 1) if words_of(table)["Ben"][0] in row.words)
    assert f"level {level}" in built(table).say("hint").said


def test_a_player_picks_aloud_by_numbers_that_only_they_can_read():
    table = abstratus(solo("Ann", "Ben")).say("let me choose")
    private = words_of(table)["Ann"]
    assert private != list(table.scene.rows[0].words)
    assert words_of(table.say("seven", "seven", "two"))["Ann"] == [private[6], private[1]]


def test_only_a_game_with_scores_offers_to_correct_them():
    assert "place" in [form.command for form in abstratus().scene.controls.forms]
    assert "place" not in [form.command for form in abstratus(solo("Ann", "Ben", variant="easy")).scene.controls.forms]
