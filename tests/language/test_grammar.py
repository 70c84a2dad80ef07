import pytest
from hassil.parse_expression import parse_sentence
from hassil.recognize import is_match
from hypothesis import given
from hypothesis import strategies as st

from tests.english import GRAMMAR, understand, words
from voice_host.language.intents.grammar import ATTENTION, Context
from voice_host.language.request import Request

NAMES = ("Foxes", "Owls", "Anna")
TREE = GRAMMAR.sentences
MEANINGS = [(None, name, meaning) for name, meaning in GRAMMAR.commands.items()] + [
    (question, name, meaning)
    for question, body in TREE["questions"].items()
    for name, meaning in body.get("answers", {}).items()
]


def asked(question):
    return Context(question, NAMES)


@pytest.mark.parametrize(("question", "name", "meaning"), MEANINGS, ids=[f"{q}-{n}" for q, n, _ in MEANINGS])
def test_every_example_is_understood_and_every_template_has_one(question, name, meaning):
    examples = meaning["examples"]
    for example in examples:
        request = understand(example if question else f"Game master, {example}", asked(question))
        assert request and request.command == name, example
        assert (request.value if not request.given.packs else request.given.packs[0]) == (
            examples[example] if isinstance(examples, dict) else meaning.get("value")
        )
    templates = GRAMMAR._templates(question)
    lists = {**templates.slot_lists, **GRAMMAR._name_list(NAMES)}
    for template in meaning["sentences"]:
        assert any(
            is_match(
                " ".join(words(example)),
                parse_sentence(template),
                slot_lists=lists,
                expansion_rules=templates.expansion_rules,
                skip_words=templates.skip_words,
            )
            for example in examples
        ), f"no example for {template}"


@pytest.mark.parametrize("question", TREE["questions"])
def test_every_listed_choice_answers_its_question(question):
    context = Context(question, NAMES, options=("Activity", "Abstratus"))
    for hint, button in GRAMMAR.answers(context).items():
        said = understand(hint, context)
        assert said and (said.command, said.given.who) == (button.command, button.given.who), hint
        assert str(said.value).lower() == str(button.value).lower(), hint


@pytest.mark.parametrize(
    "text", ["three or four", "three four five", "not four", "I have four cats", "what is it for", "six", "", "pause"]
)
def test_chat_and_answers_that_fit_two_choices_mean_nothing(text):
    assert understand(text, asked("choose_card")) is None


def test_an_answer_may_be_repeated_or_addressed():
    assert understand("Four, four!", asked("choose_card")).value == 4
    assert understand("Game master, four", asked("choose_card")).value == 4


def test_an_exact_form_is_the_whole_remark():
    assert understand("is it a dog? Game master, pause. The phone is ringing", Context()) is None


def test_bare_wake_words_make_the_next_command_need_none():
    assert understand("Game master?", Context()) == ATTENTION
    assert understand("undo", Context(attentive=True)).command == "undo"


def test_a_name_is_text_and_never_a_template():
    context = Context("who_guessed", ("(a|b) {x}", "Owls"))
    assert understand("a b x", context).given.who == ("(a|b) {x}",)
    assert understand("b x", context) is None


@given(st.text(), st.sampled_from([None, *TREE["questions"]]))
def test_no_text_is_a_command_without_the_wake_words(text, question):
    request = understand(text, asked(question))
    assert request is None or request.is_answer or GRAMMAR.is_addressed(text)


@pytest.mark.parametrize(("said", "names"), [("Anna! Anna.", ("Anna",)), ("Anna, Anna and Owls", ("Anna", "Owls"))])
def test_a_name_that_is_repeated_is_named_once(said, names):
    assert understand(said, Context("who_got", NAMES)) == Request.of("guessers", who=names, is_answer=True)
