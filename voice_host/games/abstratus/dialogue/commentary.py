"""What the host says about the scores of three to six players."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voice_host.games.abstratus.rules.party import Round, State
from voice_host.host.dialogue import Dialogue
from voice_host.host.scene import RecapLine
from voice_host.host.tally import Feat, Highlights, Merit
from voice_host.rules import Id


def guessers_in_words(host: Dialogue, players: Sequence[Id], guessers: Sequence[int]) -> str:
    if len(guessers) in (0, len(players) - 1):
        return host.lines.phrase("abstratus.everyone" if guessers else "abstratus.nobody")
    return host.names(players[player] for player in guessers)


def report_round(host: Dialogue, state: State) -> None:
    """Tells what stood out. A chatty host also reads each player's points, in lines of one shape."""
    host.sound("move")
    host.explain("score_rule")
    players, matches = state.done[-1].players, state.done[-1].matches
    if host.table.preferences.talk == "chatty":
        for one, points in state.done[-1].points().items():
            total = state.scores[state.players.index(one)]
            host.say("points", name=host.name(one), guessing=points.guessing, guessed=points.being_guessed, total=total)
        return
    clear = [one for one, guessers in zip(players, matches, strict=True) if len(guessers) == len(players) - 1]
    sharp = [one for at, one in enumerate(players) if sum(at in guessers for guessers in matches) == len(players) - 1]
    if len(clear) == len(players):
        host.remark("all_clear")
    elif clear:
        host.remark("clear_sculpture", names=host.names(clear))
    elif sharp:
        host.remark("sharp_guesser", names=host.names(sharp))
    elif not any(matches):
        host.remark("baffled")
    if not state.winners:
        _report_lead(host, state)


def _report_lead(host: Dialogue, state: State) -> None:
    best = max(state.scores)
    leaders = [one for one, score in zip(state.players, state.scores, strict=True) if score == best]
    others = [(score, one) for one, score in zip(state.players, state.scores, strict=True) if score < best]
    if not others:
        host.say("all_level" if best else "no_points", points=best)
    elif len(leaders) > 1:
        host.say("leaders", names=host.names(leaders), points=best)
    else:
        second = max(others)[0]
        chasers = host.names(one for score, one in others if score == second)
        host.say(
            "leader" if second else "lone_leader", name=host.name(leaders[0]), points=best, names=chasers, second=second
        )


def report_win(host: Dialogue, state: State) -> None:
    host.sound("win")
    if (
        state.outcome.winner is None
        and not state.ending.next_wins
        and state.scores.count(state.scores[state.winners[0]]) > 1
    ):
        host.say("tie_shared" if len(state.winners) > 1 else "tie_broken")
    host.say("host.winners", winners=host.names(state.players[winner] for winner in state.winners))
    report_scores(host, state)
    if len(state.winners) < len(state.players):
        host.remark("kind_word")


def highlights(state: State) -> Highlights:
    """A comeback is the widest gap to the lead that a player has closed."""
    totals, comebacks = [state.totals(rounds) for rounds in range(1, len(state.done) + 1)], []
    for at, one in enumerate(state.players):
        gaps = [
            max(scores) - scores[at] for scores, past in zip(totals, state.done, strict=True) if one in past.players
        ]
        level = max(after for after, gap in enumerate([0, *gaps]) if not gap)
        if gap := max(gaps[:level], default=0):
            comebacks.append(Feat(one, gap))
    winners = tuple(state.players[winner] for winner in state.winners)
    guessers = tuple(past.players[guesser] for past in state.done for found in past.matches for guesser in found)
    return Highlights(
        bool(winners),
        winners,
        guessers=guessers,
        comeback=max(comebacks, key=lambda feat: feat.amount, default=None),
        top_score=Feat(winners[0], state.scores[state.winners[0]]) if winners else None,
        merits=tuple(_merits(state)),
    )


def _merits(state: State) -> Iterator[Merit]:
    """Of equal sculptures the later comes first, since the words get harder. A superlative needs a difference."""
    built = [
        (len(guessers), one, word)
        for played in reversed(state.done)
        for one, word, guessers in zip(played.players, played.words, played.matches, strict=False)
    ]
    built.sort(key=lambda sculpture: -sculpture[0])
    matched = Counter(past.players[guesser] for past in state.done for found in past.matches for guesser in found)
    yield from (Merit("clearest", one, word) for count, one, word in built if count == built[0][0] > built[-1][0])
    most, fewest = (extreme(matched[one] for one in state.players) for extreme in (max, min))
    yield from (Merit("sharpest", one, count=count) for one, count in matched.items() if count == most > fewest)
    yield from (Merit("mysterious", one, word) for count, one, word in built if not count)
    yield from (Merit("fine_sculpture", one, word) for count, one, word in built if count)


def report_scores(host: Dialogue, state: State) -> None:
    ranked = sorted(zip(map(host.name, state.players), state.scores, strict=True), key=lambda scored: -scored[1])
    host.say(
        "scores", scores=host.lines.listing(host.lines.phrase("abstratus.score", name=n, points=p) for n, p in ranked)
    )


def call_round(host: Dialogue, state: State) -> None:
    if tied := state.outcome.tied:
        host.say("tie", names=host.names(state.players[player] for player in tied))
    host.say("round", number=len(state.done) + 1, pile=host.lines.phrase(f"piles.{state.level}"))
    host.explain(f"pile_rules.{state.level}")


def recap(host: Dialogue, state: State) -> tuple[RecapLine, ...]:
    return tuple(line for played in state.done for line in recap_of(host, played))


def recap_of(host: Dialogue, played: Round) -> list[RecapLine]:
    words = played.words or [host.lines.phrase("abstratus.unknown_word")] * len(played.matches)
    named = (guessers_in_words(host, played.players, guessers) for guessers in played.matches)
    return [
        RecapLine(host.name(one), word, host.lines.line("abstratus.recap", guessers=guessers))
        for one, word, guessers in zip(played.players, words, named, strict=True)
    ]
