"""The evening so far: who has won, the quickest guess, the best comeback and the best guesser."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice_host.language.lines import Lines
from voice_host.rules import Id


@dataclass(frozen=True)
class Feat:
    who: Id
    amount: float
    term: str = ""


@dataclass(frozen=True)
class Highlights:
    """Of one game. A comeback is counted in `unit`s."""

    is_over: bool = False
    winners: tuple[Id, ...] = ()
    quickest: Feat | None = None
    comeback: Feat | None = None
    unit: str = "point"
    guessers: tuple[Id, ...] = ()  # one for each right guess whose guesser is known


def in_words(lines: Lines, called: Callable[[Id], str], games: Sequence[Highlights]) -> tuple[str, ...]:
    wins = Counter(called(one) for game in games for one in game.winners)
    won = (
        lines.phrase("tally.wins", name=name, wins=lines.counted(count, "win")) for name, count in wins.most_common()
    )
    played = lines.counted(sum(game.is_over for game in games), "game")
    said = [lines.line("tally.games", games=played, wins=lines.listing(won)) if wins else lines.line("tally.no_wins")]
    if guesses := [game.quickest for game in games if game.quickest]:
        best = min(guesses, key=lambda feat: feat.amount)
        time = lines.counted(max(round(best.amount), 1), "second")
        said.append(
            lines.line("tally.quickest" + "/box" * (not best.term), name=called(best.who), term=best.term, time=time)
        )
    if comebacks := [(game.comeback, game.unit) for game in games if game.comeback]:
        best, unit = max(comebacks, key=lambda comeback: comeback[0].amount)
        said.append(lines.line("tally.comeback", name=called(best.who), gap=lines.counted(int(best.amount), unit)))
    if counts := Counter(called(one) for game in games for one in game.guessers):
        most = max(counts.values())
        names = lines.listing(name for name, count in counts.items() if count == most)
        said.append(lines.line("tally.guesser", names=names, terms=lines.counted(most, "term")))
    return tuple(said)
