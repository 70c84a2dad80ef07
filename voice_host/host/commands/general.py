"""Commands that work in any dialogue: questions to the host, and how it talks."""

from collections.abc import Sequence
from math import ceil

from voice_host.host import tally as tallies
from voice_host.host.clarifying import prompt
from voice_host.host.command import Command, Commands, IfUnsure, Undo
from voice_host.host.dialogue import Dialogue
from voice_host.host.messages import Invite
from voice_host.host.options import SPEEDS, VOLUMES
from voice_host.language.request import Request

COMMANDS = Commands[Dialogue]()
_TALK = ("brief", "normal", "chatty")
_DIALS = {
    "slower": ("speed", SPEEDS[::-1]),
    "faster": ("speed", SPEEDS),
    "quieter": ("volume", VOLUMES[::-1]),
    "louder": ("volume", VOLUMES),
}


def replies(dialogue: Dialogue) -> dict[str, Command[Dialogue]]:
    """The questions that a line of their entry answers."""
    names = (key.split("/")[0] for key in dialogue.lines.sections["reply"])
    return dict.fromkeys((name for name in names if dialogue.lines.has(_reply_key(dialogue, name))), _REPLY)


def invite(dialogue: Dialogue) -> None:
    if invitation := dialogue.table.options.invitation:
        dialogue.table.narrator.do(Invite(invitation))
        dialogue.say("host.invitation", address=invitation.address, code=" ".join(invitation.code))


def say_tally(dialogue: Dialogue) -> None:
    for sentence in tallies.in_words(dialogue.lines, dialogue.called, dialogue.highlights()):
        dialogue.say("host.as_given", text=sentence)


@COMMANDS.query(if_unsure=IfUnsure.NEED_CLEAR_WORDS, is_aside=True)
def attention(dialogue: Dialogue, _: Request) -> None:
    dialogue.sound("attention")


@COMMANDS.query(when=lambda dialogue: dialogue.table.options.invitation)
def join(dialogue: Dialogue, _: Request) -> None:
    invite(dialogue)


@COMMANDS.query(is_aside=True)
def repeat(dialogue: Dialogue, _: Request) -> None:
    dialogue.table.narrator.repeat(dialogue.secret_terms())


@COMMANDS.query()
def time_left(dialogue: Dialogue, _: Request) -> None:
    if dialogue.clock:
        dialogue.say("host.time_left", time=dialogue.lines.counted(ceil(dialogue.clock.remaining), "second"))
    elif dialogue.minutes_left is not None:
        dialogue.say("host.limit", time=dialogue.lines.counted(dialogue.minutes_left or 1, "minute"))
    else:
        dialogue.say("host.no_clock")


@COMMANDS.query("help")
def give_help(dialogue: Dialogue, _: Request) -> None:
    dialogue.say(dialogue.lines.styled(f"{dialogue.topic}.help", [dialogue.phase]))
    prompt(dialogue)


@COMMANDS.query()
def options(dialogue: Dialogue, _: Request) -> None:
    lines = dialogue.lines
    if choices := dialogue.language.grammar.answer_hints(dialogue.listening().context):
        dialogue.say("host.choices", choices=lines.listing(choices, "or"))
    listed = [entry for name, entry in dialogue.language.commands.items() if name in dialogue.commands]
    wordings = (next(iter(entry["examples"])) for entry in listed if entry.get("listed") is True)
    subjects = [entry["listed"] for entry in listed if isinstance(entry.get("listed"), str)]
    dialogue.say("host.more_options", choices=lines.listing(wordings, "or_else"))
    if subjects:
        dialogue.say("host.more_subjects", subjects=lines.listing(subjects, "and_also"))
    prompt(dialogue)


@COMMANDS.query()
def rules(dialogue: Dialogue, _: Request) -> None:
    games = dialogue.of_each_game
    dialogue.say(
        "rules", games=" ".join(games("in_a_sentence")), each=dialogue.lines.listing(games("in_a_phrase"), "and_also")
    )


@COMMANDS.query(unless=lambda dialogue, _: "" if dialogue.story() else "nothing_played")
def recap(dialogue: Dialogue, _: Request) -> None:
    for line in dialogue.story():
        dialogue.say("host.recap_line", who=line.who, term=line.term, result=line.result)


@COMMANDS.query(when=lambda dialogue: not dialogue.listening().idle)
def tally(dialogue: Dialogue, _: Request) -> None:
    say_tally(dialogue)


@COMMANDS.add("talk_less", "talk_more")
def change_talk(dialogue: Dialogue, request: Request) -> None:
    at = _TALK.index(dialogue.table.preferences.talk) + (1 if request.command == "talk_more" else -1)
    dialogue.table.remember(talk=(level := _TALK[min(max(at, 0), len(_TALK) - 1)]))
    dialogue.say(f"host.talk_{level}")


@COMMANDS.add(*_DIALS, unless=lambda dialogue, request: "" if _further(dialogue, request) else "at_the_limit")
def turn_a_dial(dialogue: Dialogue, request: Request) -> None:
    dialogue.table.remember(**{_DIALS[request.command][0]: _further(dialogue, request)[0]})
    dialogue.say(f"host.{request.command}")


def _further(dialogue: Dialogue, request: Request) -> Sequence[float]:
    preference, levels = _DIALS[request.command]
    current = getattr(dialogue.table.preferences, preference)
    return [level for level in levels if (level - current) * (levels[-1] - levels[0]) > 0]


def _reply_key(dialogue: Dialogue, name: str) -> str:
    return dialogue.lines.styled(f"reply.{name}", [dialogue.topic, *dialogue.styles()])


def _reply(dialogue: Dialogue, request: Request) -> None:
    dialogue.say(_reply_key(dialogue, request.command), games=" ".join(dialogue.of_each_game("in_a_sentence")))
    if not dialogue.traits.silent:
        prompt(dialogue)


_REPLY = Command(_reply, if_unsure=IfUnsure.OBEY, undo=Undo.NO_STEP)
