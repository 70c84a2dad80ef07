"""The names of teams and players, as they are said."""

import re

from voice_host.language import data
from voice_host.language.matching.normalise import words

_LONGEST_NEW_NAME = 2  # words; anything longer is chat


def offered_team_names() -> tuple[str, ...]:
    return tuple(data.load("sentences")["team_names"])


def offered_player_names() -> tuple[str, ...]:
    return tuple(data.load("sentences")["player_names"])


def spoken(name: str) -> str:
    """Equal for two names that cannot be told apart by ear."""
    return " ".join(words(_without("article", name.strip())))


def aliases(names: tuple[str, ...]) -> dict[str, str]:
    """Maps each way of saying a name to that name. A name as given outranks another's singular or plural."""
    loose = {}
    for name in names:
        said = spoken(name)
        for alias in (said + "s", said.removesuffix("s"), said.removesuffix("es"), said.replace(" ", "")):
            loose[alias] = name
    exact = {spoken(name): name for name in names}
    return {alias: name for alias, name in (loose | exact).items() if alias}


def new_names(text: str) -> tuple[str, ...]:
    """The names in "we are the Reds and the Blues", or nothing if the text is no list of names."""
    text = text.strip(" .!?")
    listed = _without("lead_in", text)
    pieces = re.split(data.load("sentences")["new_names"]["separator"], listed, flags=re.IGNORECASE)
    names = [_without("article", piece) for piece in pieces if piece]
    if not all(0 < len(words(name)) <= _LONGEST_NEW_NAME for name in names) or (len(names) < 2 and listed == text):
        return ()
    return tuple(name[0].upper() + name[1:] for name in names)


def _without(pattern: str, text: str) -> str:
    return re.sub(data.load("sentences")["new_names"][pattern], "", text, flags=re.IGNORECASE)
