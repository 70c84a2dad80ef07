"""Reads the value that a meaning takes out of a sentence: a choice, a name, a set of people, an amount."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voice_host.language.intents.grammar import Context
from voice_host.language.intents.sentence import Mention, Sentences, values_of
from voice_host.language.request import Arguments, Request


@dataclass(frozen=True)
class Unclear:
    """What is lacking, as a line of the section `unclear`, and the choices that are left."""

    line: str
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Inferred:
    """It was not said, but is all that is left."""

    request: Request


Found = Request | Inferred | Unclear


class Values:
    """Each public method is a `reader` in the language's files."""

    def __init__(self, sentences: Sentences, plain: str, context: Context) -> None:
        self._sentences, self._plain, self._context = sentences, plain, context
        if context.speaker in context.names and (context.question == "who_got" or not self._names):
            self._plain = re.sub(sentences.rules["speaker"], f"sam{context.names.index(context.speaker)}", plain)

    def read(self, name: str, request: Request) -> Found:
        reader: Callable[[Request], Found] = getattr(self, name)
        return reader(request)

    def pile(self, request: Request) -> Found:
        return self._choice("pile", request)

    def slot(self, request: Request) -> Found:
        return self._choice("slot", request)

    def difficulty(self, request: Request) -> Found:
        return self._choice("difficulty", request)

    def game(self, request: Request) -> Found:
        counts = [one.value for one in self._numbers if self._sentences.has("after_people", one.after)]
        return self._choice(
            "game" if self._of("game") else "game_by_place", _giving(request, counts[:1] and [sum(counts)])
        )

    def game_if_any(self, request: Request) -> Found:
        return self.game(request) if self._of("game") else request

    def option(self, request: Request) -> Found:
        wanted = values_of(
            self._sentences.names_in(self._plain, self._context.names + self._context.options) or self._numbers
        )
        is_one = len(wanted) == 1 and wanted[0] not in self._context.names
        return request.with_value(wanted[0]) if is_one else Unclear("which_word")

    def seconds(self, request: Request) -> Found:
        """Parts add up, as in "a minute twenty". A number alone is seconds, if it is enough for a turn."""
        rules, total, unit = self._sentences.rules, 0.0, 0
        numbers = [one for one in self._sentences.numbers_in(self._plain) if not one.is_refused]
        for number in numbers:
            found = re.match(rules["unit"].format(units="|".join(rules["units"])), number.after)
            if number.value is None or (found and found["fraction"]):
                return Unclear("how_long")
            if found:
                total += (number.value + 0.5 * bool(found["half"])) * (unit := rules["units"][found["unit"]])
            elif self._sentences.has("after_an_amount", number.after) and self._sentences.has("a_unit", number.before):
                total += number.value * unit / 60
            elif self._sentences.has("after_an_amount", number.after) and len(numbers) == 1 and number.value >= 10:
                total = number.value
        return request.with_value(round(total)) if total else Unclear("how_long")

    def minutes(self, request: Request) -> Found:
        found = self.seconds(request)
        is_in_minutes = (
            isinstance(found, Request) and found.number >= 60 and self._sentences.has("units_named", self._plain)
        )
        return (
            request.with_value(round(found.number / 60))
            if isinstance(found, Request) and is_in_minutes
            else Unclear("how_many_minutes")
        )

    def packs(self, request: Request) -> Found:
        wanted = values_of(self._of("pack"))
        wanted = [pack for pack in wanted if pack != "children"] or ["young-children", "older-children"] * bool(wanted)
        return request.giving(Arguments(packs=tuple(wanted))) if wanted else Request("which_packs")

    def ages(self, request: Request) -> Found:
        """With one name, the age is that player's."""
        years = [one.value for one in self._numbers if not self._sentences.has("after_people", one.after)]
        if len(names := values_of(self._names)) == len(years) == 1:
            return Request.of("easier", years[0], who=(names[0],))
        return _giving(request, years) if years else Unclear("how_old")

    def newcomer(self, _: Request) -> Found:
        """A name that the patterns for those who join could not find."""
        return Unclear("who_joins")

    def some_names(self, request: Request) -> Found:
        names = tuple(values_of(self._names) or values_of(self._names, refused=True))
        return (
            _about(request, names) if names or self._sentences.has("speaker", self._plain) else Unclear("whose_piece")
        )

    def first_name(self, request: Request) -> Found:
        names = values_of(self._names)
        return _about(request, (names[0],)) if names else Unclear("whose_piece")

    def teams(self, request: Request) -> Found:
        numbers = [one for one in self._numbers if not one.is_refused]
        counted = [one for one in numbers if self._sentences.has("after_teams", one.after)] or numbers
        if len(counted) > 1 and re.match(self._sentences.rules["against"].rstrip("$"), counted[0].after):
            return request.with_value(len(counted))
        return request.with_value(counted[0].value) if len(values_of(counted)) == 1 else Unclear("how_many")

    def people(self, request: Request) -> Found:
        numbers = [one for one in self._numbers if not one.is_refused]
        counts = [one.value for one in numbers if self._sentences.has("after_people", one.after)]
        if len(values_of(numbers)) == 1 and len(counts) < 2:
            is_only_a_part = self._sentences.has("part_of_a_count", self._plain)
            return Unclear("how_many") if is_only_a_part else request.with_value(numbers[0].value)
        if not counts or len(counts) < len(numbers):
            return Unclear("how_many")
        is_total_given = 2 * max(counts) == sum(counts) and len(counts) > 2
        return request.with_value(max(counts) if is_total_given else sum(counts))

    def name_if_any(self, request: Request) -> Found:
        return _about(request, tuple(values_of(self._names)[:1]))

    def one_name(self, request: Request) -> Found:
        """Several names will do if they are of one side."""
        sides, wanted = self._context.sides, values_of(self._names)
        left = [side for side in sides if not set(side) & set(values_of(self._names, refused=True))]
        if len([side for side in sides if set(side) & set(wanted)]) == 1:
            return _about(request, (wanted[0],))
        if not wanted and len(left) == 1 < len(sides):
            named_a_player = any(one.value != side[0] for one in self._names for side in sides if one.value in side)
            found = _about(request, left[0][:1])
            return Inferred(found) if named_a_player else found
        return Unclear("which", tuple(side[0] for side in left or sides))

    def name_and_number(self, request: Request) -> Found:
        names, numbers = values_of(self._names), values_of(self._numbers)
        if len(names) != 1:
            return Unclear("whose_piece")
        return _about(request, names[:1]).with_value(numbers[0]) if len(numbers) == 1 else Unclear("which_space")

    def name_and_space(self, request: Request) -> Found:
        names, edges = values_of(self._names), values_of(self._of("edge"))
        if len(names) == len(edges) == 1 and not self._numbers:
            return _about(request, names[:1]).with_value(edges[0])
        return self.name_and_number(request)

    def people_who_got(self, request: Request) -> Found:
        named, left_out = tuple(values_of(self._names)), tuple(values_of(self._names, refused=True))
        groups = self._sentences.mentions(self._plain, {"everyone": "everyone", "nobody": "nobody"})
        group = groups[0] if groups else None
        if self._sentences.has("speaker", self._plain):
            return Unclear("who_is_me")
        if group and (group.value == "everyone") != group.is_refused and not named:
            return Request.of("everyone", who=left_out, is_answer=True)
        if group and not named and (group.value == "nobody" or not self._sentences.has("negation", group.before)):
            return _about(request, left_out) if left_out else Request("nobody", is_answer=True)
        if named and self._sentences.strangers(self._plain):
            return Unclear("strange_name", self._context.names)
        if named:
            is_sure = not group or group.value == "nobody"
            return _about(request, named) if is_sure else Inferred(_about(request, named))
        return Inferred(Request.of("everyone", who=left_out, is_answer=True)) if left_out else Unclear("which_names")

    @property
    def _numbers(self) -> list[Mention]:
        """None at all, if one of them is not a whole number."""
        found = self._sentences.numbers_in(self._plain)
        are_whole = all(one.value is not None and one.value == int(one.value) for one in found)
        return [replace(one, value=int(one.value)) for one in found] if are_whole else []

    @property
    def _names(self) -> list[Mention]:
        return self._sentences.names_in(self._plain, self._context.names)

    def _of(self, kind: str) -> list[Mention]:
        return self._sentences.mentions(self._plain, self._sentences.choices(kind))

    def _choice(self, kind: str, request: Request) -> Found:
        """A choice's own name outranks a description: "five is easy" is a five."""
        words: dict[str | int, Sequence[str]] = self._sentences.rules["choices"][kind]
        mentions = self._of(kind)
        own = self._sentences.mentions(self._plain, {said[0].lower(): value for value, said in words.items()})
        refused = values_of(mentions, refused=True)
        wanted = [value for value in values_of(own) or values_of(mentions) if value not in refused or own]
        left = wanted or [value for value in words if value not in refused]
        if len(left) == 1:
            return request.with_value(left[0])
        return Unclear("which", tuple(words[value][0] for value in left or words))


def _about(request: Request, names: Sequence[str]) -> Request:
    return request.giving(Arguments(who=tuple(names)))


def _giving(request: Request, numbers: Sequence[int]) -> Request:
    return request.giving(Arguments(numbers=tuple(numbers)))
