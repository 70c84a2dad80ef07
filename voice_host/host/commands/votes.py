"""A vote on a ruling: on phones, or by a show of hands that somebody reports."""

import random
from dataclasses import replace

from voice_host.host.clarifying import prompt
from voice_host.host.command import Commands, IfUnsure, Means, Undo, no_button_unless
from voice_host.host.dialogue import Dialogue
from voice_host.host.interruptions import Check, Motion, Vote
from voice_host.language.request import Request
from voice_host.rules import Id

COMMANDS = Commands[Dialogue]()
YES, NO, HANDS = "meant", "not_meant", "hands"


def _is_open(dialogue: Dialogue) -> bool:
    return bool((check := dialogue.table.interruptions.check) and check.vote)


@COMMANDS.add(
    unless=lambda dialogue, request: no_button_unless(dialogue.house and not _is_open(dialogue), request),
    if_unsure=IfUnsure.OBEY,
    undo=Undo.NO_STEP,
    is_aside=True,
)
def vote(dialogue: Dialogue, request: Request) -> None:
    table, check = dialogue.table, dialogue.table.interruptions.check
    if not _is_open(dialogue):
        motion = (
            Motion("", (replace(check.requests[0], is_confirmed=True),))
            if check
            else dialogue.motion(request.given.text)
        )
        table.interrupt(check=Check(check.requests[:1] if check else (), table.now, vote=Vote(motion)))
    prompt(dialogue)


@COMMANDS.query()
def toss(dialogue: Dialogue, _: Request) -> None:
    """It settles an open question between two sides."""
    motion = dialogue.motion()
    is_heads = random.Random(f"{dialogue.table.options.seed}/{dialogue.table.now}/{dialogue.table.step}").random() < 0.5
    outcome = motion.if_yes if is_heads else motion.if_no
    if motion.name:
        dialogue.say("votes.toss", result=dialogue.called(outcome[0].given.who[0]))
        raise Means(outcome[0])
    dialogue.say("votes.toss", result=dialogue.lines.phrase("votes.heads" if is_heads else "votes.tails"))


@COMMANDS.query(HANDS, when=_is_open)
def count_hands(dialogue: Dialogue, _: Request) -> None:
    """Only beside another request does a count get here, and by then the vote is over."""
    dialogue.ask()


def voters(dialogue: Dialogue) -> tuple[Id, ...]:
    """A team with no names has one vote."""
    return tuple(one for side in dialogue.lineup.sides for one in side.players or (side.id,))


def cast(dialogue: Dialogue, open_vote: Vote, answer: Request) -> Vote | tuple[int, int]:
    """Gives the count, for and against, if that answer settles it. Only a seated phone's is a single ballot."""
    heads = len(voters(dialogue))
    if answer.command == HANDS:
        return _reported(answer.given.numbers, heads)
    if not (answer.by_phone and answer.by):
        return (1, 0) if answer.command == YES else (0, 1)
    open_vote = replace(open_vote, ballots={**open_vote.ballots, answer.by: answer.command == YES})
    ayes, noes = count(open_vote)
    return (ayes, noes) if 2 * max(ayes, noes) > heads or ayes + noes >= heads else open_vote


def count(open_vote: Vote) -> tuple[int, int]:
    ayes = sum(open_vote.ballots.values())
    return ayes, len(open_vote.ballots) - ayes


def declare(dialogue: Dialogue, motion: Motion, ayes: int, noes: int) -> tuple[Request, ...]:
    """Says the result, and gives what follows from it. A tie changes nothing."""
    result = "tie" if ayes == noes else "yes" if ayes > noes else "no"
    line = dialogue.lines.styled(f"votes.{result}", ["counted"] * (ayes + noes > 1))
    dialogue.say(line, more=max(ayes, noes), fewer=min(ayes, noes))
    return {"yes": motion.if_yes, "no": motion.if_no}.get(result, ())


def _reported(numbers: tuple[int, ...], heads: int) -> tuple[int, int]:
    """One number is the hands that went up. None is "it's a tie"."""
    if len(numbers) == 1:
        return numbers[0], max(heads - numbers[0], 0)
    return (numbers[0], numbers[1]) if numbers else (0, 0)
