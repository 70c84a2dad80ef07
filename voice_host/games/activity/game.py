"""How a game of Activity is begun and restored."""

import msgspec

from voice_host.games.activity.deck import BUILT_IN, blank_cards, board, make_cards
from voice_host.games.activity.dialogue.routing import ActivityDialogue, Moment
from voice_host.games.activity.dialogue.turn import HouseRules
from voice_host.games.activity.rules.pieces import Setup, check_sides
from voice_host.games.activity.rules.state import Move
from voice_host.host.dialogue import Table
from voice_host.host.game import Game
from voice_host.host.options import Channel, Lineup
from voice_host.host.record import SavedGame
from voice_host.rules import IllegalMove


def _check_lineup(lineup: Lineup) -> None:
    check_sides(lineup.sides, lineup.solo)
    if lineup.variant:
        raise IllegalMove("wrong_variant")


def _new(table: Table, lineup: Lineup) -> ActivityDialogue:
    options, preferences = table.options, table.preferences
    cards = blank_cards() if options.real_cards is Channel.BOX else make_cards(options.decks[ACTIVITY.name])
    setup = Setup(
        lineup.sides, board(), cards, table.next_seed, lineup.solo, options.card_bonus, table.seen_before(ACTIVITY.name)
    )
    seconds = preferences.turn_seconds if options.seconds is None else options.seconds
    strictness, eyes_free = options.strictness or preferences.strictness, table.eyes_free_among(lineup)
    house = HouseRules(seconds, strictness, options.confirm, cards=options.real_cards, eyes_free=eyes_free)
    return ActivityDialogue(table, setup, house)


def _restore(table: Table, saved: SavedGame) -> ActivityDialogue:
    moment = msgspec.convert(saved.moment, Moment)
    game = ActivityDialogue(table, msgspec.convert(saved.setup, Setup), moment.house)
    game.replay(saved.moves_as(Move), moment)
    return game


ACTIVITY = Game(
    ActivityDialogue.topic, BUILT_IN, {"turn": None, "positions": {}}, "teams", _check_lineup, _new, _restore
)
