"""How a game of Activity is begun and restored."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from voice_host.games.activity.commands import easing, questions, rulings, second_chances, turn
from voice_host.games.activity.deck import BUILT_IN, blank_cards, board, make_cards
from voice_host.games.activity.dialogue.modes import HouseRules
from voice_host.games.activity.dialogue.routing import ActivityDialogue, Moment
from voice_host.games.activity.rules.pieces import Setup, check_sides
from voice_host.games.activity.rules.state import Move
from voice_host.host.commands.evening import FOR_AN_EVENING_GAME
from voice_host.host.game import Game
from voice_host.host.options import Channel
from voice_host.host.people import Lineup
from voice_host.host.record import SavedGame
from voice_host.host.table import Table
from voice_host.host.timeline import TimelineMove
from voice_host.rules import Entry, IllegalMove

if TYPE_CHECKING:
    from voice_host.screens.paper.sheets import Sheets

_COMMANDS = (
    FOR_AN_EVENING_GAME
    | turn.COMMANDS
    | rulings.COMMANDS
    | second_chances.COMMANDS
    | easing.COMMANDS
    | questions.COMMANDS
)


def _check_lineup(lineup: Lineup) -> None:
    check_sides(lineup.sides, lineup.solo)
    if lineup.variant:
        raise IllegalMove("wrong_variant")


def _new(table: Table, lineup: Lineup) -> ActivityDialogue:
    options, preferences = table.options, table.preferences
    cards = blank_cards() if options.real_cards is Channel.BOX else make_cards(options.decks[GAME.name])
    setup = Setup(
        lineup.sides, board(), cards, table.next_seed, lineup.solo, options.card_bonus, table.seen_before(GAME.name)
    )
    house = HouseRules(
        strictness=options.strictness or preferences.strictness,
        confirm=options.confirm,
        describes=preferences.describes if options.describes is None else options.describes,
        **table.house_rules(GAME.name, preferences.turn_seconds),
    )
    return ActivityDialogue(table, _COMMANDS, setup, house)


def _restore(table: Table, saved: SavedGame) -> ActivityDialogue:
    moment = msgspec.convert(saved.moment, Moment)
    game = ActivityDialogue(table, _COMMANDS, msgspec.convert(saved.setup, Setup), moment.house)
    game.replay(saved.moves_as(Move, TimelineMove), moment)
    return game


def _draw_printout(sheets: "Sheets", deck: Sequence[Entry]) -> None:
    # The PDF library is slow to load, and only printing needs it.
    from voice_host.games.activity.printout.board import draw_board, draw_pieces
    from voice_host.games.activity.printout.cards import draw_cards

    draw_pieces(sheets)
    draw_board(sheets, board())
    draw_cards(sheets, make_cards(deck), board().colours)


GAME = Game(
    ActivityDialogue.topic,
    BUILT_IN,
    facts_before_play={"turn": None, "positions": {}, "players": {}},
    lineup_question="teams",
    check_lineup=_check_lineup,
    new=_new,
    restore=_restore,
    draw_printout=_draw_printout,
)
