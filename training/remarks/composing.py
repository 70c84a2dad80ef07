"""Composes a remark from clauses, as it might be typed or heard, with the context that the host would have."""

import random
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from training.remarks.examples import TOPICS, Group
from training.remarks.fillings import PARTS, Filler, Pieces
from voice_host.language.intents.grammar import Context

CHAT, _WHOLE = "chat", "remarks"
_NO_REQUEST = (CHAT, "about", "reason")
_QUESTIONS = {
    "setup": "game game game teams teams players same_teams same_teams same_players own_name "
    "all_names who_else children difficulty",
    "waiting": "",
    "activity": "choose_card choose_card choose_card choose_card choose_term memorise memorise - - confirm who_guessed "
    "talked over paused stopping present_box memorise_box card_number",
    "abstratus": "deal deal building building vote who_got who_got over paused stopping guess guess_or_hint vote_aloud "
    "vote_by_phone tour duo_deal",
    "tutorial": "tutorial",
    "introductions": "introduction",
}
_FOLLOW_UPS = ("namesake", "lacks_who", "lacks_team", "lacks_text", "lacks_value")
_OFTEN = {"lineup": 5.0, "pile": 3.0, "game": 2.0, "slot": 1.5, "ready": 1.5, "guesser": 1.5, "age": 1.5, _WHOLE: 4.0}
_OFTEN |= dict.fromkeys(("no", "yes", "no_change", "hold", "guessers", "joins", "place", "rename", "fill"), 1.6)
# These are heard as requests only with the wake words, since players say the same to each other.
_ONLY_ADDRESSED = ("thanks", "sympathy", "cannot", "no_change", "heard")
_SHARE_OF_CHAT, _SHARE_OF_HARD_ONES = 0.19, 0.3
_Clause = tuple[str, Pieces]
_Starts = tuple[tuple[int, str], ...]
_Spans = tuple[tuple[int, int, str], ...]


@dataclass(frozen=True)
class Remark:
    """Clauses and spans are given by their places in the text."""

    text: str
    clauses: _Starts
    spans: _Spans
    context: Context
    example: tuple[Group, str]


class Composer:
    def __init__(self, groups: Sequence[Group], chance: random.Random) -> None:
        self._chance = chance
        self._requests = [group for group in groups if group.label not in _NO_REQUEST]
        self._weights = [len(group.lines) ** 0.6 * _OFTEN.get(group.label, 1.0) for group in self._requests]
        self._chat = [group for group in groups if group.label in (CHAT, "about")]
        self._reasons = [line for group in groups if group.label == "reason" for line in group.lines]
        self._hard: deque[tuple[Group, str]] = deque(maxlen=2000)
        self._decks: dict[Group, list[str]] = {}

    def again(self, remark: Remark) -> None:
        """Has the example of a remark that was misread come again soon, in other words."""
        self._hard.append(remark.example)

    def remark(self) -> Remark:
        chance = self._chance
        if self._hard and chance.random() < _SHARE_OF_HARD_ONES:
            group, line = self._hard.popleft()
        else:
            is_chat = chance.random() < _SHARE_OF_CHAT
            groups, weights = (
                (self._chat, [len(one.lines) for one in self._chat]) if is_chat else (self._requests, self._weights)
            )
            (group,) = chance.choices(groups, weights)
            line = self._line(group)
        is_chat = group in self._chat
        context = self._context(group)
        is_fresh = context.topic == "waiting" or (context.topic == "setup" and "same" not in str(context.question))
        knows_teams = not is_fresh and context.topic != "abstratus" and context.question != "same_players"
        filler = Filler(
            chance, knows_players=not is_fresh and (not knows_teams or chance.random() < 0.75), knows_teams=knows_teams
        )
        clauses = self._chatter(line, filler) if is_chat else self._clauses(group, line, context, filler)
        needs_waking = any(label in _ONLY_ADDRESSED for label, _ in clauses) and context.topic != "setup"
        usual = 0.04 if is_chat else 0.12 if group.is_an_answer else 0.25 if context.topic == "setup" else 0.7
        is_woken = chance.random() < usual and group.label != "about"
        if needs_waking and not is_woken:
            clauses = [
                (CHAT, _untagged(pieces)) if label in _ONLY_ADDRESSED else (label, pieces) for label, pieces in clauses
            ]
        clauses = self._dressed(clauses, filler, is_woken=is_woken)
        options = filler.options if context.question in ("guess", "guess_or_hint", "vote_aloud") else ()
        context = replace(context, topic="") if chance.random() < 0.04 else context  # `judge` has a question alone
        names = (*filler.teams, *filler.players)
        return Remark(
            *self._written(clauses),
            replace(context, names=names, teams=tuple(filler.teams), options=tuple(options)),
            (group, line),
        )

    def _line(self, group: Group) -> str:
        """Each has its turn before any comes again."""
        deck = self._decks[group] = self._decks.get(group) or self._chance.sample(group.lines, len(group.lines))
        return deck.pop()

    def _context(self, group: Group) -> Context:
        chance = self._chance
        place = chance.choice(group.places or ["activity"] * 5 + ["abstratus"] * 2 + ["setup"] * 3)
        if not group.places and chance.random() < 0.03:
            place = chance.choice(["waiting", "tutorial"])
        topics = [topic for topic, questions in _QUESTIONS.items() if place in questions.split()]
        topic = place if place in TOPICS else chance.choice(topics or ["activity", "activity", "abstratus", "setup"])
        topic = "activity" if place == "check" and group.label == _WHOLE else topic
        question = place if topics else chance.choice(_QUESTIONS[topic].split() or ["-"])
        is_checking = place == "check" or (group.label not in ("yes", "no", "undecided") and chance.random() < 0.06)
        follow_up = place if place in _FOLLOW_UPS else chance.choice(_FOLLOW_UPS) if chance.random() < 0.03 else None
        return Context(None if question == "-" else question, checking=is_checking, follow_up=follow_up, topic=topic)

    def _chatter(self, line: str, filler: Filler) -> list[_Clause]:
        lines = [line, *[self._line(self._chat[0])] * (self._chance.random() < 0.2)]
        return [
            (CHAT, _untagged(filler.fill(line, self._chance.choice(["pile", CHAT]))))
            for line in self._chance.sample(lines, len(lines))
        ]

    def _clauses(self, group: Group, line: str, context: Context, filler: Filler) -> list[_Clause]:
        chance = self._chance
        if group.label == _WHOLE:
            parts = (part.split(": ", 1) for part in line.split(" / "))
            return [(label, self._pieces(filler, text, label)) for label, text in parts]
        groups = [group]
        while len(groups) < 3 and chance.random() < (0.3 if context.topic == "setup" else 0.13):
            groups.append(self._companion(groups, context))
        clauses = [
            (one.label, self._pieces(filler, line if one is group else self._line(one), one.label)) for one in groups
        ]
        for _, pieces in clauses[1:]:
            pieces.insert(0, (filler.part("joiners").replace("_", " "), None))
        if group.is_an_answer and chance.random() < 0.06:
            rival = chance.choice(
                [one for one in self._requests if context.question in one.places and one.is_an_answer] or [group]
            )
            withdrawn = self._line(rival) if rival.label != _WHOLE else line
            clauses[0][1].insert(0, (f"{filler.part('second_thoughts')} ", None))
            clauses.insert(0, (CHAT, _untagged(filler.fill(withdrawn, rival.label))))
        elif chance.random() < 0.15:
            aside = chance.choice(self._reasons) if chance.random() < 0.9 else self._line(self._chat[0])
            clauses.insert(chance.choice([0, len(clauses)]), (CHAT, _untagged(filler.fill(aside, CHAT))))
        return clauses

    def _pieces(self, filler: Filler, line: str, label: str) -> Pieces:
        """Now and then a name or a value is put right in passing: "four, no wait, six", or "six, not four"."""
        if label != CHAT and (slots := list(re.finditer(r"(?<!:)\{(n|who|any|short|long|game|nth)\}", line))):
            slot, draw = self._chance.choice(slots), self._chance.random()
            if draw < 0.05:
                line = (
                    f"{line[: slot.start()]}<slip:{slot[0]}>, {filler.part('second_thoughts')} {line[slot.start() :]}"
                )
            elif draw < 0.07 and slot.end() == len(line) and label not in ("lineup", "rename", "replaces", "everyone"):
                line += f", not <not:{slot[0]}>"
        pieces = filler.fill(line, label)
        return _untagged(pieces) if label == CHAT else pieces

    def _companion(self, groups: list[Group], context: Context) -> Group:
        """Something else that could be said just then."""
        here, is_in_setup = {context.topic, context.question}, context.topic == "setup"
        while True:
            (group,) = self._chance.choices(self._requests, self._weights)
            is_usual = not is_in_setup or group.label in PARTS["usual_in_setup"] or self._chance.random() < 0.1
            fits = not group.places or (here & set(group.places) and not (group.is_an_answer and group.label != "game"))
            if fits and is_usual and group.label not in (_WHOLE, *(one.label for one in groups)):
                return group

    def _dressed(self, clauses: list[_Clause], filler: Filler, *, is_woken: bool) -> list[_Clause]:
        chance = self._chance
        if is_woken:
            call, place = (filler.part("wake"), "host"), chance.random()
            wanted = [pieces for label, pieces in clauses if label != CHAT] or [clauses[0][1]]
            if place < 0.85:
                (wanted[0] if place < 0.3 else clauses[0][1])[:0] = [
                    call,
                    (chance.choice([", ", ", ", ", ", " ", ". ", "! "]), None),
                ]
            else:
                wanted[-1][-1] = (wanted[-1][-1][0].rstrip("?"), wanted[-1][-1][1])
                wanted[-1] += [(chance.choice([", ", " "]), None), call]
        if chance.random() < 0.25:
            clauses[0][1].insert(0, (filler.part("openers") + chance.choice([", ", ", ", " ", ". "]), None))
        if chance.random() < 0.14 and not clauses[-1][1][-1][0].endswith("?"):
            clauses[-1][1].append((chance.choice([", ", ", ", " "]) + filler.part("closers"), None))
        return clauses

    def _written(self, clauses: list[_Clause]) -> tuple[str, _Starts, _Spans]:
        """As typed with care, typed in haste, or written down by a recogniser."""
        chance, text, starts, spans = self._chance, "", [], []
        is_lower, is_bare = chance.random() < 0.3, chance.random() < 0.25
        for label, pieces in clauses:
            if text:
                text += (
                    " " if text[-1] in "?!." or is_bare else chance.choice([", ", ", ", ", ", ". ", ". ", "! ", " "])
                )
            starts.append((len(text), label))
            for piece, role in pieces:
                piece = piece if role else self._misheard(piece)
                piece = re.sub(r"[,?!]|\.(?!\d)|:(?!\d)", "", piece) if is_bare else piece
                piece = piece.replace("'", "") if is_bare and is_lower and chance.random() < 0.3 else piece
                if re.search(r"(^|[.?!] )$", text):
                    piece = piece[:1].upper() + piece[1:]
                spans += [(len(text), len(text) + len(piece), role)] if role else []
                text += piece
        text += "" if is_bare or text[-1:] in "?!." else chance.choice(["", "", ".", ".", "!"])
        return text.lower() if is_lower else text, tuple(starts), tuple(spans)

    def _misheard(self, text: str) -> str:
        def slip(word: re.Match[str]) -> str:
            draw, alike = self._chance.random(), [pair for pair in PARTS["misheard"] if pair.split(">")[0] == word[0]]
            if alike and draw < 0.08:
                return self._chance.choice(alike).split(">")[1]
            return f"{word[0]} {self._chance.choice([word[0], 'um', 'like'])}" if draw > 0.992 else word[0]

        return re.sub(r"[\w']+", slip, text)


def _untagged(pieces: Pieces) -> Pieces:
    return [(text, None) for text, _ in pieces]
