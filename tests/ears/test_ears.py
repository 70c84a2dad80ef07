"""The streaming logic, on sound in which each word is a steady level that a scripted recogniser reads back."""

from itertools import groupby
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.english import ENGLISH, understand, words
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.ears import LONGEST_WAIT, Ears
from voice_host.ears.pace import Load
from voice_host.ears.recognisers.base import Score
from voice_host.ears.spotting.spotter import Spotter, Thresholds
from voice_host.ears.vad import FRAME
from voice_host.language.intents.grammar import Context
from voice_host.language.listening import Guess, Listening, Utterance
from voice_host.language.matching.matcher import Verdict
from voice_host.rules import Term

WORD_SECONDS = 0.3
FIRST_LEVEL = 100
TURN = Listening(1, term=Term("ice cream"))
LONG_TURN = Listening(1, term=Term("sand castle"))
QUESTION = Listening(1, Context("choose_card"))
LONE = Thresholds.hit - Thresholds.lone  # the highest log-odds for a guess that is said by itself
CHATTER = "la di da dum " * 4


class LevelVad:
    def feed(self, block):
        return block.reshape(-1, FRAME).any(axis=1).tolist()


class ScriptedHearing:
    def __init__(self, table, window):
        self.table, self.words, at = table, [], 0
        for level, run in groupby(np.abs(window)):
            length = len(list(run))
            if level:
                self.words.append((table.spoken[int(level) - FIRST_LEVEL], at / EAR_RATE, (at + length) / EAR_RATE))
            at += length

    def transcribe(self, hints=(), opening="", vocabulary=()):
        imagined = self.table.imagined if hints else {}
        heard = " ".join(imagined.get(word, word) for word, _, _ in self.words)
        return heard.replace("game master", opening) if opening else heard

    def caption(self):
        return self.transcribe()

    def second_caption(self, names):
        return " ".join(self.table.second_hears.get(word, word) for word, _, _ in self.words)

    def estimate(self, wording):
        """It fits where it was said, or where it was imagined or only sounds as if it had been."""
        fitting = {**self.table.imagined, **self.table.sounds_like}
        for first in reversed(range(len(self.words))):
            run = self.words[first:][: len(wording.words)]
            for log_odds, misheard in ((-5.0, {}), (self.table.log_odds, fitting)):
                if tuple(words(" ".join(misheard.get(word, word) for word, _, _ in run))) == wording.words:
                    return Score(log_odds, run[0][1], run[-1][2])
        return Score(100.0, 0.0, 0.1)

    def verify(self, wording, threshold):
        return self.estimate(wording)


class Table:
    """Speaks to the ears, and is their recogniser. With hints it hears the `imagined` words, with `log_odds`."""

    stride = 1.0

    def __init__(self, listening, imagined=None, log_odds=100.0, sounds_like=None):
        self.spoken, self.reports, self.looks = [], [], 0
        self.imagined, self.log_odds = imagined or {}, log_odds
        self.sounds_like, self.second_hears = sounds_like or {}, {}
        self.ears = Ears(self, ENGLISH, vad=LevelVad())
        self.ears.listen(listening)

    def hear(self, window):
        self.looks += 1
        return ScriptedHearing(self, window)

    def sound_of(self, text):
        first = len(self.spoken)
        self.spoken += text.split()
        levels = np.arange(first, len(self.spoken), dtype=np.float32).repeat(round(WORD_SECONDS * EAR_RATE))
        return (levels + FIRST_LEVEL) * np.resize(np.float32([1, -1]), len(levels))

    def say(self, text):
        self.reports += self.ears.feed(self.sound_of(text))
        return self

    def wait(self, seconds=2.0):
        self.reports += self.ears.feed(np.zeros(round(seconds * EAR_RATE), dtype=np.float32))
        return self

    def guesses(self, verdict):
        return [report for report in self.reports if isinstance(report, Guess) and report.verdict is verdict]

    def trusted(self):
        return [report.heard for report in self.reports if isinstance(report, Utterance) and report.trusted]


def test_silence_never_reaches_the_recogniser():
    table = Table(TURN).wait(10)
    assert (table.looks, table.reports) == (0, [])


def test_a_hit_is_reported_once_with_the_times_of_the_term_itself():
    table = Table(TURN).wait(1).say("is it ice cream").wait().say("ice cream").wait()
    (hit,) = table.guesses(Verdict.HIT)
    assert (hit.tag, hit.heard) == (1, "ice cream")
    assert (hit.began, hit.ended) == pytest.approx((1.6, 2.2), abs=0.05)


def test_a_hit_waits_for_no_pause():
    assert Table(TURN).say(f"{CHATTER} ice cream la di da").guesses(Verdict.HIT)


def test_a_new_turn_can_be_hit_again():
    table = Table(TURN).say("ice cream").wait()
    table.ears.listen(Listening(2, term=TURN.term))
    assert [hit.tag for hit in table.say("ice cream").wait().guesses(Verdict.HIT)] == [1, 2]


def test_an_imagined_term_is_a_miss_that_does_not_give_the_term_away():
    table = Table(TURN, {"nice": "ice", "dream": "cream"}).say("nice dream").wait()
    assert [(report.verdict, report.heard) for report in table.reports] == [(Verdict.MISS, "nice dream")]


def test_an_unsure_hit_is_near_once():
    table = Table(TURN, {"dream": "cream"}, log_odds=Thresholds.hit + 0.1).say(f"la di da ice dream {CHATTER}").wait()
    assert (len(table.guesses(Verdict.NEAR)), table.guesses(Verdict.HIT)) == (1, [])


def test_a_term_that_no_transcript_has_is_found_by_its_sound():
    def hits(log_odds):
        return (
            Table(TURN, log_odds=log_odds, sounds_like={"dream": "cream"}).say("ice dream").wait().guesses(Verdict.HIT)
        )

    assert hits(LONE - 0.01)
    assert not hits(LONE + 0.1)


def test_repeating_an_unsure_guess_makes_it_a_hit():
    table = Table(TURN, {"dream": "cream"}, log_odds=LONE + Thresholds.repeat / 10)
    assert not table.say("ice dream").wait(9).say("ice dream").wait(3).guesses(Verdict.HIT)
    assert table.say("ice dream").wait().guesses(Verdict.HIT)


def test_repeating_a_part_of_the_term_does_not_make_it_a_hit():
    table = Table(TURN, {"ices": "cream"}, log_odds=LONE + Thresholds.repeat / 10)
    table.say("ice ices").wait(3).say("ice ices").wait()
    assert (len(table.guesses(Verdict.NEAR)), table.guesses(Verdict.HIT)) == (2, [])


def test_a_lone_guess_must_be_surer_than_one_in_a_sentence():
    def hits(before):
        table = Table(LONG_TURN, {"hassle": "castle"}, LONE + 0.2)
        return table.say(f"{before} sand hassle").wait().guesses(Verdict.HIT)

    assert (len(hits("")), len(hits("I think it is a"))) == (0, 1)


def test_a_buried_guess_must_be_surer_at_a_lively_table_than_at_a_calm_one():
    def hits(before):
        table = Table(LONG_TURN, {"hassle": "castle"}, Thresholds.hit - Thresholds.buried * 0.75)
        return table.say(f"{before} sand hassle").wait().guesses(Verdict.HIT)

    assert (len(hits(CHATTER)), len(hits(CHATTER * 3))) == (1, 0)


def heard_as(log_odds):
    """The word "dream", by itself, is taken for the term "cream" with these log-odds."""
    return Table(Listening(1, term=Term("cream")), log_odds=log_odds - Thresholds.lone, sounds_like={"dream": "cream"})


def verdicts(table):
    return [report.verdict for report in table.reports if report.heard == "cream"]


def test_a_sure_guess_never_waits():
    assert verdicts(heard_as(Thresholds.sure_hit - 0.1).say("dream").wait(0.2)) == [Verdict.HIT]


@pytest.mark.parametrize("gap", [0.2, 0.7])
@pytest.mark.parametrize(
    ("log_odds", "reaction", "expected"),
    [
        (Thresholds.hit - 0.1, "", [Verdict.HIT]),
        (Thresholds.hit - 0.1, "no", [Verdict.NEAR]),
        (Thresholds.hit - 0.1, "horse", [Verdict.HIT]),
        (Thresholds.unsure_hit - 0.1, "", [Verdict.NEAR]),
        (Thresholds.unsure_hit - 0.1, "no", []),
        (Thresholds.unsure_hit - 0.1, "that's it", [Verdict.HIT]),
        (Thresholds.assented - 0.1, "", []),
        (Thresholds.assented - 0.1, "yes", [Verdict.HIT]),
        (Thresholds.unsure_hit - 0.1, "exactly", [Verdict.HIT]),
        (Thresholds.assented + 0.1, "yes", []),
    ],
)
def test_the_reaction_settles_an_unsure_guess(log_odds, reaction, expected, gap):
    assert verdicts(heard_as(log_odds).say("dream").wait(gap).say(reaction).wait()) == expected


def test_assent_counts_at_once_but_not_when_it_comes_late():
    assert verdicts(heard_as(Thresholds.assented - 0.1).say("dream").wait(0.3).say("yes").wait(0.2)) == [Verdict.HIT]
    assert verdicts(heard_as(Thresholds.assented - 0.1).say("dream").wait(2).say("yes").wait()) == []


def test_a_yes_does_not_make_a_loose_match_a_hit():
    assert not Table(TURN).say("ice lolly").wait(0.3).say("yes").wait().guesses(Verdict.HIT)


def test_the_buzzer_waits_for_the_reaction_to_a_last_guess():
    table = heard_as(Thresholds.hit - 0.1).say("dream")
    buzzer = table.ears.now
    assert not table.wait(0.7).ears.settled(buzzer)
    assert table.wait(0.5).ears.settled(buzzer) and verdicts(table) == [Verdict.HIT]


def test_many_wrong_guesses_do_not_make_the_right_one_harder():
    table = Table(TURN, {"dream": "cream"}, LONE - 0.01)
    for _ in range(12):
        table.say("la di").wait(0.6)
    assert table.say("ice dream").wait().guesses(Verdict.HIT)


def test_a_lively_table_is_looked_at_less_often():
    table = Table(TURN).say(CHATTER * 2)
    looks = table.looks
    assert table.say(CHATTER * 2).looks - looks <= len(CHATTER.split()) * 2 * WORD_SECONDS / 1.5 + 1
    assert table.say(f"ice cream {CHATTER}").guesses(Verdict.HIT)


def test_a_form_that_only_the_matcher_knows_is_found_in_the_transcript():
    assert [hit.heard for hit in Table(TURN).say("ice creams").wait().guesses(Verdict.HIT)] == ["ice creams"]


def test_a_loose_match_is_never_more_than_near():
    table = Table(TURN).say("ice lolly").wait()
    assert ([near.heard for near in table.guesses(Verdict.NEAR)], table.guesses(Verdict.HIT)) == (["ice lolly"], [])


def test_no_number_of_repeats_proves_a_very_doubtful_guess():
    table = Table(TURN, {"dream": "cream"}, log_odds=Thresholds.unsure_hit - Thresholds.lone - 0.01)
    for _ in range(8):
        table.say("ice dream").wait(3)
    assert (len(table.guesses(Verdict.NEAR)), table.guesses(Verdict.HIT)) == (8, [])


def test_late_or_hurried_ears_look_less_and_still_hear_the_term():
    calm, late, hurried = Table(TURN), Table(TURN), Table(TURN)
    late.ears.pace.load, hurried.ears.pace.load = Load.LATE, Load.HURRIED
    for table in (calm, late, hurried):
        assert table.say(f"{CHATTER * 2} ice cream {CHATTER}").guesses(Verdict.HIT)
    assert hurried.looks < late.looks < calm.looks
    assert not hurried.guesses(Verdict.MISS)


def test_unbroken_talk_is_shown_as_it_goes():
    assert len(Table(TURN).say(CHATTER * 5).guesses(Verdict.MISS)) >= 2


@pytest.mark.parametrize("tag", [1, 2])
@pytest.mark.parametrize("gap", [0.0, 0.2])
def test_talk_from_before_a_turn_is_not_judged_under_it(tag, gap):
    table = Table(Listening(1)).say("ice cream la").wait(gap)
    table.ears.listen(Listening(tag, term=TURN.term))
    assert not table.say("di da").wait().guesses(Verdict.HIT)


def test_an_answer_from_before_the_question_is_not_taken():
    table = Table(Listening(1)).say("four").wait(0.2)
    table.ears.listen(QUESTION)
    assert not table.wait().trusted()


def test_an_answer_is_trusted_and_chat_is_not():
    table = Table(QUESTION).say("four").wait().say("nice weather").wait()
    assert [(report.heard, report.trusted) for report in table.reports] == [("four", True), ("nice weather", False)]


def test_own_words_are_trusted_only_if_two_transcripts_mean_the_same():
    assert Table(QUESTION).say("I reckon we should do three").wait().trusted() == ["I reckon we should do three"]
    table = Table(QUESTION)
    table.second_hears = {"three": "five"}
    assert [report.trusted for report in table.say("I reckon we should do three").wait().reports] == [False]


def test_a_word_that_only_one_model_hears_in_a_cough_is_not_put_to_the_table():
    table = Table(QUESTION)
    table.second_hears = {"two": ""}
    assert table.say("two").wait().reports == []


def test_a_prompt_that_drops_a_negation_is_not_believed():
    table = Table(QUESTION, {"not": ""}).say("not five").wait()
    assert [report.heard for report in table.reports] == ["not five"]


def test_a_request_may_end_with_the_wake_words():
    table = Table(Listening(1, Context(commands=frozenset({"foul"})))).say("that's cheating game master").wait()
    assert table.trusted() == ["that's cheating game master"]


def test_scraps_of_long_talk_are_marked_as_such():
    reports = Table(QUESTION).say(CHATTER * 3).wait().reports
    assert reports and all(report.is_a_scrap for report in reports)


def test_a_list_of_names_survives_the_pauses_between_them():
    table = Table(Listening(1, Context("who_got", ("Ann", "Ben", "Cat")))).say("Ann").wait(0.7).say("Ben").wait(0.7)
    assert table.say("and Cat").wait().trusted() == ["Ann Ben and Cat"]


def test_an_imagined_answer_is_not_trusted():
    assert not Table(QUESTION, {"door": "four"}).say("door").wait().trusted()


def test_a_long_remark_that_is_transcribed_as_one_choice_is_chat():
    table = Table(QUESTION)
    hearing = table.hear(table.sound_of("four"))
    assert Spotter(ENGLISH, QUESTION.context).answer(hearing, remark_seconds=2.5)
    assert not Spotter(ENGLISH, QUESTION.context).answer(hearing, remark_seconds=3.5)


@pytest.mark.parametrize(("log_odds", "is_mended"), [(Thresholds.command, True), (100.0, False)])
def test_a_misheard_command_is_mended_and_still_checked(log_odds, is_mended):
    table = Table(TURN, log_odds=log_odds, sounds_like={"unto": "undo"}).say("game master unto").wait()
    assert (table.trusted() == ["Game master, undo."]) == is_mended


def test_a_command_that_takes_no_time_after_the_wake_words_is_imagined():
    hearing = SimpleNamespace(transcribe=lambda *_, **__: "Game master, faster.", verify=lambda *_: Score(-5, 1.0, 1.7))
    assert Spotter(ENGLISH, Context()).command(hearing) is None


def test_an_imagined_command_is_not_trusted():
    assert not Table(TURN, {"plaster": "master"}).say("game plaster pause").wait().trusted()


def test_bare_words_in_a_turn_are_only_guesses():
    table = Table(Listening(1, Context("choose_card"), TURN.term)).say("four").wait().say("stop the game").wait()
    assert (table.trusted(), len(table.guesses(Verdict.MISS))) == ([], 2)


def test_a_command_survives_a_pause_after_the_wake_words():
    context = Context(names=("Foxes", "Owls"))
    table = Table(Listening(1, context)).say("game master").wait(0.9).say("put the Foxes on twelve").wait(0.6)
    assert [understand(heard, context).value for heard in table.trusted()] == [12]
    assert len(table.wait().reports) == 1


def test_the_wake_words_alone_ask_for_attention():
    assert Table(Listening()).say("game master").wait().trusted() == ["game master"]


def test_after_the_wake_words_alone_a_bare_command_is_enough():
    assert Table(Listening(1, Context(attentive=True))).say("undo").wait().trusted() == ["undo"]


@pytest.mark.parametrize("after", ["", CHATTER])
def test_a_command_is_heard_in_a_turn_amid_other_talk(after):
    table = Table(TURN).say(f"{CHATTER} game master pause. {after}").wait()
    assert [understand(heard, Context()).command for heard in table.trusted()] == ["pause"]


def test_a_command_spans_a_change_of_question():
    table = Table(Listening(1)).say("game")
    table.ears.listen(QUESTION)
    assert table.say("master undo").wait().trusted() == ["game master undo"]


def test_a_guess_across_the_buzzer_is_judged_before_the_ears_settle():
    table = Table(TURN).wait(1).say("ice")
    buzzer = table.ears.now
    assert not table.say("cream").ears.settled(buzzer)
    assert table.wait(0.6).ears.settled(buzzer)
    assert table.guesses(Verdict.HIT)[0].began < buzzer


def test_the_ears_settle_under_unbroken_talk():
    table = Table(TURN).say(CHATTER)
    buzzer = table.ears.now
    assert table.say("la " * round(LONGEST_WAIT / WORD_SECONDS + 1)).ears.settled(buzzer)


def test_flush_judges_talk_that_runs_to_the_end():
    assert [report.heard for report in Table(QUESTION).say("five").ears.flush()] == ["five"]


@settings(max_examples=10)
@given(st.integers(50, 40_000))
def test_the_size_of_the_blocks_changes_nothing(size):
    table = Table(TURN)
    sound = np.pad(table.sound_of("is it ice cream"), (0, EAR_RATE))
    reports = [report for at in range(0, len(sound), size) for report in table.ears.feed(sound[at : at + size])]
    assert reports == Table(TURN).say("is it ice cream").wait(1).reports


@pytest.mark.parametrize("breath", [0.15, 0.25, 0.35])
def test_a_long_remark_is_read_when_it_ends_and_not_at_a_comma(breath):
    table = Table(QUESTION)
    for part in ("well I have thought about it", "and so has everybody else", "and we reckon", "we should do three"):
        table.say(part).wait(breath)
    whole = [report.heard for report in table.wait().reports if not report.is_a_scrap]
    assert len(whole) == 1 and whole[0].startswith("well") and whole[0].endswith("three")
