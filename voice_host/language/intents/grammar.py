"""Turns a sentence into an intent, by the templates in the grammar files."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from hassil.intents import Intents, SlotList, TextSlotList
from hassil.recognize import RecognizeResult, recognize_all

from voice_host.language import data
from voice_host.language.intents import free_text, names
from voice_host.language.matching.normalise import words

WAKE_WORDS: str = data.load("sentences")["wake"][0]
_CLAUSE_END = re.compile(r"[,.;:!?…]+(?:\s|$)")
_LONGEST_SENTENCE = 30  # words; no template is that long, and matching is not linear
_HIGHEST_NUMBER = 100


@dataclass(frozen=True)
class Context:
    """What can be meant just now. `attentive` is the moment after a bare "game master". `options` are words on show."""

    question: str | None = None
    names: tuple[str, ...] = ()
    attentive: bool = False
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Intent:
    name: str
    value: str | int | None = None
    names: tuple[str, ...] = ()
    is_command: bool = False
    by: str | None = None  # known only for a tap on somebody's own phone

    @property
    def is_private(self) -> bool:
        return self.name == "ballot"

    @property
    def whose(self) -> str | None:
        return self.names[0] if self.names else self.by


ATTENTION = Intent("attention", is_command=True)


@lru_cache(maxsize=512)
def understand(text: str, context: Context) -> Intent | None:
    """The one thing that the text means. Chat, and text that fits two meanings, mean nothing."""
    clauses = _after_wake_words(text)
    if (clauses is not None or context.attentive) and (dictated := _dictated(text)):
        return dictated
    if clauses is None:
        command = _command([words(text)], context) if context.attentive else None
        return command or _answer(words(text), context) or _unlisted(text, context)
    said = [word for clause in clauses for word in clause]
    if not said:
        return ATTENTION
    return _command(clauses, context) or _answer(said, context)


def is_addressed(text: str) -> bool:
    return _after_wake_words(text) is not None


def answer_hints(context: Context) -> tuple[str, ...]:
    """The open question's choices, each in words that answer it."""
    hints = _question(context.question)["hints"] if context.question else []
    lists = {"{names}": context.names, "{options}": context.options}
    return tuple(choice for hint in hints for choice in lists.get(hint, [hint]))


def answer_vocabulary(context: Context) -> tuple[str, ...]:
    """The words that the open question's usual answers are made of."""
    extra = _question(context.question).get("words", []) if context.question else []
    return tuple(dict.fromkeys(word for phrase in (*answer_hints(context), *extra) for word in phrase.split()))


def awaits_a_list(context: Context) -> bool:
    """People pause between the items of a list, so its end has to be waited for."""
    return bool(context.question and _question(context.question).get("is_a_list"))


def command_hints() -> tuple[str, ...]:
    return tuple(map(usual_wording, data.load("sentences")["commands"]))


def command_examples(known: tuple[str, ...] = ()) -> tuple[str, ...]:
    """With each of the `known` names in place of the examples' own."""
    tree = data.load("sentences")
    examples = [example for command in tree["commands"].values() for example in command["examples"]]
    named = [example.replace(tree["example_name"], name) for example in examples for name in known]
    return tuple(dict.fromkeys(named or examples))


@cache
def buttons_for(command: str) -> tuple[tuple[str, str], ...]:
    """The label and the sentence of each button for a command."""
    if not (meaning := data.load("sentences")["commands"].get(command)):
        return ()
    return tuple((label, f"{WAKE_WORDS}, {label}") for label in meaning.get("buttons", [usual_wording(command)]))


def usual_wording(command: str) -> str:
    return str(next(iter(data.load("sentences")["commands"][command]["examples"])))


def _after_wake_words(text: str) -> list[list[str]] | None:
    """The clauses that follow the last wake words, or None if there are none."""
    marked = " | ".join(" ".join(words(clause)) for clause in _CLAUSE_END.split(text))
    *before, after = _wake_pattern().split(marked)
    return [clause.split() for clause in after.split("|") if clause.strip()] if before else None


@cache
def _wake_pattern() -> re.Pattern[str]:
    forms = sorted(data.load("sentences")["wake"], key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(form.replace(' ', '[ |]+') for form in forms)})\b")


def _command(clauses: list[list[str]], context: Context) -> Intent | None:
    """People go on talking after a command, so trailing clauses are dropped until one fits."""
    for count in range(min(len(clauses), _LONGEST_SENTENCE), 0, -1):
        if intent := _only_meaning([word for clause in clauses[:count] for word in clause], None, context):
            return intent
    return None


def _answer(said: list[str], context: Context) -> Intent | None:
    if context.question is None:
        return None
    return _only_meaning(said, context.question, context) or _only_meaning(_once(said), context.question, context)


def _once(said: list[str]) -> list[str]:
    """Reduces "four, four, four" to "four"."""
    for length in range(1, min(len(said) // 2, _LONGEST_SENTENCE) + 1):
        if said == said[:length] * (len(said) // length):
            return said[:length]
    return []


def _dictated(text: str) -> Intent | None:
    found = free_text.dictated(text)
    return Intent(*found, is_command=True) if found else None


def _unlisted(text: str, context: Context) -> Intent | None:
    """The answers that no template can list."""
    takes = _question(context.question).get("takes", []) if context.question else []
    if "digits" in takes and (digits := free_text.digits(text)):
        return Intent("digits", digits)
    if "ballot" in takes and (ballot := free_text.ballot(text, context.names)):
        return Intent("ballot", *ballot)
    if "new_names" in takes and (found := names.new_names(text)):
        return Intent("new_names", names=found)
    return None


def _only_meaning(said: list[str], question: str | None, context: Context) -> Intent | None:
    if not 0 < len(said) <= _LONGEST_SENTENCE:
        return None
    results = recognize_all(" ".join(said), _templates(question), slot_lists=_name_list(context.names, context.options))
    meanings = {_intent(result, is_command=question is None) for result in results}
    return meanings.pop() if len(meanings) == 1 else None


def _intent(result: RecognizeResult, is_command: bool) -> Intent:
    named = tuple(dict.fromkeys(str(entity.value) for entity in result.entities_list if entity.name == "name"))
    value = next((entity.value for entity in result.entities_list if entity.name != "name"), None)
    return Intent(result.intent.name, value, named, is_command)


def _question(name: str) -> data.Tree:
    return dict(data.load("sentences")["questions"][name])


def _answers(question: str) -> data.Tree:
    answers: data.Tree = {}
    for included in _question(question).get("includes", []):
        answers |= _answers(included)
    return answers | dict(_question(question).get("answers", {}))


@cache
def _templates(question: str | None) -> Intents:
    """The answers to a question or, for None, the commands."""
    tree = data.load("sentences")
    meanings = _answers(question) if question else tree["commands"]
    numbers = {" ".join(words(str(number))): number for number in range(_HIGHEST_NUMBER + 1)}
    return Intents.from_dict(
        {
            "language": "en",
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


def _fixed_value(meaning: data.Tree) -> data.Tree:
    return {"value": meaning["value"]} if "value" in meaning else {}


@lru_cache(maxsize=8)
def _name_list(known: tuple[str, ...], options: tuple[str, ...] = ()) -> dict[str, SlotList]:
    return {
        slot: TextSlotList.from_tuples(names.aliases(values).items(), allow_template=False)
        for slot, values in (("name", known), ("option", options))
    }
