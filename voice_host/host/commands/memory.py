"""Commands about earlier evenings: who won, the records, and the games that were left unfinished."""

from dataclasses import replace

from voice_host.host import recollection
from voice_host.host.command import Commands, Means, NeedsAYes, Undo, no_button_unless
from voice_host.host.commands import pausing
from voice_host.host.dialogue import Dialogue
from voice_host.host.record import Unfinished
from voice_host.language.request import Arguments, Request
from voice_host.rules import IllegalMove

COMMANDS = Commands[Dialogue]()


def _against_recalling(dialogue: Dialogue, _: Request) -> str:
    return "" if dialogue.table.past or any(game.is_over for game in dialogue.highlights()) else "no_past"


@COMMANDS.query("history", "all_time", unless=_against_recalling)
def recall(dialogue: Dialogue, request: Request) -> None:
    if request.command == "all_time":
        recollection.say_all_time(dialogue)
    elif result := recollection.last_result(dialogue):
        recollection.say_last_time(dialogue, result)
        if result.scores:
            scores = recollection.scores_in_words(dialogue, result.scores, of_teams=not result.lineup.solo)
            dialogue.say("memory.final_scores", scores=scores)
    _ask_again_in_the_setup(dialogue)


@COMMANDS.query(unless=lambda dialogue, request: no_button_unless(dialogue.table.past, request))
def records(dialogue: Dialogue, _: Request) -> None:
    if not recollection.say_records(dialogue):
        raise IllegalMove("no_records")
    _ask_again_in_the_setup(dialogue)


def _ask_again_in_the_setup(dialogue: Dialogue) -> None:
    if dialogue.topic == "setup":
        dialogue.ask()


def _unfinished(dialogue: Dialogue) -> list[Unfinished]:
    games = list(dialogue.table.memory.unfinished_games(but_the_present=dialogue.is_under_way))
    return [one for one in games if not one.is_untouched] or games[:1]


def _best_described(dialogue: Dialogue, wording: str) -> list[Unfinished]:
    """By its game, its day or its sides."""

    def words(text: str) -> set[str]:
        return {form for word in dialogue.language.analyser.analyse(text) if word.is_content for form in word.spellings}

    def fit(game: Unfinished) -> int:
        names = (name for name, _ in game.scores)
        return len(said & words(" ".join([recollection.when(dialogue, game.days_ago), *names])))

    said = words(wording)
    named = said & dialogue.table.options.games.keys()
    games = [one for one in _unfinished(dialogue) if one.saved.game in named or not named]
    best = max(map(fit, games), default=0)
    return [one for one in games if fit(one) == best]


def _which_game(dialogue: Dialogue, request: Request) -> Request:
    """Each is offered in turn, with its number in the journal and its description."""
    if request.given.numbers:
        return request
    games = _best_described(dialogue, request.given.text)
    if not games:
        raise (
            Means(Request("carry_on")) if dialogue.table.interruptions.is_paused else IllegalMove("nothing_unfinished")
        )
    offers = [
        replace(request, given=Arguments(text=_in_words(dialogue, one), numbers=(one.saved.id,))) for one in games
    ]
    if offers[1:]:
        dialogue.say("memory.several", count=len(offers))
    if offers[1:] or dialogue.is_under_way:
        raise NeedsAYes(*offers)
    return offers[0]


@COMMANDS.add(
    unless=lambda dialogue, request: no_button_unless(dialogue.table.memory.has_another_unfinished(), request),
    prepare=_which_game,
    narrowed_by=("game", "lets_play", "other_game"),
    undo=Undo.NO_STEP,
)
def old_game(dialogue: Dialogue, request: Request) -> None:
    if not (found := [one.saved for one in _unfinished(dialogue) if one.saved.id in request.given.numbers]):
        raise IllegalMove("nothing_unfinished")
    pausing.resume(dialogue, found[0])


def _in_words(dialogue: Dialogue, game: Unfinished) -> str:
    lines, scores = dialogue.lines, recollection.scores_in_words(dialogue, game.scores, of_teams=game.has_teams)
    title, when = lines.phrase(f"{game.saved.game}.title"), recollection.when(dialogue, game.days_ago)
    return lines.phrase("memory.game", game=title, when=when, scores=scores)
