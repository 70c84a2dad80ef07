"""Terms as people write them."""

import json
from pathlib import Path

import pytest

from tests.english import ENGLISH
from voice_host.language.matching.matcher import Strictness
from voice_host.rules import Term

SAMPLES = map(json.loads, Path(__file__).with_name("guesses.jsonl").read_text(encoding="utf-8").splitlines())
CASES = """
Mercury [planet] | mercury | hit
(the) moon | moon | hit
crane (bird) | a bird | miss
colo(u)r blind | color blind | hit
pavement / sidewalk | the sidewalk | hit
lift/elevator | lift | hit
fire engine/truck | fire truck | hit
AC/DC | a c d c | hit
AC/DC | d c | miss
9/11 | nine | miss
Henry VIII | henry the eighth | hit
Elizabeth I | elizabeth the first | hit
henry viii | henry the 8th | hit
Rocky IV | rocky four | hit
World War 2 | World War II | hit
Louis the Fourteenth | Louis XIV | hit
Malcolm X | malcolm x | hit
The King and I | the king and i | hit
X-ray | ten ray | miss
you're fired | you are fired | hit
we are the champions | we're the champions | hit
I’ll be back | i will be back | hit
don't stop | do not stop | hit
we'll meet | well meet | miss
FBI agent | f b i agent | hit
F.B.I. | FBI | hit
U.K. | united kingdom | hit
U.S. | it's the US | hit
U.S. Open | let us open it | miss
IT | is it a computer | miss
DOCTOR WHO | doctor who | hit
2 + 2 | two plus two | hit
rock & roll | rock and roll | hit
C# | c sharp | hit
4x4 | four by four | hit
bus stop | bus, er, um, stop | hit
hot dog | hot little dog | miss
Christmas Carol, A | a christmas carol | hit
Chaplin, Charlie | charlie chaplin | hit
lift or elevator | elevator | hit
trick or treat | a treat | miss
now or never | never | miss
32 °F | thirty two degrees fahrenheit | hit
π | pi | hit
100m sprint | a hundred metre sprint | hit
"""


@pytest.mark.parametrize(
    ("term", "heard", "want"),
    [
        *((one["term"], one["heard"], one["want"]) for one in SAMPLES),
        *(line.split(" | ") for line in CASES.strip().splitlines()),
    ],
)
def test_a_term_is_matched_as_it_is_said(term, heard, want):
    verdict = ENGLISH.matcher.match(Term(term), heard).verdict
    assert verdict == want if want in ("hit", "near") else verdict != "hit"


@pytest.mark.parametrize(
    ("term", "said"),
    [
        ("bat (animal)", "bat"),
        ("sofa/couch", "sofa or couch"),
        ("24/7", "24/7"),
        ("Louis XIV", "Louis the fourteenth"),
        ("World War I", "World War one"),
        ("Malcolm X", "Malcolm X"),
        ("Lion King, The", "The Lion King"),
        ("No. 1", "number 1"),
        ("100°C", "100 degrees Celsius"),
        ("π", "pi"),
        ("$500", "five hundred dollars"),
        ("Sammy Davis Jr.", "Sammy Davis junior"),
        ("1984", "nineteen eighty four"),
        ("007", "double oh seven"),
        ("salt + pepper", "salt and pepper"),
    ],
)
def test_the_host_says_a_term_as_people_do(term, said):
    assert ENGLISH.lines.line("activity.last_term", term=term) == f"It was {said}."


def test_the_ears_listen_for_what_is_said():
    forms = ENGLISH.matcher.accepted_forms(Term("sofa/couch (furniture)", ("Louis XIV",)), Strictness.VARIANTS)
    assert forms[:3] == ("sofa", "couch", "Louis the fourteenth")
