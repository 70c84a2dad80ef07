"""A game needs only a `Game`, files in the language's folder, and a place among the games."""

import shutil

import pytest

from tests.table import Table, deck
from voice_host.games.registry import GAMES
from voice_host.host.command import Commands
from voice_host.host.commands.evening import FOR_ANY_GAME
from voice_host.host.game import Game, GameDialogue
from voice_host.host.options import TableRules
from voice_host.host.people import Lineup
from voice_host.host.phases import Traits
from voice_host.host.scene import Scene
from voice_host.language.intents.grammar import Context
from voice_host.language.language import Language
from voice_host.language.listening import Listening
from voice_host.resources import GRAMMARS

SENTENCES = """
lists: {game: {snap: snap}}
questions: {snap: {hints: {snap: snap}, answers: {snap: {sentences: [snap], examples: [snap]}}}}
"""
LINES = """
snap: {title: Snap, in_a_phrase: Snap, in_a_sentence: In Snap you shout., ask: Say snap., won: Snapped!}
"""
COMMANDS = Commands()


@COMMANDS.answer()
def snap(game, _):
    game.enter("over")
    game.say("won")


class Snap(GameDialogue):
    topic, house, playing = "snap", TableRules(), Lineup()
    phases = {"shout": Traits({"over"}, "snap"), "over": Traits(set(), "over", final=True)}  # noqa: RUF012

    def ask(self):
        self.say("ask")

    begin = ask

    def clock_seconds(self):
        return 0

    def listening(self):
        return Listening(context=Context(self.question))

    def scene(self):
        return Scene(self.phase, "Snap")


@pytest.fixture
def table(tmp_path):
    folder = shutil.copytree(GRAMMARS / "en", tmp_path / "en")
    (folder / "sentences" / "snap.yaml").write_text(SENTENCES)
    (folder / "lines" / "snap.yaml").write_text(LINES)
    snap = Game(
        "snap", folder, {}, "players", lambda _: None, lambda table, _: Snap(table, FOR_ANY_GAME | COMMANDS), None
    )
    return Table(deck("x"), None, game=None, language=Language(folder), games={**GAMES, "snap": snap})


def test_it_is_offered_set_up_paused_and_won(table):
    assert "Activity, Abstratus, or Snap?" in table.said
    assert "In Snap you shout." in table.say("game master, the rules").said
    assert table.say("let's play snap", "two players").said == "Say snap."
    assert table.say("game master, pause").phase == "paused"
    assert table.say("carry on", "snap").said == "Snapped!"
    assert table.host.is_done


def test_a_change_of_phase_that_the_table_lacks_is_noticed(table):
    table.say("snap", "two players", "snap")
    with pytest.raises(AssertionError, match="no way from over to shout"):
        table.host.dialogue.enter("shout")


def test_a_second_language_object_leaves_the_first_alone(table):
    assert "Activity, or Abstratus?" in Table(lineup=None, game=None).said
