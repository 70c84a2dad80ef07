"""What a remark asks of the host, and how sure that is: by the exact forms first, and then by the trained parser."""

# A language lasts as long as the program, so the caches on its methods keep nothing alive.
# ruff: noqa: B019

import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from voice_host.language.intents.binder import Binder, Remark
from voice_host.language.intents.grammar import Context, Grammar
from voice_host.language.intents.tagger import CHAT, Clause, Tagger
from voice_host.language.intents.words import marks_of, words_of
from voice_host.language.request import FILL, Request

_MOST_WORDS, _LONGEST = 70, 500  # words and marks, and characters; anything longer is a speech
_BESIDE_ANOTHER, _AFTERTHOUGHT = 0.6, 0.95  # what follows a request is more often its reason than a second one
_UNCLEAR = 0.4
_NO_CHAT, _BESIDE_A_RIVAL = 0.05, 0.45
_PLAIN_WORDS = 12  # a request that does harm is obeyed unasked only in so few words and marks
_RIVALS = (
    ("meant", "not_meant"),
    ("yes", "no"),
    ("again", "goodbye"),
    ("ready", "swap", "hold"),
    ("guessers", "guesser", "everyone", "nobody"),
)
_SIGNED = re.compile(r"(?<!\w)[-−]\d")  # which the exact forms would read without its sign


@dataclass(frozen=True)
class Thresholds:
    """The probability that a meaning needs: to be obeyed, and to be asked about."""

    sure: float
    fairly: float


_ADDRESSED, _HARMFUL, _ANSWER = Thresholds(0.7, 0.35), Thresholds(0.95, 0.35), Thresholds(0.8, 0.3)
_SAID_BACK, _BARE, _OVERHEARD = Thresholds(0.6, 0.4), Thresholds(0.85, 0.55), Thresholds(float("inf"), 0.8)


@dataclass(frozen=True)
class Parse:
    """A remark that `wants_a_reply` and has no request was not understood. Any other with none is chat."""

    requests: tuple[Request, ...] = ()
    wants_a_reply: bool = False
    is_addressed: bool = False

    @property
    def is_sure(self) -> bool:
        return bool(self.requests) and all(request.is_sure for request in self.requests)

    @property
    def meaning(self) -> list[object]:
        """Equal for two remarks that ask the same, however surely."""
        return [(request.command, request.given) for request in self.requests]


class Understanding:
    def __init__(self, grammar: Grammar, commands: Mapping[str, Any], binder: Binder, weights: Path) -> None:
        self._grammar, self._commands, self._binder, self._weights = grammar, commands, binder, weights
        self._other_names = re.compile(rf"\b(?:{'|'.join(grammar.sentences['other_names'])})\b", re.IGNORECASE)
        self._loading = threading.Lock()
        self._tagger: Tagger | None = None

    def warm_up(self) -> Tagger:
        """May be called from any thread."""
        with self._loading:
            self._tagger = self._tagger or Tagger(self._weights)
            return self._tagger

    def names_the_host(self, text: str) -> bool:
        return self._grammar.is_addressed(text) or self._other_names.search(text) is not None

    def denies(self, text: str) -> bool:
        return self._binder.denies(text)

    @lru_cache(maxsize=256)
    def read(self, text: str, context: Context) -> Parse:
        grammar, is_named = self._grammar, self.names_the_host(text)
        exact = None if _SIGNED.search(text) else grammar.understand(text, context)
        if exact and not (context.follow_up and exact.is_answer and self._may_fill(exact, context)):
            return Parse((_identified(exact, context),), True, is_named)
        is_called = bool(grammar.written_wake_words.match(text.lstrip()))
        words = words_of(text[:_LONGEST], context, grammar.names)
        is_a_hum = all(word.text.lower() in grammar.sentences["hesitations"] for word in words if word.text.isalnum())
        if not (is_named or context.attentive or context.asked) or is_a_hum or len(words) > _MOST_WORDS:
            return Parse((), is_called, is_called)
        tagged = self.warm_up().clauses(words, marks_of(context, grammar))
        clauses = [self._binder.with_its_time(clause) for clause in _joined(tagged)]
        is_addressed = is_called or (is_named and any(clause.having("host") for clause in clauses))
        requests = _one_answer(list(self._requests(Remark(text, context, clauses, is_addressed))))
        requests = tuple(one for one in requests if not self._entry(one).get("small_talk")) or requests[:1]
        is_unclear = not is_named and (
            any(self._is_unclear(clause, context) for clause in clauses) or self._is_out_of_turn(text, context)
        )
        return Parse(requests, bool(requests) or is_addressed or is_unclear, is_addressed)

    def _may_fill(self, exact: Request, context: Context) -> bool:
        return bool(exact.given.number if context.follow_up == "lacks_value" else exact.given.who)

    def _requests(self, remark: Remark) -> Iterator[Request]:
        has_begun = False
        for clause in remark.clauses:
            meaning, chance = self._likeliest(clause, remark.context, may_run_ahead=has_begun)
            thresholds = meaning and self._thresholds(meaning, remark, follows_another=has_begun)
            if not meaning or not thresholds:
                continue
            # Where the doubt is only which of two things it asks for, silence would be the worst reply.
            is_no_chat = clause.chances[CHAT] < _NO_CHAT and self._meanings(remark.context).get(clause.label)
            least = max(thresholds.fairly, _BESIDE_ANOTHER * has_begun)
            if chance < (min(least, _BESIDE_A_RIVAL) if is_no_chat and not has_begun else least):
                continue
            is_an_afterthought = has_begun and remark.context.topic != "setup" and not meaning.is_answer
            is_sure = chance >= max(thresholds.sure, _AFTERTHOUGHT * is_an_afterthought)
            request, has_begun = self._binder.bound(meaning, clause, remark), True
            tells_of_people = meaning.command in ("easier", "some_children", "lineup", "player_count")
            ages = [one for one in self._binder.ages(clause, remark) if one.command == "easier" or tells_of_people]
            for one in ages if ages and meaning.command == "easier" else [request, *ages]:
                is_answer = one.is_answer and (self._entry(one).get("answer") or not remark.is_addressed)
                yield replace(one, is_sure=one.is_sure and is_sure, is_answer=bool(is_answer))

    def _likeliest(self, clause: Clause, context: Context, *, may_run_ahead: bool) -> tuple[Request | None, float]:
        """Labels that mean the same just now add up. What cannot be meant counts half, as does chat to the host."""
        chances: dict[Request, float] = defaultdict(float)
        impossible, best = 0.0, clause.label
        for label, meaning in self._meanings(context).items():
            if meaning:
                chances[meaning] += clause.chances[label]
            elif label == best and may_run_ahead:  # the answer to the next question, as in "three, and I'm ready"
                return _fixed(label), clause.chances[label]
            else:
                impossible += clause.chances[label]
        meaning = max(chances, key=chances.__getitem__)
        agreeing = (_RIVALS[0][0], context.checked)  # "yeah, last round"
        alike = agreeing if meaning.command in agreeing else self._entry(meaning).get("alike", ())
        chance = sum(one for other, one in chances.items() if other == meaning or other.command in alike)
        return meaning, chance / (1 - impossible / 2 - clause.chances[CHAT] * bool(clause.having("host")) / 2)

    @lru_cache(maxsize=64)
    def _meanings(self, context: Context) -> dict[str, Request | None]:
        """What each label means just now, with no arguments yet. None is an answer to a question that is not open."""
        answers = self._grammar.answers_to(context) | ({FILL} if context.pending else set())
        plainly = {word: self._grammar.understand(word, replace(context, attentive=False)) for word in ("yes", "no")}

        def meaning(label: str) -> Request | None:
            entry = self._entry(own := _fixed(label))
            others = () if context.question in entry.get("never_at", ()) else entry.get("otherwise", ())
            for command in (own.command, *others):
                if plainly.get(command):
                    return plainly[command]
                if command in answers:
                    return replace(own, command=command, is_answer=True)
                if command in context.commands and not self._commands.get(command, {}).get("answer"):
                    return replace(own, command=command)
            return None if entry.get("answer") else own

        return {label: meaning(label) for label in self.warm_up().labels if label != CHAT}

    def _thresholds(self, meaning: Request, remark: Remark, *, follows_another: bool) -> Thresholds | None:
        """None for what players also say to each other."""
        entry, context = self._entry(meaning), remark.context
        harms = context.topic != "setup" and entry.get("harms")  # in the set-up, every change is read back
        is_plain = harms != "always" and sum(len(clause.words) for clause in remark.clauses) <= _PLAIN_WORDS
        if remark.is_addressed:
            harmless = replace(_ADDRESSED, sure=entry.get("sure", _ADDRESSED.sure))
            return (_HARMFUL if is_plain else replace(_OVERHEARD, fairly=_HARMFUL.fairly)) if harms else harmless
        if context.checking and meaning.command not in _RIVALS[0] and not follows_another:
            return _BARE if meaning.is_answer or entry.get("bare") else _OVERHEARD
        if meaning.is_answer or entry.get("answer") or context.attentive:
            return replace(_ANSWER, sure=_OVERHEARD.sure if harms else entry.get("sure", _ANSWER.sure))
        if context.follow_up and meaning.command == "no_change":
            return _BARE
        if context.topic == "setup":
            return _SAID_BACK if meaning.command in context.commands else None
        is_busy = context.question in (None, *self._grammar.sentences["busy"]) and not context.checking
        if (
            meaning.command not in context.commands
            or entry.get("bare") is False
            or (is_busy and not follows_another and entry.get("bare") != "always")
        ):
            return None
        return _BARE if (entry.get("bare") or follows_another) and not harms else _OVERHEARD

    def _is_unclear(self, clause: Clause, context: Context) -> bool:
        """Whether it may be a try at an answer. In the set-up everybody is speaking to the host."""
        meanings = self._meanings(context).items()
        answering = sum(clause.chances[label] for label, meaning in meanings if meaning and meaning.is_answer)
        return answering > _UNCLEAR or (context.topic == "setup" and clause.chances[CHAT] < _UNCLEAR)

    def _is_out_of_turn(self, text: str, context: Context) -> bool:
        """Whether it is the plain answer to a usual question other than the open one, which the table has missed."""
        others = (Context(question) for question in self._grammar.sentences["routine"] if context.question)
        return any(self._grammar.understand(text, other) for other in others)

    def _entry(self, request: Request) -> Mapping[str, Any]:
        return self._commands.get(request.command) or {}


def _fixed(label: str) -> Request:
    """A label may fix the command's value, as "pile=3" does."""
    command, _, value = label.partition("=")
    return Request.of(command, int(value) if value.isdecimal() else value or None)


def _joined(clauses: list[Clause]) -> list[Clause]:
    """A list of people goes on across commas and sentences."""
    joined = []
    for label, group in groupby(clauses, key=_list_label):
        run = list(group)
        if label in ("lineup", "guessers", "team_names"):
            words, spans = (sum((getattr(one, part) for one in run), ()) for part in ("words", "spans"))
            run = [Clause(words, max(run, key=lambda one: one.chances[label]).chances, spans)]
        joined += run
    return joined


def _list_label(clause: Clause) -> str:
    """The parser may cut "split Ann, Ben and Cat" after its first name."""
    is_cut_short = clause.label == "split_us" and clause.words[-1].text == "," and len(clause.having("who")) == 1
    return "lineup" if is_cut_short else clause.label


def _one_answer(requests: list[Request]) -> tuple[Request, ...]:
    """What is said twice counts once. Of two answers that differ, the later is likelier, and is asked about."""

    def kind(request: Request) -> str:
        return next((kinds[0] for kinds in _RIVALS if request.command in kinds), request.command)

    kept: list[Request] = []
    names_a_game = any(one.command in ("game", "other_game") for one in requests)  # "go on, but the other one"
    for request in (one for one in requests if not (names_a_game and one.command == "again")):
        rivals = [one for one in kept if kind(one) == kind(request) and (one.is_answer or one.given == request.given)]
        differs = any((one.command, one.given) != (request.command, request.given) for one in rivals)
        is_sure = not differs and any(one.is_sure for one in (request, *rivals))
        kept = [*(one for one in kept if one not in rivals), replace(request, is_sure=is_sure)]
    return tuple(kept)


def _identified(request: Request, context: Context) -> Request:
    """With ids for the names that an exact form holds."""
    given = request.given
    team = given.team and context.id_of(given.team)
    return replace(request, given=replace(given, who=tuple(map(context.id_of, given.who)), team=team))
