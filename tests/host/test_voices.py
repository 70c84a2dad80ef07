"""Who spoke: introductions, credit, objections, and what is kept."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.command_line import events, run
from tests.english import ENGLISH
from tests.host.test_evening import NAMED, THINGS, abstratus, activity, build, players, term
from tests.table import Table, deck, solo
from voice_host.host.messages import Judged, Reveal
from voice_host.language.listening import Guess, Utterance, Voiceprint
from voice_host.language.matching.matcher import Verdict
from voice_host.store.keeper import Keeper
from voice_host.store.voices import FILE_NAME, load_voices
from voice_host.voices import SIZE

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve")
FIXTURES = sorted((Path(__file__).parents[1] / "store" / "formats").glob("voices-*"))


def voice(number):
    return tuple(float(at == number) for at in range(SIZE))


def open_round(**options):
    return Table(deck(*THINGS, red=True), NAMED, stays=True, **options)


def introduced(table, numbers=range(5)):
    table.say("game master, introductions")
    for number in numbers:
        for heard in ("I had toast", ""):
            table.hear(Utterance(table.scene.step, heard, False, 0, 1, prints=(voice(number),) * 2))
    return table


def shouts(table, number, **fields):
    return table.hear(Guess(table.scene.step, Verdict.HIT, term(table), 0, 1, prints=(voice(number),), **fields))


def known(table, name):
    return len(table.host.dialogue.known_voices()[table.id(name)])


def test_introductions_are_offered_only_where_the_host_has_ears_and_names():
    assert "introductions" in activity(has_ears=True).said
    assert "introductions" not in activity().said + Table(has_ears=True).said


def test_each_player_says_a_sentence_and_cheers_and_the_game_goes_on():
    table = activity().say("game master, introductions")
    assert (table.phase, "Ann" in table.said) == ("setup", True)
    assert "Ben" in table.say("skip").said
    table = introduced(activity())
    assert (table.phase, tuple(table.host.dialogue.known_voices())) == ("choose_card", tuple(map(table.id, NAMES)))
    assert table.host.listening.wants_voices
    assert not activity().host.listening.wants_voices


def test_two_voices_that_are_alike_are_named_and_then_asked_about():
    table = introduced(open_round(), [0, 1, 2, 2, 4])
    assert "Cat and Dan sound alike" in table.said
    assert shouts(table.present(), 2).phase == "who_guessed"


def test_a_latecomer_is_introduced_alone():
    table = introduced(activity(has_ears=True)).say("game master, Bob joins the Foxes")
    assert "voice of Bob" in table.said
    assert known(introduced(table, [5]), "Bob")


def test_an_open_round_credits_the_voice_and_one_sentence_corrects_it():
    table = shouts(introduced(open_round()).present(), 2)
    assert (table.positions, "Cat" in table.said) == ((2, 4), True)
    assert known(table, "Cat") == 4
    assert (table.say("no, that was Ben").positions, known(table, "Ben")) == ((6, 0), 5)
    assert (table.say("game master, undo").positions, known(table, "Ben")) == ((2, 4), 4)


def test_a_guest_is_asked_about_and_the_answer_is_learnt():
    table = shouts(introduced(open_round()).present(), 9)
    assert table.phase == "who_guessed"
    assert known(table.say("Dan"), "Dan") == 5
    assert known(table.say("game master, undo"), "Dan") == 4


def test_the_chime_does_not_wait_for_the_print_and_sounds_once():
    table = introduced(open_round()).present()
    table.hear(Guess(table.scene.step, Verdict.HIT, term(table), 0, 1, print_follows=True))
    assert (table.tones, table.verdicts) == (["hit"], [])
    assert "hit" not in table.hear(Voiceprint(table.scene.step, (voice(2),))).tones
    assert [one.who for one in table.effects if isinstance(one, Judged)] == ["Cat"]


def test_a_print_that_comes_after_its_turn_is_dropped():
    table = introduced(open_round()).present()
    table.hear(Guess(step := table.scene.step, Verdict.HIT, term(table), 0, 1, print_follows=True))
    table.say("game master, give up")
    assert (table.hear(Voiceprint(step, (voice(2),))).verdicts, table.positions) == ([], (0, 0))


def test_three_players_are_credited_with_no_question():
    table = activity(solo("Ann", "Ben", "Uncle Bob")).present()
    assert table.say(f"/as uncle bob {term(table)}").positions == (3, 0, 3)


@pytest.mark.parametrize("name", ["Cat", "Ann"])
def test_a_hit_by_a_rival_or_the_presenter_is_put_to_the_table(name):
    table = activity().say("three", "two", "ready", 10)
    secret = term(table)
    assert table.say(f"/as {name} {secret}").phase == "confirm"
    assert name in table.said
    assert secret not in table.said
    assert (table.say("no").phase, table.turn) == ("memorise", "Foxes")  # it has got out, so there is another
    assert table.say("ready", f"/as {name} {term(table)}", "yes").positions == (3, 0)


@pytest.mark.parametrize("name", ["Ben", "Stranger"])
def test_a_hit_by_a_team_mate_or_a_guest_counts(name):
    table = activity().present()
    assert table.say(f"/as {name} {term(table)}").positions == (3, 0)


@pytest.mark.parametrize(
    ("answer", "position"), [("yes", 0), ("no", 3), ("it counts", 3), ("game master, count it", 3)]
)
def test_a_presenter_who_talks_in_a_mime_is_raised_after_the_turn(answer, position):
    table = activity().say("three", "three", "ready", "/as Ann it has four legs")
    assert (table.phase, table.said) == ("present", "")
    assert "foul?" in table.say(term(table)).said
    assert (table.say(answer).positions[0], table.turn) == (position, "Owls")


def test_a_presenter_may_talk_to_explain():
    table = activity().say("three", "two", "ready", "/as Ann it has four legs")
    assert table.say(term(table)).positions == (3, 0)


def test_me_is_the_speaker():
    table = open_round().present()
    assert table.say(term(table), "/as Cat me").positions == (2, 4)
    assert players(table.say("/as Eve game master, I have to go"))["Owls"] == ["Cat", "Dan"]
    assert "Cat, with 1 term" in table.say("game master, the tally").said
    assert "Zoe" in Table(lineup=None).say("/as Zoe me and Ben against Cat and Dan").said


def test_in_abstratus_my_word_and_i_am_done_mean_the_speaker():
    table = build(abstratus()).say("/as Ben game master, what's my word?")
    assert [one.secret.to for one in table.effects if isinstance(one, Reveal)] == ["Ben"]
    assert (
        table.say("/as Ann game master, I'm done", "/as Ann game master, I'm done", "/as Ben I'm done").phase == "build"
    )
    assert table.say("/as Cat game master, I'm done").phase == "vote"
    assert table.say("ready", "/as Ben me and Cat", "nobody", "nobody").positions == (4, 1, 1)


def test_prints_reach_the_disk_only_on_request_and_are_deleted_on_request(tmp_path):
    with closing(Keeper(tmp_path, ENGLISH)) as keeper:
        table = shouts(introduced(open_round(save=keeper.save)).present(), 2)
        assert not any(b"0.0,0.0,0.0" in path.read_bytes() for path in tmp_path.iterdir())
        table.say("game master, remember our voices")
        assert json.loads((tmp_path / FILE_NAME).read_text())["version"] == 2
        assert shouts(open_round(voices=load_voices(tmp_path, {})).present(), 2).positions == (2, 4)
        table.say("game master, forget our voices")
    assert not (tmp_path / FILE_NAME).exists()


@pytest.mark.parametrize("command", [("forget",), ("history", "forget", "--all")])
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_each_format_opens_and_forget_deletes_it(tmp_path, fixture, command):
    (tmp_path / FILE_NAME).write_bytes((fixture / FILE_NAME).read_bytes())
    book = load_voices(tmp_path, {})
    assert [book.names[one] for one in book.introduced] == ["Ann"]
    assert run(*command, "--data-dir", tmp_path).returncode == 0
    assert not (tmp_path / FILE_NAME).exists()


def test_the_guess_event_says_who(tmp_path):
    play = ("play", "activity", "--players", "Ann,Ben,Cat", "--text", "--json", "--data-dir", tmp_path)
    result = run(*play, typed=["three", "two", "ready", "/as Ben zzz", "zzz", "/as"])
    assert [one["who"] for one in events(result, "guess")] == ["Ben", None]
