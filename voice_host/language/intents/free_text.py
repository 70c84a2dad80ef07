"""Reads what no sentence template can list: a run of digits, a ballot, and a word that the host has never heard."""

import re
from typing import Any

from voice_host.language.intents.names import Names
from voice_host.language.request import Arguments, Request


class FreeText:
    def __init__(self, sentences: dict[str, Any], commands: dict[str, Any], names: Names) -> None:
        self._sentences = sentences
        self._dictated = [(name, one) for name, entry in commands.items() for one in entry.get("dictated", ())]
        self._names = names

    def digits(self, text: str) -> str:
        tree = self._sentences
        pieces = re.findall(r"[0-9]+|[^\W\d]+", text.lower())
        found = "".join(str(tree["digits"].get(piece, piece)) for piece in pieces if piece not in tree["around_digits"])
        return found if found.isdecimal() else ""

    def ballot(self, text: str, known: tuple[str, ...]) -> Arguments | None:
        """The digits of "Ann votes 3 1 5", and the voter if one is named."""
        found = re.fullmatch(self._sentences["ballot"], text.strip(), re.IGNORECASE)
        if not found or not (places := self.digits(found["places"])):
            return None
        voter = self._names.aliases(known).get(self._names.spoken(found["voter"] or ""))
        vote = Arguments(numbers=tuple(map(int, places)), who=(voter,) if voter else ())
        return vote if voter or not found["voter"] else None

    def dictated(self, text: str, known: tuple[str, ...]) -> Request | None:
        """A command whose words are kept just as they were written."""
        written = "|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)"
        parts = {
            "who": rf"(?:the )?(?P<who>{written})(?!\w)",
            "team": rf"(?:the )?(?P<team>{written})(?!\w)",
            "new": f"(?P<names>{self._sentences['written_as_a_name']})",
        }
        for command, pattern in self._dictated:
            found = re.search(pattern.format(**parts), text.rstrip(" ,.!?"), re.IGNORECASE)
            groups = found.groupdict("") if found else {}
            value = " ".join(groups.get("text", "").strip(" .,:!?'\"").split())
            is_blank = bool(found and found[0].rstrip().endswith(":"))  # which is for the host to refuse
            if value or is_blank or (found and "text" not in groups and groups["names"] not in known):
                who, team = (
                    tuple(name for name in known if name.casefold() == groups.get(part, "").casefold())
                    for part in ("who", "team")
                )
                names = tuple(filter(None, [groups.get("names")]))
                return Request(command, Arguments(text=value, who=who, team=next(iter(team), None), names=names))
        return None
