import re

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.english import ENGLISH, GRAMMAR, LINES
from voice_host.language.intents.grammar import Context
from voice_host.language.intents.understanding import Sureness
from voice_host.language.intents.values import Values
from voice_host.models import sentence_encoder
from voice_host.models.cache import ensure_model
from voice_host.resources import GRAMMARS

NAMES = ("Ann", "Ben", "Cat", "Dan")
FILES = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in (GRAMMARS / "en" / "phrasings").iterdir()]
REQUESTS = {name: entry for name, entry in ENGLISH.commands.items() if "said" in entry}
QUESTIONS = [None, *GRAMMAR.sentences["questions"]]
WORDS = "no not wait Ann Ben me everyone except but and four to one , . game master put on back against a minute : the"
read = ENGLISH.understanding.read


def test_every_phrasing_names_a_question_and_a_reader_that_exist():
    answers = [
        (question, entry)
        for tree in FILES
        for question, group in tree.get("answers", {}).items()
        for entry in group.values()
    ]
    assert {question for question, _ in answers} <= set(QUESTIONS)
    for entry in (*REQUESTS.values(), *(entry for _, entry in answers)):
        assert callable(getattr(Values, entry.get("reader", "read")))


def test_every_check_can_be_put_into_words():
    for name in LINES.sections["confirm"]:
        assert LINES.line(f"confirm.{name}", value=4, names="Ann").endswith("?")


@given(st.text() | st.lists(st.sampled_from(WORDS.split())).map(" ".join), st.sampled_from(QUESTIONS), st.booleans())
def test_any_text_gets_a_whole_reading_and_a_remark_to_the_host_is_never_chat(text, question, addressed):
    context = Context(question, NAMES, commands=frozenset(REQUESTS), sides=(NAMES[:2], NAMES[2:]))
    parse = read(f"Game master, {text}" if addressed else text, context)
    assert (parse.request is not None) == (parse.sureness >= Sureness.FAIRLY)
    assert (parse.unclear is not None) == (parse.sureness is Sureness.LOST)
    assert not addressed or parse.sureness >= Sureness.LOST
    assert not parse.unclear or LINES.has(f"unclear.{parse.unclear.line}")


@given(st.sampled_from([said for entry in REQUESTS.values() for said in re.split(r" \| ", entry["said"])]))
def test_while_no_question_is_open_bare_words_are_never_a_request(said):
    assert read(said, Context(None, NAMES, commands=frozenset(REQUESTS))).request is None


@given(st.lists(st.sampled_from(NAMES), min_size=1, unique=True), st.sampled_from(["except", "but", "apart from"]))
def test_whoever_is_excepted_is_left_out(names, word):
    request = read(f"We all did, {word} {LINES.listing(names)}", Context("who_got", NAMES)).request
    assert (request.command, request.given.who) == ("everyone", tuple(names))


def test_only_what_the_host_would_take_is_matched():
    assert read("game master, that's cheating", Context(commands=frozenset({"foul"}))).request.command == "foul"
    assert read("game master, that's cheating", Context(commands=frozenset({"pause"}))).request is None


def test_a_speech_is_not_searched():
    assert read("four " * 10_000 + "beers", Context("choose_card")).sureness is Sureness.CHAT


@pytest.mark.models
def test_encoded_examples_are_kept_and_a_damaged_file_does_no_harm(tmp_path, monkeypatch):
    encoder = sentence_encoder.SentenceEncoder(ensure_model(sentence_encoder.ENCODER))
    monkeypatch.setattr(sentence_encoder, "cache_folder", lambda: tmp_path)
    examples = ["hold on", "wait a moment", "banana"]
    fresh = encoder.encode(examples, keep=True)
    assert fresh[0] @ fresh[1] > fresh[0] @ fresh[2] + 0.1
    (kept,) = tmp_path.glob("*.npy")
    assert np.array_equal(np.load(kept), fresh)
    kept.write_bytes(b"torn")
    assert np.array_equal(encoder.encode(examples, keep=True), fresh)
