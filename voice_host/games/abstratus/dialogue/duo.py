"""Abstratus for two: picking words in secret, and guessing each other's aloud."""

import random
from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.abstratus import dealer
from voice_host.games.abstratus.dialogue import steps
from voice_host.games.abstratus.dialogue.base import AbstratusDialogue
from voice_host.games.abstratus.dialogue.phases import DUO_PHASES, Phase
from voice_host.games.abstratus.rules import duo
from voice_host.games.abstratus.rules.duo import CountLast, GuessWord, Move, Pick, Rule, Show, State
from voice_host.games.abstratus.rules.pieces import LEVELS, Setup, Variant
from voice_host.host import finale
from voice_host.host.command import CommandTable
from voice_host.host.commands import evening
from voice_host.host.options import Channel, TableRules
from voice_host.host.scene import RecapLine, Row, Scene, Secret, SecretTerm
from voice_host.host.table import Table
from voice_host.host.tally import Highlights
from voice_host.host.timeline import Step, Timeline
from voice_host.language.listening import Listening
from voice_host.rules import Ending, IllegalMove, Reseat


class DuoDialogue(AbstratusDialogue[State]):
    phases = DUO_PHASES
    kinds_of_move = Move

    def __init__(self, table: Table, commands: CommandTable, setup: Setup, house: TableRules) -> None:
        super().__init__(table, commands, setup, house, Timeline(State(setup), steps.DUO))
        self._each = duo.sculptures_each(setup)
        self._hard = setup.variant is Variant.HARD

    @property
    def ending(self) -> Ending:
        return self.state.ending

    def styles(self) -> list[str]:
        return [*(f"duo_{style}" for style in super().styles()), "duo", *super().styles()]

    def begin(self) -> None:
        evening.welcome(self)
        self.explain(f"{self.setup.variant}_rule")
        evening.open_game(self)
        self._deal()

    def take_new_words(self) -> None:
        has_picked = self.progress.chosen is not None or any(isinstance(move, Pick) for move in self.timeline.moves)
        if self.phase is Phase.DEAL and len(self.progress.waiting) == len(self.players) and not has_picked:
            self._deal()

    def _deal(self) -> None:
        """Both see all the words, so they share the easier player's pack."""
        self.begin_dealing()
        if self.house.cards is not Channel.PAPER:
            self.timeline.play(Show((), ()) if self.house.cards else self._words_to_show())
        if self.rows():
            self.read_rows()
        self.dealing.call_next(newly_dealt=True)

    def _words_to_show(self) -> Show:
        """One of the table's own is built. A secret one goes to its author, who could not fairly guess it."""
        setup, house = self.stock
        house = replace(house, packs=tuple(self.easier.values()) or house.packs)
        secret = [
            (text, self.players.index(min(authors))) for text, authors in self.guests().items() if len(authors) == 1
        ]
        own = [
            word
            for word in (*self.table.preferences.own_words, *dealer.own_words(setup, house))
            if word not in setup.seen
        ]
        show = duo.deal(dealer.in_force(setup, house))
        novel = next(iter([*secret, *((word, setup.seed % 2) for word in own)]), None)
        return duo.with_a_word(show, *novel) if novel else show

    def ask(self) -> None:
        state, players = self.state, tuple(map(self.name, self.players))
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
            self.ask_to_look("ask_deal", self.progress.waiting[0], pile=pile)

    def check_roster(self, roster: Reseat) -> None:
        raise IllegalMove("too_few" if len(roster.sides) < len(self.players) else "too_many")

    @property
    def rounds_played(self) -> int:
        return 0

    def seconds_for_a_last_round(self) -> float:
        return 0.0

    def announce_last_round(self) -> None:
        self.say("last_round")

    @property
    def has_rivals(self) -> bool:
        return False

    def objection_to_ending(self) -> str:
        return "" if self.phase is Phase.DEAL else "built"

    def own_highlights(self) -> Highlights:
        return Highlights(self.state.is_over, self.players if self.state.is_won else ())

    def describe(self, step: Step[State]) -> str:
        guesser = self.name(self.players[step.before.guesser])
        return self.lines.phrase(
            "changes.counted" if isinstance(step.move, CountLast) else "changes.guess", name=guesser
        )

    def settle(self, before: State, undone: Step[State] | None = None) -> None:
        if undone and undone.talk:
            self.return_to(undone.talk)
            self.recap()
            self.ask()
        elif (self.state.found, self.state.is_over) != (before.found, before.is_over):
            self._next_guess()

    def listening(self) -> Listening:
        if self.question == "duo_deal" and self.progress.chosen is not None:
            return self.asking("pick")
        return self.asking("guess_or_hint" if self.question == "guess" and self._hard else self.question)

    def scene(self) -> Scene:
        state, players = self.state, self.setup.players
        active = players[state.guesser] if self.phase is Phase.GUESS else next(iter(self.progress.waiting), None)
        found = [sum(word is not None for word in state.found[player::2]) for player in range(2)]
        winners = tuple(map(self.name, players)) if state.is_won else ()
        scene = self.scene_of(1, found, active, winners=self.lines.listing(winners))
        if state.is_over:
            headline = scene.headline if winners else self.lines.line("abstratus_headlines.lost")
            return replace(scene, headline=headline, winners=winners)
        secrets = tuple(self._secret(player) for player in range(len(state.picks)) if not self.is_drawing)
        return replace(scene, secrets=secrets)

    def rows(self) -> tuple[Row, ...]:
        titles = [f"piles.{level}" for level in LEVELS] if self._hard else ["abstratus.row_title"]
        rows = () if self.is_drawing else self.state.rows
        return tuple(Row(self.lines.line(title), words) for title, words in zip(titles, rows, strict=False))

    def dealt_terms(self) -> Sequence[str]:
        shown = (move for move in self.timeline.moves if isinstance(move, Show))
        return [word for move in shown for row in move.rows for word in row]

    def take_digits(self, digits: str) -> None:
        drawn, count = self.progress.drawn, len(self.progress.drawn)
        self.dealing.take_card(digits, self._next_level, drawn[count - count % self._each :])
        if len(drawn) == 2 * self._each:
            self.timeline.play(duo.deal(self.setup, drawn=(tuple(drawn[: self._each]), tuple(drawn[self._each :]))))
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
        if self.unseeing:
            self.say("tour")
        if self._hard and self.rows():
            self.explain("hint_rule")
        self._next_guess()

    def say_standing(self) -> None:
        self.say("found_so_far", found=len(self.state.found) - self.state.found.count(None), all=2 * self._each)

    @property
    def _next_level(self) -> int | None:
        return LEVELS[len(self.progress.drawn) % self._each] if self._hard else None

    def _private_order(self, player: int) -> list[str]:
        """The player picks by saying numbers aloud, so these must mean nothing to the other."""
        words = [word for row in self.state.rows for word in row]
        return random.Random(f"{self.setup.seed}/{player}").sample(words, len(words))

    def _secret(self, player: int) -> Secret:
        one = self.setup.players[player]
        if self.progress.chosen is not None and self.progress.waiting[:1] == [one]:
            title = {word: row.title if self._hard else "" for row in self.rows() for word in row.words}
            terms = [
                SecretTerm(word, title[word], facts={"number": at})
                for at, word in enumerate(self._private_order(player), 1)
            ]
        else:
            picks = enumerate(self.state.picks[player], 1)
            terms = [SecretTerm(word, self.lines.phrase("abstratus.sculpture", number=at)) for at, word in picks]
        return self.secret_for(one, terms)

    def story(self) -> tuple[RecapLine, ...]:
        return tuple(
            RecapLine(
                self.name(one),
                word,
                self.lines.line("abstratus.found" if word in self.state.found[1 - at :: 2] else "abstratus.missed"),
            )
            for at, (one, picks) in enumerate(zip(self.setup.players, self.state.picks, strict=False))
            for word in picks
            if self.state.is_over
        )

    def pick(self, number: int) -> None:
        player = self.setup.players.index(self.progress.waiting[0])
        order, chosen = self._private_order(player), [*(self.progress.chosen or []), number - 1]
        if chosen[-1] not in range(len(order)):
            raise IllegalMove("no_such_number")
        words = tuple(order[at] for at in chosen)
        if len(set(words)) < len(words) or any(len(set(row) & set(words)) > 1 for row in self.state.rows if self._hard):
            raise IllegalMove(f"{self.setup.variant}_picks")
        if len(words) == self._each:
            self.timeline.play(Pick(player, words))
        self.pick_next(chosen if len(words) < self._each else None)

    def pick_next(self, chosen: list[int] | None) -> None:
        self.progress.chosen = chosen
        self.enter(Phase.DEAL)
        self.ask()
        if not chosen:
            self.dealing.reveal(newly_dealt=True)

    def judge(self, move: GuessWord | Rule | CountLast) -> None:
        self.timeline.play(move)
        right = self.state.found[-1] is not None
        self.sound("hit" if right else "wrong")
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
            for one, picks in zip(self.setup.players, self.state.picks, strict=False):
                self.say("had_built", name=self.name(one), words=self.lines.listing(picks))
            self.say("duo_lost")
        if self.state.is_over:
            finale.close_game(self)
        self.ask()
