"""Cuts a remark into words, and marks what the table already knows of each. Training does it in the same way."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from voice_host.language.intents.grammar import Context, Grammar
from voice_host.language.intents.names import Names

_WORD = re.compile(
    r"(?:(?<![\w-])[-−])?\d+(?:[.,:/]\d+)*|(?:[^\W\d_]['’](?=[A-Z][a-z]))?[^\W\d_]+|['’][^\W\d_]+|[^\w\s]"
)
_LONGEST_NAME = 9  # words and marks
CAPITAL, PLAYER, TEAM, OPTION = "capital", "player", "team", "option"


@dataclass(frozen=True)
class Word:
    """One that may be a `known` name or option is whole, however it is written: "Dr. Who", "Tom 2"."""

    text: str
    start: int
    end: int
    marks: tuple[str, ...] = ()
    known: str = ""


def words_of(text: str, context: Context, names: Names) -> list[Word]:
    kinds = dict.fromkeys(context.options, OPTION) | dict.fromkeys(context.names, PLAYER)
    kinds |= dict.fromkeys(context.teams, TEAM)
    sounds = {names.spoken(sound): name for sound, name in zip(context.said_as, context.names, strict=False) if sound}
    return list(_words(text, kinds, sounds | names.aliases(tuple(kinds)), names))


def _words(text: str, kinds: Mapping[str, str], aliases: Mapping[str, str], names: Names) -> Iterator[Word]:
    found, at = list(_WORD.finditer(text)), 0
    longest = min(max((len(_WORD.findall(name)) for name in (*kinds, *aliases)), default=0), _LONGEST_NAME)
    while at < len(found):
        start, known, last = found[at].start(), "", at
        for end in reversed(range(at, min(at + longest, len(found)))):
            written = text[start : found[end].end()]
            is_bare = written[0].isalnum() and found[end][0][0].isalnum() and not names.has_article(written)
            if known := written if written in kinds else aliases.get(names.spoken(written), "") * is_bare:
                last = end
                break
        written = text[start : found[last].end()]
        marks = [CAPITAL] * written[0].isupper() + ([kinds[known]] if known else [])
        yield Word(written, start, found[last].end(), tuple(marks), known)
        at = last + 1


def marks_of(context: Context, grammar: Grammar) -> tuple[str, ...]:
    """What the parser is told of the whole remark: the dialogue, and the open questions."""
    return context.topic, *grammar.open_questions(context)
