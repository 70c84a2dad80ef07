"""What the host says when it is waiting for something, or is not sure what was meant."""

from voice_host.host.dialogue import Dialogue
from voice_host.language.intents.grammar import Context
from voice_host.language.intents.values import Unclear
from voice_host.language.request import Arguments, Request

_MOST_EXPLANATIONS = 3
_LIST_CHOICES_AFTER = (2, 6)


def prompt(dialogue: Dialogue) -> None:
    """Says what the host is waiting for."""
    interruptions = dialogue.table.interruptions
    if interruptions.check:
        _ask_whether_meant(dialogue, interruptions.check.requests[0])
    elif interruptions.question:
        dialogue.say(f"host.{interruptions.question}")
    else:
        dialogue.ask()


def sound_alikes(dialogue: Dialogue, request: Request) -> list[Request]:
    """What else it may have been, where two names sound alike."""
    ids, who = {dialogue.name(one): one for one in dialogue.lineup.everybody}, request.given.who
    return [
        request.giving(Arguments(who=tuple(ids[twin] if one == named else one for one in who)))
        for named in who
        for twin in dialogue.language.names_alike(dialogue.name(named), ids)
        if ids[twin] not in who
    ]


def _ask_whether_meant(dialogue: Dialogue, request: Request) -> None:
    lines, given, context = dialogue.lines, request.given, dialogue.listening().context
    names = [
        lines.phrase("host.spelled", name=name, letters=lines.spelled(name))
        if dialogue.language.names_alike(name, context.names)
        else name
        for name in map(dialogue.name, given.who)
    ]
    names += [*given.names, *(name for team in given.teams for name in team.players or [team.name])]
    value = given.text.capitalize() if request.command == "game" else request.value
    styles = [request.why, str(request.value), *["named"] * bool(names), str(context.question), dialogue.topic]
    dialogue.say(lines.styled(f"confirm.{request.command}", styles), value=value, names=lines.listing(names))


def say_what_is_unclear(dialogue: Dialogue, unclear: Unclear) -> None:
    dialogue.table.narrator.aside()
    dialogue.say(
        f"unclear.{unclear.line}",
        choices=dialogue.lines.listing(unclear.choices, "or_else" if unclear.line == "offers" else "or"),
    )


class FailedAnswers:
    def __init__(self) -> None:
        self._step = self._count = 0

    def note(self, dialogue: Dialogue, context: Context) -> None:
        self._count = self._count + 1 if self._step == dialogue.table.step else 1
        self._step = dialogue.table.step
        choices = dialogue.lines.listing(dialogue.language.grammar.answer_hints(context), "or")
        explanation = f"{dialogue.topic}.failed_{context.question}"
        if dialogue.lines.has(explanation) and self._count <= _MOST_EXPLANATIONS:
            dialogue.table.narrator.aside()
            dialogue.say(explanation, choices=choices)
        elif self._count in _LIST_CHOICES_AFTER and choices:
            dialogue.table.narrator.aside()
            dialogue.say("host.choices", choices=choices)
