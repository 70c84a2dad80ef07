import json
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rigs.evenings import FOLDER, in_short, read_evening
from tests.english import ENGLISH, GRAMMAR, LINES
from training.remarks.composing import Composer
from training.remarks.examples import read_groups
from voice_host.errors import HostError
from voice_host.language.intents.binder import Binder
from voice_host.language.intents.grammar import Context
from voice_host.language.intents.tagger import ROLES, Tagger

NAMES = ("Ann", "Ben", "Cat", "Dan")
COMMANDS = frozenset(ENGLISH.commands)
QUESTIONS = [None, *GRAMMAR.sentences["questions"]]
WORDS = "no not wait Ann Ben me everyone except but and four to one , . game master put on back against a minute : the"
read = ENGLISH.understanding.read


def test_the_weights_know_every_label_of_the_examples_and_each_is_a_command():
    labels = {group.label for group in read_groups()} - {"about", "reason", "remarks"}
    assert set(ENGLISH.understanding.warm_up().labels) == labels
    assert {label.partition("=")[0] for label in labels} - {"chat", "fill"} <= COMMANDS


def test_every_entry_takes_kinds_of_argument_that_exist():
    for entry in ENGLISH.commands.values():
        assert all(callable(getattr(Binder, f"_{kind}")) for kind in entry.get("takes", ()))
        assert set(entry.get("otherwise", ())) <= COMMANDS


def test_every_check_can_be_put_into_words():
    for name in LINES.sections["confirm"]:
        assert LINES.line(f"confirm.{name}", value=4, mode="miming", names="Ann", but="Ben", team="Cat").endswith("?")


def test_composed_remarks_are_seeded_and_have_no_markup_left():
    groups = read_groups()
    remarks, again = (
        [composer.remark() for _ in range(2000)] for composer in (Composer(groups, random.Random(1)) for _ in "ab")
    )
    assert remarks == again
    for remark in remarks:
        assert not set("{}<>|") & set(remark.text)
        assert all(role in ROLES and remark.text[start:end].strip() for start, end, role in remark.spans)


@settings(deadline=None)
@given(st.text() | st.lists(st.sampled_from(WORDS.split())).map(" ".join), st.sampled_from(QUESTIONS), st.booleans())
def test_any_text_can_be_read_and_a_remark_to_the_host_is_never_chat(text, question, addressed):
    parse = read(f"Game master, {text}" if addressed else text, Context(question, NAMES, commands=COMMANDS))
    assert parse.wants_a_reply or not (addressed or parse.requests)


@pytest.mark.parametrize("said", ["pause", "stop the game", "we give up", "foul", "what's the score"])
def test_while_no_question_is_open_bare_words_are_never_a_request(said):
    assert not read(said, Context(None, NAMES, commands=COMMANDS, topic="activity")).wants_a_reply


@settings(deadline=None, max_examples=30)
@given(
    st.lists(st.sampled_from(NAMES), min_size=1, max_size=3, unique=True),
    st.sampled_from(["except", "but", "apart from"]),
)
def test_whoever_is_excepted_is_left_out(names, word):
    (request,) = read(
        f"We all did, {word} {LINES.listing(names)}", Context("who_got", NAMES, topic="abstratus")
    ).requests
    assert (request.command, request.given.but or request.given.who) == ("everyone", tuple(names))


def test_a_speech_is_not_searched():
    assert not read("four " * 10_000 + "beers", Context("choose_card")).wants_a_reply


@pytest.mark.parametrize("content", [b"torn", None])
def test_weights_that_cannot_be_used_are_named_with_the_cure(tmp_path, content):
    path = tmp_path / "parser.npz"
    if content:
        path.write_bytes(content)
    else:
        np.savez(path, about=np.frombuffer(json.dumps({"version": 99}).encode(), np.uint8))
    with pytest.raises(HostError, match=r"parser.npz.*Install voice-host again"):
        Tagger(path)


@pytest.mark.parametrize("folder", sorted(set(FOLDER.iterdir()) - {FOLDER / "1"}), ids=lambda path: path.name)
def test_what_an_evening_read_rightly_is_still_read_so(folder):
    """Two runs of training differ on a few lines, and some can be read rightly in two ways. Round 1 has no readings."""
    lines = [line for path in folder.iterdir() for line in read_evening(path) if line.meant is not None]
    changed = [line.said for line in lines if in_short(read(line.said, line.context)) != line.meant]
    assert len(changed) <= len(lines) // 10, changed
