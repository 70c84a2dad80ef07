import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from voice_host.language.intents.numbers import Numbers
from voice_host.resources import GRAMMARS

NUMBERS = Numbers("en", yaml.safe_load((GRAMMARS / "en" / "values.yaml").read_text(encoding="utf-8"))["numbers"])


@given(st.integers(0, 999_999))
def test_a_number_is_read_whole_in_digits_and_in_words(number):
    assert {NUMBERS.whole(text) for text in (str(number), f"{number:,}", num2words(number).replace(",", ""))} == {
        number
    }


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("third", 3),
        ("2nd", 2),
        ("for", 4),
        ("a couple of", 2),
        ("a", 1),
        ("-4", -4),
        ("minus four", -4),
        ("a hundred", 100),
        ("1.5", None),
        ("two and a half", None),
        ("one thirty", None),
        ("lots", None),
    ],
)
def test_whole_numbers(text, number):
    assert NUMBERS.whole(text) == number


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("1:30", 90),
        ("a minute twenty", 80),
        ("three quarters of a minute", 45),
        ("a minute and a half", 90),
        ("one and a half minutes", 90),
        ("1.5 minutes", 90),
        ("5000 seconds", 5000),
        ("half a minute", 30),
        ("another minute", 60),
        ("thirty second", 30),
        ("two minutes and ten seconds", 130),
        ("one thirty", 90),
        ("a couple of minutes", 120),
        ("45", 45),
        ("90s", 90),
        ("forty-five seconds", 45),
        ("thirty more seconds", 30),
        ("a hundred and twenty seconds", 120),
        ("a few minutes", None),
        ("a third of a minute", None),
        ("ten twenty seconds", None),
        ("", None),
    ],
)
def test_the_length_of_a_turn(text, seconds):
    assert NUMBERS.seconds(text, usual=1) == seconds


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("an hour and a half", 90),
        ("half an hour", 30),
        ("a quarter of an hour", 15),
        ("an hour and a quarter", 75),
        ("twenty", 20),
        ("an hour ten", 70),
        ("1:15", 75),
        ("1000 minutes", 1000),
        ("a half hour", 30),
    ],
)
def test_the_length_of_a_game(text, minutes):
    assert NUMBERS.seconds(text, usual=60) == 60 * minutes


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("nine o'clock", (9, 0)),
        ("half past eight", (8, 30)),
        ("half eight", (8, 30)),
        ("quarter to ten", (9, 45)),
        ("21:15", (9, 15)),
        ("eight thirty", (8, 30)),
        ("9 pm", (9, 0)),
        ("midnight", (0, 0)),
        ("ten past one", (1, 10)),
    ],
)
def test_a_time_of_day(text, time):
    assert divmod(NUMBERS.time_of_day(text), 60) == time


@given(
    st.text()
    | st.lists(st.sampled_from(["a", "half", "and", "minute", "-", "1:3", "two", "+", ".", "hours"])).map(" ".join)
)
def test_no_text_breaks_the_reader(text):
    for value in (NUMBERS.whole(text), NUMBERS.seconds(text, 1), NUMBERS.time_of_day(text)):
        assert value is None or isinstance(value, int | float)
