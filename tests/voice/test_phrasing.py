import pytest

from tests.english import ENGLISH
from voice_host.language.lines import Lines
from voice_host.voice.text import sentences, with_short_opening


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Three, four or five?", ["Three, four or five?"]),
        ("Foxes, your turn to draw. Well, off you go.", ["Foxes,", "your turn to draw.", "Well, off you go."]),
        ("I've put the Owls on 12.", ["I've put the Owls,", "on 12."]),
        ("With a five, you'd land on the Owls.", ["With a five,", "you'd land on the Owls."]),
        ("Dr. Who needs 1,000 more squares.", ["Dr. Who needs 1,000 more squares."]),
        ("", [""]),
    ],
)
def test_only_a_long_opening_is_cut_and_only_at_a_pause(text, pieces):
    assert with_short_opening(ENGLISH.lines, text) == pieces


def test_a_long_list_comes_in_short_pieces_with_nothing_lost():
    text = "Say " + ", ".join(["pause", "time left", "where are we"] * 6) + "."
    assert " ".join(sentences(ENGLISH.lines, text)) == text
    assert max(map(len, sentences(ENGLISH.lines, text))) <= 60


def test_another_language_brings_its_own_abbreviations_and_linking_words():
    german = Lines({"speech": {"abbreviation": r"\bbzw\.", "linking_words": "und auf"}})
    assert with_short_opening(german, "Die Eulen stehen auf zwölf bzw. elf.") == [
        "Die Eulen stehen,",
        "auf zwölf bzw. elf.",
    ]
