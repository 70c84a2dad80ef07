"""Adds to a dialogue's own scene what belongs to the evening: the people, the clock, a pause, the limit, the tally."""

from dataclasses import replace

from voice_host.host import tally
from voice_host.host.commands import votes, words
from voice_host.host.dialogue import Dialogue
from voice_host.host.own_terms import OwnTerms
from voice_host.host.scene import ClockFace, Scene


def scene_of(dialogue: Dialogue, *, is_timing: bool) -> Scene:
    table, scene, clock = dialogue.table, dialogue.scene(), dialogue.clock
    if phase := table.interruptions.shown_as:
        reason = "check" if table.interruptions.check else table.interruptions.question
        vote = table.interruptions.check and table.interruptions.check.vote
        headline = dialogue.lines.line(f"host.{reason}_headline")
        if vote:
            headline = dialogue.lines.line("votes.headline", count=len(vote.ballots), all=len(votes.voters(dialogue)))
        scene = replace(
            scene,
            phase=phase,
            headline=headline,
            secrets=tuple(replace(secret, fresh=False) for secret in scene.secrets),
            own_headlines={},
            ballot=None,
            several=(),
            sketch=None,
        )
    if owner := table.reminder.shown_to(table.step, table.now):
        scene = replace(scene, secrets=tuple(replace(secret, fresh=secret.owner == owner) for secret in scene.secrets))
    if dialogue.traits.final:
        scene = replace(
            scene,
            recap=dialogue.story(),
            tally=tally.in_words(dialogue.lines, dialogue.called, games := dialogue.highlights()),
            awards=tally.awards_in_words(dialogue.lines, dialogue.called, games[-1].awards),
            gallery=tuple(sketch for game in (*table.played, dialogue) for sketch in game.gallery()),
        )
    return replace(
        scene,
        facts={**scene.facts, "people": _people(dialogue), "minutes_left": dialogue.minutes_left},
        seats={one: dialogue.name(one) for one in dialogue.lineup.everybody if scene.scores},
        clock=ClockFace(clock.remaining, clock.total, is_timing and not clock.held) if clock else None,
        limit=dialogue.limit_in_words(),
        words=words.in_words(dialogue),
        own_terms=OwnTerms(table.lists, dialogue.guest_terms_left()),
        step=table.step,
    )


def _people(dialogue: Dialogue) -> list[dict[str, object]]:
    lineup, people = dialogue.lineup, dialogue.table.people
    teams = {player: dialogue.name(side.id) for side in lineup.sides for player in side.players}
    return [
        {
            "id": one,
            "name": people[one].name,
            "team": teams.get(one),
            "child": bool(people[one].easier),
            "eyes_free": people[one].eyes_free,
        }
        for one in dict.fromkeys((*lineup.players, *dialogue.table.unseated))
    ]
