"""What a sentence means and how sure that is: by the exact forms first, and then by people's own words."""

# A language lasts as long as the program, so the caches on its methods keep nothing alive.
# ruff: noqa: B019

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import lru_cache
from typing import Any

from voice_host.language.intents.grammar import ATTENTION, Context, Grammar
from voice_host.language.intents.joining import Joining
from voice_host.language.intents.likeness import Encoder
from voice_host.language.intents.lineups import Lineups
from voice_host.language.intents.numbers import Numbers
from voice_host.language.intents.phrasings import CHAT, Meaning, Phrasings, Scores
from voice_host.language.intents.sentence import Sentences
from voice_host.language.intents.stand_ins import StandIns
from voice_host.language.intents.values import Inferred, Unclear, Values
from voice_host.language.matching.normalise import Normaliser
from voice_host.language.request import Arguments, Request, Team

_LONGEST = 300  # characters; anything longer is a speech
_MOST_CLAUSES = 4
_MOST_STRANGE_WORDS = 1  # in a sure sentence that has no wake words
_WORTH_OFFERING = 0.08
_SHORTEST_CHAT = 3  # words; less may be a try at an answer


@dataclass(frozen=True)
class Thresholds:
    """The score that a meaning needs, and its lead over the next. Each word that is strange to it costs some."""

    sure: float
    lead: float
    fairly: float
    strange_word: float


_ADDRESSED, _ANSWER, _BARE = (
    Thresholds(0.48, 0.22, 0.22, 0.02),
    Thresholds(0.52, 0.28, 0.28, 0.06),
    Thresholds(0.55, 0.3, 0.34, 0.04),
)
# Chat has far more examples than any meaning, so it is near to everything.
_CHAT, _CHAT_IF_ADDRESSED = 0.75, 0.4


class Sureness(IntEnum):
    CHAT = auto()
    UNUSABLE = auto()  # perhaps a try at an answer
    LOST = auto()  # meant for the host, which must say something
    FAIRLY = auto()
    SURE = auto()


@dataclass(frozen=True)
class Parse:
    """It has a request if it is sure or fairly sure, and says what is unclear if it is lost."""

    sureness: Sureness
    request: Request | None = None
    unclear: Unclear | None = None

    def at_most(self, sureness: Sureness) -> "Parse":
        return replace(self, sureness=min(self.sureness, sureness))


class Understanding:
    def __init__(
        self,
        code: str,
        grammar: Grammar,
        tree: dict[str, Any],
        commands: dict[str, Any],
        normaliser: Normaliser,
        encoder: Callable[[], Encoder | None],
    ) -> None:
        self.lineups = Lineups(tree["lineups"], normaliser)
        self._commands = commands
        self._joining = Joining(tree["joining"], self.lineups, grammar.names)
        self._grammar, self._tree, self._encoder = grammar, tree, encoder
        self._sentences = Sentences(tree, normaliser, grammar.names, Numbers(code, tree["numbers"]))
        self._everyday = {*tree["common_words"].split(), *tree["lineups"]["never_names"].split()}
        wake, others = grammar.written_wake_words.pattern, tree["other_names"]
        self._address = re.compile(rf"{wake}|^\W*{others}\b(?=\W*\w)|, {others}\W*$", re.IGNORECASE)
        self._loading = threading.Lock()
        self._phrasings: Phrasings | None = None

    def warm_up(self) -> Phrasings:
        """May be called from any thread."""
        with self._loading:
            self._phrasings = self._phrasings or Phrasings(self._tree, self._commands, self._sentences, self._encoder())
            return self._phrasings

    def is_addressed(self, text: str) -> bool:
        return self._address.search(text) is not None

    def denies(self, text: str) -> bool:
        return self._sentences.has("negation", self._sentences.plain(text, ()))

    def answers_to(self, context: Context) -> set[str]:
        """The commands that answer the open questions."""
        loose = (self._tree["answers"].get(question, {}) for question in self._grammar.open_questions(context))
        own_words = {entry.get("means", name) for answers in loose for name, entry in answers.items()}
        return own_words | self._grammar.exact_answers(context)

    @lru_cache(maxsize=256)
    def read(self, text: str, context: Context) -> Parse:
        """A name that could be taken for other words is read as a name first, and as those words if that fails."""
        stand_ins = StandIns(context, self._everyday)
        parse = self._read(stand_ins.put_into(text), stand_ins.context)
        if stand_ins.are_used and parse.sureness < Sureness.SURE:
            parse = max(parse, self._read(text, context), key=_rank)
        unclear = parse.unclear and replace(
            parse.unclear, choices=tuple(map(stand_ins.taken_out, parse.unclear.choices))
        )
        request = parse.request and _identified(parse.request, stand_ins.taken_out, context)
        return Parse(parse.sureness, request, unclear)

    def _read(self, text: str, context: Context) -> Parse:
        is_addressed = self.is_addressed(text)
        if len(text) > _LONGEST:
            exact = self._grammar.understand(text, context)
            return Parse(Sureness.SURE, exact) if exact else self._nothing(is_addressed, is_long=True)
        said = self._address.sub(",", text).strip(" ,")
        plain = self._sentences.plain(said, self._known(context))
        corrected, exact = self._sentences.corrected(plain), self._grammar.understand(text, context)
        if exact and exact.given.number and re.search(r"(?<!\w)[-−]\d", text):  # the exact forms know no sign
            exact = None
        is_as_written = exact and (exact.given.numbers or "dictated" in self._commands.get(exact.command, ()))
        if exact and (corrected == plain or is_as_written) and not (exact == ATTENTION and plain):
            return Parse(Sureness.SURE, exact)
        if not plain or not (is_addressed or context.attentive or context.question or context.checking):
            return self._nothing(is_addressed, is_long=True)
        parse = self._by_meaning(corrected, context, is_addressed)
        if parse.sureness < Sureness.FAIRLY and corrected != plain:
            parse = max(parse, self._by_meaning(plain, context, is_addressed).at_most(Sureness.FAIRLY), key=_rank)
        if (is_addressed or context.attentive) and (joining := self._joining.read(said, context)):
            given = joining.given
            names = (given.text, *given.who, *given.names, *(name for team in given.teams for name in team.players))
            is_spelled_as_names = all(name in said for name in names)
            if is_spelled_as_names or parse.sureness < Sureness.SURE or given.team or joining.command != "joins":
                return Parse(Sureness.SURE, joining)
        lineup = self._lineup(said, context)
        if lineup and (lineup.given.teams or lineup.command == "split" or parse.sureness < Sureness.SURE):
            return Parse(Sureness.SURE, lineup)
        return Parse(Sureness.SURE, exact) if exact == ATTENTION and not parse.request else parse

    def _known(self, context: Context) -> tuple[str, ...]:
        return context.names + (context.options if "option" in self._grammar.takes(context) else ())

    def _lineup(self, said: str, context: Context) -> Request | None:
        takes = self._grammar.takes(context)
        if "own_name" in takes and (name := self.lineups.one_name(said)):
            return Request.of("own_name", name, is_answer=True)
        if "rename" in takes and (names := self.lineups.nicknames(said)):
            return Request("rename", Arguments(names=names), is_answer=True)
        return self.lineups.read(said) if "new_names" in takes else None

    def _by_meaning(self, plain: str, context: Context, is_addressed: bool) -> Parse:
        sentences = self._sentences
        masked = sentences.masked(
            sentences.with_games_masked(plain) if "game" in self._grammar.takes(context) else plain
        )
        ranked = self._ranked(masked, context, is_addressed)
        (best, score), (_, rival) = [*ranked, (CHAT, 0.0)][:2]
        thresholds = _ADDRESSED if is_addressed else _ANSWER if best.request.is_answer else _BARE
        strange = len(self.warm_up().strange_words(masked, best))
        strangeness = thresholds.strange_word * strange
        if best == CHAT or score - strangeness / 2 < thresholds.fairly:
            likely = [one for one, its in ranked if one != CHAT and not one.reader and its >= _WORTH_OFFERING]
            offers = [one.wording for one in likely[:2]]
            return self._nothing(is_addressed, is_long=len(plain.split()) >= _SHORTEST_CHAT, offers=tuple(offers))
        found = Values(sentences, plain, context).read(best.reader, best.request) if best.reader else best.request
        if isinstance(found, Unclear):
            return Parse(Sureness.LOST, unclear=found)
        if isinstance(found, Inferred):
            return Parse(Sureness.FAIRLY, found.request)
        is_sure = score - strangeness >= thresholds.sure and score - strangeness - rival >= thresholds.lead
        is_sure &= is_addressed or strange <= _MOST_STRANGE_WORDS
        return Parse(Sureness.SURE if is_sure else Sureness.FAIRLY, found)

    def _ranked(self, masked: str, context: Context, is_addressed: bool) -> list[tuple[Meaning, float]]:
        """A request that is also an answer is not its own rival. One that needs the wake words is chat without them."""
        clauses, questions = masked.split(" , ")[-_MOST_CLAUSES:], self._grammar.open_questions(context)
        whole, *parts = self.warm_up().scores([masked, *clauses * (len(clauses) > 1)], questions, context.commands)
        is_aside = not is_addressed and self._sentences.has("to_a_player", masked)
        merged: dict[Request, tuple[Meaning, float]] = {}
        for meaning, score in _together(whole, parts, is_addressed).items():
            if meaning == CHAT:
                score = score * (_CHAT_IF_ADDRESSED if is_addressed else _CHAT) + is_aside
            elif not (is_addressed or context.attentive or meaning.is_bare):
                meaning, score = CHAT, max(score, 0) * _CHAT_IF_ADDRESSED
            elif self._sentences.has("no_answer", masked) and not (
                not meaning.request.is_answer or meaning.reader == "option"
            ):
                score /= 3
            first, so_far = merged.get(key := replace(meaning.request, is_answer=True), (meaning, 0.0))
            merged[key] = first, max(so_far, score) if meaning == CHAT else so_far + score
        return sorted(merged.values(), key=lambda scored: -scored[1])

    def _nothing(self, is_addressed: bool, *, is_long: bool, offers: tuple[str, ...] = ()) -> Parse:
        if is_addressed:
            return Parse(Sureness.LOST, unclear=Unclear("offers" if offers else "anything", offers))
        return Parse(Sureness.CHAT if is_long else Sureness.UNUSABLE)


def _together(whole: Scores, parts: list[Scores], is_addressed: bool) -> Scores:
    """People give reasons, so one clear clause speaks for the sentence. If the host was named, the rest is no chat."""
    if not parts:
        return whole
    scores = {meaning: (score + max(part[meaning] for part in parts)) / 2 for meaning, score in whole.items()}
    return scores | {CHAT: whole[CHAT] if is_addressed else (2 * whole[CHAT] + max(part[CHAT] for part in parts)) / 3}


def _rank(parse: Parse) -> Sureness:
    return parse.sureness


def _identified(request: Request, written: Callable[[str], str], context: Context) -> Request:
    """With ids for the names of those at the table, and any other name as it was `written`."""
    given = request.given
    return replace(
        request,
        given=replace(
            given,
            text=written(given.text),
            who=tuple(context.id_of(written(name)) for name in given.who),
            team=given.team and context.id_of(written(given.team)),
            names=tuple(map(written, given.names)),
            teams=tuple(Team(written(team.name), tuple(map(written, team.players))) for team in given.teams),
        ),
    )
