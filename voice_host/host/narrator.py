"""Chooses the host's words and collects its effects."""

import random
import re
from collections.abc import Callable, Mapping, Sequence

from voice_host.host.messages import Effect, Hush, Say
from voice_host.language.language import Language
from voice_host.rules import Term

_QUESTION = re.compile(r"confirm\.|\w+\.ask")  # by its key


class Narrator:
    def __init__(self, language: Language, seed: int, pronunciations: Callable[[], Mapping[str, str]]) -> None:
        self._language, self._pronunciations = language, pronunciations
        self.last_speech: tuple[str, ...] = ()
        self.last_term = ""  # the last that was said aloud, for "spell that"
        self._chance = random.Random(seed)
        self._effects: list[Effect] = []
        self._last_wording: dict[str, int] = {}
        self._worth_repeating: tuple[str, ...] = ()
        self._is_aside = False
        self._question: Effect | None = None  # among the effects

    @property
    def is_asking(self) -> bool:
        return self._question is not None

    @property
    def is_silent(self) -> bool:
        return all(isinstance(effect, Hush) for effect in self._effects)

    def drop_question(self) -> bool:
        """Takes back a question that has not been spoken yet, and says whether there was one."""
        question, self._question = self._question, None
        self._effects = [effect for effect in self._effects if effect is not question]
        return question is not None

    def has_said(self, key: str) -> bool:
        return key in self._last_wording

    def start_afresh(self, but_for: str) -> None:
        self._last_wording = {but_for: 0}

    def say(self, key: str, secrets: Sequence[Term], **fields: object) -> None:
        """Says a line, in other words than last time, and never in words that give a secret away."""
        wordings = self._language.lines.wordings(key, **fields)
        chosen = min(
            range(len(wordings)),
            key=lambda index: (
                self._withhold(wordings[index], secrets) != wordings[index],
                index == self._last_wording.get(key),
                self._chance.random(),
            ),
        )
        self._last_wording[key] = chosen
        is_just_said = any(isinstance(last, Say) and last.written in wordings for last in self._effects[-1:])
        if is_just_said and not _QUESTION.match(key):
            return  # two requests of one remark may have the same answer
        self.last_term = str(fields.get("term") or fields.get("word") or self.last_term)
        if is_a_question := _QUESTION.match(key):  # only the last one of a reply is open
            self.drop_question()
        self._speak(wordings[chosen], secrets)
        self._question = self._effects[-1] if is_a_question else self._question

    def say_once(self, key: str, wording: int, secrets: Sequence[Term], **fields: object) -> bool:
        """Says one wording of a line, unless that would give a secret away."""
        text = self._language.lines.wordings(key, **fields)[wording]
        if is_safe := self._withhold(text, secrets) == text:
            self._speak(text, secrets)
        return is_safe

    def aside(self) -> None:
        """What is being said now is an apology or the like, so "repeat" gives what came before it."""
        self._is_aside = True

    def repeat(self, secrets: Sequence[Term]) -> None:
        for text in self._worth_repeating:
            self._speak(text, secrets)

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def take_effects(self) -> list[Effect]:
        effects, self._effects, self._question = self._effects, [], None
        self.last_speech = tuple(effect.written for effect in effects if isinstance(effect, Say)) or self.last_speech
        if not self._is_aside and any(isinstance(effect, Say) for effect in effects):
            self._worth_repeating = self.last_speech
        self._is_aside = False
        return effects

    def _speak(self, text: str, secrets: Sequence[Term]) -> None:
        written = aloud = self._withhold(text, secrets)
        if sounds := self._pronunciations():
            names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
            aloud = self._withhold(re.sub(rf"(?<!\w)({names})(?!\w)", lambda name: sounds[name[0]], written), secrets)
        self.do(Say(aloud, written))

    def _withhold(self, text: str, secrets: Sequence[Term]) -> str:
        """A table's own deck may hold a phrase of the host's, or a team's name."""
        for secret in secrets:
            while found := self._language.matcher.find(secret, text):
                text = text.replace(found, "…")
        return text
