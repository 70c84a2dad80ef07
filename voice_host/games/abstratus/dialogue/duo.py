"""Abstratus for two: picking words in secret, and guessing each other's aloud."""

import random
from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.abstratus.dialogue.base import AbstratusDialogue, HouseRules
from voice_host.games.abstratus.dialogue.phases import DUO_PHASES, Phase
from voice_host.games.abstratus.rules import duo
from voice_host.games.abstratus.rules.duo import GuessWord, Move, Pick, Rule, Show, State, Undo
from voice_host.games.abstratus.rules.pieces import LEVELS, Setup, Variant
from voice_host.host.dialogue import Handlers, Table
from voice_host.host.options import Channel, roll_call
from voice_host.host.record import SavedGame
from voice_host.host.scene import RecapLine, Row, Scene, Secret, SecretTerm
from voice_host.language.intents.grammar import Intent
from voice_host.language.listening import Listening
from voice_host.rules import IllegalMove


class DuoDialogue(AbstratusDialogue):
    phases = DUO_PHASES

    def __init__(self, table: Table, setup: Setup, house: HouseRules) -> None:
        super().__init__(table, setup, house)
        self.state = State(setup)
        self._each = duo.sculptures_each(setup)
        self._hard = setup.variant is Variant.HARD

    def play(self, move: Move) -> None:
        self.state = duo.apply(self.state, move)
        self.moves.append(move)

    def replay_moves(self, saved: SavedGame) -> None:
        for move in saved.moves_as(Move):
            self.play(move)

    def styles(self) -> list[str]:
        return [*(f"duo_{style}" for style in super().styles()), "duo", *super().styles()]

    def begin(self) -> None:
        self.say("welcome", names=roll_call(self.lines, self.lineup))
        self.explain(f"{self.setup.variant}_rule")
        self.begin_dealing()
        if self.house.cards is not Channel.PAPER:
            self.play(Show((), ()) if self.house.cards else duo.deal(self.setup, self.table.preferences.own_words))
        if self.rows():
            self.read_rows()
        self.dealing.call_next(newly_dealt=True)

    def ask(self) -> None:
        state, players = self.state, self.setup.players
        if self.traits.final:
            self.offer_more()
        elif self.phase is Phase.GUESS:
            self.say(
                "ask_guess", name=players[state.guesser], builder=players[state.builder], number=state.sculpture + 1
            )
        elif self.phase is Phase.BUILD:
            self.say("ask_build")
        elif self.progress.chosen is not None:
            self.say("ask_pick" if self._hard else "ask_easy_pick", number=len(self.progress.chosen) + 1)
        else:
            pile = self.lines.phrase(f"piles.{self._next_level or 'any'}")
            self.say("ask_deal", name=self.progress.waiting[0], pile=pile)

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "ready": self.note_ready,
            "choose": self._begin_picking,
            "pick": self._pick,
            "word": lambda intent: self._judge(GuessWord(self.word_meant(intent))),
            "yes": lambda _: self._judge(Rule(True)),
            "no": lambda _: self._judge(Rule(False)),
            "hint": self._hint,
            "undo": self._undo,
            "count_it": self._count_it,
        }

    def listening(self) -> Listening:
        if self.question == "duo_deal" and self.progress.chosen is not None:
            return self.asking("pick")
        return self.asking("guess_or_hint" if self.question == "guess" and self._hard else self.question)

    def scene(self) -> Scene:
        state, players = self.state, self.setup.players
        active = players[state.guesser] if self.phase is Phase.GUESS else next(iter(self.progress.waiting), None)
        found = [sum(word is not None for word in state.found[player::2]) for player in range(2)]
        winners = players if state.is_won else ()
        scene = self.scene_of(1, found, active, winners=self.lines.listing(winners))
        if state.is_over:
            headline = scene.headline if winners else self.lines.line("abstratus_headlines.lost")
            return replace(scene, headline=headline, winners=winners, recap=self._recap())
        return replace(scene, secrets=tuple(self._secret(player) for player in range(len(state.picks))))

    def rows(self) -> tuple[Row, ...]:
        titles = [f"piles.{level}" for level in LEVELS] if self._hard else ["abstratus.row_title"]
        return tuple(Row(self.lines.line(title), words) for title, words in zip(titles, self.state.rows, strict=False))

    def dealt_words(self) -> Sequence[str]:
        return [word for row in self.state.rows for word in row]

    def take_digits(self, digits: str) -> None:
        drawn, count = self.progress.drawn, len(self.progress.drawn)
        self.dealing.take_card(digits, self._next_level, drawn[count - count % self._each :])
        if len(drawn) == 2 * self._each:
            self.play(duo.deal(self.setup, drawn=(tuple(drawn[: self._each]), tuple(drawn[self._each :]))))
            self.progress.waiting.clear()
            self.read_rows()
            self.build()
            self.dealing.reveal(newly_dealt=True)
        elif len(drawn) > count:
            self.progress.waiting = list(self.setup.players[len(drawn) // self._each :])
            self.ask()

    def after_building(self) -> None:
        self.say("hands_off")
        self.explain("line_up_rule")
        if self.house.eyes_free:
            self.say("tour")
        if self._hard and self.rows():
            self.explain("hint_rule")
        self._next_guess()

    def say_where(self) -> None:
        self.say("found_so_far", found=len(self.state.found) - self.state.found.count(None), all=2 * self._each)

    @property
    def _next_level(self) -> int | None:
        return LEVELS[len(self.progress.drawn) % self._each] if self._hard else None

    def _private_order(self, player: int) -> list[str]:
        """The player picks by saying numbers aloud, so these must mean nothing to the other."""
        words = [word for row in self.state.rows for word in row]
        return random.Random(f"{self.setup.seed}/{player}").sample(words, len(words))

    def _secret(self, player: int) -> Secret:
        name = self.setup.players[player]
        if self.progress.chosen is not None and self.progress.waiting[:1] == [name]:
            title = {word: row.title if self._hard else "" for row in self.rows() for word in row.words}
            terms = [
                SecretTerm(word, title[word], facts={"number": at})
                for at, word in enumerate(self._private_order(player), 1)
            ]
        else:
            picks = enumerate(self.state.picks[player], 1)
            terms = [SecretTerm(word, self.lines.phrase("abstratus.sculpture", number=at)) for at, word in picks]
        return Secret(name, tuple(terms), self.dealing.is_reading(name))

    def _recap(self) -> tuple[RecapLine, ...]:
        return tuple(
            RecapLine(
                name,
                word,
                self.lines.line("abstratus.found" if word in self.state.found[1 - at :: 2] else "abstratus.missed"),
            )
            for at, (name, picks) in enumerate(zip(self.setup.players, self.state.picks, strict=False))
            for word in picks
        )

    def _begin_picking(self, intent: Intent) -> None:
        self._check_turn(intent)
        self._pick_next([])

    def _check_turn(self, intent: Intent) -> None:
        if intent.by not in (None, self.progress.waiting[0]):
            raise IllegalMove("not_your_turn")

    def _pick(self, intent: Intent) -> None:
        self._check_turn(intent)
        player = self.setup.players.index(self.progress.waiting[0])
        order, chosen = self._private_order(player), [*(self.progress.chosen or []), int(intent.value or 0) - 1]
        if chosen[-1] not in range(len(order)):
            raise IllegalMove("no_such_number")
        words = tuple(order[at] for at in chosen)
        if len(set(words)) < len(words) or any(len(set(row) & set(words)) > 1 for row in self.state.rows if self._hard):
            raise IllegalMove(f"{self.setup.variant}_picks")
        if len(words) == self._each:
            self.play(Pick(player, words))
        self._pick_next(chosen if len(words) < self._each else None)

    def _pick_next(self, chosen: list[int] | None) -> None:
        self.progress.chosen = chosen
        self.enter(Phase.DEAL)
        self.ask()
        if not chosen:
            self.dealing.reveal(newly_dealt=True)

    def _judge(self, move: GuessWord | Rule) -> None:
        self.play(move)
        right = self.state.found[-1] is not None
        self.sound("hit" if right else "foul")
        if isinstance(move, GuessWord):
            self.say("guess_right" if right else "guess_wrong", word=move.word)
        self._next_guess()

    def _next_guess(self) -> None:
        self.enter(Phase.OVER if self.state.is_over else Phase.GUESS)
        if self.state.is_won:
            self.sound("win")
            self.say("duo_won")
        elif self.state.is_over:
            self.sound("lose")
            self.say_where()
            for name, picks in zip(self.setup.players, self.state.picks, strict=False):
                self.say("had_built", name=name, words=self.lines.listing(picks))
            self.say("duo_lost")
        self.ask()

    def _hint(self, _: Intent) -> None:
        if self.phase is not Phase.GUESS:
            raise IllegalMove("not_now")
        level = duo.hint(self.state)
        self.say("hint", level=level, pile=self.lines.phrase(f"piles.{level}"))

    def _undo(self, _: Intent) -> None:
        self.play(Undo())
        self.sound("undo")
        self.say("answer_undone")
        self._next_guess()

    def _count_it(self, _: Intent) -> None:
        self.play(Undo())
        self._judge(Rule(True))
