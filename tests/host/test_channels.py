import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.table import ANIMAL_LOVER, Table, deck
from voice_host.games.activity.deck import contents_of, make_cards
from voice_host.host.card_numbers import card_numbered, number_of
from voice_host.host.messages import Fault, Hush, Reveal
from voice_host.host.options import Channel, Invitation
from voice_host.host.people import Signup
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language.request import Arguments, Request, Team
from voice_host.rules import IllegalMove

NAMED = Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan"))))
CONTENTS = [f"card {number}" for number in range(110)]


def using(*channels, **options):
    return Table(channels=frozenset(channels), **options)


def seats_that_see(table):
    seats = {None: None, **table.scene.seats}
    return [name for seat, name in seats.items() if as_seen_by(Viewer.PHONE, table.scene, seat).secrets]


def reveals(table):
    return [effect for effect in table.effects if isinstance(effect, Reveal)]


def test_the_other_team_may_see_a_term_but_not_the_guessers_nor_the_table():
    table = Table(lineup=NAMED).present()
    assert seats_that_see(table) == [None, "Foxes", "Ann", "Owls", "Cat", "Dan"]
    assert not as_seen_by(Viewer.TABLE, table.scene).secrets


def test_only_the_presenter_sees_a_red_term_or_a_whole_card():
    assert seats_that_see(Table(deck(ANIMAL_LOVER, red=True), NAMED).present()) == [None, "Foxes", "Ann"]
    assert seats_that_see(Table(lineup=NAMED).say("three")) == [None, "Foxes", "Ann"]


def test_a_stale_tap_changes_nothing():
    table = Table()
    tap = Request("pile", Arguments(3), step=table.scene.step)
    for _ in range(2):
        table.session.take_from_phone(tap)
    assert table.phase == "choose_term"


def test_every_button_does_something():
    buttons = [button for button in Table().present().scene.controls.buttons if None in button.seats]
    assert {"count_it", "foul", "pause", "undo", "strictness"} <= {button.request.command for button in buttons}
    for button in buttons:
        after = Table().present()
        after.tap(button.request.command, number=button.request.given.number, text=button.request.given.text)
        assert after.effects[0] == Hush() and after.effects[1:] and "refusal" not in after.tones, button.label


def test_the_term_is_shown_again_for_a_moment_on_request():
    table = Table().present().say("game master, spell the term")
    assert [(reveal.again, reveal.spelled) for reveal in reveals(table)] == [(True, True)]
    assert as_seen_by(Viewer.HOST_SCREEN, table.scene).secrets
    assert not as_seen_by(Viewer.HOST_SCREEN, table.say(7).scene).secrets


def test_without_its_earpiece_the_game_stays_paused_and_then_deals_again():
    table = using(Channel.EARPIECE).say("three", "two").hear(Fault("earpiece"))
    assert (table.phase, table.say("carry on").phase) == ("paused", "paused")
    assert reveals(table.hear(Fault("earpiece", mended=True)).say("carry on"))
    assert table.phase == "memorise"


def test_an_undo_does_not_get_round_a_missing_earpiece():
    table = using(Channel.EARPIECE).present().hear(Fault("earpiece"))
    assert table.say("game master, undo", "three").phase == "paused"


@given(st.integers(0, 109), st.integers(0, 4), st.integers(1, 9))
def test_any_one_wrong_digit_is_caught(index, place, error):
    number = number_of(CONTENTS, index)
    assert card_numbered(CONTENTS, number) == index
    with pytest.raises(IllegalMove, match="misheard_number"):
        card_numbered(CONTENTS, f"{number[:place]}{(int(number[place]) + error) % 10}{number[place + 1 :]}")


def test_nearly_every_card_of_another_deck_is_noticed():
    other = [f"{content}!" for content in CONTENTS]
    assert sum(number_of(other, index) == number_of(CONTENTS, index) for index in range(110)) <= 5


def test_a_card_number_may_come_in_pieces_and_in_words():
    number = number_of(contents_of(make_cards(deck(ANIMAL_LOVER))), 2)
    spoken = " ".join(
        ["oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][int(digit)]
        for digit in number[3:]
    )
    table = using(Channel.PAPER).say(f"Card number {'-'.join(number[:3])}.", spoken)
    assert table.say("one", "ready", "animal lover").positions == (5, 0)


def test_a_misheard_number_draws_nothing():
    table = using(Channel.PAPER).say("11111")
    assert (table.phase, "misheard" in table.said) == ("choose_card", True)


def test_with_the_box_the_host_knows_no_term_and_takes_got_it():
    table = using(Channel.BOX).say("four")
    assert (table.phase, table.scene.secrets, reveals(table)) == ("memorise", (), [])
    assert not table.say("ready", "a dog", "a cat", "a cow").said
    assert table.say("got it").positions == (4, 0)
    assert table.say("five", "ready", 61).said.startswith(("Time's up! ", "Out of time. "))


@pytest.mark.parametrize("said", [("open round", "ready"), ("ready", "game master, open round")])
def test_with_the_box_the_host_is_told_of_an_open_round(said):
    assert using(Channel.BOX).say("four", *said, "got it", "the Owls").positions == (2, 4)


def test_the_end_has_a_recap():
    table = Table().say("game master, put the Foxes on 47").present().say("animal lover")
    assert [(line.who, line.term) for line in table.scene.recap] == [("Foxes", "animal lover")]


def test_a_new_address_is_said_as_soon_as_no_turn_is_running():
    table = Table().present()
    table.host.take_invitation(Invitation("http://t", "http://p", "192.168.1.9:8080", "123456"))
    assert not table.say(1).said
    assert "192.168.1.9:8080" in table.say("animal lover").said
    assert "192.168" not in table.say("three").said
