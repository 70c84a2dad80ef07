"""Whatever is said in either game, the host keeps going, keeps its secrets, and can be restored."""

import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.english import ENGLISH, GRAMMAR, match
from tests.table import TEAMS, Table, solo
from voice_host.decks.reader import read_deck
from voice_host.games.abstratus import deck as abstratus
from voice_host.games.activity import deck as activity
from voice_host.host.card_numbers import number_of
from voice_host.host.messages import Tap
from voice_host.host.options import Channel
from voice_host.language.matching.matcher import Verdict
from voice_host.store.keeper import Keeper

DECK = read_deck(activity.BUILT_IN)[::14] + read_deck(abstratus.BUILT_IN)[::6]
COMMANDS = [f"game master, {command}" for command in GRAMMAR.command_examples()]
CARDS = {
    "activity": activity.contents_of(activity.make_cards(DECK)),
    "abstratus": abstratus.contents_of(abstratus.make_words(DECK)),
}
GAMES = [
    ("activity", TEAMS),
    ("activity", solo("Foxes", "Ben", "Cat")),
    ("abstratus", solo("Foxes", "Ben", "Anna")),
    ("abstratus", solo("Foxes", "Ben", "Anna", "Dan", "Eve", variant="children")),
    ("abstratus", solo("Foxes", "Anna")),
    ("abstratus", solo("Foxes", "Anna", variant="hard")),
]


def a_line(table, chance):
    scene, cards = table.scene, CARDS.get(table.host.dialogue.topic, ["none"])
    terms = [term.text for secret in scene.secrets for term in secret.terms]
    near = [f"{term.split()[0]} banana" for term in terms]
    ballot = f"vote {' '.join(chance.sample('123456', len(scene.seats)))}"
    unlisted = [ballot, number_of(cards, chance.randrange(len(cards))), "game master, we're done"]
    pool = chance.choice([COMMANDS, [0.5, 11, 130], [*terms, *near], unlisted, *[scene.choices or unlisted] * 4])
    return chance.choice(pool or ["chat"])


def essentials(table):
    dialogue = table.host.dialogue
    return dialogue.scene(), dialogue.listening(), dialogue.clock and dialogue.clock.remaining


@pytest.mark.parametrize(("game", "lineup"), GAMES)
@settings(max_examples=15)
@given(st.sampled_from(Channel), st.booleans(), st.randoms(use_true_random=True))
def test_random_play(game, lineup, channel, confirm, chance):
    options = {
        "confirm": confirm,
        "eyes_free_for": ("Foxes",) * confirm,
        "stays": True,
        "card_bonus": 2,
        "channels": frozenset({channel}),
    }
    with tempfile.TemporaryDirectory() as folder, closing(Keeper(Path(folder), ENGLISH)) as keeper:
        table = Table(DECK, lineup, game=game, seed=chance.randrange(99), **options)
        for _ in range(120):
            line, secrets = a_line(table, chance), table.host.dialogue.secret_terms()
            if isinstance(line, str) and chance.random() < 0.3:
                table.effects = []
                table.session.take_tap(Tap(line, table.scene.step, chance.choice([None, *table.scene.seats])))
            else:
                table.say(line)
            for term in set(secrets) & set(table.host.dialogue.secret_terms()):
                assert match(term, f"{table.said} {table.scene.heard}").verdict != Verdict.HIT
        keeper.save(table.host)
        saved = keeper.journal.unfinished()
        assert (saved is None) == (table.host.dialogue.phase in ("over", "setup"))
        if saved:
            assert essentials(Table(DECK, saved=saved, **options)) == essentials(table)
