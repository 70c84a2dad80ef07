"""Groups the names in a remark into teams."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from voice_host.language.request import Team


@dataclass(frozen=True)
class Mention:
    """A team's name, a player's, or the words that part two sides. `before` is the text since the last one."""

    role: str
    name: str
    before: str


def teams_of(mentions: Sequence[Mention], text: str, values: Mapping[str, Any]) -> list[Team]:
    """A plain list of people is one team with no name. `values` has the language's patterns."""
    mentions = _without_repeats(mentions)
    heading = list(takewhile(lambda one: one.role in ("team", "versus"), mentions))
    titles = list(dict.fromkeys(one.name for one in heading if one.role == "team"))
    if titles[1:]:  # "Boys against girls. So Tom and Harry against Sophie and Mum."
        rest = _grouped(mentions[[one.name for one in heading].index(titles[-1]) + 1 :], values)
        if len(rest) == len(titles):
            spare = (title for title in titles if title not in {team.name for team in rest})
            return [team if team.name else replace(team, name=next(spare)) for team in rest]
    teams = _grouped(mentions, values)
    sizes = [len(team.players) for team in teams]
    is_lopsided = not any(team.name for team in teams) and min(sizes, default=0) == 1 < max(sizes)
    if is_lopsided and not re.search(values["against"], text):  # "I'm Nadia, and then there's Callum and Jess"
        return [Team("", tuple(name for team in teams for name in team.players))]
    return teams


def _without_repeats(mentions: Sequence[Mention]) -> list[Mention]:
    """In one sentence a name that comes twice is two people. In the next it tells more of the same one."""
    kept, earlier = list[Mention](), set[str]()
    for one in mentions:
        if re.search(r"[.!?]", one.before):
            earlier = {other.name for other in kept if other.role == "who"}
        kept += [one] * (one.name not in earlier)
    return kept


def _grouped(mentions: Sequence[Mention], values: Mapping[str, Any]) -> list[Team]:
    """A team's name may come before its players or after them."""
    sides: list[list[Mention]] = [[]]
    for one in mentions:
        roles = [other.role for other in sides[-1]]
        is_whole = "team" in roles and (one.role == "team" or roles[0] != "team")
        if one.role == "versus" or is_whole or ("who" in roles and re.search(values["end_of_a_side"], one.before)):
            sides.append([])
        sides[-1] += [one] * (one.role != "versus")
    return [
        Team(
            next((one.name for one in side if one.role == "team"), ""),
            tuple(one.name for one in side if one.role != "team"),
        )
        for side in filter(None, sides)
    ]
