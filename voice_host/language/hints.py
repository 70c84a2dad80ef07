"""Hints about a term: its kind, its number of words and its first letter. None gives it away."""

import re
from collections.abc import Callable, Mapping

from voice_host.language.lines import Lines
from voice_host.language.matching.matcher import Matcher, Strictness, Verdict
from voice_host.language.matching.phrases import Analyser
from voice_host.language.matching.written import Written
from voice_host.rules import Term

_FEWEST_LETTERS = 3  # of a term whose first may be told


class Hints:
    def __init__(
        self, kinds: Mapping[str, str], lines: Lines, analyser: Analyser, written: Written, matcher: Matcher
    ) -> None:
        self._key: Callable[[str], str] = analyser.normaliser.key
        self._kinds = {self._key(term): kind for kind, terms in kinds.items() for term in terms.split("; ")}
        self._lines, self._analyser, self._written, self._matcher = lines, analyser, written, matcher

    def about(self, term: Term) -> dict[str, str]:
        """Those that can be given, as sentences, with the mildest first."""
        said, lines = next(iter(self._written.forms(term.text))), self._lines
        words = said.split()[self._analyser.normaliser.starts_with_article(said) :]
        letters = "".join(self._analyser.normaliser.words(" ".join(words)))
        found = {}
        if kind := self._kinds.get(self._key(said)) or self._kind_by_its_look(words):
            found["kind"] = lines.line(f"kinds.{kind}")
        found["words"] = lines.line("hints.words", words=lines.counted(len(words), "word"))
        if len(letters) >= _FEWEST_LETTERS and letters[0].isascii():
            found["letter"] = lines.line("hints.letter", letter=lines.spelled(letters[0], with_examples=True))
        return {kind: hint for kind, hint in found.items() if not self._gives_away(term, hint, in_part=kind == "kind")}

    def _kind_by_its_look(self, words: list[str]) -> str | None:
        if words[1:] and re.match(self._lines.phrase("hints.an_action"), " ".join(words)):
            return "action"
        return "name" if words[1:] and words[0].istitle() and words[-1].istitle() else None

    def _gives_away(self, term: Term, hint: str, *, in_part: bool) -> bool:
        """ "It's an animal" would be half of "animal lover"."""
        parts, said = (self._analyser.analyse(text) for text in (term.text, hint))
        has_a_part = any(self._analyser.is_same_word(part, word) for part in parts if part.is_content for word in said)
        return (in_part and has_a_part) or self._matcher.match(term, hint, Strictness.VARIANTS).verdict is Verdict.HIT
