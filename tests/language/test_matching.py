import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.english import ENGLISH, match, words
from voice_host.language.matching.matcher import Match, Strictness, Verdict
from voice_host.rules import Term

HITS = {
    "spacing": "ice cream/is it icecream?; x-ray machine/X ray machines; racehorse/race horses; workout/work out; "
    "merry-go-round/merrygoround; basketball player/basket ballplayer; cupboard/cup board; hot dog/HOT-DOG!; "
    "push-up/pushups; jack in the box/jack-in-the-box; the lion king/thelionking",
    "accents": "piñata party/pinata party; Straße/strasse; creme brulee/Crème Brûlée; smørrebrød/smorrebrod",
    "plurals": "puppy/puppies; boxes/box; bus stop/buses stop; snowman/snowmen; wolves/wolf; tooth fairy/teeth fairy; "
    "mother-in-law/mothers in law; bookshelf/bookshelves; potato/potatoes; quiz/quizzes; cactus/cacti; tin can/tin "
    "cans; glass/glasses; house/houses; menu/menus; ski/skis; pizza/pizzas; movie/movies; walrus/walruses; ox/oxen",
    "apostrophes": "cat's cradle/cats cradle; children’s book/child book; baker's dozen/bakers' dozen; "
    "don't cry/dont cry; singin' in the rain/singing in the rain; boss's chair/boss chair; five o'clock/5 oclock",
    "spelling": "colour blind/colorblind; colourblind/colorblind; gray hair/grey hairs; doughnut/donuts; "
    "aeroplane/air plane; theatre/theaters; pyjama party/pajamas party; flat tyre/flat tire",
    "prices": "£2.50/two pounds fifty; $1.50/a dollar fifty; $2m/two million dollars; 50p/fifty pence",
    "alternatives": "rubbish bin or trash can/trash can; Santa or Father Christmas/santa; sofa, couch or settee/couch",
    "digits": "seven seas/7 seas; 101 Dalmatians/a hundred and one dalmatians; room 101/room one oh one; "
    "first aid/1st aid; 1984/nineteen eighty-four; 3D glasses/three dee glasses; twenty-one/21; 80s music/eighties "
    "music; 1,000 miles/a thousand miles; 007/double oh seven; one hundred and one/a hundred one; five dollars/$5; "
    "100%/one hundred per cent; Henry VIII/Henry the eighth; four-leaf clover/4-leaf clover; a million stars/1000000 "
    "stars; 2 million/two million",
    "abbreviations": "mister right/Mr. Right; fish and chips/fish & chips; Dr Who/doctor who; St. Bernard/saint "
    "bernard; main street/Main St.; TV remote/T.V. remote; television/TVs; rock and roll/rock'n'roll; "
    "rock 'n' roll/rock & roll; B&B/b and b; U.F.O./UFOs",
    "homophones": "flour mill/flower mill; knight/nights; sunflower/sun flour; T-shirt/tee shirt; red/read; "
    "cereal bowl/serial bowl; "
    "fairy tale/fairy tail; sea horse/see horse; bass guitar/base guitar; hourglass/our glass; flour mill/flowermill",
    "determiners": "Lord of the Flies/lord of the the flies; "
    "the big apple/big apple; a piece of cake/piece of cake; brush your teeth/brush my teeth; "
    "walk the dog/walk a dog",
    "other scripts": "아이스크림/혹시 아이스크림?; 눈 사람/눈사람; Ёлка/ёлка; नमस्ते/नमस्ते",
}
NO_HITS = {
    "inside a word": "air/chair; cat/education; carton/cart only; ice cream/nice cream; seven seas/27 seas",
    "alike": "austria/australia; football/footpath; prince/princess; princes/princess; desert/dessert; car/cares",
    "false plurals": "new/news; glass/glas; bus/buss; toes/to; hi/his; Mr Right/Mrs Right; leaf/leave; tense/tens; "
    "nose/no; canvas/canva; it/its; base/basis",
    "false homophones": "red/reed; shoes/show; our/are; fur/for; well/we'll; shell/she'll; saint/street; accept/except",
    "moved spaces": "carton/cart on; notable/not able; car seat/cars eat; acorn/a corn; season/see sun",
    "parts and order": "starfish/star; star/starfish; racehorse/horse race; A-frame/frame; vitamin A/vitamin the",
    "other numbers": "seven seas/8 seas; second hand/2 hand; 101/11",
    "other scripts": "눈사람/눈; कम/काम",
}
CLOSE_CALLS = (
    "animal lover/animal friend; walk/walking; elephant/elephent; "
    "fish and chips/fish or chips; snowboard/snowboarding; lighthouse/light mouse"
)
NOT_CLOSE = (
    "animal lover/animal is; animal lover/the animal; animal lover/animal; animal lover/Animal? Dog?; "
    "animal lover/animal animal; T-shirt/shirt; starfish/star; x-ray machine/machines; air/chair; cat/hat; "
    "sit up/get up; dress up/dresses"
)
LOOSE_GUESSES = (
    "racehorse/horse race; football/footpath; animal lover/a lover of any animal; starfish/star bird; horse/house"
)


def pairs(*tables):
    return [tuple(pair.split("/")) for table in tables for pair in table.split("; ")]


@pytest.mark.parametrize(("term", "heard"), [*pairs(*HITS.values()), ("24/7", "twenty-four seven")])
def test_a_guess_counts_however_it_is_written(term, heard):
    assert match(Term(term), heard, Strictness.EXACT).verdict is Verdict.HIT
    assert match(Term(term), f"Hmm, is it {heard} then?").verdict is Verdict.HIT


@pytest.mark.parametrize(("term", "heard"), pairs(*NO_HITS.values()))
def test_a_different_word_never_counts(term, heard):
    assert match(Term(term), heard, Strictness.GENEROUS).verdict is not Verdict.HIT


@pytest.mark.parametrize(("term", "heard"), pairs(CLOSE_CALLS))
def test_a_close_call_is_asked_about(term, heard):
    assert match(Term(term), f"is it {heard}?") == Match(Verdict.NEAR, heard)


@pytest.mark.parametrize(("term", "heard"), pairs(NOT_CLOSE))
def test_a_lone_part_or_another_word_is_not_asked_about(term, heard):
    assert match(Term(term), heard) == Match(Verdict.MISS)


@pytest.mark.parametrize(("term", "heard"), pairs(LOOSE_GUESSES))
def test_only_a_generous_game_asks_about_a_loose_guess(term, heard):
    assert match(Term(term), heard).verdict is Verdict.MISS
    assert match(Term(term), heard, Strictness.GENEROUS).verdict is Verdict.NEAR


@pytest.mark.parametrize(("term", "heard"), pairs("walk the dog/dog; starfish/a star; T-shirt/shirts"))
def test_even_a_generous_game_ignores_a_lone_part(term, heard):
    assert match(Term(term), heard, Strictness.GENEROUS).verdict is Verdict.MISS


def test_a_variant_counts_unless_the_game_is_exact():
    term = Term("animal lover", ("pet person",))
    assert match(term, "A Pet-Person!") == Match(Verdict.HIT, "Pet-Person")
    assert match(term, "A Pet-Person!", Strictness.EXACT) == Match(Verdict.NEAR, "Pet-Person")
    assert ENGLISH.matcher.accepted_forms(term, Strictness.EXACT) == ("animal lover",)


def test_a_hit_outranks_an_earlier_close_call():
    assert match(Term("animal lover"), "animal friend, animal lovers").heard == "animal lovers"


@pytest.mark.parametrize("strictness", Strictness)
@pytest.mark.parametrize("nothing", ["", "  ", "?!"])
def test_nothing_never_counts(nothing, strictness):
    assert match(Term("air"), nothing, strictness).verdict is Verdict.MISS
    assert match(Term(nothing), nothing, strictness).verdict is Verdict.MISS
    assert match(Term("air", (nothing,)), "anything", strictness).verdict is Verdict.MISS
    assert ENGLISH.matcher.accepted_forms(Term("air", (nothing,)), strictness) == ("air",)


TEXTS = st.text(max_size=30) | st.text("aeinst 0179'.,-&$/:", max_size=20)


@settings(derandomize=True, deadline=None)
@given(TEXTS)
def test_any_term_with_a_word_matches_itself(text):
    expected = Verdict.HIT if words(text) else Verdict.MISS
    assert match(Term(text), f"is it {text} then").verdict is expected


@settings(derandomize=True, deadline=None)
@given(TEXTS, TEXTS, st.sampled_from(Strictness))
def test_what_was_heard_is_quoted_from_the_text(term, heard, strictness):
    result = match(Term(term), heard, strictness)
    assert result.heard in heard
    assert bool(result.heard) == (result.verdict is not Verdict.MISS)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["snow", "ball", "fire", "truck", "moon"]), min_size=2, unique=True), st.data())
def test_spacing_never_matters_but_every_part_does(parts, data):
    term = Term(" ".join(parts))
    respaced = "".join(part + data.draw(st.sampled_from(["", " ", "-"])) for part in parts)
    assert match(term, respaced.upper()).verdict is Verdict.HIT
    assert match(term, " ".join(parts[1:])).verdict is Verdict.MISS


def test_ordinary_talk_is_rarely_asked_about(corpus):
    with (corpus / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE)
        talk = [row["text"] for row in rows if row["kind"] == "talk"][:200]
    terms = [Term(term) for term, _ in pairs(HITS["spacing"], CLOSE_CALLS)]
    verdicts = [match(term, text).verdict for text in talk for term in terms]
    assert verdicts.count(Verdict.NEAR) < len(verdicts) / 100
