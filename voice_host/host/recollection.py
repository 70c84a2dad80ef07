"""What the host says of earlier evenings: last time, the all-time tally and the records."""

from collections import Counter
from collections.abc import Iterable, Sequence

from voice_host.host.dialogue import Dialogue
from voice_host.host.game import GameDialogue
from voice_host.host.people import Lineup
from voice_host.host.record import Result
from voice_host.host.tally import Feat
from voice_host.rules import Id

_MOST_NAMED = 4


def greet(game: Dialogue) -> None:
    """One line, at the evening's first game, for people who have played together."""
    if (
        not game.table.earlier
        and (theirs := _of_this_group(game, game.table.past))
        and game.table.preferences.talk != "brief"
    ):
        say_last_time(game, theirs[-1])


def last_result(dialogue: Dialogue) -> Result | None:
    past = dialogue.table.past
    return next(reversed(_of_this_group(dialogue, past) or past or _tonight(dialogue)), None)


def say_last_time(dialogue: Dialogue, result: Result) -> None:
    lines, winners = dialogue.lines, result.highlights.winners
    dialogue.say(
        "memory.last_time" if winners else "memory.last_time_lost",
        when=when(dialogue, result.days_ago),
        game=lines.phrase(f"{result.game}.title"),
        names=lines.listing(_called(dialogue, result, one) for one in winners),
    )


def scores_in_words(dialogue: Dialogue, scores: Iterable[tuple[str, int]], *, of_teams: bool) -> str:
    lines = dialogue.lines
    return lines.listing(
        lines.phrase("memory.score", name=lines.team(name) if of_teams else name, points=points)
        for name, points in scores
    )


def when(dialogue: Dialogue, days_ago: int) -> str:
    return dialogue.lines.phrase(dialogue.lines.styled("memory.days_ago", [str(days_ago)]), count=days_ago)


def all_results(dialogue: Dialogue) -> list[Result]:
    return [*dialogue.table.past, *_tonight(dialogue)]


def say_all_time(dialogue: Dialogue) -> None:
    """Teams are made anew, so a player has the wins of whichever team they were in."""
    everything, lines = all_results(dialogue), dialogue.lines
    results = _of_this_group(dialogue, everything) or everything
    sides, players = Counter[str](), Counter[str]()
    for result in results:
        for side in (side for side in result.lineup.sides if side.id in result.highlights.winners):
            (players if result.lineup.solo else sides)[_called(dialogue, result, side.id)] += 1
            players.update(_called(dialogue, result, one) for one in side.players)
    dialogue.say("memory.all_time", games=lines.counted(len(results), "game"))
    for line, wins in (("teams", sides), ("players", players)):
        by_count = {
            count: [name for name in wins if wins[name] == count] for count in sorted(wins.values(), reverse=True)
        }
        each = [
            lines.phrase("memory.wins", names=lines.listing(names), count=count) for count, names in by_count.items()
        ]
        if each:
            dialogue.say(f"memory.{line}", wins="; ".join(each[:_MOST_NAMED]))


def say_records(dialogue: Dialogue) -> bool:
    """Says whether there were any."""
    results, lines = all_results(dialogue), dialogue.lines
    if isinstance(dialogue, GameDialogue) and dialogue.is_under_way:
        results.append(dialogue.result())
    if quickest := [(feat, result) for result in results if (feat := result.highlights.quickest)]:
        feat, result = min(quickest, key=lambda found: found[0].amount)
        time = lines.counted(max(round(feat.amount), 1), "second")
        name = _called(dialogue, result, feat.who)
        dialogue.say("memory.quickest" + "/term" * bool(feat.term), name=name, time=time, term=feat.term)
    if scores := [(feat, result) for result in results if (feat := result.highlights.top_score)]:
        feat, result = max(scores, key=lambda found: found[0].amount)
        dialogue.say("memory.top_score", name=_called(dialogue, result, feat.who), points=round(feat.amount))
    return bool(quickest or scores)


def tell_of_a_quick_guess(game: Dialogue, took: float, earlier_in_this_game: Sequence[float]) -> bool:
    """A record needs an earlier evening, or each of a first game's turns would be one. Says if it fell."""
    past = [feat.amount for result in game.table.past if (feat := result.highlights.quickest)]
    tonight = [feat.amount for earlier in game.table.earlier if (feat := earlier.quickest)]
    seconds = max(round(took), 1)
    is_a_record = bool(past) and seconds < round(min([*past, *tonight, *earlier_in_this_game]))
    if is_a_record and game.table.preferences.talk != "brief":
        game.say("memory.new_quickest", time=game.lines.counted(seconds, "second"))
    return is_a_record


def tell_of_a_top_score(game: Dialogue, feat: Feat | None) -> None:
    games = [*(result.highlights for result in game.table.past), *game.table.earlier]
    if feat and (scores := [one.top_score.amount for one in games if one.top_score]) and feat.amount > max(scores):
        game.say("memory.new_top_score", points=round(feat.amount))


def _tonight(dialogue: Dialogue) -> list[Result]:
    games = (*dialogue.table.played, dialogue)
    return [game.result() for game in games if isinstance(game, GameDialogue) and not game.is_under_way]


def _of_this_group(dialogue: Dialogue, results: Sequence[Result]) -> list[Result]:
    """Those in which at least half of these people played. Where no player has a name, the teams' names must do."""

    def is_theirs(then: Lineup) -> bool:
        now = dialogue.lineup
        here, there = (one.players if now.players and then.players else one.everybody for one in (now, then))
        return 2 * len({*here} & {*there}) >= min(len(here), len(there)) > 0

    return [result for result in results if is_theirs(result.lineup)]


def _called(dialogue: Dialogue, result: Result, one: Id) -> str:
    if one in dialogue.table.people:
        return dialogue.called(one)
    is_team = not result.lineup.solo and one in (side.id for side in result.lineup.sides)
    return dialogue.lines.team(result.names[one]) if is_team else result.names[one]
