"""Helps a table whose answers the host cannot use, and leaves one that only chats in peace."""

from voice_host.host.dialogue import Dialogue
from voice_host.language import lines
from voice_host.language.grammar import Context, answer_hints

_MOST_EXPLANATIONS = 3
_LIST_CHOICES_AFTER = (2, 6)


class FailedAnswers:
    def __init__(self) -> None:
        self._step = self._count = 0

    def note(self, dialogue: Dialogue, context: Context) -> None:
        self._count = self._count + 1 if self._step == dialogue.table.step else 1
        self._step = dialogue.table.step
        choices, explanation = answer_hints(context), f"{dialogue.topic}.failed_{context.question}"
        if lines.has(explanation) and self._count <= _MOST_EXPLANATIONS:
            dialogue.say(explanation, choices=lines.listing(choices, "or"))
        elif self._count in _LIST_CHOICES_AFTER and choices:
            dialogue.say("host.choices", choices=lines.listing(choices, "or"))
