"""How a game of Abstratus is begun and restored."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from voice_host.games.abstratus import dealer
from voice_host.games.abstratus.commands import both
from voice_host.games.abstratus.commands.duo import COMMANDS as FOR_TWO
from voice_host.games.abstratus.commands.party import COMMANDS as FOR_A_PARTY
from voice_host.games.abstratus.deck import BUILT_IN, make_words, small_piles
from voice_host.games.abstratus.dialogue.base import AbstratusDialogue, Moment
from voice_host.games.abstratus.dialogue.duo import DuoDialogue
from voice_host.games.abstratus.dialogue.party import PartyDialogue
from voice_host.games.abstratus.rules import duo, party
from voice_host.games.abstratus.rules.pieces import Setup, Variant, check_players, variants_for
from voice_host.host.commands.evening import FOR_AN_EVENING_GAME
from voice_host.host.game import Game
from voice_host.host.options import TableRules
from voice_host.host.people import Lineup
from voice_host.host.record import SavedGame
from voice_host.host.table import Table
from voice_host.rules import Entry, IllegalMove

if TYPE_CHECKING:
    from voice_host.screens.paper.sheets import Sheets


def _variant(lineup: Lineup) -> str:
    return lineup.variant or variants_for(len(lineup.sides))[0]


def _check_lineup(lineup: Lineup) -> None:
    if not lineup.solo:
        raise IllegalMove("no_teams")
    check_players(len(lineup.sides), _variant(lineup))


def _dialogue(table: Table, setup: Setup, house: TableRules) -> DuoDialogue | PartyDialogue:
    commands = FOR_AN_EVENING_GAME | both.COMMANDS
    if len(setup.players) == 2:
        return DuoDialogue(table, commands | FOR_TWO, setup, house)
    return PartyDialogue(table, commands | FOR_A_PARTY, setup, house)


def _new(table: Table, lineup: Lineup) -> DuoDialogue | PartyDialogue:
    options, variant = table.options, Variant(_variant(lineup))
    setup = Setup(
        lineup.players,
        make_words(options.decks[AbstratusDialogue.topic]),
        variant,
        table.next_seed,
        table.seen_before(AbstratusDialogue.topic),
    )
    usual = 0 if variant is Variant.EASY else table.preferences.build_seconds
    house = TableRules(**table.house_rules(AbstratusDialogue.topic, usual))
    if len(setup.players) == 2:
        duo.deal(dealer.in_force(setup, house))  # refuses a deck that is too small
    else:
        party.check_piles(dealer.in_force(setup, house))
    return _dialogue(table, setup, house)


def _restore(table: Table, saved: SavedGame) -> DuoDialogue | PartyDialogue:
    moment = msgspec.convert(saved.moment, Moment)
    game = _dialogue(table, msgspec.convert(saved.setup, Setup), moment.house)
    game.replay(saved, moment)
    return game


def _draw_printout(sheets: "Sheets", deck: Sequence[Entry]) -> None:
    # The PDF library is slow to load, and only printing needs it.
    from voice_host.games.abstratus.printout import draw_slips, draw_word_cards

    draw_slips(sheets)
    draw_word_cards(sheets, make_words(deck))


GAME = Game(
    AbstratusDialogue.topic,
    BUILT_IN,
    facts_before_play={"round": 0, "scores": {}, "asking": None},
    lineup_question="players",
    check_lineup=_check_lineup,
    new=_new,
    restore=_restore,
    variants=(Variant.CHILDREN, Variant.EASY, Variant.HARD),
    variant_question=lambda lineup: "difficulty" if len(lineup.sides) == 2 else "children",
    deck_problems=small_piles,
    draw_printout=_draw_printout,
)
