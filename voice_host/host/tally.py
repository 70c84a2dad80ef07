"""The evening so far: who has won, the quickest guess, the best comeback, the best guesser and the awards."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice_host.language.lines import Lines
from voice_host.rules import Id

_FEWEST_AWARDS, _MOST_AWARDS = 2, 5
_TOOK_PART = "took_part"


@dataclass(frozen=True)
class Feat:
    who: Id
    amount: float
    term: str = ""


@dataclass(frozen=True)
class Merit:
    """Something that a player did, for which there is an award of that `kind`."""

    kind: str
    who: Id
    term: str = ""
    count: int = 0


@dataclass(frozen=True)
class Highlights:
    """Of one game. A comeback is counted in `unit`s. The `awards` are chosen from the `merits`, best first."""

    is_over: bool = False
    winners: tuple[Id, ...] = ()
    quickest: Feat | None = None
    comeback: Feat | None = None
    unit: str = "point"
    guessers: tuple[Id, ...] = ()  # one for each right guess whose guesser is known
    top_score: Feat | None = None
    merits: tuple[Merit, ...] = ()
    awards: tuple[Merit, ...] = ()


def choose_awards(merits: Sequence[Merit], players: Sequence[Id], earlier: Sequence[Highlights]) -> tuple[Merit, ...]:
    """One each for those who have had none this evening. Where they are few, others get a second."""
    named = {award.who for game in earlier for award in game.awards}
    chosen: dict[Id, Merit] = {}
    for is_first, may_repeat in ((True, False), (True, True), (False, False)):
        for merit in (*merits, *(Merit(_TOOK_PART, one) for one in players if is_first and may_repeat)):
            is_due = merit.who in players and merit.who not in chosen and (merit.who not in named) == is_first
            is_new = may_repeat or merit.kind not in {one.kind for one in chosen.values()}
            if is_due and is_new and (is_first or len(chosen) < _FEWEST_AWARDS):
                chosen[merit.who] = merit
    # At a large table the rest are thanked by name, so that it stays short.
    return tuple(one if at < _MOST_AWARDS else Merit(_TOOK_PART, one.who) for at, one in enumerate(chosen.values()))


def awards_in_words(lines: Lines, called: Callable[[Id], str], awards: Sequence[Merit]) -> tuple[str, ...]:
    said, times = [], Counter[str]()
    for award in (one for one in awards if one.kind != _TOOK_PART):
        wordings = lines.wordings(f"awards.{award.kind}", name=called(award.who), term=award.term, count=award.count)
        said.append(wordings[times[award.kind] % len(wordings)])
        times[award.kind] += 1
    others = [called(one.who) for one in awards if one.kind == _TOOK_PART]
    return (*said, *[lines.line("awards.took_part", names=lines.listing(others))] * bool(others))


def in_words(lines: Lines, called: Callable[[Id], str], games: Sequence[Highlights]) -> tuple[str, ...]:
    wins = Counter(called(one) for game in games for one in game.winners)
    won = (
        lines.phrase("tally.wins", name=name, wins=lines.counted(count, "win")) for name, count in wins.most_common()
    )
    said = [lines.line("tally.games", wins=lines.listing(won)) if wins else lines.line("tally.no_wins")]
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
