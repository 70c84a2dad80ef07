import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.command_line import events, run
from tests.english import ENGLISH
from tests.table import Table, deck, solo
from voice_host.errors import InputError
from voice_host.host.people import Person
from voice_host.store import journal_file, settings
from voice_host.store.keeper import Keeper

FIXTURES = Path(__file__).parent / "formats"
TEAMS = ("play", "activity", "--team", "Foxes", "--team", "Owls")
TEXT = ("--text", "--json", "--clock", "manual")


@contextmanager
def evening(folder, *entries, resume=False, **options):
    with closing(Keeper(folder, ENGLISH)) as keeper:
        saved = keeper.journal.unfinished() if resume else None
        yield Table(
            *entries, preferences=keeper.preferences, saved=saved, save=keeper.save, memory=keeper.journal, **options
        )


def test_a_turn_comes_back_paused_with_its_time_and_undo_works_across_the_restart(tmp_path):
    with evening(tmp_path) as table:
        table.present("four").say("animal lover").present().say(17)
    with evening(tmp_path, resume=True) as table:
        assert (table.phase, "43 seconds" in table.said, "Foxes on 4" in table.said) == ("paused", True, True)
        assert table.say("game master, undo", "game master, undo").positions == (0, 0)
    with evening(tmp_path, resume=True) as table:
        assert (table.positions, table.turn) == ((0, 0), "Foxes")


def test_carry_on_restores_the_last_unfinished_game(tmp_path):
    with evening(tmp_path, lineup=None) as table:
        assert "no unfinished" in table.say("carry on").said
        table.say("two teams").present().say("animal lover")
    with evening(tmp_path, lineup=None) as table:
        assert "carry on" in table.said
        assert table.say("carry on").positions == (3, 0)


def test_terms_do_not_repeat_across_evenings_until_the_deck_runs_out(tmp_path):
    terms, dealt = [f"term {letter}" for letter in "abcdefghijkl"], []
    for seed in range(4):
        with evening(tmp_path, deck(*terms), seed=seed) as table:
            table.say("game master, put the Foxes on 1", "game master, put the Owls on 2")
            for _ in range(4):
                dealt.append(table.present().scene.secrets[0].terms[0].text)
                table.say("game master, give up")
    assert sorted(dealt[:12]) == terms
    assert dealt[12:] == dealt[:4]


def test_abstratus_deals_new_words_each_evening_but_the_same_for_the_same_seed(tmp_path):
    def row(seed):
        with evening(tmp_path, game="abstratus", lineup=solo("A", "B", "C"), seed=seed) as table:
            return table.say(*["ready"] * 3, 121).scene.rows[0].words

    rows = [row(seed) for seed in range(6)]
    assert len({word for words in rows for word in words}) == 36
    assert row(2) == rows[2]


def test_a_near_miss_that_counted_can_be_kept(tmp_path):
    with evening(tmp_path) as table:
        assert "only keep" in table.say("game master, keep that").said
        assert "keep that" in table.present().say("animal friend", 61, "yes").said
        table.say("game master, keep that")
    with evening(tmp_path) as table:
        assert table.present().say("animal friend").verdicts == ["hit"]


def test_a_second_host_is_turned_away_and_the_first_goes_on(tmp_path):
    with evening(tmp_path) as table:
        result = run(*TEAMS, *TEXT, "--data-dir", tmp_path)
        assert (result.returncode, result.stdout, "Another voice-host" in result.stderr) == (2, "", True)
        assert table.present().say("animal lover").positions == (3, 0)


def by_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a journal" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 4096 + path.read_bytes()[8192:]),
            "damaged",
        ),
        (by_sql("PRAGMA user_version = 99"), "newer"),
        (by_sql("PRAGMA user_version = 0"), "another program"),
        (by_sql("UPDATE moves SET kind = 'Nonsense'"), "history forget 1"),
        (by_sql("UPDATE moments SET moment = '{'"), "history forget 1"),
        (by_sql("DROP TABLE moves"), "damaged"),
    ],
)
def test_a_journal_that_cannot_be_used_is_explained_and_left_as_it_is(tmp_path, spoil, cause):
    with evening(tmp_path) as table:
        table.present()
    spoil(path := tmp_path / "journal.sqlite")
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause), evening(tmp_path, resume=True):
        pass
    assert path.read_bytes() == before


def test_a_disk_that_fills_up_is_explained_and_loses_nothing_that_was_announced(tmp_path):
    turns = "".join(f"game master, put the Foxes on {space}\n" for space in range(1, 49))
    full = subprocess.run(
        [sys.executable, "-m", "voice_host", *TEAMS, *TEXT, "--data-dir", tmp_path],
        input=turns,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)),
    )
    assert (full.returncode, "disk has room" in full.stderr, "Traceback" in full.stderr) == (1, True, False)
    announced = full.stdout.count("I've put")
    assert 0 < announced < 48
    assert events(run("play", "--resume", *TEXT, "--data-dir", tmp_path), "state")[0]["positions"]["Foxes"] == announced


def test_there_is_a_fixture_for_each_format_version():
    versions = {folder.name for folder in FIXTURES.iterdir()}
    assert versions >= {f"journal-{version}" for version in range(1, journal_file.FORMAT_VERSION + 1)}
    assert versions >= {f"settings-{version}" for version in range(1, settings.FORMAT_VERSION + 1)}


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("journal-*")), ids=lambda path: path.name)
def test_each_journal_format_opens_whole(tmp_path, fixture):
    """Each holds a won game of Activity and, last, one that was stopped 20 seconds into the Owls' first turn."""
    shutil.copytree(fixture, tmp_path, dirs_exist_ok=True)
    with closing(Keeper(tmp_path, ENGLISH)) as keeper:
        scenes = [past.scene for past in keeper.journal.past_games()]
    assert scenes[0].winners == ("Foxes",)
    assert [score.points for scene in scenes[1:-1] for score in scene.scores] in ([], [5, 2, 1, 1, 0])
    with evening(tmp_path, resume=True) as table:
        assert (table.positions, table.turn, table.scene.clock.remaining) == ((4, 0), "Owls", 40)
        assert table.say("carry on", "game master, got it").positions == (4, 3)


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("settings-*")), ids=lambda path: path.name)
def test_each_settings_format_opens_whole(fixture):
    stored = settings.load_settings(fixture)
    assert (stored.options, stored.table.speed, stored.table.own_words) == ({"phones": True}, 1.2, ("moon cheese",))
    players = [stored.table.people[one] for one in stored.table.last_lineup.everybody]
    assert players == [Person("Ann", eyes_free=True, stretch=2), Person("Ben")]


def test_corrections_that_an_older_format_saved_are_taken_back_one_by_one(tmp_path):
    """Its game had a hit, 90 seconds a turn, easier words for Ann, Eve joining the Owls, and a turn given up."""
    shutil.copytree(FIXTURES / "corrections-in-journal-3", tmp_path, dirs_exist_ok=True)
    with evening(tmp_path, resume=True) as table:
        assert (table.turn, table.names) == ("Foxes", ["Ann", "Ben", "Cat", "Dan", "Eve"])
        while "Eve" in table.names:
            assert "taken back" in table.say("game master, undo").said
        assert (table.turn, bool(table.person("Ann").easier)) == ("Owls", True)
        table.say("game master, undo")
        assert (table.person("Ann").easier, table.host.dialogue.house.seconds) == ("", 90)
        table.say("game master, undo")
        assert (table.host.dialogue.house.seconds, table.positions) == (60, (4, 0))
