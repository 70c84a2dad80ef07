"""Brings what knew people by name into today's form. Such a name becomes its owner's id, in every file alike."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voice_host.host.record import SavedGame

Data = dict[str, Any]
BY_NAME = ("eyes_free_for", "stretch", "private", "easier")  # settings; the first two may still be written by hand
_FACTS = {"private": "way", "easier": "easier", "stretch": "stretch"}
_COMMANDS = {
    "seconds": "set_time",
    "extra": "extra_time",
    "packs": "use_pack",
    "private": "private_way",
    "easier": "easier",
    "describes": "describes",
}


def upgraded_settings(table: Data) -> Data:
    """Folds the facts that `[table]` has by name into its `people`."""
    people = {one: dict(person) for one, person in table.get("people", {}).items()}

    def person(name: str) -> Data:
        same = [one for one in people.values() if str(one.get("name")).casefold() == name.casefold()]
        return same[-1] if same else people.setdefault(name, {"name": name})

    upgraded = {key: value for key, value in table.items() if key not in BY_NAME}
    if (lineup := table.get("last_lineup")) and any("name" in side for side in lineup["sides"]):
        people |= _people_of(lineup["sides"], is_solo=lineup.get("solo", False))
        upgraded["last_lineup"] = lineup | {"sides": _sides(lineup["sides"])}
    if not isinstance(unseeing := table.get("eyes_free_for", []), list):
        raise ValueError("eyes_free_for must be a list of names")
    for name in unseeing:
        person(name)["eyes_free"] = True
    for key, fact in _FACTS.items():
        for name, value in table.get(key, {}).items():
            person(name)[fact] = value
    return upgraded | {"people": people}


def upgraded_game(saved: SavedGame) -> SavedGame:
    """From the journal's formats 1 to 3."""
    setup: Any = saved.setup
    moment: Any = saved.moment
    if "people" in (house := moment["house"]):
        return saved
    moves: list[tuple[str, Any]] = list(saved.moves)
    sides = [*setup.get("sides", ()), *({"name": name} for name in setup.get("players", ()))]
    sides += [side for kind, fields in moves if kind == "Reseat" for side in fields["sides"]]
    people = _people_of(sides, is_solo=setup.get("solo", "players" in setup))
    for name in set(house.get("eyes_free", ())) & people.keys():
        people[name]["eyes_free"] = True
    people |= _with_facts(people, "private", house.get("private", {}))
    people |= _with_facts(people, "easier", house.get("easier", {}))

    def one(name: str) -> str:
        """Highlights had names as the host says them, and a guest's name was as they typed it."""
        same = (known for known in people if name.casefold() in (known.casefold(), f"the {known.casefold()}"))
        people.setdefault(found := next(same, name), {"name": name})
        return found

    house = house | {
        "guest_terms": [term | {"author": one(term["author"])} for term in house.get("guest_terms", ())],
        "earlier": [
            game
            | {key: list(map(one, game.get(key, ()))) for key in ("winners", "guessers")}
            | {key: feat | {"who": one(feat["who"])} for key in ("quickest", "comeback") if (feat := game.get(key))}
            for game in house.get("earlier", ())
        ],
        "people": people,
    }
    return replace(
        saved,
        setup=setup | ({"sides": _sides(setup["sides"])} if "sides" in setup else {}),
        moves=[
            _move(kind, fields, people, "turn_seconds" if "sides" in setup else "build_seconds")
            for kind, fields in moves
        ],
        moment=moment | {"house": house},
    )


def _move(kind: str, fields: Data, people: Data, clock: str) -> tuple[str, Data]:
    match kind:
        case "Reseat":
            return kind, fields | {"sides": _sides(fields["sides"])}
        case "Bookmark":
            return kind, fields | {"talk": dict(zip(("phase", "clock", "progress"), fields["talk"], strict=True))}
        case "Adjust":
            patches = {when: _patch(fields["rule"], fields[when], people, clock) for when in ("before", "after")}
            return "Note", {"command": _COMMANDS[fields["rule"]], **patches}
    return kind, fields


def _patch(rule: str, value: Any, people: Data, clock: str) -> Data:
    if rule in _FACTS:
        return dict.fromkeys(("people", "remembered"), _with_facts(people, rule, value))
    also = {"seconds": {"preferences": {clock: value}}, "describes": {"preferences": {rule: value}}}
    return {"house": {rule: value}, **also.get(rule, {}), **({"evening": {rule: value}} if rule == "packs" else {})}


def _with_facts(people: Data, rule: str, by_name: Data) -> Data:
    fact = _FACTS[rule]
    without = {one: {key: value for key, value in person.items() if key != fact} for one, person in people.items()}
    return {one: person | ({fact: by_name[one]} if one in by_name else {}) for one, person in without.items()}


def _people_of(sides: Iterable[Data], *, is_solo: bool) -> Data:
    people: Data = {}
    for side in sides:
        people[side["name"]] = {"name": side["name"], "is_team": not is_solo}
        people |= {name: {"name": name} for name in side.get("players", ())}
    return people


def _sides(sides: Iterable[Data]) -> list[Data]:
    return [{"id": side["name"], "players": side.get("players", [])} for side in sides]
