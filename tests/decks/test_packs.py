import json
from collections import Counter

import pytest

from tests.command_line import events, run
from tests.english import ENGLISH
from voice_host.cli.deck import find_problems
from voice_host.cli.game_options import read_decks
from voice_host.cli.packs import checked_packs
from voice_host.decks import packs
from voice_host.games.registry import GAMES

PACKS = [(game, name) for game in GAMES for name in packs.names(game)]
PLAY = ("play", "activity", "--team", "Foxes:Ann,Ben", "--team", "Owls", "--text", "--json")


@pytest.mark.parametrize(("game", "fewest"), [("activity", 2000), ("abstratus", 400)])
def test_there_are_enough_different_terms(game, fewest):
    key = ENGLISH.analyser.normaliser.key
    assert len({key(entry.term.text) for entry in packs.entries(game, packs.names(game))}) >= fewest


@pytest.mark.parametrize(("game", "name"), PACKS)
def test_a_pack_is_sound_and_fills_every_pile(game, name):
    entries = packs.entries(game, [name])
    assert [one.message for one in find_problems(ENGLISH, entries) if one.kind != "short"] == []
    piles = Counter((entry.value, entry.mode, entry.level) for entry in entries)
    assert (len(piles), min(piles.values()) >= 7) == ({"activity": 9, "abstratus": 4}[game], True)
    assert all(entry.term.picture for entry in entries) == (name == packs.YOUNG)
    assert ENGLISH.lines.has(f"pack_titles.{name}")


def test_the_list_gives_every_pack():
    listed = json.loads(run("deck", "list", "--json").stdout)["packs"]
    assert [(one["game"], one["name"]) for one in listed] == PACKS
    assert listed[0] == {"name": "classic", "game": "activity", "language": "en", "terms": 660}


def test_a_pack_and_a_childs_age_are_taken_from_the_command_line(tmp_path):
    result = run(*PLAY, "--pack", "Christmas", "--easier-for", "Ann:5", "--data-dir", tmp_path, typed=["three"])
    assert all(secret["picture"] for secret in events(result, "secret"))
    wrong = run(*PLAY, "--pack", "easter", "--data-dir", tmp_path)
    assert (wrong.returncode, "christmas" in wrong.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "meant"),
    [("animal", ["animals"]), ("Young Children", [packs.YOUNG]), ("kids' words", [packs.YOUNG, packs.OLDER])],
)
def test_a_pack_is_found_by_its_everyday_name(name, meant):
    assert list(checked_packs(ENGLISH, "activity", [name])) == meant


def test_every_pack_is_found_by_its_own_name():
    assert all(checked_packs(ENGLISH, game, [name]) == (name,) for game, name in PACKS)


def test_an_own_deck_is_printed_as_it_always_was(tmp_path):
    (path := tmp_path / "deck.csv").write_text("term,difficulty\nbat (animal),hard\n")
    (entry,) = read_decks("activity", path, printed_packs=())["activity"]
    assert (entry.term.text, entry.value) == ("bat (animal)", None)
