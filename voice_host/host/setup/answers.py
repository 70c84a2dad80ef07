"""The commands of the set-up that choose a game, and agree to what was read back. Each writes into its form."""

from dataclasses import replace

from voice_host.host.command import ANY, Commands, IfUnsure, no_button_unless
from voice_host.host.commands import words
from voice_host.host.dialogue import Dialogue
from voice_host.host.setup.form import NOBODY, form_of
from voice_host.language.request import Request

COMMANDS = Commands[Dialogue]()


def game_called(dialogue: Dialogue, text: str) -> str | None:
    """By its name or its title."""
    titles = dict(zip(dialogue.of_each_game("title"), dialogue.table.options.games, strict=True))
    return text if text in titles.values() else titles.get(text)


@COMMANDS.add("lets_play", unless=lambda _, request: no_button_unless(False, request))
@COMMANDS.add("game", "other_game", unless=lambda _, request: no_button_unless(request.given.text, request))
def choose_game(setup: Dialogue, request: Request) -> None:
    form, games = form_of(setup), setup.table.options.games
    others = (name for name in games if request.command == "other_game" and form.game not in (None, name))
    if not (game := game_called(setup, request.given.text) or next(others, None)):
        form.is_agreed |= form.question.startswith("same")  # "let's play" is a yes too
    elif game != form.game and not form.game_was_named and form.game and not games[game].suits(form.lineup):
        form.lineup = form.lineup if form.lineup.players else NOBODY
    form.game, form.game_was_named = game or form.game, form.game_was_named or bool(game)
    setup.ask()


@COMMANDS.answer()
def you_pick(setup: Dialogue, request: Request) -> None:
    form, games = form_of(setup), list(setup.table.options.games)
    if form.question == "game":
        form.game, form.game_was_named = games[setup.table.next_seed % len(games)], True
        setup.say("picked", game=setup.lines.phrase(f"{form.game}.title"))
    elif form.question == "difficulty":
        variant(setup, request.with_value("easy"))
    elif form.lineup.sides:
        form.is_agreed = True
    else:
        form.team_count = 2


@COMMANDS.add()
def teach(setup: Dialogue, _: Request) -> None:
    form = form_of(setup)
    form.wants_tutorial = True
    if not form.game_was_named:
        form.game, form.lineup = None, NOBODY if form.game else form.lineup
        setup.say("will_teach")


@COMMANDS.query("where", "whose_turn", "who_plays")
def ask_again(setup: Dialogue, _: Request) -> None:
    setup.ask()


@COMMANDS.answer()
def yes(setup: Dialogue, _: Request) -> None:
    form_of(setup).is_agreed = True


@COMMANDS.answer(if_unsure=IfUnsure.OBEY)
def no(setup: Dialogue, _: Request) -> None:
    form = form_of(setup)
    if form.question == "who_else":  # the count was wrong, and the names are all
        form.heads, form.is_agreed = len(form.lineup.sides), True
    else:
        form.is_refused = True


@COMMANDS.add("no_children", "some_children", if_unsure=IfUnsure.OBEY)
def tell_of_children(setup: Dialogue, request: Request) -> None:
    form, has_children = form_of(setup), request.command == "some_children"
    form.has_children = has_children
    if form.question == "children":
        variant(setup, Request.of("variant", "children" if has_children else "full"))
    elif has_children:
        words.some_children(setup, request)
    else:
        setup.say("reply.no_children")


@COMMANDS.answer(takes={"text": ANY})
def variant(setup: Dialogue, request: Request) -> None:
    form = form_of(setup)
    setup.table.options.games[form.game or ""].check_lineup(lineup := replace(form.lineup, variant=request.given.text))
    form.lineup = lineup
