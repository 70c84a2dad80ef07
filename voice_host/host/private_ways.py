"""How a secret reaches a player who cannot see, or cannot read."""

from voice_host.host.dialogue import Dialogue
from voice_host.host.options import Channel
from voice_host.host.people import Way
from voice_host.rules import Id

_MOST_WHISPERERS_NAMED = 2
_NEEDS = {Way.EARPIECE: Channel.EARPIECE, Way.PHONE: Channel.PHONE}


def open_ways(game: Dialogue) -> list[Way]:
    """The most private comes first. Only a neighbour can read a real card."""
    channels = (
        () if (game.house.cards if game.house else game.table.options.real_cards) else game.table.options.channels
    )
    return [way for way in Way if way not in _NEEDS or _NEEDS[way] in channels]


def way_for(game: Dialogue, player: Id) -> Way | None:
    """None for somebody who can read it. A player's team counts, if it is not known which of them cannot."""
    side, people = game.lineup.side_of(player), game.table.people
    if not (
        unseeing := [
            people[one]
            for one in (player, side.id if side else player)
            if people[one].eyes_free or not people[one].reads or one in game.unseeing
        ]
    ):
        return None
    ways = open_ways(game)
    return next((person.way for person in unseeing if person.way and person.way in ways), ways[0])


def in_need(game: Dialogue) -> tuple[Id, ...]:
    return tuple(one for one in game.lineup.everybody if one in game.unseeing or not game.table.people[one].reads)


def whisperer(game: Dialogue, player: Id) -> str:
    """One who has offered, or else the next who can read, in the order of play, and is not on that player's side."""
    sides, needy = game.lineup.sides, in_need(game)
    at = next((at for at, side in enumerate(sides) if player in (side.id, *side.players)), 0)
    others = [one for side in (*sides[at + 1 :], *sides[:at]) for one in side.players or (side.id,)]
    able = sorted((one for one in others if one not in needy), key=lambda one: bool(game.table.people[one].easier))
    able[:0] = (one for one in _offered(game) if one not in needy)
    if not able:
        return game.lines.phrase("private.a_neighbour")
    return (
        game.lines.phrase("private.one_of", team=game.called(able[0]))
        if game.table.people[able[0]].is_team
        else game.name(able[0])
    )


def is_whispered_by_a_teammate(game: Dialogue, player: Id) -> bool:
    return any(game.lineup.side_of(one) == game.lineup.side_of(player) for one in _offered(game)[:1])


def _offered(game: Dialogue) -> list[Id]:
    return [one for one in game.table.evening.agreed.whisperers if one in game.lineup.players]


def announce(game: Dialogue, some: tuple[Id, ...]) -> None:
    """Says which way each has, and how to choose another."""
    whispered_to = [one for one in some if way_for(game, one) is Way.WHISPER and not game.table.people[one].is_team]
    for one in (named := whispered_to * (len(whispered_to) <= _MOST_WHISPERERS_NAMED)):
        game.say("private.whisperer", whisperer=whisperer(game, one), name=game.name(one))
    for way in Way:
        if these := tuple(one for one in some if way_for(game, one) is way and one not in named):
            is_everybody = set(these) == set(game.lineup.everybody)
            game.say(
                f"private.{way}", names=game.lines.phrase("private.anybody") if is_everybody else game.names(these)
            )
    if some and len(ways := open_ways(game)) > 1:
        choices = (game.lines.phrase(f"private.ask_{way}", name=game.name(some[-1])) for way in ways)
        game.explain("private.others", choices=game.lines.listing(choices, "or_else"))
