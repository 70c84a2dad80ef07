"""Recognises the headers, titles and labels in a deck file, by a language's decks.yaml."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

# The format's own names, which are the same in every language.
COLUMNS = ("term", "variants", "value", "mode", "open", "level", "card", "picture", "difficulty")
_LONGEST_HEADER = 100


class DeckWords:
    def __init__(self, data: dict[str, Any]) -> None:
        def listed(key: str) -> list[str]:
            return str(data[key]).split(", ")

        def any_of(key: str) -> str:
            return f"(?:{'|'.join(map(re.escape, listed(key)))})"

        self.modes = {
            name: mode if mode != "any" else None for mode, names in data["modes"].items() for name in names.split(", ")
        }
        self._stamp, self._sender = (re.compile(rf"(?i){data[key]}") for key in ("stamp", "about_the_sender"))
        self._asks_for_terms = re.compile(rf"(?i)\b{any_of('term_headers')}{data['plural_ending']}?\b")
        self.answers = dict.fromkeys(listed("yes"), True) | dict.fromkeys(("", *listed("no")), False)
        self.difficulties = {name: value for value, names in data["difficulties"].items() for name in names.split(", ")}
        self.plural_ending: str = data["plural_ending"]
        self.plural = re.compile(data["plural"])
        self.title = re.compile(rf"(?i)\b{any_of('titles')}\b")
        self.labelled_heading = re.compile(rf"(?i){any_of('heading_labels')}: ")
        self.file_keys, self.group_keys = set(listed("file_keys")), set(listed("group_keys"))
        self.term_key = re.compile(any_of("term_keys"))
        self._aliases: dict[str, str] = data["columns"]
        self._terms, self._vague = listed("term_headers"), listed("vague_headers")
        self._known = {*COLUMNS, *self._aliases, *self._terms, *self._vague, *listed("other_headers")}
        self._affixes = re.compile(data["header_affixes"])
        self._category = re.compile(rf"\b{any_of('categories')}\b|^{any_of('numbered_categories')} ?[0-9]+$")
        self._kinds = set(listed("kinds"))

    def column_name(self, cell: str) -> str:
        name = cell.casefold().removesuffix(":")
        return self._aliases.get(name, name)

    def names_terms(self, cell: str) -> bool:
        return self._stem(cell) in self._terms

    def may_name_terms(self, cell: str) -> bool:
        """Whether it is a vague header. In lower case, "name" is as likely to be a term."""
        return cell[0].isupper() and self._stem(cell) in self._vague

    def term_name(self, names: Iterable[str], *, or_vague: bool = True) -> str | None:
        """The name that most likely stands above the terms."""
        stems = {self._stem(name): name for name in reversed(list(names))}
        return next((stems[stem] for stem in self._terms + self._vague * or_vague if stem in stems), None)

    def known_count(self, names: Iterable[str]) -> int:
        """How many are usual names of columns."""
        return len(self._known.intersection(map(self._stem, names)))

    def are_column_names(self, names: Collection[str]) -> bool:
        return self.known_count(names) >= max(2, len(names) / 3)

    def is_a_form(self, names: Iterable[str]) -> bool:
        """Whether they head the answers to a form, which are stamped with their time."""
        return any(map(self._stamp.fullmatch, names))

    def asking_for_terms(self, questions: Sequence[str]) -> list[int]:
        """The places of a form's questions that say so, or of the only one that is not about its sender."""
        others = [at for at, one in enumerate(questions) if not (self._sender.search(one) or self.is_a_form([one]))]
        saying_so = [at for at, one in enumerate(questions) if self._asks_for_terms.search(one)]
        return [at for at in saying_so if at in others] or saying_so or others * (len(others) == 1)

    def asks_for_several(self, question: str) -> bool:
        return any(found.endswith(self.plural_ending) for found in self._asks_for_terms.findall(question))

    def is_difficulty(self, text: str) -> bool:
        return text.casefold() in self.difficulties

    def is_category(self, text: str) -> bool:
        name = text.casefold().replace("_", " ")
        return (len(name) > 1 and name in self.difficulties) or bool(self._category.search(name))

    def are_categories(self, texts: Collection[str]) -> bool:
        return sum(map(self.is_category, texts)) * 2 >= len(texts) > 0

    def is_kind(self, text: str) -> bool:
        """Whether it may name a category, as a cell that is judged along with the rest of its column."""
        return text.casefold() in self._kinds or self.is_category(text)

    def _stem(self, name: str) -> str:
        name = name.casefold().strip('":*.? ')
        name = self._affixes.sub("", name[:_LONGEST_HEADER]) or name
        return name if name in COLUMNS else name.removesuffix(self.plural_ending)
