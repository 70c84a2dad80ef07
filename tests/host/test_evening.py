"""A time limit, people who come and go, swaps, and the evening's tally."""

import pytest

from tests.table import Table, deck, solo
from voice_host.host.messages import Drawn, Reveal
from voice_host.host.options import Channel
from voice_host.host.people import Signup
from voice_host.language.request import Team

NAMED = Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan", "Eve"))))
THINGS = ("teapot", "ladder", "violin", "castle", "rocket", "pillow", "walrus", "carrot", "anchor", "tractor")
PHONES = frozenset({Channel.PHONE})


def activity(lineup=NAMED, **options):
    return Table(deck(*THINGS), lineup, **options)


def abstratus(*names, **options):
    return Table(lineup=solo(*names or ("Ann", "Ben", "Cat")), game="abstratus", **options)


def term(table):
    return table.scene.secrets[0].terms[0].text


def hit(table, pile="three", after=20):
    return table.present(pile).say(after).say(term(table))


def miss(table):
    return table.present().say(60)


def build(table):
    return table.say(*["ready"] * len(table.scene.seats))


def play_round(table, *answers):
    return build(table).say("game master, we're done", "ready", *answers)


def players(table):
    return table.scene.facts["players"]


@pytest.mark.parametrize("minutes", [1, 5, 12])
def test_a_timed_game_announces_its_last_round_and_gives_equal_turns(minutes):
    table, said, turns = activity(minutes=minutes), "", []
    said += table.said
    while table.phase != "over":
        turns.append(table.turn)
        said += (hit(table, after=50) if table.turn == "Owls" and len(turns) < 5 else miss(table)).said
    assert turns.count("Foxes") == turns.count("Owls")
    assert said.lower().count("last round!") == 1
    assert "A tie goes to" in said
    assert table.scene.winners == ("Owls",)
    assert abs(table.host.table.now - minutes * 60) <= 120


def agreed(table):
    """Own words may be asked about once."""
    return table.say("yes") if table.phase == "confirm" else table


def test_a_pause_does_not_use_up_the_limit():
    table = activity(minutes=10).say("game master, pause", 3000, "carry on")
    assert table.scene.limit == "About 10 minutes to go"


@pytest.mark.parametrize("line", ["we have ten minutes left", "dinner is in 10 minutes", "we've only got ten minutes"])
def test_a_limit_is_set_by_voice_and_can_be_undone(line):
    table = agreed(activity().say(f"game master, {line}"))
    assert table.scene.limit == "About 10 minutes to go"
    assert not table.say("game master, undo").scene.limit


def test_a_tie_goes_to_more_terms_guessed_and_is_then_shared():
    table = miss(hit(activity().say("game master, last round")).say("game master, put the Owls on 3"))
    assert table.scene.winners == ("Foxes",)
    assert "tie" in table.said
    assert miss(miss(activity().say("game master, last round"))).scene.winners == ("Foxes", "Owls")


def test_ending_at_once_names_the_winner_and_asks_if_the_turns_are_uneven():
    table = hit(activity(stays=True)).say("game master, end the game, who won?")
    assert table.phase == "confirm"
    assert "last round?" in table.say("no").said
    assert miss(table.say("yes")).scene.winners == ("Foxes",)
    table = miss(hit(activity(stays=True))).say("game master, stop the game", "who won?")
    assert table.scene.winners == ("Foxes",)
    assert table.say("game master, undo").phase == "choose_card"


def test_abstratus_ends_after_a_last_round_with_no_play_off():
    table = play_round(abstratus().say("game master, last round"), "Ben", "nobody", "nobody")
    assert (table.positions, table.scene.winners) == ((1, 1, 0), ("Ben",))


def test_a_quick_game_is_offered_at_set_up():
    table = activity(None)
    assert "a quick game" in table.said
    assert table.say("a quick game", "two teams").scene.limit == "About 15 minutes to go"


@pytest.mark.parametrize(
    ("line", "foxes", "owls"),
    [
        ("Uncle Bob joins the Owls", "Ann Ben", "Cat Dan Eve Uncle Bob"),
        ("add bob to the owls", "Ann Ben", "Cat Dan Eve Bob"),
        ("Bob is joining us", "Ann Ben Bob", "Cat Dan Eve"),
        ("can Priya play too?", "Ann Ben Priya", "Cat Dan Eve"),
        ("Tom's just arrived, put him with Cat", "Ann Ben", "Cat Dan Eve Tom"),
        ("Tom and Zoe want to play with the Foxes", "Ann Ben Tom Zoe", "Cat Dan Eve"),
        ("move Eve to the Foxes", "Ann Ben Eve", "Cat Dan"),
        ("Eve has to go to bed", "Ann Ben", "Cat Dan"),
        ("Dan's gone home", "Ann Ben", "Cat Eve"),
        ("the Foxes are Ann, Ben and Dan", "Ann Ben Dan", "Cat Eve"),
    ],
)
def test_people_come_and_go_and_an_undo_takes_it_back(line, foxes, owls):
    table = activity().say(f"game master, {line}")
    assert [" ".join(team) for team in players(table).values()] == [foxes, owls]
    assert "change of players" in table.say("game master, undo").said
    assert players(table) == players(activity())


@pytest.mark.parametrize(
    "line", ["add a team", "add a team called Bears", "the Bears are joining", "a new team, the Bears, is joining"]
)
def test_a_late_team_starts_level_with_the_last_and_plays_last(line):
    table = agreed(hit(hit(activity(), "five")).say(f"game master, {line}"))
    assert table.scene.facts["positions"] == {"Foxes": 5, "Owls": 3, "Bears": 3}
    assert miss(miss(table)).turn == "Bears"
    assert table.say("game master, drop the Bears").turn == "Foxes"


def test_a_team_with_unnamed_members_does_not_leave_all_presenting_to_a_latecomer():
    table = Table(deck(*THINGS)).say("game master, Bob joins the Foxes", "three")
    assert table.scene.secrets[0].to == "Foxes"


def test_the_last_two_teams_cannot_be_dropped_but_can_end_the_game():
    table = hit(activity()).say("game master, the Owls are leaving")
    assert "too few" in table.said
    assert table.say("yes").scene.winners == ("Foxes",)


def test_another_presenter_gets_another_term():
    table = activity().say("three", "two")
    seen = term(table)
    assert table.say("game master, let Ben present").scene.secrets[0].to == "Ben"
    assert term(table) != seen
    assert miss(table.say("ready", 60)).say("three").scene.secrets[0].to == "Ann"


def test_in_abstratus_a_latecomer_is_dealt_in_or_waits_for_the_next_round():
    table = build(abstratus().say("game master, add Dan")).say("game master, Eve is joining")
    assert [secret.to for secret in table.scene.secrets] == ["Ann", "Ben", "Cat", "Dan"]
    table.say("game master, we're done", "ready", "Ben", "game master, Ben has to go", "everyone", "nobody")
    assert table.scene.facts["scores"] == {"Ann": 1, "Cat": 4, "Dan": 1, "Eve": 0}
    assert len(table.scene.secrets) == 4


def test_a_term_is_swapped_once_and_only_before_the_clock():
    table = activity().say("three", "two")
    first = term(table)
    assert term(table.say("game master, I don't know this word")) != first
    assert first not in table.said
    assert "no more swaps" in table.say("game master, swap the term").said
    assert term(table.say("game master, undo")) == first
    assert "too late" in table.say("ready", "game master, swap the term").said


def test_more_time_lasts_and_says_so_but_extra_time_is_for_one_turn():
    table = activity().say("game master, more time")
    assert "From now on" in table.said
    assert table.say("game master, more time this turn").present().scene.clock.total == 105
    assert table.say(105).present().scene.clock.total == 75


def test_the_tally_spans_games_and_a_new_game_can_be_taken_back():
    table = hit(hit(activity(stays=True), "five"), after=4).say("game master, put the Owls on 49", "yes")
    assert "Ann" in table.say("recap").said
    table.say("play again", "game master, put the Owls on 49", "yes")
    assert "2 wins for the Owls" in table.said
    assert "by the Owls, in 4 seconds" in table.say("game master, who has won this evening?").said
    assert "comeback" not in table.said  # they had only not had their turn
    table.say("the other game")
    assert "I have Ann, Ben, Cat, Dan and Eve" in table.said
    assert table.say("game master, undo").scene.winners == ("Owls",)
    assert table.say("goodbye").host.is_done


def test_a_game_under_way_is_left_only_on_a_yes():
    table = hit(activity()).say("game master, change teams")
    assert table.phase == "confirm"
    assert table.say("yes").phase == "setup"
    table.say("Ann, Ben, Cat, Dan", "yes")
    assert players(table) == {"Foxes": ["Ann", "Cat"], "Owls": ["Ben", "Dan"]}
    assert table.say("game master, undo").positions == (3, 0)


def test_only_the_presenter_draws_and_the_drawing_is_shown_with_its_term_at_the_end():
    table = activity(stays=True, channels=PHONES).say("three", "one", "ready")
    drawn, step = term(table), table.scene.step
    for stroke, seat in (((1, 2, 3, 4), "Ann"), ((5, 6), "Cat"), ((7, 8), None), ((), "Ann")):
        table.session.take_from_phone(Drawn(stroke, step, seat and table.id(seat)))
    assert (table.scene.sketch.strokes, table.scene.sketch.term) == (((1, 2, 3, 4),), "")
    (sketch,) = table.say(drawn, "game master, put the Owls on 49", "yes").scene.gallery
    assert (sketch.by, sketch.term, sketch.strokes) == ("Ann", drawn, ((1, 2, 3, 4),))


def test_a_blind_presenter_is_never_told_to_take_the_screen():
    table = activity(eyes_free_for=("Ann",))
    assert "whisper" in table.said
    assert "screen" not in table.said
    table = abstratus(eyes_free_for=("Ann",))
    assert "whisper" in table.said
    assert "screen" not in table.said


def test_the_private_way_can_be_changed_and_is_remembered():
    table = activity(eyes_free_for=("Ann",), channels=PHONES | {Channel.EARPIECE})
    assert table.say("three").scene.secrets[0].via == "earpiece"
    assert table.say("game master, Ann uses the phone").scene.secrets[0].via == "phone"
    assert table.host.table.preferences.people[table.id("Ann")].way == "phone"
    assert "no earpiece" in activity().say("game master, Ann uses the earpiece").said


def test_an_action_is_never_a_role():
    actions = ("riding a bike", "juggling", "blow out the candles")
    table = Table(deck(*actions, *THINGS[:3]), eyes_free=True).say("three")
    modes = {one.text: one.facts["mode"] for one in table.scene.secrets[0].terms}
    assert "roleplay" not in map(modes.get, actions)
    assert Table(deck(*actions), eyes_free=True).say("three", "three").scene.secrets[0].terms[0].note == "telegram"
    assert Table(deck(*THINGS), eyes_free=True).say("three", "three").scene.secrets[0].terms[0].note == "roleplay"


def test_a_table_may_keep_drawing_for_those_who_see():
    table = activity(eyes_free_for=("Ben",)).say("game master, keep drawing and miming", "three", "one")
    assert table.scene.secrets[0].terms[0].note == "draw"
    assert "say aloud what you see" in table.said
    assert table.say("game master, let Ben present").scene.secrets[0].terms[0].note == "telegram"


@pytest.mark.parametrize(
    ("first", "ruling", "after"),
    [(hit, "foul", (3, 0)), (miss, "count it", (0, 0)), (hit, "put the Owls on 9", (3, 0))],
)
def test_undo_takes_back_a_ruling_alone_and_then_the_turn(first, ruling, after):
    table = first(activity()).say(f"game master, {ruling}")
    ruled = table.positions
    assert (table.say("game master, undo").positions, table.turn) == (after, "Owls")
    assert "the turn of the Foxes" in table.say("game master, undo").said
    assert table.say("game master, redo", "game master, redo").positions == ruled


def test_undo_asks_before_it_throws_away_a_built_round():
    table = build(abstratus()).say(30)
    words = table.scene.secrets
    assert table.say("game master, undo").phase == "confirm"
    assert table.say("no").phase == "build"
    assert table.say("game master, undo", "yes").phase == "deal"
    assert table.say("game master, redo").scene.secrets == words
    assert table.scene.clock.remaining == 90


def test_undo_after_a_score_and_a_vote_keeps_the_round():
    table = build(abstratus(channels=PHONES)).say("game master, we're done")
    row = table.scene.rows
    table.say("game master, Ann has 9 points", "Ben votes 1 2 3", "game master, undo")
    assert ("vote of Ben" in table.said, table.scene.ballot.awaited) == (True, tuple(table.scene.seats))
    assert (table.say("game master, undo").positions, table.scene.rows) == ((0, 0, 0), row)


def test_a_move_that_a_correction_overrides_is_not_announced():
    table = miss(activity()).say("game master, put the Foxes on 12", "game master, count it")
    assert table.positions == (12, 0)
    assert "to 3" not in table.said


def test_a_ruling_while_the_next_card_is_read_is_about_the_last_turn():
    table = miss(activity()).say("four", "one")
    waiting = term(table)
    assert (table.say("game master, count it").positions, term(table)) == ((3, 0), waiting)
    assert table.say("game master, count it").phase == "confirm"
    assert table.say("no", "game master, foul", "yes").positions == (0, 0)


def test_a_turn_that_was_counted_by_mistake_goes_on_with_a_clock():
    table = Table(deck(*THINGS, red=True)).say("three", "one", "game master, count it", "nobody")
    assert (table.phase, table.scene.clock.remaining) == ("present", 60)


def test_the_presenter_is_not_offered_as_the_guesser():
    assert hit(activity(solo("Ann", "Ben", "Cat"))).scene.choices == ("Ben", "Cat", "nobody")


def test_a_reminder_is_closed_by_ready_and_skips_nobody():
    table = abstratus(channels=PHONES).say("ready", "ready", "game master, word for Ben", "ready")
    assert [secret.to for secret in table.scene.secrets if secret.fresh] == ["Cat"]


def test_a_phone_cannot_spend_the_partners_guess():
    table = build(abstratus("Ann", "Ben", channels=PHONES)).say("game master, we're done")
    table.tap("word", "Ben", number=1)
    assert table.scene.facts["asking"] == "Ann"
    assert not any(isinstance(effect, Reveal) for effect in table.effects)
