import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.english import ENGLISH, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Piñatas & X-rays!", "pinatas and x rays"),
        ("Don’t, Straße", "dont strasse"),
        ("21st of 1984", "twenty first of nineteen eighty four"),
        ("3D T.V.", "three d tv"),
        ("3.14 at 5:30", "three point one four at five thirty"),
        ("눈사람", "눈사람"),
        ("?! 🎉", ""),
    ],
)
def test_words_are_plain(text, expected):
    assert words(text) == expected.split()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ice-cream", "icecream"),
        ("Mr. Grey", "mister gray"),
        ("the 7 seas", "Seven Seas"),
        ("fish 'n' rye", "fish&rye"),
    ],
)
def test_two_spellings_share_a_key(first, second):
    assert ENGLISH.analyser.normaliser.key(first) == ENGLISH.analyser.normaliser.key(second)


@pytest.mark.parametrize(("first", "second"), [("flour", "flower"), ("new", "news"), ("A-frame", "frame")])
def test_two_terms_do_not(first, second):
    assert ENGLISH.analyser.normaliser.key(first) != ENGLISH.analyser.normaliser.key(second)


def test_a_number_too_long_to_name_is_read_digit_by_digit():
    assert words("7" * 5000) == ["seven"] * 5000


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_only_a_text_with_words_has_a_key(text):
    assert bool(ENGLISH.analyser.normaliser.key(text)) == bool(words(text))
    assert all(word.split() == [word] for word in words(text))
