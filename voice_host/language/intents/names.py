"""The names of teams and players, as they are said."""

import re
from typing import Any

from voice_host.language.matching.normalise import Normaliser

_LONGEST_NEW_NAME = 2  # words; anything longer is chat


class Names:
    def __init__(self, sentences: dict[str, Any], normaliser: Normaliser) -> None:
        self._sentences = sentences
        self._normaliser = normaliser

    def offered_team_names(self) -> tuple[str, ...]:
        return tuple(self._sentences["team_names"])

    def offered_player_names(self) -> tuple[str, ...]:
        return tuple(self._sentences["player_names"])

    def spoken(self, name: str) -> str:
        """Equal for two names that cannot be told apart by ear."""
        return " ".join(self._normaliser.words(self._without("article", name.strip())))

    def aliases(self, names: tuple[str, ...]) -> dict[str, str]:
        """Maps each way of saying a name to that name. A name as given outranks another's singular or plural."""
        loose = {}
        for name in names:
            said = self.spoken(name)
            for alias in (said + "s", said.removesuffix("s"), said.removesuffix("es"), said.replace(" ", "")):
                loose[alias] = name
        exact = {self.spoken(name): name for name in names}
        return {alias: name for alias, name in (loose | exact).items() if alias}

    def new_names(self, text: str) -> tuple[str, ...]:
        """The names in "we are the Reds and the Blues", or nothing if the text is no list of names."""
        text = text.strip(" .!?")
        listed = self._without("lead_in", text)
        pieces = re.split(self._sentences["new_names"]["separator"], listed, flags=re.IGNORECASE)
        names = [self._without("article", piece) for piece in pieces if piece]
        if not all(0 < len(self._normaliser.words(name)) <= _LONGEST_NEW_NAME for name in names) or (
            len(names) < 2 and listed == text
        ):
            return ()
        return tuple(name[0].upper() + name[1:] for name in names)

    def _without(self, pattern: str, text: str) -> str:
        return re.sub(self._sentences["new_names"][pattern], "", text, flags=re.IGNORECASE)
