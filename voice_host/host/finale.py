"""The end of a game, after its winners are named: a record, the awards, and how the evening or the series stands."""

from collections import Counter

from voice_host.host import recollection, tally
from voice_host.host.dialogue import Dialogue
from voice_host.rules import Id


def close_game(game: Dialogue) -> None:
    games = game.highlights()
    if game.table.preferences.talk != "brief":
        recollection.tell_of_a_top_score(game, games[-1].top_score)
        for sentence in tally.awards_in_words(game.lines, game.called, games[-1].awards):
            game.say("host.as_given", text=sentence)
    if game.table.evening.agreed.best_of:
        say_series(game)
    elif any(earlier.is_over for earlier in games[:-1]):
        say_wins(game)


def say_wins(dialogue: Dialogue) -> None:
    dialogue.say("host.as_given", text=tally.in_words(dialogue.lines, dialogue.called, dialogue.highlights())[0])


def series_wins(dialogue: Dialogue) -> Counter[Id]:
    games = [game for game in dialogue.highlights() if game.is_over][dialogue.table.evening.agreed.series_from :]
    return Counter(one for game in games for one in game.winners)


def series_is_open(dialogue: Dialogue) -> bool:
    best_of = dialogue.table.evening.agreed.best_of
    return max(series_wins(dialogue).values(), default=0) <= best_of // 2 and bool(best_of)


def say_series(dialogue: Dialogue) -> None:
    wins, best_of, lines = series_wins(dialogue), dialogue.table.evening.agreed.best_of, dialogue.lines
    if not series_is_open(dialogue):
        winners = (dialogue.called(one) for one, count in wins.items() if count > best_of // 2)
        dialogue.say("series.won", names=lines.listing(winners), count=best_of)
    elif wins:
        each = (
            lines.phrase("series.side", name=dialogue.called(one), count=count) for one, count in wins.most_common()
        )
        dialogue.say("series.standing", count=best_of, wins=lines.listing(each))
    else:
        dialogue.say("series.begun", count=best_of, needed=best_of // 2 + 1)
