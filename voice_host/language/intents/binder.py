"""Makes a request out of a clause: it reads each span as the kind of argument that the command's entry `takes`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any

from rapidfuzz import fuzz

from voice_host.language.intents.grammar import Context
from voice_host.language.intents.names import Names
from voice_host.language.intents.numbers import Numbers
from voice_host.language.intents.sides import Mention, teams_of
from voice_host.language.intents.tagger import CHAT, Clause, Span
from voice_host.language.intents.words import Word
from voice_host.language.request import EVERYBODY, FILL, SPEAKER, Arguments, Request, Team

_SAME_NAME, _LIKE_A_NAME = 85, 65  # per cent alike, by spelling or by sound
_FOR_A_TIME = 10  # how much likelier a length of time makes a command that takes one
_SHORTEST_TELLING_WORD = 4
_FEWEST_SECONDS = 10  # a smaller number with no unit may be minutes


@dataclass(frozen=True)
class Remark:
    text: str
    context: Context
    clauses: Sequence[Clause]
    is_addressed: bool

    def written(self, words: Sequence[Word]) -> str:
        return self.text[words[0].start : words[-1].end]


class Binder:
    """What it cannot read it leaves out, and the host asks for that."""

    def __init__(
        self,
        values: Mapping[str, Any],
        commands: Mapping[str, Any],
        numbers: Numbers,
        names: Names,
        sound_of: Callable[[str], str],
    ) -> None:
        self._values, self._commands, self._numbers, self._names, self._sound_of = (
            values,
            commands,
            numbers,
            names,
            sound_of,
        )

    def denies(self, text: str) -> bool:
        return not set(self._values["denials"]).isdisjoint(self._names.spoken(text).split())

    def bound(self, meaning: Request, clause: Clause, remark: Remark) -> Request:
        """The answer to a follow-up takes what the pending command does. A value that the label fixes stays."""
        command = remark.context.pending if meaning.command == FILL else meaning.command
        request = Request(command)
        for kind in self._commands.get(command, {}).get("takes", ()):
            read: Callable[[Request, Clause, Remark], Request] = getattr(self, f"_{kind}")
            request = read(request, clause, remark)
        given = request.given
        if command == "guessers" and given.but and not (given.who or given.names):  # "Ann didn't"
            return replace(request, command="everyone", is_answer=True, is_sure=False)
        return replace(request, command=meaning.command, is_answer=meaning.is_answer).with_value(meaning.value)

    def with_its_time(self, clause: Clause) -> Clause:
        """A number before a unit is a length of time, tagged or not. It speaks for the commands that take one."""
        found = [
            Span("value", pair)
            for pair in pairwise(clause.words)
            if self._numbers.is_part_of_one(pair[0].text) and self._numbers.is_a_unit(pair[1].text)
        ]
        if len(found) != 1 or clause.having("value", "not") or clause.label == CHAT:
            return clause
        timed = {name for name, entry in self._commands.items() if {"seconds", "minutes"} & {*entry.get("takes", ())}}
        odds = {label: chance * (_FOR_A_TIME if label in timed else 1) for label, chance in clause.chances.items()}
        total = sum(odds.values())
        return Clause(clause.words, {label: one / total for label, one in odds.items()}, (*clause.spans, *found))

    def ages(self, clause: Clause, remark: Remark) -> Iterator[Request]:
        """An age may be told in any clause. Ages and names pair off, or else each goes to the name before it."""
        ages = [
            (span, age) for span in clause.having("age") if (age := self._numbers.whole(remark.written(span.words)))
        ]
        people = clause.having("who") or self._meant_by_a_pronoun(clause, remark)
        if ages and not people:
            is_of_one = self._has("one_person", clause)  # who is not named, so it may be no news for the whole table
            yield Request("ages", Arguments(numbers=tuple(age for _, age in ages)), is_sure=not is_of_one)
        ages = ages[:1] if len(people) == 1 else ages  # "seven, nearly eight"
        if ages[1:] and people and people[-1].words[0].start < ages[0][0].words[0].start:
            people = people[-len(ages) :]  # the children come last: "Mum, Zoe and Theo, who are six and nine"
        for at, (span, age) in enumerate(ages if people else ()):
            before = sum(one.words[0].start < span.words[0].start for one in people)
            is_shared = len(people) > len(ages) and not at and self._has("both", clause)
            is_a_title = re.match(self._values["age_before_a_name"], remark.text[span.words[-1].end :])
            place = at if len(people) == len(ages) else min(max(before - (not is_a_title), 0), len(people) - 1)
            yield self._about(
                Request("easier", Arguments(number=age)), people[max(place - is_shared, 0) : place + 1], remark
            )

    # The kinds of argument.

    def _who(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """Players or, where none is named, teams."""
        teams = [] if "team" in self._commands[request.command]["takes"] else clause.having("team", "with")
        people = self._each_once(clause.having("who"), remark)
        found = self._about(request, people or teams or self._meant_by_a_pronoun(clause, remark), remark)
        return self._about(request, teams, remark) if teams and not set(found.given.who) - {SPEAKER} else found

    def _speaker(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """For a command that is about everybody unless it names somebody, "I" is a name."""
        if request.given.who or request.given.names or not self._has("i", clause):
            return request
        own_names = [span for one in remark.clauses if one.label == "own_name" for span in one.having("who")]
        found = self._about(request, own_names[:1], remark)
        return (
            found
            if own_names
            else request.giving(Arguments(who=(remark.context.id_of(remark.context.speaker or SPEAKER),)))
        )

    def _bearer(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """Of a name. In talk of a team's name, a player stands for their team."""
        known = [
            span
            for span in clause.having("not", "team", "who", "with")
            if self._about(request, [span], remark).given.who
        ]
        spans = sorted(known, key=lambda span: ("not", "team", "with", "who").index(span.role))[:1]
        found = self._about(request, spans or self._meant_by_a_pronoun(clause, remark), remark)
        if found.given.who and found.given.who != (SPEAKER,) and (self._has("team", clause) or clause.having("with")):
            return replace(found, given=Arguments(team=found.given.who[0]))
        return found

    def _newcomers(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """A name that is only like one at the table is somebody else's."""
        spans = clause.having("who") or self._meant_by_a_pronoun(clause, remark)
        if self._has("another", clause):  # a namesake
            return request.giving(Arguments(names=tuple(self._name(span, remark) for span in spans)))
        return self._about(request, spans, remark, by_sound=False)

    def _but(self, request: Request, clause: Clause, remark: Remark) -> Request:
        found = self._about(Request(request.command), clause.having("not"), remark)
        is_whole = found.is_sure and not found.given.names and SPEAKER not in found.given.who
        return replace(request.giving(Arguments(but=found.given.who)), is_sure=request.is_sure and is_whole)

    def _replaced(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """Whoever goes, also as in "Declan is away, so Fiona takes his place"."""
        if clause.having("not"):
            return self._but(request, clause, remark)
        players = set(remark.context.names) - set(remark.context.teams)
        named = [word.known for one in remark.clauses for word in one.words if word.known in players]
        gone = [one for one in map(remark.context.id_of, named) if one not in request.given.who]
        return request.giving(Arguments(but=tuple(gone[:1]) * self._has("pronouns", clause)))

    def _team(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """A team, or a player who stands for theirs."""
        found = self._about(Request(request.command), clause.having("team", "with")[-1:], remark)
        team = next((one for one in found.given.who if one != SPEAKER), None)
        return replace(request.giving(Arguments(team=team)), is_sure=request.is_sure and found.is_sure)

    def _sides(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """One list of people is `names`."""
        spans, text = self._each_once(_with_the_gaps_filled(clause), remark), remark.text
        ends = [clause.words[0].start, *(span.words[-1].end for span in spans)]
        mentions = [
            Mention(span.role, self._name(span, remark), text[end : span.words[0].start])
            for span, end in zip(spans, ends, strict=False)
        ]
        teams = tuple(teams_of(mentions, text, self._values))
        is_a_list = len(teams) == 1 and not teams[0].name
        return request.giving(Arguments(names=teams[0].players) if is_a_list else Arguments(teams=teams))

    def _everybody(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """Where a command is usually about one player, the `text` says that it is about all."""
        is_for_all = not (request.given.who or request.given.names) and re.search(
            self._values["everybody"], remark.text
        )
        return request.with_value(EVERYBODY) if is_for_all else request

    def _text(self, request: Request, clause: Clause, remark: Remark) -> Request:
        texts = [remark.written(span.words) for span in clause.having("text")]
        return request.giving(Arguments(text=texts[-1]) if texts else Arguments())

    def _new_names(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """The last is also the `text`."""
        spans = clause.having("text") or [span for span in clause.having("team") if not span.words[0].known]
        both = remark.context.follow_up == "namesake" and re.fullmatch(self._values["two_namesakes"], remark.text)
        written = both.group("first", "second") if both else [remark.written(span.words) for span in spans]
        names = tuple(map(self._capitalised, written))
        return request.giving(Arguments(text="".join(names[-1:]), teams=tuple(map(Team, names))))

    def _letters(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """With nobody named, it is the name at the table that is most like it."""
        name = "".join(word.text for span in clause.having("text") for word in span.words if word.text.isalpha())
        likeness, known = self._most_alike(name, remark.context)
        who = request.given.who or (remark.context.id_of(known),) * (likeness >= _LIKE_A_NAME / 2)
        is_sure = request.is_sure and bool(request.given.who or likeness >= _LIKE_A_NAME)
        return replace(request, is_sure=is_sure).giving(Arguments(text=name.capitalize(), who=who))

    def _number(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """With none wanted, `numbers` are those that were turned down. One that is in no span is only a guess."""
        if amounts := self._amounts(clause):
            numbers = {self._numbers.whole(remark.written(words)) for words in amounts}
            return request.with_value(numbers.pop()) if len(numbers) == 1 else request
        spanned = {word for span in clause.spans if span.role != "not" for word in span.words}
        stray = [word for word in clause.words if word not in spanned and self._numbers.is_part_of_one(word.text)]
        if clause.having("not") or self.denies(remark.written(clause.words)):
            return request.giving(
                Arguments(numbers=tuple(filter(None, (self._numbers.whole(one.text) for one in stray))))
            )
        return (
            replace(request, is_sure=False).with_value(self._numbers.whole(remark.written(stray))) if stray else request
        )

    def _several_numbers(self, request: Request, clause: Clause, remark: Remark) -> Request:
        numbers = [self._numbers.whole(remark.written(words)) for words in self._amounts(clause)]
        return request.giving(Arguments(numbers=tuple(filter(None, numbers))))

    def _hands(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """Those for, and then those against. In "three to one against", the winners come first."""
        spans = [*self._amounts(clause), *(span.words for span in clause.having("not"))]
        numbers = [one for words in spans if (one := self._numbers.whole(remark.written(words))) is not None]
        is_a_score = len(spans) == 2 and re.fullmatch(
            self._values["in_a_score"], remark.text[spans[0][-1].end : spans[1][0].start]
        )
        is_lost = is_a_score and re.search(self._values["vote_is_lost"], remark.text)
        return request.giving(Arguments(numbers=tuple(sorted(numbers) if is_lost else numbers)))

    def _subject(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """One of the choices that have the command's name."""
        return request.with_value(next(iter(self._choices_in(request.command, remark.written(clause.words))), None))

    def _wording(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """For a command that looks in the words for what only it knows. A game is put in by its name."""
        said = remark.written(clause.words)
        return request.with_value(" ".join([*self._choices_in("game", said), said]))

    def _sum(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """The parts of a count may come with their total: "five of us, three adults and two kids"."""
        parts = self._several_numbers(request, clause, remark).given.numbers
        is_total_given = len(parts) > 2 and 2 * max(parts) == sum(parts)
        return request.with_value((max(parts) if is_total_given else sum(parts)) if parts else None)

    def _seconds(self, request: Request, clause: Clause, remark: Remark) -> Request:
        seconds, as_minutes = (self._length_of_time(clause, remark, usual) for usual in (1, 60))
        is_plain = seconds is not None and (seconds >= _FEWEST_SECONDS or seconds == as_minutes)
        return request.with_value(round(seconds or 0)) if is_plain else request

    def _minutes(self, request: Request, clause: Clause, remark: Remark) -> Request:
        seconds = self._length_of_time(clause, remark, usual=60)
        return request if seconds is None else request.with_value(round(seconds / 60))

    def _time_of_day(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """It may stand in the reason: "the taxi comes at seven, so we must finish by then"."""
        if amounts := self._amounts(clause):
            return request.with_value(self._numbers.time_of_day(remark.written(amounts[-1])))
        return replace(request, is_sure=False).with_value(
            self._numbers.time_of_day(" ".join(re.findall(self._values["at_a_time"], remark.text)[-1:]))
        )

    def _option(self, request: Request, clause: Clause, remark: Remark) -> Request:
        named = {word.known for span in clause.having("value") for word in span.words} & set(remark.context.options)
        return request.with_value(named.pop()) if len(named) == 1 else self._number(request, clause, remark)

    def _game(self, request: Request, clause: Clause, remark: Remark) -> Request:
        refused = self._chosen("game", clause.having("not"), remark)
        left = [game for game in self._values["choices"]["game"] if refused and game not in refused]
        return request.with_value(next(reversed(self._chosen("game", clause.having("value"), remark) or left), None))

    def _packs(self, request: Request, clause: Clause, remark: Remark) -> Request:
        """The table's own lists are sought by their names first, since one may be "our Christmas words"."""
        said, own = f" {self._names.spoken(remark.written(clause.words))} ", list[str]()
        for name, pack in sorted(remark.context.lists, key=lambda one: -len(one[0])):
            if (spoken := f" {self._names.spoken(name)} ") in said:
                said, own = said.replace(spoken, " "), [*own, pack]
        if not (own or set(self._choices_in("pack", said)) - {"own"}):  # by a word of its name: "the Cornwall list"
            words = {word for word in said.split() if len(word) >= _SHORTEST_TELLING_WORD} - {
                *self._values["around_a_pack"]
            }
            own = [pack for name, pack in remark.context.lists if words & {*self._names.spoken(name).split()}]
        tagged = [] if own else self._chosen("pack", clause.having("value"), remark)
        packs = " ".join(tagged or self._choices_in("pack", said)).split()
        is_only_ours = not own and set(packs) == {"own"}  # or else "our" is just a word
        return request.giving(
            Arguments(packs=tuple(dict.fromkeys(one for one in (*own, *packs) if one != "own" or is_only_ours)))
        )

    # Their parts.

    def _length_of_time(self, clause: Clause, remark: Remark, usual: int) -> float | None:
        """The last span, with as many of the words after it as can be read with it: "an hour", "and a half"."""
        if not (amounts := self._amounts(clause)):
            return None
        words = amounts[-1]
        after = tuple(takewhile(lambda word: word.text.isalnum(), clause.words[clause.words.index(words[-1]) + 1 :]))
        longest_first = (remark.written((*words, *after[:count])) for count in reversed(range(len(after) + 1)))
        readings = (self._numbers.seconds(text, usual) for text in longest_first)
        return next((seconds for seconds in readings if seconds is not None), None)

    def _has(self, kind: str, clause: Clause) -> bool:
        return any(word.text.lower() in self._values[kind] for word in clause.words)

    def _chosen(self, kind: str, spans: Sequence[Span], remark: Remark) -> list[str]:
        return self._choices_in(kind, ", ".join(remark.written(span.words) for span in spans))

    def _choices_in(self, kind: str, text: str) -> list[str]:
        choices = {said: value for value, words in self._values["choices"][kind].items() for said in words}
        pattern = rf"\b(?:{'|'.join(sorted(choices, key=len, reverse=True))})\b"
        return [choices[found] for found in re.findall(pattern, self._names.spoken(text))]

    def _amounts(self, clause: Clause) -> list[tuple[Word, ...]]:
        """A span grows over any numerals beside it, so that no number is read in part."""
        words, amounts = clause.words, {}
        is_free = {word: not any(word in span.words for span in clause.spans if span.role != "value") for word in words}
        for span in clause.having("value"):
            first, last = words.index(span.words[0]), words.index(span.words[-1])
            while first and is_free[words[first - 1]] and self._numbers.is_part_of_one(words[first - 1].text):
                first -= 1
            while words[last + 1 :] and is_free[words[last + 1]] and self._numbers.is_part_of_one(words[last + 1].text):
                last += 1
            amounts[first] = words[first : last + 1]
        return list(amounts.values())

    def _each_once(self, spans: list[Span], remark: Remark) -> list[Span]:
        """Without a "me" that the speaker's own name follows, as in "me, Helen, with Tom"."""
        text, named = remark.text, []
        for me, name in pairwise(spans):
            around = f"{text[me.words[-1].end : name.words[0].start]}|{text[name.words[-1].end :]}"
            named += [me] * bool(self._name(me, remark) == SPEAKER and re.match(self._values["i_am"], around))
        return [span for span in spans if span not in named]

    def _meant_by_a_pronoun(self, clause: Clause, remark: Remark) -> list[Span]:
        """The person who was named last, before the clause or in it."""
        if not self._has("pronouns", clause):
            return []
        earlier = (one for one in remark.clauses if one.words[0].start <= clause.words[0].start)
        spanned = {word for span in clause.spans for word in span.words}
        known = (
            Span("who", (word,))
            for one in earlier
            for word in one.words
            if word.known in remark.context.names and word not in spanned
        )
        tagged = (
            span for one in remark.clauses for span in one.having("who") if span.words[0].start < clause.words[0].start
        )
        return [*known, *tagged][-1:]

    def _about(self, request: Request, spans: Sequence[Span], remark: Remark, *, by_sound: bool = True) -> Request:
        """Those at the table become `who`, and any others `names`."""
        context, who, strangers, is_sure = remark.context, [], [], request.is_sure
        for name in (self._name(span, remark) for span in spans):
            likeness, known = self._most_alike(name, context)
            if name == SPEAKER or name in context.names:
                who.append(context.id_of(name))
            elif by_sound and likeness >= _LIKE_A_NAME:
                who.append(context.id_of(known))
                is_sure &= likeness >= _SAME_NAME
            else:
                strangers.append(name)
        given = Arguments(who=tuple(dict.fromkeys(who)), names=tuple(strangers))
        return replace(request.giving(given), is_sure=is_sure)

    def _name(self, span: Span, remark: Remark) -> str:
        words = span.words
        while words[1:] and words[0].text.lower() in self._values["around_a_name"] and not words[0].text.istitle():
            words = words[1:]
        words = words[self._names.has_article(remark.written(words)) :]
        if len(words) == 1 and words[0].known in remark.context.names:
            return words[0].known
        written = remark.written(words)
        if written.lower() in self._values["speaker"] and written != "My":
            return remark.context.speaker or SPEAKER
        return self._capitalised(written)

    def _capitalised(self, name: str) -> str:
        small = self._values["lower_case_in_names"]
        words = name.split()
        return " ".join(word if at and word in small else word[0].upper() + word[1:] for at, word in enumerate(words))

    def _most_alike(self, name: str, context: Context) -> tuple[float, str]:
        """Two that are as alike as each other are no match."""

        def likeness(known: str) -> float:
            short, long = sorted(map(self._names.spoken, (name, known)), key=len)
            is_a_part = short == long.rpartition(" ")[2]  # "Jo" and "Auntie Jo"
            alike = (fuzz.ratio(way(name), way(known)) for way in (self._names.spoken, self._sound_of))
            return max(_SAME_NAME * is_a_part, *alike)

        best, rival, *_ = *sorted(((likeness(known), known) for known in context.names), reverse=True), (0, ""), (0, "")
        return best if best[0] > rival[0] else (0, "")


def _with_the_gaps_filled(clause: Clause) -> list[Span]:
    """A capitalised word that stands between commas, within a list of people, is one of them."""
    spans, words = clause.having("who", "with", "team", "versus"), clause.words
    tagged = {word for span in clause.spans for word in span.words}
    missed = [
        Span("who", (word,))
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
        if before.text == after.text == "," and word.text.istitle() and word not in tagged
        if spans and spans[0].words[0].start < word.start < spans[-1].words[0].start and spans[0].role == "who"
    ]
    return sorted([*spans, *missed], key=lambda span: span.words[0].start)
