"""Whatever is said, in whatever order, the host keeps going, keeps its secrets, and can be restored."""

import tempfile
from contextlib import closing
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import TEAMS, Table, solo
from voice_host.decks.activity import BUILT_IN
from voice_host.decks.reader import read_deck
from voice_host.language.grammar import command_hints
from voice_host.language.matching import Verdict, match
from voice_host.store.keeper import Keeper

DECK = read_deck(BUILT_IN)[::7]
COMMANDS = [f"game master, {command}" for command in command_hints()]


def a_line(table, chance):
    terms = [term.text for secret in table.scene.secrets for term in secret.terms]
    near = [f"{term.split()[0]} banana" for term in terms]
    pool = chance.choice([COMMANDS, [0.5, 11, 70], [*terms, *near], *[table.scene.choices] * 3]) or ["chat"]
    return chance.choice(pool)


def essentials(table):
    scene = table.host.dialogue.scene()
    return scene, table.host.dialogue.clock and table.host.dialogue.clock.remaining


@settings(max_examples=40)
@given(st.sampled_from([TEAMS, solo("Foxes", "Ben", "Cat")]), st.booleans(), st.randoms(use_true_random=True))
def test_random_play(lineup, confirm, chance):
    with tempfile.TemporaryDirectory() as folder, closing(Keeper(Path(folder))) as keeper:
        table = Table(DECK, lineup, confirm=confirm, stays=True, card_bonus=2, seed=chance.randrange(99))
        for _ in range(120):
            table.say(a_line(table, chance))
            for term in table.host.dialogue.secret_terms():
                assert match(term, f"{table.said} {table.scene.heard}").verdict != Verdict.HIT
        keeper.save(table.host)
        saved = keeper.journal.resume()
        assert (saved is None) == (table.host.dialogue.phase == "over")
        if saved:
            assert essentials(Table(DECK, saved=saved)) == essentials(table)
