import pytest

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
    assert with_short_opening(text) == pieces


def test_a_long_list_comes_in_short_pieces_with_nothing_lost():
    text = "Say " + ", ".join(["pause", "time left", "where are we"] * 6) + "."
    assert " ".join(sentences(text)) == text
    assert max(map(len, sentences(text))) <= 60
