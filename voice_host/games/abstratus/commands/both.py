"""The commands that both kinds of Abstratus have: the building, the words on show, and the table's own words."""

from dataclasses import replace
from typing import Any

from voice_host.games.abstratus.dialogue.base import AbstratusDialogue
from voice_host.games.abstratus.dialogue.phases import Phase
from voice_host.host.command import ANY, Commands, IfUnsure, Lacks, Means, Undo, no_button_unless
from voice_host.language.request import Arguments, Request
from voice_host.rules import IllegalMove

Abstratus = AbstratusDialogue[Any]
COMMANDS = Commands[Abstratus]()
_LONGEST_WORD = 60


def which_word(game: Abstratus, request: Request) -> Request:
    """A word on show may be given by its number, and is asked about by itself."""
    if request.value is None:
        raise Lacks("value")
    return replace(request, given=Arguments(text=game.word_meant(request)))


@COMMANDS.answer(takes={"text": ANY}, if_unsure=IfUnsure.NEED_CLEAR_WORDS)
def digits(game: Abstratus, request: Request) -> None:
    game.take_digits(request.given.text)


@COMMANDS.add(undo=Undo.NO_STEP)
def got_it(game: Abstratus, _: Request) -> None:
    if game.question in ("deal", "duo_deal"):
        raise Means(Request("ready", is_answer=True))
    if "count_it" in game.commands and game.phase is not Phase.BUILD:
        raise Means(Request("count_it"))
    game.ask()


def _against_being_done(game: Abstratus, request: Request) -> str:
    if game.phase is not Phase.BUILD:
        return "" if game.question == "deal" and not request.is_tap else "not_now"
    return "paused" if request.by_phone and game.table.interruptions.is_paused else ""


def _ends_it_for_others(game: Abstratus, request: Request) -> str:
    """A call across the table is heard by all who might object, but a tap is not."""
    if game.phase is Phase.DEAL:
        return "dealt"
    return "unasked" if (request.by_phone or game.table.interruptions.is_paused) and not request.is_confirmed else ""


@COMMANDS.add(unless=_against_being_done, confirm=_ends_it_for_others, narrowed_by=("ready",))
def done(game: Abstratus, _: Request) -> None:
    if game.phase is Phase.DEAL:  # they have all seen their words
        game.progress.waiting.clear()
        game.build()
    else:
        game.end_building()


def _is_building(game: Abstratus, request: Request) -> bool:
    return game.phase is Phase.BUILD and request.by in game.builders() and request.by not in game.progress.done


@COMMANDS.add(
    unless=lambda game, request: no_button_unless(
        _is_building(game, request) and not game.table.interruptions.is_paused, request
    ),
    if_unsure=IfUnsure.OBEY,
    is_personal=True,
)
def one_done(game: Abstratus, request: Request) -> None:
    """It ends the building only when the host knows that each builder has said it."""
    if game.phase is Phase.BUILD and request.is_answer and not request.by:
        return  # one builder's remark to the table
    if not (request.by and _is_building(game, request)):
        game.say("one_done")
        if not game.traits.silent:
            game.ask()
        return
    game.progress.done.append(request.by)
    if building := [one for one in game.builders() if one not in game.progress.done]:
        game.say("is_done", name=game.name(request.by), names=game.names(building))
    else:
        game.end_building()


@COMMANDS.query(unless=lambda game, _: "" if game.rows() else "no_row")
def read_row(game: Abstratus, _: Request) -> None:
    game.read_rows()


@COMMANDS.query()
def spell_number(game: Abstratus, request: Request) -> None:
    word = game.word_meant(request)
    game.say("host.spelling", word=word, letters=game.lines.spelled(word))


@COMMANDS.query()
def ahead(game: Abstratus, _: Request) -> None:
    game.say(f"ahead.{game.phase}")


@COMMANDS.query()
def where(game: Abstratus, _: Request) -> None:
    game.say_where()


@COMMANDS.query()
def whose_turn(game: Abstratus, _: Request) -> None:
    game.ask()


@COMMANDS.add(takes={"text": ANY})
def add_word(game: Abstratus, request: Request) -> None:
    """The table's own words are kept from one evening to the next."""
    word = request.given.text
    if len(word) > _LONGEST_WORD or not word.isprintable() or not any(map(str.isalnum, word)):
        raise IllegalMove("unsayable_word")
    game.table.remember(own_words=game.table.preferences.with_words([word]))
    game.say("word_added", word=word)
    game.explain("forget_rule")


@COMMANDS.add(unless=lambda game, _: "" if game.table.preferences.own_words else "no_own_words")
def forget_word(game: Abstratus, _: Request) -> None:
    *kept, last = game.table.preferences.own_words
    game.table.remember(own_words=tuple(kept))
    game.say("word_forgotten", word=last)
