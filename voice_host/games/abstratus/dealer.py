"""Deals Abstratus from the packs that are in force, with the table's own words early."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from voice_host.decks import packs
from voice_host.games.abstratus.deck import make_words
from voice_host.games.abstratus.rules import duo, party
from voice_host.games.abstratus.rules.party import Deal, State
from voice_host.games.abstratus.rules.pieces import Setup, Variant, draw
from voice_host.host.options import TableRules
from voice_host.host.own_terms import is_own
from voice_host.rules import Entry, Id

Easier = Mapping[Id, str]  # the pack of each player who has one
_GAME = "abstratus"
_FOR_CHILDREN = (packs.YOUNG, packs.OLDER)


def with_lists(setup: Setup, house: TableRules, listed: Sequence[Entry]) -> tuple[Setup, TableRules]:
    """The table's lists serve as its own deck. If they are too short to fill the rows, the classic words help out."""
    built_in = tuple(name for name in house.packs if not is_own(name))
    if not listed:
        return setup, replace(house, packs=built_in)
    words = tuple(dict.fromkeys((*setup.words * house.own_deck, *make_words([Entry(one.term) for one in listed]))))
    fewest = duo.words_on_show(setup) if len(setup.players) == 2 else party.ROW + 1  # one to swap
    chosen = built_in or (packs.CLASSIC,) * (len(words) < fewest)
    return replace(setup, words=words), replace(house, packs=chosen, own_deck=True)


def in_force(setup: Setup, house: TableRules, seen: Sequence[str] = (), level: int | None = None) -> Setup:
    """The set-up with the words that are dealt from now on."""
    chosen = [name for name in house.packs if name in packs.names(_GAME)]
    if not (chosen or house.own_deck or house.cards):
        is_used_up = len(set(setup.pile(level)) - {*setup.seen, *seen}) < (
            party.ROW if level else len(setup.words) // 4
        )
        chosen = list(_FOR_CHILDREN if setup.variant is Variant.CHILDREN else packs.USUAL if is_used_up else ())
    return replace(setup, words=make_words(packs.entries(_GAME, chosen))) if chosen and not house.cards else setup


def own_words(setup: Setup, house: TableRules, seen: Sequence[str] = (), level: int | None = None) -> list[str]:
    """Those of a deck that is mixed with packs, and that have not come up."""
    is_mixed = house.own_deck and in_force(setup, house) is not setup
    words = [word.text for word in setup.words if is_mixed and (not level or word.level in (level, None))]
    unseen = [word for word in words if word not in {*setup.seen, *seen}]
    return random.Random(setup.seed).sample(unseen, len(unseen))


def deal(state: State, house: TableRules, kept: Sequence[str], guests: Mapping[str, set[Id]], easier: Easier) -> Deal:
    """`kept` are the words that the table keeps, and `guests` has the authors of each secret one."""
    stocked = replace(state, setup=in_force(state.setup, house, state.seen, state.level))
    dealt = party.deal(stocked, kept)
    early = [word for word in guests if word not in state.seen] + own_words(state.setup, house, state.seen, state.level)
    early = [word for word in dict.fromkeys(early) if word not in dealt.row][: (len(state.players) + 1) // 2]
    chance = random.Random(f"{state.setup.seed}/{len(state.seen)}/own")
    grown_ups = [at for at, one in enumerate(state.players) if one not in easier]
    instead: dict[int, str] = {}
    while early and not instead:
        orders = permutations(chance.sample(grown_ups, len(grown_ups)), len(early))
        fair = (
            order
            for order in orders
            if all(state.players[at] not in guests.get(w, ()) for at, w in zip(order, early, strict=True))
        )
        instead, early = dict(zip(next(fair, ()), early, strict=False)), early[:-1]
    for at, one in enumerate(state.players):
        if one in easier:
            instead[at] = easier_word(state, easier[one], (*dealt.row, *instead.values()), chance)
    swaps = {dealt.words[at]: word for at, word in instead.items()}
    return Deal(*(tuple(swaps.get(word, word) for word in words) for words in (dealt.words, dealt.row)))


def another_word(state: State, house: TableRules, player: int, easier: Easier) -> party.SwapWord:
    own_pack = [easier[one] for one in state.players[player : player + 1] if one in easier]
    house = replace(house, packs=tuple(own_pack) or house.packs)
    return party.another_word(replace(state, setup=in_force(state.setup, house, state.seen, state.level)), player)


def easier_word(state: State, pack: str, taken: Sequence[str], chance: random.Random) -> str:
    pile = replace(state.setup, words=make_words(packs.entries(_GAME, [pack]))).pile(state.level)
    return draw([word for word in pile if word not in taken], 1, (*state.setup.seen, *state.seen), chance)[0]


def picture_of(word: str, house: TableRules, variant: Variant, easier: Easier) -> str:
    if variant is not Variant.CHILDREN and packs.YOUNG not in (*house.packs, *easier.values()):
        return ""
    return next((entry.term.picture for entry in packs.entries(_GAME, [packs.YOUNG]) if entry.term.text == word), "")
