from hypothesis import given
from hypothesis import strategies as st

from voice_host.voice.text import plain_text


def test_ordinary_text_is_untouched():
    text = "Zoë's team & Co. (the piñatas) move 3 spaces!"
    assert plain_text(text) == text


def test_markup_becomes_its_words():
    assert plain_text("[[volm 0]]<silence/>\\Pau=9\\ \x0150S ti\u00adgers") == "volm 0 silence/ Pau=9 50S tigers"


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("[]<>\\\x01\0\ud800")))
def test_no_markup_survives(text):
    plain = plain_text(text)
    assert not set(plain.encode()) & {*b"[]<>\\", *range(32)}
    assert plain_text(plain) == plain
