import re

import pytest

from tests.command_line import run
from tests.english import ENGLISH, LINES
from tests.paper.reading import board_in, cards_in, text_of, word_cards_in
from voice_host.decks.reader import read_deck
from voice_host.games.abstratus import deck as abstratus
from voice_host.games.activity.deck import BUILT_IN, board, contents_of, make_cards
from voice_host.games.activity.rules.pieces import SLOT_MODES
from voice_host.games.registry import GAMES
from voice_host.host.card_numbers import card_numbered
from voice_host.screens.paper.printout import write_printout
from voice_host.screens.paper.sheets import Sheets

LONG = " ".join(["the quick brown fox jumps over a lazy dog"] * 5)[:200].strip()


@pytest.fixture
def deck(tmp_path):
    def write(*terms):
        (tmp_path / "deck.txt").write_text("\n".join(terms), encoding="utf-8")
        return tmp_path / "deck.txt"

    return write


@pytest.fixture
def printed(tmp_path):
    def write(deck, paper="a4", large=False, game="activity"):
        write_printout(tmp_path / "game.pdf", ENGLISH, GAMES[game], read_deck(deck), paper, large)
        return tmp_path / "game.pdf"

    return write


def assert_no_word_overflows(pdf):
    for page in text_of(pdf, "-bbox").split("<page ")[1:]:
        width, height = map(float, re.match(r'width="(.*?)" height="(.*?)"', page).groups())
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"', page)
        words = [tuple(map(float, word)) for word in found]
        for index, (left, top, right, bottom) in enumerate(words):
            assert 27 < left < right < width - 27
            assert 27 < top < bottom < height - 27
            assert not any(
                x0 < right - 1 and left < x1 - 1 and y0 < bottom - 1 and top < y1 - 1
                for x0, y0, x1, y1 in words[:index]
            )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("large", [False, True])
def test_every_format_holds_the_whole_game(printed, paper, large):
    pdf, cards, colours = printed(BUILT_IN, paper, large), make_cards(read_deck(BUILT_IN)), board().colours
    assert board_in(pdf) == {space: (colours[slot], SLOT_MODES[slot]) for space, slot in enumerate(board().track, 1)}
    on_paper, contents = cards_in(pdf), contents_of(cards)
    assert len({card.number for card in on_paper}) == len(cards)
    assert [card.value for card in on_paper] == sorted(card.value for card in cards)
    for number, value, rows in on_paper:
        card = cards[card_numbered(contents, number)]
        assert value == card.value
        assert rows == [(i + 1, colours[i], task.mode, task.red, task.term.text) for i, task in enumerate(card.tasks)]
    assert f'<page width="{595 if paper == "a4" else 612}.' in text_of(pdf, "-bbox")
    assert_no_word_overflows(pdf)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("large", [False, True])
def test_every_format_holds_all_of_abstratus(printed, paper, large):
    pdf, words = (
        printed(abstratus.BUILT_IN, paper, large, "abstratus"),
        abstratus.make_words(read_deck(abstratus.BUILT_IN)),
    )
    on_paper, contents = word_cards_in(pdf), abstratus.contents_of(words)
    assert len({card.number for card in on_paper}) == len(words)
    for number, *face in on_paper:
        word = words[card_numbered(contents, number)]
        assert face == [word.level, word.text, LINES.phrase(f"piles.{word.level}")]
    assert text_of(pdf).count("Builder 1 2 3 4 Tie") == 6
    assert f'<page width="{595 if paper == "a4" else 612}.' in text_of(pdf, "-bbox")
    assert_no_word_overflows(pdf)


def test_words_are_sorted_by_level_and_those_with_none_come_last(printed, tmp_path):
    (tmp_path / "deck.csv").write_text("level,term\n4,hope\n,Łódź {nb}\n1,barn\n2,γάτα ёжик\n", encoding="utf-8")
    cards = word_cards_in(printed(tmp_path / "deck.csv", game="abstratus"))
    assert [(card.level, card.word) for card in cards] == [
        (1, "barn"),
        (2, "γάτα ёжик"),
        (4, "hope"),
        (None, "Łódź {nb}"),
    ]
    assert cards[-1].pile == "any pile"


@pytest.mark.parametrize("large", [False, True])
def test_long_words_are_printed_whole(printed, deck, large):
    words = [LONG, "W" * 200, "barn"]
    pdf = printed(deck(*words), "letter", large, "abstratus")
    assert [card.word.replace(" ", "") for card in word_cards_in(pdf)] == [word.replace(" ", "") for word in words]
    assert_no_word_overflows(pdf)


def test_every_game_has_sheets():
    assert all(game.draw_printout for game in GAMES.values())


@pytest.mark.parametrize("game", GAMES)
def test_large_print_is_never_under_18_points(printed, deck, monkeypatch, game):
    sizes, write = set(), Sheets.write
    monkeypatch.setattr(Sheets, "write", lambda *given: (sizes.add(given[2].size), write(*given)))
    printed(deck(LONG, "ice cream"), large=True, game=game)
    assert min(sizes) == 18


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("terms", [[LONG], [LONG, "W" * 200, "ice cream", "sea horse", "ear worm", "hot dog"]])
def test_long_terms_are_printed_whole(printed, deck, terms, large):
    pdf = printed(deck(*terms), "letter", large)
    found = {row.term.replace(" ", "") for card in cards_in(pdf) for row in card.rows}
    assert found == {term.replace(" ", "") for term in terms}
    assert_no_word_overflows(pdf)


def test_terms_stay_text(printed, deck):
    terms = {"page {nb} of {0}", "**bold** __move__", "<b>fish & chips</b>", "a) Tj \\ (b", "Łódź café", "ёжик", "γάτα"}
    assert {row.term for card in cards_in(printed(deck(*sorted(terms)))) for row in card.rows} == terms


@pytest.mark.parametrize(
    ("terms", "options", "cause"),
    [
        (["ice cream", "雪だるま"], [], "'雪だるま' cannot be printed"),
        (["שלום"], [], "'שלום' cannot be printed"),
        (["किताब"], [], "'किताब' cannot be printed"),
        (["W" * 200], ["--large"], "leave out --large"),
        ([f"term {number}" for number in range(20_000)], [], "smaller decks"),
    ],
)
def test_a_deck_that_cannot_be_printed_leaves_the_old_file(tmp_path, deck, terms, options, cause):
    (tmp_path / "old.pdf").write_text("old")
    result = run("print", "--deck", deck(*terms), "--out", tmp_path / "old.pdf", *options)
    assert (result.returncode, (tmp_path / "old.pdf").read_text()) == (2, "old")
    assert cause in result.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"deck.txt", "old.pdf"}


@pytest.mark.parametrize(("out", "cause"), [(".", "folder"), ("no/game.pdf", "Cannot write"), ("deck.txt", "itself")])
def test_a_bad_place_for_the_file_is_explained(tmp_path, deck, out, cause):
    result = run("print", "--deck", deck("ice cream"), "--out", tmp_path / out)
    assert (result.returncode, (tmp_path / "deck.txt").read_text()) == (2, "ice cream")
    assert cause in result.stderr
