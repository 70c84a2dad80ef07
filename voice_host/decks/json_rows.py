"""Finds the terms in JSON. Its rows are the terms, counted from 1."""

import json
import re
from collections.abc import Iterator
from typing import Any

from voice_host.decks.cells import RATINGS, DeckFile, Row, clean, quote
from voice_host.decks.list_rows import are_groups
from voice_host.errors import InputError

_START = re.compile(
    r'\s*(\{\s*["\'}]|\[\s*(["\'{\[]|\]\s*$))'
)  # not "[animals]", which is a heading, nor a box to tick
_SPACE = re.compile(r"\s*")
_MOST_FIELDS = 30  # more keys than this are terms, even if "word" is one of them

Cells = dict[str, str]


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def rows(file: DeckFile, text: str) -> Iterator[Row]:
    file.layout = "JSON"
    try:
        for number, cells in enumerate(_Walk(file).terms(_parse(text), ""), 1):
            yield Row(file, number, cells)
    except json.JSONDecodeError as error:
        problem = f"is broken JSON at line {error.lineno}: {error.msg}"
        raise file.error(f"{problem}. Mend it, or write one term a line.") from None
    except RecursionError:
        raise file.error("is JSON that is nested too deeply. Write one term a line.") from None


def _parse(text: str) -> list[Any]:
    """There may be several values, one a line. Numbers stay as they were written."""
    decoder, values, text, place = json.JSONDecoder(parse_int=str, parse_float=str), [], text.rstrip(), 0
    while place < len(text) and (space := _SPACE.match(text, place)):
        value, place = decoder.raw_decode(text, space.end())
        values.append(value)
    return values


class _Walk:
    def __init__(self, file: DeckFile) -> None:
        self._file, self._words = file, file.words

    def terms(self, value: Any, difficulty: str) -> Iterator[Cells]:
        if isinstance(value, str) and (term := clean(value)):
            yield {"term": term, "difficulty": difficulty}
        elif isinstance(value, list):
            self._refuse_unknown_fields(value)
            for item in value:
                if isinstance(item, list) and len(item) == 2 and self._is_rating(_cell(item[-1])):
                    yield from self.terms(item[0], _cell(item[-1]))
                    continue
                yield from self.terms(item, difficulty)
        elif isinstance(value, dict) and value:
            yield from self._object(value, difficulty)

    def _is_rating(self, cell: str) -> bool:
        return cell in RATINGS or self._words.is_difficulty(cell)

    def _refuse_unknown_fields(self, items: list[Any]) -> None:
        """Keys that each object repeats are no terms."""
        if len(items) < 2 or not all(isinstance(item, dict) and item.keys() == items[0].keys() for item in items[:2]):
            return
        if not self._words.term_name(items[0]) and not any(map(_is_nested, items[0].values())):
            raise self._no_term_field(items[0])

    def _no_term_field(self, fields: dict[str, Any]) -> InputError:
        problem = f"has JSON objects with the fields {quote(', '.join(fields))}"
        return self._file.error(f"{problem}. Name the one that holds the term 'term'.")

    def _object(self, fields: dict[str, Any], difficulty: str) -> Iterator[Cells]:
        named = {key.casefold(): value for key, value in fields.items()}
        nested = {key: value for key, value in named.items() if _is_nested(value) and key not in self._words.file_keys}
        groups = [key for key in nested if not self._words.term_key.search(key)]
        texts = [key for key, value in named.items() if isinstance(value, str)]
        key = self._words.term_name(texts, or_vague=not groups)
        if key and key.endswith(self._words.plural_ending) and "," in named[key]:  # "words": "lion, zebra"
            yield from self.terms(named[key].split(","), difficulty)
            return
        if key and len(named) <= _MOST_FIELDS:
            yield self._record(named, key, difficulty)
            return
        difficulty = _cell(named.get("difficulty") or named.get("level")) or difficulty
        if len(named) <= _MOST_FIELDS and (wrapped := [key for key in groups if self._words.names_terms(key)]):
            is_alone = len(nested) < len(named) or not self._words.group_keys.isdisjoint(nested)
            groups = wrapped if is_alone else groups
        elif self._has_terms_as_keys(named, nested):
            self._file.layout = "JSON, with the terms as keys"
            self._file.dropped.add("what follows each key")
            for term, about in fields.items():
                level = about.get("difficulty") if isinstance(about, dict) else about
                yield {"term": clean(term), "difficulty": _cell(level) or difficulty}
            return
        elif not nested and texts and all(key.isdigit() for key in named):
            groups = texts
        for group in groups:
            yield from self.terms(named[group], group if group in self._words.difficulties else difficulty)

    def _has_terms_as_keys(self, named: dict[str, Any], nested: dict[str, Any]) -> bool:
        if all(key.isdigit() or key in self._words.file_keys for key in named):
            return False
        if not nested:
            if self._words.are_column_names(named):
                raise self._no_term_field(named)
            return True
        if len(nested) * 2 <= len(named):
            return False
        if all(isinstance(one, list) and all(isinstance(word, str) for word in one) for one in nested.values()):
            return not are_groups(self._file, nested)
        return all(isinstance(one, dict) and self._describes_a_term(one) for one in nested.values())

    def _record(self, named: dict[str, Any], key: str, difficulty: str) -> Cells:
        self._file.layout = f"JSON objects, with the terms under {quote(key)}"
        names = list(named)
        columns = self._file.find_columns(1, dict(enumerate(self._words.column_name(clean(name)) for name in names)))
        cells = {name: _cell(named[names[index]]) for name, index in columns.items()}
        return {"difficulty": difficulty} | cells | {"term": _cell(named[key])}

    def _describes_a_term(self, fields: dict[str, Any]) -> bool:
        lists = [key.casefold() for key, value in fields.items() if _is_nested(value)]
        return not self._words.term_name(fields) and all(map(self._words.term_key.search, lists))


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "|".join(clean(item) for item in value if isinstance(item, str))
    return clean(str(value)) if isinstance(value, str | bool) else ""
