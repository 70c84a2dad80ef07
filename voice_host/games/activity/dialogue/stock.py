"""What a presenter may be dealt: by the packs in force, their age, the modes, and who knows which term."""

from dataclasses import replace

from voice_host.games.activity.dealer import Stock
from voice_host.games.activity.dialogue.modes import stand_in
from voice_host.games.activity.rules.pieces import SLOT_MODES
from voice_host.games.activity.rules.state import State
from voice_host.host.evening_game import EveningGame
from voice_host.host.own_terms import in_use, is_own
from voice_host.host.people import MODES, Person
from voice_host.rules import Id


def who_may_present(game: EveningGame[State], presenter: Id) -> list[Person]:
    """With their team. Where that presents under its own name, it may be any of its players."""
    side, table = game.state.sides[game.state.side], game.table
    others = (*side.players, *table.unseated) if presenter == side.id and not game.state.setup.solo else ()
    return [table.people[one] for one in (presenter, side.id, *others)]


def allowed_modes(game: EveningGame[State], presenter: Id) -> list[str]:
    """What somebody can do outranks what the table has chosen."""
    able = [mode for mode in MODES if all(mode in one.modes for one in who_may_present(game, presenter))]
    return [mode for mode in able if mode in game.table.evening.agreed.modes] or able


def stock_for(game: EveningGame[State], presenter: Id) -> Stock:
    if game.house.cards:
        return Stock(own_deck=True)
    allowed = allowed_modes(game, presenter)
    return replace(_terms_for(game, presenter), slot_modes=tuple(stand_in(mode, allowed) for mode in SLOT_MODES))


def _terms_for(game: EveningGame[State], presenter: Id) -> Stock:
    """A secret term is kept from its author's whole team. With no teams all guess, so its author presents it."""
    house, state, table = game.house, game.state, game.table
    side, authors = state.sides[state.side], game.guests()
    guests = [text for text, some in authors.items() if state.setup.solo or some.isdisjoint((side.id, *side.players))]
    known_to = {text: set(some) for text, some in authors.items()}
    for term in game.guest_terms_left():
        known_to.get(term.text, set()).update(term.shown_to)
    if easier := max(one.easier for one in who_may_present(game, presenter)):  # "young" sorts last
        return Stock((easier,), known_to=known_to, packs_only=True)
    # A list's writer may get its terms, but in no open round, where they could take them from another team.
    for one in in_use(table.lists, house.packs):
        if one.author not in (side.id, *side.players) and not state.setup.solo:
            known_to |= {entry.term.text: {one.author} for entry in one.entries if entry.term.text not in known_to}
    built_in = tuple(name for name in house.packs if not is_own(name))
    only_own = bool(house.packs) and not built_in
    return Stock(built_in, house.own_deck, table.listed(house.packs), guests, known_to, only_own)
