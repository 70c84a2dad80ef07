"""The names of teams and players, as they are said."""

import re
from functools import lru_cache
from typing import Any

from voice_host.language.matching.normalise import Normaliser


class Names:
    def __init__(self, sentences: dict[str, Any], normaliser: Normaliser) -> None:
        self._sentences = sentences
        self._normaliser = normaliser

    def offered_team_names(self) -> tuple[str, ...]:
        return tuple(self._sentences["team_names"])

    def offered_player_names(self) -> tuple[str, ...]:
        return tuple(self._sentences["player_names"])

    def has_article(self, name: str) -> bool:
        return re.match(self._sentences["article"], name) is not None

    @lru_cache(maxsize=4096)  # noqa: B019 (a language lasts as long as the program)
    def spoken(self, name: str) -> str:
        """Equal for two names that cannot be told apart by ear."""
        return " ".join(self._normaliser.words(re.sub(self._sentences["article"], "", name.strip())))

    @lru_cache(maxsize=32)  # noqa: B019
    def aliases(self, names: tuple[str, ...]) -> dict[str, str]:
        """Maps each way of saying a name to that name. A name as given outranks another's singular or plural."""
        loose = {}
        for name in names:
            said = self.spoken(name)
            for alias in (said + "s", said.removesuffix("s"), said.removesuffix("es"), said.replace(" ", "")):
                loose[alias] = name
        exact = {self.spoken(name): name for name in names}
        return {alias: name for alias, name in (loose | exact).items() if alias}
