"""What the host says about the scores of three to six players."""

from collections.abc import Sequence

from voice_host.games.abstratus.rules import scoring
from voice_host.games.abstratus.rules.party import Round, State
from voice_host.host.dialogue import Dialogue
from voice_host.host.scene import RecapLine
from voice_host.language.lines import Lines


def guessers_in_words(lines: Lines, state: State, guessers: Sequence[int]) -> str:
    if len(guessers) in (0, len(state.setup.players) - 1):
        return lines.phrase("abstratus.everyone" if guessers else "abstratus.nobody")
    return lines.listing(state.setup.players[player] for player in guessers)


def report_round(host: Dialogue, state: State) -> None:
    """Each player's line has the same shape, so that a listener knows which number is which."""
    host.sound("move")
    host.explain("score_rule")
    earned = scoring.points(state.done[-1].matches)
    for name, points, total in zip(state.setup.players, earned, state.scores, strict=True):
        host.say("points", name=name, guessing=points.guessing, guessed=points.being_guessed, total=total)


def report_scores(host: Dialogue, state: State) -> None:
    ranked = sorted(zip(state.setup.players, state.scores, strict=True), key=lambda scored: -scored[1])
    host.say(
        "scores", scores=host.lines.listing(host.lines.phrase("abstratus.score", name=n, points=p) for n, p in ranked)
    )


def call_round(host: Dialogue, state: State) -> None:
    if tied := state.outcome.tied:
        host.say("tie", names=host.lines.listing(state.setup.players[player] for player in tied))
    elif state.done and state.scores.count(best := max(state.scores)) == 1:
        host.say("leader", name=state.setup.players[state.scores.index(best)])
    host.say("round", number=len(state.done) + 1, pile=host.lines.phrase(f"piles.{state.level}"))
    host.explain(f"pile_rules.{state.level}")


def recap(lines: Lines, state: State) -> tuple[RecapLine, ...]:
    return tuple(line for played in state.done for line in _recap_of(lines, state, played))


def _recap_of(lines: Lines, state: State, played: Round) -> list[RecapLine]:
    words = played.words or [lines.phrase("abstratus.unknown_word")] * len(played.matches)
    return [
        RecapLine(name, word, lines.line("abstratus.recap", guessers=guessers_in_words(lines, state, guessers)))
        for name, word, guessers in zip(state.setup.players, words, played.matches, strict=True)
    ]
