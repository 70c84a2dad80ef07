"""People's own words, typed, against the real host."""

import pytest

from rigs.labelled_lines import Line, Result, try_line
from tests.english import ENGLISH

KINDS = """
card_after_hit | four, no wait, five | card 5
card_after_hit | not four, five | card 5
card_after_hit | not a five | ask
card_after_hit | not a five or a four | card 3
card_after_hit | game master, don't count it | void
card_after_hit | game master, that wasn't a foul | nothing
card_after_hit | game master, put the Owls on four, no wait, six | put Owls 6
present | game master, don't pause | nothing
present | game master, we haven't got it yet | nothing
near_miss | yeah go on then | yes
near_miss | close enough | yes
near_miss | nah | no
near_miss | don't count it | no
near_miss | yes, no wait, no | no
stop_question | no, keep going | no
term | the last one | term 6
term | third one down | term 3
card_after_hit | the middle one | card 4
card_after_hit | game master, move the Foxes two back | put Foxes 2
card_after_hit | game master, give the Owls two points | put Owls 2
present | game master, half a minute more | add 30
card_after_miss | game master, make the turns a minute and a half | length 90
present | game master, restart the timer | restart clock
who_got | everyone except Ben | got Cat, Dan, Mark, Rose
who_got | Mark but not Rose | got Mark
who_got | nobody except Ben | got Ben
who_got | Ben did, Cat didn't | got Ben
who_got | Ben, no sorry, Cat | got Cat
who_got | nobody got it wrong | everyone
term | the one at the bottom | term 6
near_miss | hmm, maybe | ask
who_got | me and Mark | ask
who_got | three of us | ask
who_guessed | not the Foxes | guesser Owls
who_guessed | that was us | ask
teams | three against three | people 6
teams | three teams of two | teams 3
memorise | yep got it | ready
memorise | game master, got it | ready
memorise | wait wait I need a pen | pause
build | game master, I'm done | nothing
card_after_miss | game master, put the Foxes on for | put Foxes 4
card_after_miss | game master, put the Foxes on to | put Foxes 2
card_after_miss | game master, put the Foxes on ate | put Foxes 8
card_after_hit | I'll have four beers | chat
who_got | Ben, what did you put? | chat
present | stop sign | chat
game | we'd like to play Activity please | game activity
game | not Abstratus | game activity
game | Alexa, start Activity | game activity
game | what's the difference? | describe games
card_after_hit | I think we should do three | card 3
card_after_hit | who's winning? | scores
card_after_miss | what was it? | last term
memorise | am I allowed to make noises? | what is allowed
paused | game master, okay we're back | carry on
"""
LINES = [Line(*row.split(" | ")) for row in KINDS.strip().splitlines()]


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.said)
def test_a_line_is_understood(line):
    assert try_line(ENGLISH, line)[0] in (Result.AT_ONCE, Result.AFTER_A_QUESTION)


@pytest.mark.parametrize(
    ("line", "result"),
    [
        (Line("card_after_hit", "four", "card 4"), Result.AT_ONCE),
        (Line("card_after_hit", "four", "card 5"), Result.WRONG),
        (Line("card_after_hit", "four", "chat"), Result.WRONG),
        (Line("card_after_hit", "lovely weather we are having", "card 4"), Result.MISSED),
        (Line("card_after_miss", "game master, got it", "count it"), Result.AFTER_A_QUESTION),
        (Line("card_after_hit", "game master, whose turn is it", "scores"), Result.MISSED),
    ],
)
def test_the_benchmark_tells_its_results_apart(line, result):
    assert try_line(ENGLISH, line)[0] is result
