"""All that the host knows of one language, as an object that is handed to whatever needs words."""

# A language lasts as long as the program, so the caches on its methods keep nothing alive.

from collections.abc import Iterable
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

import yaml

from voice_host.language.deck_words import DeckWords
from voice_host.language.hints import Hints
from voice_host.language.intents.binder import Binder
from voice_host.language.intents.grammar import Grammar
from voice_host.language.intents.numbers import Numbers
from voice_host.language.intents.understanding import Understanding
from voice_host.language.lines import Lines
from voice_host.language.matching.lexicon import make_lexicon
from voice_host.language.matching.matcher import Matcher
from voice_host.language.matching.paraphrases import Paraphrases
from voice_host.language.matching.phrases import Analyser
from voice_host.language.matching.written import Written
from voice_host.language.reactions import Reactions
from voice_host.resources import GRAMMARS, MODELS

_COMMANDS_LINES = ("confirm", "reply", "change", "cannot_undo")
_FASTEST_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Language:
    """Each part of its folder is read when it is first needed."""

    def __init__(self, folder: Path = GRAMMARS / "en") -> None:
        self.code = folder.name
        self._folder = folder

    @cached_property
    def lines(self) -> Lines:
        """A command's own lines are in a section for each kind: "confirm.pause", "confirm.foul/last_turn"."""
        sections = _merged((self._folder / "lines").glob("*.yaml"))
        for name, entry in self.commands.items():
            for key, line in entry.items():
                if (kind := key.partition("/")[0]) in _COMMANDS_LINES:
                    sections.setdefault(kind, {})[key.replace(kind, name, 1)] = line
                elif key.startswith("ask_"):
                    sections["host"][f"{key}/{name}"] = line
        return Lines(sections, lambda term: self.written.aloud(term))

    @cached_property
    def commands(self) -> dict[str, Any]:
        return _merged((self._folder / "commands").glob("*.yaml"))

    @cached_property
    def grammar(self) -> Grammar:
        sentences = _merged((self._folder / "sentences").glob("*.yaml"))
        return Grammar(self.code, sentences, self.commands, self.analyser.normaliser)

    @cached_property
    def understanding(self) -> Understanding:
        values = self._values
        binder = Binder(values, self.commands, Numbers(self.code, values["numbers"]), self.grammar.names, self.sound_of)
        return Understanding(self.grammar, self.commands, binder, MODELS / f"parser-{self.code}.npz")

    @cached_property
    def _values(self) -> dict[str, Any]:
        return _merged([self._folder / "values.yaml"])

    def packs_called(self, name: str) -> list[str]:
        """The built-in packs that go by that everyday name, as in "animal" or "kids' words"."""
        said = " ".join(word for word in self.words(name) if word not in self._values["around_a_pack"])
        return next((packs.split() for packs, names in self._values["choices"]["pack"].items() if said in names), [])

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(
            self.analyser, self.written, Paraphrases(self.analyser, _merged([self._folder / "paraphrases.yaml"]))
        )

    @cached_property
    def analyser(self) -> Analyser:
        return Analyser(make_lexicon(self.code, _merged([self._folder / "words.yaml"])))

    @cached_property
    def written(self) -> Written:
        return Written(self.analyser.lexicon, self.analyser.normaliser)

    @cached_property
    def hints(self) -> Hints:
        return Hints(_merged([self._folder / "kinds.yaml"]), self.lines, self.analyser, self.written, self.matcher)

    @cached_property
    def deck_words(self) -> DeckWords:
        return DeckWords(_merged([self._folder / "decks.yaml"]))

    @cached_property
    def reactions(self) -> Reactions:
        return Reactions(_merged([self._folder / "reactions.yaml"]), self.words)

    def words(self, text: str) -> list[str]:
        return self.analyser.normaliser.words(text)

    def names_alike(self, name: str, among: Iterable[str]) -> list[str]:
        """The others that sound just like it, as Jon does like John."""
        return [other for other in among if other != name and self.sound_of(other) == self.sound_of(name)]

    def sound_of(self, text: str) -> str:
        """Its phonemes, or the letters of a word that has none in the dictionary."""
        return " ".join("".join(self.analyser.spoken.phonemes(word)).lower() or word for word in self.words(text))


def _merged(files: Iterable[Path]) -> dict[str, Any]:
    """Several files as one tree, so that each game brings files of its own."""
    trees = (yaml.load(path.read_text(encoding="utf-8"), _FASTEST_SAFE_LOADER) for path in sorted(files))
    return reduce(_merge, trees, {})


def _merge(tree: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    return tree | {
        name: _merge(tree.get(name, {}), branch) if isinstance(branch, dict) else branch
        for name, branch in more.items()
    }
