"""Reads who joins a game that has begun, in names that the host has never heard."""

import re
from collections.abc import Iterator
from typing import Any

from voice_host.language.intents.grammar import Context
from voice_host.language.intents.lineups import SPEAKER, Lineups
from voice_host.language.intents.names import Names
from voice_host.language.request import Arguments, Request, Team

_MOST_CLAUSES = 8


class Joining:
    def __init__(self, rules: dict[str, Any], lineups: Lineups, names: Names) -> None:
        self._rules, self._lineups, self._names = rules, lineups, names
        self._patterns = [
            (name, re.compile(pattern.format(**rules["parts"]), re.IGNORECASE))
            for name, patterns in rules["patterns"].items()
            for pattern in patterns
        ]

    def read(self, text: str, context: Context) -> Request | None:
        """People give news around the request, so any run of clauses may be the one that fits."""
        if "members" in context.commands and (sides := self._all_teams(text, context)):
            return Request("members", Arguments(teams=sides))
        for name, pattern in self._patterns:
            for run in _runs(text.strip(" .!?"), self._rules["between_clauses"]):
                found = pattern.fullmatch(run) if name in context.commands else None
                if found and (request := self._request(name, found.groupdict(""), self._new(text, context), context)):
                    return request
        return None

    def _request(self, name: str, found: dict[str, str], only_new: str, context: Context) -> Request | None:
        who, team, called = (found.get(part, "") for part in ("who", "team", "called"))
        who, another = re.subn(self._rules["another"], "", who)
        players = (only_new,) if only_new and re.fullmatch(self._rules["pronoun"], who) else self._listed(who)
        known = self._known(team, context) if team else None
        if (who and not players) or (team and not known) or (called and len(self._listed(called)) != 1):
            return None
        if name == "add_team":
            return Request(name, Arguments(text=self._listed(called)[0] if called else "", names=players))
        if name == "members":
            is_a_team = any(side[0] == known for side in context.sides)
            return Request(name, Arguments(teams=(Team(known or "", players),))) if is_a_team else None
        here = tuple(filter(None, (self._known(player, context) for player in players)))
        new = tuple(player for player in players if not self._known(player, context))
        if another:
            return Request("joins", Arguments(names=players, team=known))
        if not (known or new or found.get("arrives")):
            return None
        return Request("joins" if new else name, Arguments(who=here, names=new, team=known))

    def _all_teams(self, text: str, context: Context) -> tuple[Team, ...]:
        lineup = self._lineups.read(text)
        teams = lineup.given.teams if lineup else ()
        sides = tuple(Team(self._known(one.name, context) or "", one.players) for one in teams)
        return sides if all(side.name and side.players and SPEAKER not in side.players for side in sides) else ()

    def _listed(self, text: str) -> tuple[str, ...]:
        names = self._lineups.names(re.sub(self._rules["describing"], "", text, flags=re.IGNORECASE)) if text else ()
        doubtful = " ".join(name for name in names if not self._lineups.is_written_as_a_name(name))
        return () if SPEAKER in names or re.search(self._rules["no_name"], doubtful, re.IGNORECASE) else names

    def _known(self, text: str, context: Context) -> str | None:
        bare = re.sub(self._rules["around_a_team"], "", text, flags=re.IGNORECASE)
        aliases = self._names.aliases(context.names)
        return aliases.get(self._names.spoken(text)) or aliases.get(self._names.spoken(bare))

    def _new(self, text: str, context: Context) -> str:
        """Whom "he" means, in "Bob is here, he joins the Owls"."""
        found = re.search(self._rules["arrival"], text, re.IGNORECASE)
        names = self._listed(found["who"]) if found else ()
        return names[0] if len(names) == 1 else ""


def _runs(text: str, between: str) -> Iterator[str]:
    cuts = [0, *(cut.end() for cut in re.finditer(between, text))][:_MOST_CLAUSES]
    ends = [*(cut.start() for cut in re.finditer(r"[,.;!?]\s", text)), len(text)][-_MOST_CLAUSES:]
    yield from sorted((text[start:end] for start in cuts for end in ends if start < end), key=len, reverse=True)
