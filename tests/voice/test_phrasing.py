import pytest

from voice_host.voice.phrasing import with_short_opening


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
