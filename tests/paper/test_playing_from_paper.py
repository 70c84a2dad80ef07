import random
import re

import pytest

from rigs.live.host import LiveHost
from tests.command_line import events, run
from tests.english import LINES
from tests.paper.reading import board_in, cards_in, word_cards_in

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    path = tmp_path_factory.mktemp("paper") / "game.pdf"
    assert run("print", "activity", "--out", path).returncode == 0
    return path


@pytest.fixture
def play(tmp_path):
    teams = ("--team", "Foxes", "--team", "Owls")
    return ("play", "activity", "--paper", "--text", "--clock", "manual", "--data-dir", tmp_path / "data", *teams)


def test_a_whole_game_from_the_printout_alone(pdf, play):
    cards, board, chance, open_rounds = cards_in(pdf), board_in(pdf), random.Random(1), 0
    chance.shuffle(cards)
    with LiveHost(*play) as host:
        for turn, card in enumerate(cards):
            team = host.state["turn"]
            space = host.state["positions"][team]
            host.type(card.number if turn % 2 else " ".join(DIGITS[int(digit)] for digit in card.number))
            if space:
                (row,) = (row for row in card.rows if (row.colour, row.mode) == board[space])
            else:
                row = chance.choice(card.rows)
                host.type(DIGITS[row.number])
            assert host.state["phase"] == "memorise"
            host.type("ready", row.term)
            if row.open:
                open_rounds += 1
                host.type(team)
            assert host.state["positions"][team] == min(49, space + (6 if row.open else card.value))
            if host.state["phase"] == "over":
                break
        assert host.state["winners"] == [team]
    assert open_rounds


def test_a_whole_game_of_abstratus_from_the_printout_alone(tmp_path):
    assert run("print", "abstratus", "--out", tmp_path / "game.pdf").returncode == 0
    cards = word_cards_in(tmp_path / "game.pdf")
    random.Random(1).shuffle(cards)
    options = ("--paper", "--text", "--clock", "manual", "--data-dir", tmp_path / "data", "--players", "Ann,Ben,Cat")
    with LiveHost("play", "abstratus", *options) as host:

        def said():
            return " ".join(event["text"] for event in host.of("say"))

        for _ in range(4):
            pile = re.findall(r"Round \d: (.*?)\.", said())[-1]
            ann, ben, cat = drawn = [card for card in cards if card.pile == pile][:3]
            host.type(ann.number, " ".join(DIGITS[int(digit)] for digit in ben.number), cat.number)
            assert host.state["phase"] == "build"
            host.type("game master, we're done", "ready")
            for name, card, answer in zip(("Ann", "Ben", "Cat"), drawn, ("everyone", "Ann", "Ann"), strict=True):
                assert host.state["asking"] == name
                assert card.word in host.of("say")[-1]["text"]
                host.type(answer)
        assert (host.state["phase"], host.state["winners"]) == ("over", ["Ann"])
        assert host.state["scores"] == {"Ann": 32, "Ben": 8, "Cat": 8}


def test_a_misheard_digit_is_noticed(pdf, play):
    number = cards_in(pdf)[0].number
    result = run(*play, "--json", typed=[number[:-1] + str((int(number[-1]) + 1) % 10), number])
    assert [state["phase"] for state in events(result, "state")] == ["choose_card", "choose_card", "choose_term"]
    assert LINES.line("refusals.misheard_number") in [event["text"] for event in events(result, "say")]


def test_the_printout_of_another_deck_is_noticed(tmp_path, play):
    (tmp_path / "other.txt").write_text("ice cream\nsea horse\near worm\n")
    assert run("print", "--deck", tmp_path / "other.txt", "--out", tmp_path / "other.pdf").returncode == 0
    numbers = [card.number for card in cards_in(tmp_path / "other.pdf")]
    result = run(*play, "--json", typed=numbers)
    assert {state["phase"] for state in events(result, "state")} == {"choose_card"}
    assert (
        [event["text"] for event in events(result, "say")].count(LINES.line("refusals.other_deck")) == len(numbers) > 0
    )
