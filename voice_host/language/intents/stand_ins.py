"""Keeps awkward names whole while a sentence is read, by putting a plain word in the place of each."""

import re
from collections.abc import Set
from dataclasses import replace

from voice_host.language.intents.grammar import Context


class StandIns:
    """A name is awkward if it has more than letters, or an `everyday` word: "Tom 2", "So-yeon", "My"."""

    def __init__(self, context: Context, everyday: Set[str]) -> None:
        awkward = (
            name for name in context.names if not all(w.isalpha() and w not in everyday for w in name.lower().split())
        )
        self._words = {name: "Zq" + "".join(chr(97 + int(n)) for n in f"{at:03}") for at, name in enumerate(awkward)}
        self._everyday = everyday
        self._sounds = {sound: name for sound, name in zip(context.said_as, context.names, strict=False) if sound}
        self.are_used = bool(self._words or self._sounds)
        self.context = replace(
            context,
            names=self._all(context.names),
            offered=self._all(context.offered),
            sides=tuple(map(self._all, context.sides)),
            speaker=self._words.get(context.speaker or "", context.speaker),
        )
        self._names = context.names

    def put_into(self, text: str) -> str:
        """A name that is also an everyday word counts only as it is written, so "my word" stays as it is."""
        if not self.are_used:
            return text
        spellings = self._sounds | {name: name for name in self._names}
        longest_first = sorted(spellings, key=len, reverse=True)
        pattern = "|".join(
            f"((?{'' if one.lower() in self._everyday else 'i'}:{re.escape(one)}))" for one in longest_first
        )

        def stand_in(found: re.Match[str]) -> str:
            name = spellings[longest_first[(found.lastindex or 1) - 1]]
            return self._words.get(name, name if name.lower() != found[0].lower() else found[0])

        return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", stand_in, text)

    def taken_out(self, text: str) -> str:
        for name, word in self._words.items():
            text = text.replace(word, name)
        return text

    def _all(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self._words.get(name, name) for name in names)
