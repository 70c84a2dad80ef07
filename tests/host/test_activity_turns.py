from types import SimpleNamespace

import pytest

from tests.table import ANIMAL_LOVER, Table, deck, solo
from voice_host.host.messages import Hush, Reveal
from voice_host.host.people import Signup
from voice_host.language.listening import Guess, Utterance
from voice_host.language.matching.matcher import Strictness, Verdict
from voice_host.language.request import Team
from voice_host.runtime.listener import Settled
from voice_host.runtime.session import Senses


def with_slow_ears(**options):
    ears = SimpleNamespace(hears_talk=False, listen=lambda listening: None, await_settling=lambda tag, now: None)
    return Table(senses=Senses(listener=ears), **options)


def test_a_turn_goes_from_the_pile_to_the_move():
    table = Table()
    assert [table.say(line).phase for line in ("four", "two", "ready")] == ["choose_term", "memorise", "present"]
    table.say("is it an animal lover?")
    assert table.tones[0] == "hit" and "animal lover" in table.said
    assert (table.positions, table.turn, table.phase) == ((4, 0), "Owls", "choose_card")


def test_the_secret_goes_to_each_player_in_turn():
    table = Table(lineup=Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls"))))
    told = []
    for _ in range(3):
        told += [effect.secret.to for effect in table.say("three").effects if isinstance(effect, Reveal)]
        table.say("one", "game master, give up")
    assert told == ["Ann", "Owls", "Ben"]


def test_memorising_ends_after_ten_seconds():
    table = Table().say("three", "one", 9.9)
    assert table.phase == "memorise"
    assert table.say(0.1).tones == ["start"]


def test_the_ten_seconds_begin_when_the_host_has_finished_talking():
    table = Table().say("three", "one")
    table.host.advance(30, speaking=True)
    assert table.scene.clock.remaining == 10


def test_while_the_clock_runs_the_host_makes_only_tones():
    table = Table().present()
    for line, tones in [(29.9, []), (0.1, ["half_time"]), ("animal friend", []), ("dog", []), (20, ["ten_seconds"])]:
        assert (table.say(line).tones, table.said) == (tones, "")
    assert table.say(10).tones[0] == "buzzer"


@pytest.mark.parametrize("guess", ["stop sign", "stop the game", "pause", "got it", "animal", "four"])
def test_while_the_clock_runs_bare_words_are_only_guesses(guess):
    table = Table().present().say(guess)
    assert (table.phase, table.verdicts) == ("present", [Verdict.MISS])


def test_after_the_buzzer_the_term_is_told_and_nobody_moves():
    table = Table().present().say(60)
    assert "animal lover" in table.said
    assert (table.positions, table.turn) == ((0, 0), "Owls")


def test_zero_seconds_are_no_clock():
    assert Table(seconds=0).present().say(10_000).phase == "present"


@pytest.mark.parametrize(("answer", "space"), [("yes", 3), ("no", 0)])
def test_a_near_miss_is_put_to_the_table_after_the_buzzer(answer, space):
    table = Table().present().say("an animal friend")
    assert table.scene.heard == ""
    assert "I heard 'animal friend'. The term was 'animal lover'. Does that count?" in table.say(60).said
    assert (table.say(answer).positions, table.turn) == ((space, 0), "Owls")


@pytest.mark.parametrize(("strictness", "space"), [(Strictness.EXACT, 0), (Strictness.VARIANTS, 3)])
def test_strictness_decides_whether_a_variant_counts(strictness, space):
    assert Table(strictness=strictness).present().say("pet lover").positions[0] == space


def test_a_hit_that_the_table_rejects_gives_back_the_rest_of_the_clock():
    table = Table(confirm=True).present().say(20, "animal lover")
    assert table.phase == "confirm" and "animal lover" not in table.said
    table.say(100, "no")
    assert (table.phase, table.scene.clock.remaining) == ("present", 40)
    assert table.say("animal lover", "yes").positions == (3, 0)


@pytest.mark.parametrize(("began", "space"), [(59.9, 3), (60.1, 0)])
def test_a_guess_counts_if_it_began_before_the_buzzer(began, space):
    table = with_slow_ears().present().say(62)
    tag = table.host.listening.tag
    table.hear(Guess(tag, Verdict.HIT, "animal lover", began, began + 1)).hear(Settled(tag))
    assert (table.positions, table.turn) == ((space, 0), "Owls")


def test_reports_from_an_earlier_turn_are_dropped():
    table = with_slow_ears()
    asked = table.host.listening.tag
    presented = table.present().host.listening.tag
    table.say("game master, foul").hear(Utterance(asked, "five", True, 0, 1))
    assert table.phase == "choose_card"
    table.present().hear(Guess(presented, Verdict.HIT, "animal lover", 0, 1)).hear(Settled(presented))
    assert table.phase == "present"


def test_an_answer_that_the_ears_do_not_trust_is_not_obeyed():
    table = Table()
    assert table.hear(Utterance(table.host.listening.tag, "five", False, 0, 1)).said == "A 5?"
    assert table.say("no").phase == "choose_card"


def test_an_answer_cuts_the_host_off():
    assert Table().say("four").effects[0] == Hush()


@pytest.mark.parametrize(("answer", "positions"), [("the Foxes", (6, 0)), ("Owls", (2, 4)), ("Dan did", (2, 4))])
def test_in_an_open_round_the_host_asks_who_got_it(answer, positions):
    table = Table(deck(ANIMAL_LOVER, red=True), Signup((Team("Foxes"), Team("Owls", ("Cat", "Dan")))))
    assert table.present().say("animal lover").phase == "who_guessed"
    assert table.say("the Foxes and the Owls", 1000).phase == "who_guessed"
    assert table.say(answer).positions == positions


def test_with_three_players_the_presenter_cannot_have_guessed():
    table = Table(lineup=solo("Ann", "Ben", "Cat")).present().say("animal lover", "Ann")
    assert table.phase == "who_guessed" and "presenter" in table.said
    assert table.say("Cat").positions == (3, 0, 3)


def test_a_knock_back_is_foretold_and_announced():
    table = Table().say("game master, put the Owls on four", "game master, put the Foxes on start")
    assert "4" in table.said and "the Owls" in table.said
    table.present("four").say("animal lover")
    assert table.positions == (4, 3) and "knock_back" in table.tones


def test_the_win_ends_the_evening_unless_the_host_stays():
    for stays in (False, True):
        table = Table(stays=stays).say("game master, put the Foxes on 47").present().say("animal lover")
        assert (table.phase, table.scene.winners, table.host.is_done) == ("over", ("Foxes",), not stays)
    assert (table.say("play again").phase, table.positions) == ("choose_card", (0, 0))


def test_a_rule_is_explained_once_and_lines_vary():
    table = Table()
    assert "When you draw" in table.say("three", "one").said
    first = table.say("game master, give up").effects[-1]
    assert "When you draw" not in table.say("three", "one").said
    assert table.say("game master, give up").effects[-1] != first


def test_a_term_that_is_one_of_the_hosts_own_phrases_is_still_not_said():
    table = Table(deck("open round", red=True))
    assert "open round" not in table.say("three", "one").said.lower()
    assert "open round" not in table.say("game master, the rules").said.lower()
