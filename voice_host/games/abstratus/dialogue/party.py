"""Abstratus for three to six: its rounds, and the table's corrections."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from voice_host.games.abstratus import dealer
from voice_host.games.abstratus.dialogue import commentary, steps
from voice_host.games.abstratus.dialogue.base import AbstratusDialogue
from voice_host.games.abstratus.dialogue.dealing import Progress
from voice_host.games.abstratus.dialogue.phases import PARTY_PHASES, Phase
from voice_host.games.abstratus.dialogue.voting import Voting
from voice_host.games.abstratus.rules import party
from voice_host.games.abstratus.rules.party import Deal, Matched, Move, Rematch, SetScore, State, SwapWord, Vote
from voice_host.games.abstratus.rules.pieces import Setup
from voice_host.host import finale
from voice_host.host.command import CommandTable
from voice_host.host.commands import evening
from voice_host.host.options import Channel, TableRules
from voice_host.host.scene import RecapLine, Row, Scene, Secret, SecretTerm
from voice_host.host.table import Table
from voice_host.host.tally import Highlights
from voice_host.host.timeline import Step, Timeline
from voice_host.language.listening import Listening
from voice_host.rules import Ending, Id, Reseat, Term


class PartyDialogue(AbstratusDialogue[State]):
    phases = PARTY_PHASES
    kinds_of_move = Move

    def __init__(self, table: Table, commands: CommandTable, setup: Setup, house: TableRules) -> None:
        super().__init__(table, commands, setup, house, Timeline(State.new(setup), steps.PARTY))
        self.voting = Voting(self, self._after_scoring)

    @property
    def players(self) -> tuple[Id, ...]:
        return self.state.players

    @property
    def ending(self) -> Ending:
        return self.state.ending

    def begin(self) -> None:
        evening.welcome(self)
        self.explain("party_rule")
        evening.open_game(self)
        self.next_round()

    def ask(self) -> None:
        if self.traits.final:
            self.offer_more()
        elif self.phase is Phase.DEAL:
            first = len(self.progress.waiting) == len(self.players)
            self.ask_to_look("ask_deal" if first else "ask_deal_next", self.progress.waiting[0])
        elif self.phase is Phase.BUILD:
            self.say("ask_build")
        else:
            self.voting.ask()

    def styles(self) -> list[str]:
        return [
            *super().styles(),
            *["practised"] * bool(self.state.done or self.table.narrator.has_said("abstratus.score_rule")),
        ]

    def listening(self) -> Listening:
        return self.asking(self.voting.question, self.voting.guessers)

    def scene(self) -> Scene:
        state = self.state
        winners = tuple(self.name(self.players[winner]) for winner in state.winners)
        active = self.progress.waiting[0] if self.phase is Phase.DEAL else self.voting.asking
        scene = self.scene_of(
            len(state.done) + (not winners), state.scores, active, winners=self.lines.listing(winners)
        )
        is_fresh = state.done and self.phase in (Phase.DEAL, Phase.BUILD)  # until the next row takes its place
        results = commentary.recap_of(self, state.done[-1]) if is_fresh else ()
        return self.voting.added_to(replace(scene, winners=winners, secrets=self._secrets(), results=tuple(results)))

    def rows(self) -> tuple[Row, ...]:
        played = self.state.round
        if self.phase in (Phase.DEAL, Phase.BUILD, Phase.OVER) or not (played and played.row):
            return ()
        return (Row(self.lines.line("abstratus.row_title"), played.row),)

    def dealt_terms(self) -> Sequence[str]:
        return self.state.seen

    def secret_terms(self) -> Sequence[Term]:
        return [] if self.rows() else [Term(secret.terms[0].text) for secret in self._secrets()]

    def take_digits(self, digits: str) -> None:
        drawn, players = self.progress.drawn, self.players
        self.dealing.take_card(digits, self.state.level, drawn)
        if len(drawn) == len(players):
            self.timeline.play(party.deal(self.state, drawn=drawn))
            self.dealing.reveal(newly_dealt=True)
            self.build()
        elif self.progress.waiting != list(players[len(drawn) :]):
            self.progress.waiting.pop(0)
            self.ask()

    def builders(self) -> tuple[Id, ...]:
        return (self.state.round or self.state).players

    def after_building(self) -> None:
        self.voting.begin()

    def say_where(self) -> None:
        if not self.traits.final:
            self.say("where_round", number=len(self.state.done) + 1)
        self.say_standing()

    def next_wins(self) -> Ending:
        return replace(self.ending, next_wins=True, last_round=True, by_the_clock=False)

    def say_standing(self) -> None:
        commentary.report_scores(self, self.state)

    def check_roster(self, roster: Reseat) -> None:
        party.check_roster(self.state, roster)

    @property
    def rounds_played(self) -> int:
        return len(self.state.done)

    def seconds_for_a_last_round(self) -> float:
        return self.round_seconds(len(self.state.done)) * (1.5 if self.phase is Phase.DEAL else 0.75)

    def announce_last_round(self) -> None:
        self.say("next_wins" if self.ending.next_wins else "last_round")
        if not self.ending.next_wins:
            self.say("tie_rule")

    def own_highlights(self) -> Highlights:
        return commentary.highlights(self.state)

    def story(self) -> tuple[RecapLine, ...]:
        return commentary.recap(self, self.state)

    def describe(self, step: Step[State]) -> str:
        return steps.describe(self, step)

    def steps_to_undo(self) -> int:
        """A deal that nobody has built on is no change of its own."""
        dealt = takewhile(lambda step: isinstance(step.move, Deal) and not step.note, reversed(self.timeline.steps))
        return len(list(dealt)) + 1 if self.phase in (Phase.DEAL, Phase.OVER) else 1

    def objection_to_undo(self) -> str:
        is_of_the_deal = any(isinstance(step.move, Deal | SwapWord) for step in self.timeline.steps[-1:])
        return "built" if self._is_built and is_of_the_deal else super().objection_to_undo()

    def objection_to_ending(self) -> str:
        return "built" if self._is_built else ""

    def settle(self, before: State, undone: Step[State] | None = None) -> None:
        state, move = self.state, undone and undone.move
        if undone and self._loses_its_words(before, undone):
            self.say("words_put_away")
        if isinstance(move, SetScore | Rematch | Reseat):
            self.say_standing()
        if undone and undone.talk and undone.talk["phase"] == Phase.DEAL:
            self.return_to(undone.talk)
            self.dealing.call_next(newly_dealt=True)
        elif len(state.done) > len(before.done):
            self._after_scoring()
        elif state.winners or (not state.round and (before.round or self.phase is not Phase.DEAL)):
            self.next_round()
        elif undone and undone.talk:
            self.return_to(undone.talk)
            self.recap()
            self.ask()
        elif isinstance(move, Matched) or (state.round and state.round.matches):
            self.voting.reveal()
        elif (
            self.traits.final
            or isinstance(move, Deal)
            or (undone and self._loses_its_words(before, undone))
            or self._needs_a_new_deal(before)
        ):
            self.next_round()
        elif isinstance(move, SwapWord):
            self.look_again(self.players[move.player])
        elif state.round != before.round:
            self._follow_the_round(before)

    def breaks_off(self, step: Step[State]) -> bool:
        if self.phase is Phase.DEAL:
            return isinstance(step.move, SwapWord) or (isinstance(step.move, Reseat) and not self.state.round)
        if self.phase in (Phase.VOTE, Phase.VOTE_ALOUD, Phase.WHO_GOT):
            return isinstance(step.move, Reseat) or (isinstance(step.move, Vote) and self.phase is not Phase.VOTE)
        return self.traits.final and isinstance(step.move, SetScore | Rematch | Ending) and not step.before.winners

    def _loses_its_words(self, before: State, undone: Step[State]) -> bool:
        """Whether an undo has taken away words that were dealt, and that players may have seen."""
        old, new = before.round, self.state.round
        is_another_deal = old and old.words and (not new or set(new.row) != set(old.row))
        return bool(is_another_deal) and not isinstance(undone.move, SwapWord)

    @property
    def _is_built(self) -> bool:
        return self.phase not in (Phase.DEAL, Phase.OVER)

    def _needs_a_new_deal(self, before: State) -> bool:
        """Somebody who comes while the words are handed out is dealt in."""
        dealt_to = self.state.round.players if self.state.round else before.players
        return self.phase is Phase.DEAL and self.players != dealt_to and self.players != before.players

    def _follow_the_round(self, before: State) -> None:
        """Somebody has left the round or is back in it, or a vote has been taken back."""
        assert self.state.round and before.round
        players, progress = self.state.round.players, self.progress
        back = [one for one in players if one not in before.round.players]
        if self.phase is Phase.DEAL:
            progress.waiting = [one for one in players if one in (*progress.waiting, *back)]
            self.dealing.call_next() if progress.waiting else self.build()
        elif self.phase is not Phase.BUILD:
            self.voting.follow(before.round)

    def _secrets(self) -> tuple[Secret, ...]:
        if self.phase in (Phase.WHO_GOT, Phase.OVER) or self.is_drawing or not (played := self.state.round):
            return ()
        note = self.lines.phrase(f"piles.{self.state.level}")
        dealt = zip(played.players, played.words, strict=False)
        return tuple(self.secret_for(one, [SecretTerm(word, note)]) for one, word in dealt)

    def _after_scoring(self) -> None:
        commentary.report_round(self, self.state)
        self.next_round()

    def next_round(self) -> None:
        if self.state.winners:
            self.enter(Phase.OVER)
            commentary.report_win(self, self.state)
            finale.close_game(self)
            self.ask()
            return
        self.sound("turn")
        commentary.call_round(self, self.state)
        self.begin_dealing()
        self.watch_the_limit()
        if self.house.cards is not Channel.PAPER:
            self._deal()
        self.dealing.call_next(newly_dealt=True)

    def _deal(self) -> None:
        (setup, house), kept = self.stock, self.table.preferences.own_words
        state = replace(self.state, setup=setup)
        dealt = Deal((), ()) if house.cards else dealer.deal(state, house, kept, self.guests(), self.easier)
        self.timeline.play(dealt)
        if set(dealt.row) & {*state.setup.seen, *state.seen}:
            self.explain("packs.starts_again")

    def take_new_words(self) -> None:
        if self.phase is Phase.DEAL and len(self.progress.waiting) == len(self.players):
            self.next_round()

    def look_again(self, player: Id) -> None:
        waiting = self.progress.waiting if self.phase is Phase.DEAL else []
        self.progress = Progress([player, *(other for other in waiting if other != player)])
        self.enter(Phase.DEAL)
        self.dealing.call_next(newly_dealt=True)
