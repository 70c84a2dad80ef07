"""All that the guide tells people to say is obeyed with no question."""

import pytest

from rigs.moments import seat_at
from tests.english import ENGLISH

SAID = """
game | what's the difference? | games
game | what do we need? | equipment
game | you pick | you_pick
teams | the Reds and the Blues | lineup
teams | Mum and Dad against the kids | lineup
teams | Foxes: Ann, Ben and Owls: Cat, Dan | lineup
teams | there are six of us | player_count
teams | Ann, Ben, Cat and Dan | lineup
memorise | not ready | hold
memorise | hang on | hold
memorise | game master, I don't know this word | swap
memorise | game master, may I make noises | allowed
memorise | game master, repeat the term | remind
card_after_hit | game master, that doesn't count | void
card_after_hit | game master, move the Foxes back two | retreat
card_after_hit | who's winning? | where
card_after_hit | game master, what do the cards mean | cards
card_after_hit | game master, make the turns a minute and a half | set_time
card_after_hit | game master, the Foxes are Ann, Ben and Eve | members
card_after_hit | game master, Bob joins the Owls | joins
card_after_hit | game master, move Dan to the Foxes | moves
card_after_hit | game master, Bob is joining | joins
card_after_hit | game master, add a team | add_team
card_after_hit | game master, add a team called Bears | add_team
card_after_hit | game master, Dan is going to bed | leaves
card_after_hit | game master, let Dan present | presents
card_after_hit | game master, somebody else presents | other_presenter
card_after_hit | game master, who is playing? | who_plays
card_after_hit | game master, Ann can't see | eyes_free
card_after_hit | game master, give Ann five times the time | stretch
card_after_hit | game master, use the usual words | use_pack
card_after_hit | game master, the kids are six and nine | ages
card_after_hit | game master, Ann is six | easier
card_after_hit | game master, which packs are there? | which_packs
card_after_hit | game master, put the Foxes on finish | place
present | game master, ten more seconds | add_time
present | game master, twenty more seconds | add_time
present | game master, restart the clock | restart_clock
present | game master, we got it | count_it
build | game master, I'm done | one_done
build | game master, we're done | done
build | game master, Ann has twelve points | place
build | game master, give Ann two points | advance
who_got | Ann and Ben | guessers
who_got | everyone except Ben | everyone
"""
LINES = [line.split(" | ") for line in SAID.strip().splitlines()]


@pytest.mark.parametrize(("moment", "said", "command"), LINES)
def test_a_line_of_the_guide(moment, said, command):
    parse = ENGLISH.understanding.read(said, seat_at(ENGLISH, moment).host.listening.context)
    assert [(request.command, request.is_sure) for request in parse.requests] == [(command, True)]


def test_what_was_the_word_tells_the_last_term():
    assert seat_at(ENGLISH, "card_after_hit").say("game master, what was the word").lines == ["activity.last_term"]
