"""What one undo takes back in Abstratus: a vote, an answer or a correction alone, or else the round."""

from dataclasses import replace

from voice_host.games.abstratus.rules import duo, party
from voice_host.games.abstratus.rules.party import Deal, Matched, Rematch, SetScore, SwapWord, Undo, Vote
from voice_host.host.dialogue import Dialogue
from voice_host.host.timeline import Step, Steps, TimelineRules


def _party_steps(steps: Steps[party.State], step: Step[party.State]) -> Steps[party.State]:
    match step.move:
        case Undo():
            answers = [at for at, one in enumerate(steps) if isinstance(one.move, Matched | SetScore)]
            return steps[: max(answers, default=0)]
        case Matched() | Vote():  # the words are out, so there is no way back to before that
            past = (SwapWord, Vote) if isinstance(step.move, Matched) else SwapWord
            return (*(one for one in steps if not isinstance(one.move, past)), step)
        case Deal() if step.before.round:  # dealt afresh, so nothing that was done with the old words can return
            return (*(one for one in steps if not isinstance(one.move, SwapWord | Vote)), step)
    return (*steps, step)


def _rewind_party(now: party.State, step: Step[party.State]) -> party.State:
    """An answer that is taken back is the table's to give again, so the votes no longer decide it."""
    then = step.before
    if then.round and (isinstance(step.move, Matched) or then.round.matches):
        then = replace(then, round=replace(then.round, votes=()))
    return replace(then, seen=now.seen)


PARTY = TimelineRules[party.State](
    party.apply, _party_steps, _rewind_party, lambda now, then: replace(then, seen=now.seen), dealing=(Deal,)
)


def _duo_steps(steps: Steps[duo.State], step: Step[duo.State]) -> Steps[duo.State]:
    match step.move:
        case duo.Undo():
            return steps[:-1]
        case duo.Show() | duo.Pick():
            return steps
    return (*steps, step)


def _rewind_duo(now: duo.State, step: Step[duo.State]) -> duo.State:
    return replace(step.before, rows=now.rows, picks=now.picks)


DUO = TimelineRules[duo.State](duo.apply, _duo_steps, _rewind_duo, lambda _, then: then)


def describe(host: Dialogue, step: Step[party.State]) -> str:
    lines, state = host.lines, step.before
    players = state.round.players if state.round else state.players
    match step.move:
        case Vote(player):
            return lines.phrase("changes.vote", name=host.name(players[player]))
        case Matched() if state.round:
            return lines.phrase("changes.answer", name=host.name(players[len(state.round.matches)]))
        case Rematch(builder):
            return lines.phrase("changes.rematch", name=host.name(builder))
        case SetScore(player):
            return lines.phrase("changes.score", name=host.name(state.players[player]))
        case SwapWord():
            return lines.phrase("changes.swap")
    return lines.phrase("changes.round", number=len(state.done) + 1)
