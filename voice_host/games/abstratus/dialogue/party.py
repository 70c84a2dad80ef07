"""Abstratus for three to six: its rounds, and the table's corrections."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.abstratus.dialogue import commentary
from voice_host.games.abstratus.dialogue.base import AbstratusDialogue, HouseRules
from voice_host.games.abstratus.dialogue.phases import PARTY_PHASES, Phase
from voice_host.games.abstratus.dialogue.voting import Voting
from voice_host.games.abstratus.rules import party
from voice_host.games.abstratus.rules.party import Correction, Deal, Move, SetScore, State, Undo
from voice_host.games.abstratus.rules.pieces import Setup
from voice_host.host.dialogue import Handlers, Table
from voice_host.host.options import Channel, roll_call
from voice_host.host.record import SavedGame
from voice_host.host.scene import Row, Scene, Secret, SecretTerm
from voice_host.language.intents.grammar import Intent
from voice_host.language.listening import Listening
from voice_host.rules import Term


class PartyDialogue(AbstratusDialogue):
    phases = PARTY_PHASES

    def __init__(self, table: Table, setup: Setup, house: HouseRules) -> None:
        super().__init__(table, setup, house)
        self.state = State(setup)
        self._voting = Voting(self, lambda: self.state, self.play, self._after_scoring)

    def play(self, move: Move) -> None:
        self.state = party.apply(self.state, move)
        self.moves.append(move)

    def replay_moves(self, saved: SavedGame) -> None:
        for move in saved.moves_as(Move):
            self.play(move)

    def begin(self) -> None:
        self.say("welcome", names=roll_call(self.lines, self.lineup))
        self.explain("party_rule")
        self._next_round()

    def ask(self) -> None:
        if self.traits.final:
            self.offer_more()
        elif self.phase is Phase.DEAL:
            first = len(self.progress.waiting) == len(self.setup.players)
            self.say("ask_deal" if first else "ask_deal_next", name=self.progress.waiting[0])
        elif self.phase is Phase.BUILD:
            self.say("ask_build")
        else:
            self._voting.ask()

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            **self._voting.handlers(),
            "ready": self.note_ready if self.phase is Phase.DEAL else self._voting.note_ready,
            "undo": self._undo,
            "place": self._set_score,
            "advance": lambda intent: self._shift_score(intent, 1),
            "retreat": lambda intent: self._shift_score(intent, -1),
        }

    def listening(self) -> Listening:
        return self.asking(self._voting.question)

    def scene(self) -> Scene:
        state, winner = self.state, self.state.outcome.winner
        winners = () if winner is None else (self.setup.players[winner],)
        active = self.progress.waiting[0] if self.phase is Phase.DEAL else self._voting.asking
        scene = self.scene_of(
            len(state.done) + (not winners), state.scores, active, winners=self.lines.listing(winners)
        )
        recap = commentary.recap(self.lines, state) if winners else ()
        return self._voting.added_to(replace(scene, winners=winners, secrets=self._secrets(), recap=recap))

    def rows(self) -> tuple[Row, ...]:
        played = self.state.round
        if self.phase in (Phase.DEAL, Phase.BUILD, Phase.OVER) or not (played and played.row):
            return ()
        return (Row(self.lines.line("abstratus.row_title"), played.row),)

    def dealt_words(self) -> Sequence[str]:
        return self.state.seen

    def secret_terms(self) -> Sequence[Term]:
        return [] if self.rows() else [Term(secret.terms[0].text) for secret in self._secrets()]

    def take_digits(self, digits: str) -> None:
        drawn, players = self.progress.drawn, self.setup.players
        self.dealing.take_card(digits, self.state.level, drawn)
        if len(drawn) == len(players):
            self.play(party.deal(self.state, drawn=drawn))
            self.dealing.reveal(newly_dealt=True)
            self.build()
        elif self.progress.waiting != list(players[len(drawn) :]):
            self.progress.waiting.pop(0)
            self.ask()

    def after_building(self) -> None:
        self._voting.begin()

    def say_where(self) -> None:
        if not self.traits.final:
            self.say("where_round", number=len(self.state.done) + 1)
        commentary.report_scores(self, self.state)

    def _secrets(self) -> tuple[Secret, ...]:
        undrawn = self.phase is Phase.DEAL and self.house.cards is Channel.PAPER
        if self.phase in (Phase.WHO_GOT, Phase.OVER) or undrawn or not self.state.round:
            return ()
        note = self.lines.phrase(f"piles.{self.state.level}")
        return tuple(
            Secret(name, (SecretTerm(word, note),), self.dealing.is_reading(name))
            for name, word in zip(self.setup.players, self.state.round.words, strict=False)
        )

    def _after_scoring(self) -> None:
        commentary.report_round(self, self.state)
        self._next_round()

    def _next_round(self) -> None:
        if (winner := self.state.outcome.winner) is not None:
            self.enter(Phase.OVER)
            self.sound("win")
            self.say("host.winners", winners=self.setup.players[winner])
            commentary.tell_the_game(self, self.state)
            self.ask()
            return
        self.sound("turn")
        commentary.call_round(self, self.state)
        self.begin_dealing()
        if self.house.cards is not Channel.PAPER:
            self.play(Deal((), ()) if self.house.cards else party.deal(self.state, self.table.preferences.own_words))
        self.dealing.call_next(newly_dealt=True)

    def _undo(self, _: Intent) -> None:
        if self._voting.take_back_word():
            return
        state, just_corrected = self.state, bool(self.moves) and isinstance(self.moves[-1], SetScore)
        under_way = self.phase not in (Phase.DEAL, Phase.OVER) and not (state.round and state.round.matches)
        if under_way and not just_corrected:
            self.sound("undo")
            self.say("round_undone")
            self._next_round()
            return
        self.play(Undo())
        self.sound("undo")
        if isinstance(state.history[-1], Correction):
            self._after_correction(state)
        else:
            self.say("answer_undone")
            self._voting.reveal()

    def _set_score(self, intent: Intent) -> None:
        before = self.state
        self.play(SetScore(self.setup.players.index(intent.names[0]), int(intent.value or 0)))
        self._after_correction(before)

    def _shift_score(self, intent: Intent, direction: int) -> None:
        score = self.state.scores[self.setup.players.index(intent.names[0])]
        self._set_score(replace(intent, value=max(score + direction * int(intent.value or 0), 0)))

    def _after_correction(self, before: State) -> None:
        commentary.report_scores(self, self.state)
        if self.state.outcome != before.outcome:
            self._next_round()
