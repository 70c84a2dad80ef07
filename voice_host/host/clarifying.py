"""What the host says when it is waiting for something, or is not sure what was meant."""

from voice_host.host.dialogue import Dialogue
from voice_host.host.interruptions import FollowUp
from voice_host.host.options import Channel
from voice_host.host.people import MODES
from voice_host.language.request import SPEAKER, Arguments, Request

_LATER_EACH_TIME = 2.5


def prompt(dialogue: Dialogue) -> None:
    """Says what the host is waiting for."""
    interruptions = dialogue.table.interruptions
    if (check := interruptions.check) and check.vote:
        motion = check.vote.motion
        if not motion.question:
            _ask_whether_meant(dialogue, check.requests[0])
            dialogue.say("votes.how")
        else:
            how = dialogue.lines.styled("votes.how", ["phone"] * (Channel.PHONE in dialogue.table.options.channels))
            question = dialogue.lines.line(motion.question, name=motion.name)
            dialogue.say("votes.ask", question=question, how=dialogue.lines.line(how))
    elif check:
        _ask_whether_meant(dialogue, check.requests[0])
    elif dialogue.table.follow_up:
        _ask_for_what_it_lacks(dialogue, dialogue.table.follow_up)
    elif interruptions.question:
        dialogue.say(f"host.ask_{interruptions.question}")
    else:
        dialogue.ask()


def apologise(dialogue: Dialogue, *, asks_again: bool) -> None:
    """The reply to a remark that was meant for the host, and that it has not understood."""
    dialogue.table.narrator.aside()
    dialogue.table.follow_up = None
    dialogue.say("host.lost")
    if asks_again:
        prompt(dialogue)


def sound_alikes(dialogue: Dialogue, request: Request) -> list[Request]:
    """What else it may have been, where two names sound alike."""
    ids, who = {dialogue.name(one): one for one in dialogue.lineup.everybody}, request.given.who
    return [
        request.giving(Arguments(who=tuple(ids[twin] if one == named else one for one in who)))
        for named in who
        for twin in dialogue.language.names_alike(dialogue.name(named), ids)
        if ids[twin] not in who
    ]


def follow_up_on_people(dialogue: Dialogue) -> FollowUp | None:
    """The next question about a namesake, or about somebody whom the table has told of and who has no place yet."""
    table, lineup = dialogue.table, dialogue.lineup
    while table.people.namesakes:
        if (one := table.people.namesakes.pop(0)) in lineup.everybody:
            return FollowUp(Request("rename", Arguments(who=(one,)), why="namesake"), "namesake")
    for one in table.unseated:
        if one not in table.asked_about:
            table.asked_about.add(one)
            if lineup.solo:
                return FollowUp(Request("rename", Arguments(text=dialogue.name(one))), "lacks_who")
            return FollowUp(Request("joins", Arguments(names=(dialogue.name(one),))), "lacks_team")
    return None


class Patience:
    """Says when a question that nobody answers is due again: soon at first, and then more and more seldom."""

    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._waited, self._times = 0.0, 0

    def runs_out(self, seconds: float, at_first: float) -> bool:
        self._waited += seconds
        if not at_first or self._waited < at_first * _LATER_EACH_TIME**self._times:
            return False
        self._waited, self._times = 0.0, self._times + 1
        return True


def _ask_whether_meant(dialogue: Dialogue, request: Request) -> None:
    lines, context, fields = dialogue.lines, dialogue.listening().context, _fields(dialogue, request)
    styles = [
        request.why,
        str(request.value),
        *["named"] * bool(fields["names"]),
        str(context.question),
        dialogue.topic,
    ]
    dialogue.say(lines.styled(f"confirm.{request.command}", styles), **fields)


def _ask_for_what_it_lacks(dialogue: Dialogue, follow_up: FollowUp) -> None:
    request, lines = follow_up.request, dialogue.lines
    fields, kind = _fields(dialogue, request), follow_up.question.replace("lacks", "ask")
    if follow_up.question == "namesake":
        name = dialogue.name(request.given.who[0])
        dialogue.say("host.ask_namesake", name=name.rpartition(" ")[0], stopgap=name)
        return
    if follow_up.question == "lacks_who" and request.given.names:
        dialogue.say("host.stranger", names=lines.listing(request.given.names, "or"))
    allowed = dialogue.commands[request.command].takes.get("number") if request.command in dialogue.commands else None
    if allowed and request.given.numbers:
        dialogue.say(
            "host.ask_which", choices=lines.listing((one for one in allowed if one not in request.given.numbers), "or")
        )
        return
    key = f"host.{kind}/{request.command}"
    dialogue.say(key if lines.has(key) else f"host.{kind}", **fields)


def _fields(dialogue: Dialogue, request: Request) -> dict[str, object]:
    lines, given, known = dialogue.lines, request.given, tuple(map(dialogue.name, dialogue.lineup.everybody))
    names = [
        lines.phrase("host.spelled", name=name, letters=lines.spelled(name))
        if dialogue.language.names_alike(name, known)
        else dialogue.called(one)
        for one in given.who
        for name in [dialogue.name(one)]
    ]
    names += [
        *given.names,
        *(name for team in given.teams for name in team.players or [team.name] if name != given.text),
    ]
    return {
        "value": given.text.capitalize() if request.command == "game" else request.value,
        "names": lines.listing(lines.phrase("words.you") if name == SPEAKER else name for name in names),
        "mode": lines.phrase(f"mode_names.{given.text}") if given.text in MODES else "",
        "but": dialogue.names(given.but),
        "team": dialogue.name(given.team) if given.team and given.team in dialogue.table.people else "",
        "sides": lines.listing((dialogue.called(side.id) for side in dialogue.lineup.sides), "or"),
    }
