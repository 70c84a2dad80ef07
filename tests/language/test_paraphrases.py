from collections import defaultdict

import pytest

from tests.english import ENGLISH, match, words
from tests.language.test_matching import pairs
from tests.table import Table, deck
from voice_host.decks import packs
from voice_host.games.registry import GAMES
from voice_host.language.matching.matcher import Strictness, Verdict
from voice_host.rules import Term

SAME = (
    "catching a fish/she caught some fish; putting on socks/put your socks on; stamp collecting/collecting stamps; "
    "bird's nest/the nest of a bird; King of Spain/Spain's king; knife and fork/a fork and a knife; to yawn/yawning; "
    "sneezing/he sneezed; making the bed/the bed is being made; broken leg/his leg is broken; texting a friend/text a "
    "friend; stuck in a lift/stuck inside the lift; birdwatching/watching birds; lion tamer/someone who tames lions; "
    "a watched pot never boils/the watched pot doesn't ever boil; to pull the wool over your eyes/pulling the wool "
    "right over my eyes; having a nap/take a nap; jogging/going for a jog; telling a joke/telling someone a joke; "
    "as cool as a cucumber/cool as a cucumber; you've bitten the hand that feeds you/bite the hand that feeds you; "
    "riding a donkey/riding on a donkey; raking hay/rake the hay; jumping off a wall/jumped off of the wall; "
    "wash dishes/washing the dishes; baby crying/the baby cries; sneeze/sneezing; scuba diving/scuba dive; "
    "mountain top/top of the mountain"
)
DIFFERENT = (
    "racehorse/horse race; milk chocolate/chocolate milk; building/build; wine glass/a glass of wine; training/train; "
    "rocking chair/rocking a chair; turning on the light/turning off the light; hot dog/the dog is hot; park/parking; "
    "school building/building a school; watering plants/Water? Plants?; tickling/tickled pink; lion/a sea lion; "
    "piano/it can't be a piano; dog chasing a cat/a cat chasing a dog; having a baby/taking a baby; "
    "put the cart before the horse/put the cart after the horse; a bull in a china shop/Bull? In China? A shop?; "
    "the early bird catches the worm/the early bird catches a cold; out of the frying pan/a frying pan; "
    "glasses/a glass; fish bowl/bowling with a fish; washing line/wash the line; sea lion/lion of the sea; "
    "30°C/thirty degrees fahrenheit"
)
CLOSE = (
    "taking a selfie/selfie; driving a car/driving; sofa/couch; Albert Einstein/Einstein; baking a cake/make a cake; "
    "cave painting/painting a cave; a pair of socks/socks"
)
TERMS = {entry.term.text: entry.term for game in GAMES for entry in packs.entries(game, packs.names(game))}


@pytest.mark.parametrize(("term", "heard"), pairs(SAME))
def test_a_turn_of_phrase_counts_unless_the_game_is_exact(term, heard):
    assert match(Term(term), heard).verdict is Verdict.HIT
    assert match(Term(term), heard, Strictness.EXACT).verdict is not Verdict.HIT


@pytest.mark.parametrize(("term", "heard"), pairs(DIFFERENT))
def test_another_meaning_never_counts(term, heard):
    assert match(Term(term), heard, Strictness.GENEROUS).verdict is not Verdict.HIT


@pytest.mark.parametrize(("term", "heard"), pairs(CLOSE))
def test_the_heart_of_a_phrase_and_a_synonym_are_asked_about(term, heard):
    assert match(Term(term), heard).verdict is Verdict.NEAR


@pytest.mark.parametrize("heard", ["is it not a dog?", "it's not a dog, is it", "hot dog? No, dog!", "a big dog"])
def test_a_term_still_counts_in_a_question_or_at_a_second_try(heard):
    assert match(Term("dog"), heard).verdict is Verdict.HIT


def test_the_ears_listen_for_the_likeliest_paraphrases():
    term = Term("watering plants")
    assert "watering the plants" in ENGLISH.matcher.likely_forms(term, Strictness.VARIANTS)
    assert ENGLISH.matcher.likely_forms(term, Strictness.EXACT) == ("watering plants",)
    assert ENGLISH.matcher.likely_forms(Term("computer mouse"), Strictness.VARIANTS) == ("computer mouse",)


def test_no_term_of_the_packs_is_a_paraphrase_of_another():
    def openings(text):
        return {word[:3] for word in words(text) if word not in ENGLISH.analyser.lexicon.function_words}

    having = defaultdict(set)
    for text in TERMS:
        for opening in openings(text):
            having[opening].add(text)
    for text, term in TERMS.items():
        forms = ENGLISH.matcher.accepted_forms(term, Strictness.VARIANTS)
        said = [openings(other) for form in forms for other in ENGLISH.matcher.paraphrases.of(form)]
        rivals = {rival for some in said if some for rival in set.intersection(*(having[one] for one in some))}
        for rival in rivals - {text}:
            assert ENGLISH.matcher.find(term, rival) or match(term, rival).verdict is not Verdict.HIT, text


def test_one_question_is_asked_after_the_buzzer_and_it_is_about_the_nearest_guess():
    table = Table(deck("driving a car")).present().say("driving a cart", "driving", 60)
    assert "driving a cart" in table.said
    assert (table.say("no").phase, table.turn) == ("choose_card", "Owls")
