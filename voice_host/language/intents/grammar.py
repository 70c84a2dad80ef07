"""Turns a sentence into a request, by the templates in the grammar files."""

# A language lasts as long as the program, so the caches on its methods keep nothing alive.
# ruff: noqa: B019

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from hassil.intents import Intents, SlotList, TextSlotList
from hassil.recognize import RecognizeResult, recognize_all

from voice_host.language.intents.free_text import FreeText
from voice_host.language.intents.names import Names
from voice_host.language.matching.normalise import Normaliser
from voice_host.language.request import Arguments, Request
from voice_host.rules import Id

Tree = dict[str, Any]
_LONGEST_SENTENCE = 30  # words; no template is that long, and matching is not linear
_HIGHEST_NUMBER = 100
CHECK = "check"  # the question whether something was meant


@dataclass(frozen=True)
class Context:
    """What can be meant just now. `attentive` is the moment after a bare "game master". `options` are words on show.

    `commands` are those that the host would take, in the dialogue about `topic`. `ids` and `said_as` go with `names`,
    some of which are `teams`. While the host is `checking` what was meant, a yes or no outranks the question, and so
    does the answer to its `follow_up`, which asks for what a `pending` command lacks.
    """

    question: str | None = None
    names: tuple[str, ...] = ()
    attentive: bool = False
    options: tuple[str, ...] = ()
    commands: frozenset[str] = frozenset()
    teams: tuple[str, ...] = ()
    checking: bool = False
    speaker: str | None = None  # whom "me" means
    offered: tuple[str, ...] = ()  # the names that can answer the question, if not all
    ids: tuple[Id, ...] = ()
    said_as: tuple[str, ...] = ()
    topic: str = ""
    follow_up: str | None = None
    pending: str = ""
    checked: str = ""  # the command that a check is about
    lists: tuple[tuple[str, str], ...] = ()  # the table's own, each by its name and as a pack

    @property
    def asked(self) -> list[str]:
        """The open questions, the one that outranks first."""
        return [*[CHECK] * self.checking, *filter(None, [self.follow_up, self.question])]

    def id_of(self, name: str) -> Id:
        return dict(zip(self.names, self.ids, strict=False)).get(name, name)


ATTENTION = Request("attention")


class Grammar:
    """Its requests hold names where ids belong, until `Understanding` has looked them up."""

    def __init__(self, code: str, sentences: Tree, commands: Tree, normaliser: Normaliser) -> None:
        self.sentences = sentences
        self.commands = {name: entry for name, entry in commands.items() if "sentences" in entry}
        self.names = Names(sentences, normaliser)
        self.wake_words: str = sentences["wake"][0]
        forms = "|".join(form.replace(" ", r"\W*") for form in sorted(sentences["wake"], key=len, reverse=True))
        self.written_wake_words = re.compile(rf"\b(?:{forms})\b", re.IGNORECASE)
        self._code = code
        self._words = normaliser.words
        self._free_text = FreeText(sentences, commands, self.names)

    @lru_cache(maxsize=512)
    def understand(self, text: str, context: Context) -> Request | None:
        """The one thing that the whole text means. Chat, and text that fits two meanings, mean nothing."""
        words = self._words(text)
        *before, after = self._wake_pattern().split(" ".join(words))
        if (before or context.attentive) and (dictated := self._dictated(text, context)):
            return dictated
        if not before:
            command = self._only_meaning(words, None, context) if context.attentive else None
            return command or self._answer(words, context) or self._unlisted(text, context)
        if not (said := self._filler_pattern().sub("", " ".join(before)).split() + after.split()):
            return ATTENTION
        return self._only_meaning(said, None, context) or self._answer(said, context)

    def is_addressed(self, text: str) -> bool:
        return self._wake_pattern().search(" ".join(self._words(text))) is not None

    def answers(self, context: Context) -> dict[str, Request]:
        """The open question's choices, each in words that answer it, and as a request."""
        question = CHECK if context.checking else context.question
        found: dict[str, Request] = {}
        for hint, meaning in (self._question(question)["hints"] if question else {}).items():
            command, value = meaning if isinstance(meaning, list) else (meaning, None)
            if hint == "{names}":
                offered = context.offered or context.names
                found |= {name: Request.of(command, who=(context.id_of(name),), is_answer=True) for name in offered}
            elif hint == "{options}":
                found |= {option: Request.of(command, option, is_answer=True) for option in context.options}
            else:
                found[hint] = Request.of(command, value, is_answer=True)
        return found

    def answer_hints(self, context: Context) -> tuple[str, ...]:
        return tuple(self.answers(context))

    def answer_vocabulary(self, context: Context) -> tuple[str, ...]:
        """The words that the open question's usual answers are made of."""
        extra = self._question(context.question).get("words", []) if context.question else []
        return tuple(dict.fromkeys(word for phrase in (*self.answer_hints(context), *extra) for word in phrase.split()))

    def awaits_a_list(self, context: Context) -> bool:
        """People pause between the items of a list, so its end has to be waited for."""
        return bool(context.question and not context.checking and self._question(context.question).get("is_a_list"))

    def open_questions(self, context: Context) -> tuple[str, ...]:
        """With those that they include."""
        return tuple(dict.fromkeys(name for question in context.asked for name in self._with_included(question)))

    def takes(self, context: Context) -> set[str]:
        return {kind for name in self.open_questions(context) for kind in self._question(name).get("takes", [])}

    def answers_to(self, context: Context) -> set[str]:
        """The commands that answer the open questions."""
        return self.takes(context) | {name for question in context.asked for name in self._answers(question)}

    def command_hints(self) -> tuple[str, ...]:
        return tuple(next(iter(entry["examples"])) for entry in self.commands.values())

    def command_examples(self, known: tuple[str, ...] = ()) -> tuple[str, ...]:
        """With each of the `known` names in place of the examples' own."""
        tree = self.sentences
        examples = [example for command in self.commands.values() for example in command["examples"]]
        named = [example.replace(tree["example_name"], name) for example in examples for name in known]
        return tuple(dict.fromkeys(named or examples))

    @cache
    def _wake_pattern(self) -> re.Pattern[str]:
        return _any_of(self.sentences["wake"])

    @cache
    def _filler_pattern(self) -> re.Pattern[str]:
        return _any_of([*self.sentences["fillers"], *self.sentences["calls"]])

    def _answer(self, said: list[str], context: Context) -> Request | None:
        meanings = (
            self._only_meaning(words, question, context) for question in context.asked for words in (said, _once(said))
        )
        return next(filter(None, meanings), None)

    def _dictated(self, text: str, context: Context) -> Request | None:
        return self._free_text.dictated(self.written_wake_words.split(text, 1)[-1].lstrip(" ,:"), context.names)

    def _unlisted(self, text: str, context: Context) -> Request | None:
        """The answers that no template can list."""
        takes = self.takes(context)
        if "digits" in takes and (digits := self._free_text.digits(text)):
            return Request.of("digits", digits, is_answer=True)
        if "ballot" in takes and (ballot := self._free_text.ballot(text, context.names)):
            return Request("ballot", ballot, is_answer=True)
        return None

    def _only_meaning(self, said: list[str], question: str | None, context: Context) -> Request | None:
        if not 0 < len(said) <= _LONGEST_SENTENCE:
            return None
        results = recognize_all(
            " ".join(said), self._templates(question), slot_lists=self._name_list(context.names, context.options)
        )
        meanings = {_request(result, is_answer=question is not None) for result in results}
        return meanings.pop() if len(meanings) == 1 else None

    def _question(self, name: str) -> Tree:
        return dict(self.sentences["questions"][name])

    def _with_included(self, question: str) -> list[str]:
        included = self._question(question).get("includes", [])
        return [question, *(name for one in reversed(included) for name in self._with_included(one))]

    def _answers(self, question: str) -> Tree:
        own_last = reversed(self._with_included(question))
        return {name: answer for one in own_last for name, answer in self._question(one).get("answers", {}).items()}

    @cache
    def _templates(self, question: str | None) -> Intents:
        """The answers to a question or, for None, the commands."""
        tree = self.sentences
        meanings = self._answers(question) if question else self.commands
        numbers = {" ".join(self._words(str(number))): number for number in range(_HIGHEST_NUMBER + 1)}
        return Intents.from_dict(
            {
                "language": self._code,
                "skip_words": tree["fillers"],
                "expansion_rules": tree["rules"],
                "lists": {
                    name: {"values": [{"in": said, "out": value} for said, value in values.items()]}
                    for name, values in (tree["lists"] | {"number": numbers}).items()
                },
                "intents": {
                    name: {"data": [{"sentences": meaning["sentences"], "slots": _fixed_value(meaning)}]}
                    for name, meaning in meanings.items()
                },
            }
        )

    @lru_cache(maxsize=8)
    def _name_list(self, known: tuple[str, ...], options: tuple[str, ...] = ()) -> dict[str, SlotList]:
        return {
            slot: TextSlotList.from_tuples(self.names.aliases(values).items(), allow_template=False)
            for slot, values in (("name", known), ("option", options))
        }


def _any_of(forms: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(forms, key=len, reverse=True))})\b")


def _once(said: list[str]) -> list[str]:
    """Reduces "four, four, four" to "four"."""
    for length in range(1, min(len(said) // 2, _LONGEST_SENTENCE) + 1):
        if said == said[:length] * (len(said) // length):
            return said[:length]
    return []


def _request(result: RecognizeResult, is_answer: bool) -> Request:
    named = tuple(dict.fromkeys(str(entity.value) for entity in result.entities_list if entity.name == "name"))
    packs = tuple(str(entity.value) for entity in result.entities_list if entity.name == "pack")
    value = next((entity.value for entity in result.entities_list if entity.name not in ("name", "pack")), None)
    return Request(result.intent.name, Arguments(who=named, packs=packs), is_answer=is_answer).with_value(value)


def _fixed_value(meaning: Tree) -> Tree:
    return {"value": meaning["value"]} if "value" in meaning else {}
