"""Finds out who matched which sculpture: from ballots, or by asking each builder in turn."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from voice_host.games.abstratus.dialogue import commentary
from voice_host.games.abstratus.dialogue.base import AbstratusDialogue
from voice_host.games.abstratus.dialogue.dealing import Progress
from voice_host.games.abstratus.dialogue.phases import Phase
from voice_host.games.abstratus.rules.party import Matched, Round, State, Vote
from voice_host.host.options import Channel
from voice_host.host.scene import Ballot, Scene
from voice_host.rules import Id, IllegalMove


class Voting:
    def __init__(self, host: AbstratusDialogue[State], scored: Callable[[], None]) -> None:
        self._host = host
        self._scored = scored

    @property
    def question(self) -> str | None:
        return "vote_by_phone" if self._host.phase is Phase.VOTE and self._by_phone else self._host.question

    @property
    def asking(self) -> Id | None:
        return self._players[len(self._round.matches)] if self._host.phase is Phase.WHO_GOT else None

    @property
    def guessers(self) -> tuple[Id, ...]:
        return tuple(one for one in self._players if self.asking not in (None, one))

    def follow(self, before: Round) -> None:
        """The round has other players or fewer votes than `before`."""
        progress, players = self._host.progress, self._players
        voted = {players[vote.player] for vote in self._round.votes}
        had_voted = {before.players[vote.player] for vote in before.votes}
        again = [one for one in players if one not in voted and (one in had_voted or one not in before.players)]
        progress.waiting = [one for one in players if one in (*progress.waiting, *again)]
        progress.aloud = [one for one in progress.aloud if one in players]
        if self._host.phase is Phase.WHO_GOT:
            self.reveal()
        elif self._host.phase is Phase.VOTE_ALOUD or (self._host.phase is Phase.VOTE and not progress.waiting):
            progress.aloud += again
            self._call_voter_aloud()
        else:
            self.ask()

    def added_to(self, scene: Scene) -> Scene:
        if self._host.phase is Phase.VOTE and self._by_phone:
            return replace(scene, ballot=Ballot(self._players, tuple(self._host.progress.waiting)))
        return replace(scene, several=self.guessers)

    def begin(self) -> None:
        self._host.say("hands_off")
        if self._host.unseeing:
            self._host.enter(Phase.TOUR)
            self._host.say("tour_again" if self._host.table.narrator.has_said("abstratus.tour") else "tour")
            self.ask()
        else:
            self._open_the_vote()

    def _open_the_vote(self) -> None:
        unseeing = [one for one in self._players if one in self._host.unseeing]
        # If nobody can see, all voting aloud would keep nothing secret, so then it is for those who ask.
        without_channel = self._round.row and not self._by_phone and len(unseeing) < len(self._players)
        aloud = list(unseeing) if without_channel else []
        self._host.progress = Progress([player for player in self._players if player not in aloud], aloud=aloud)
        self._host.enter(Phase.VOTE)
        if self._round.row:
            self._host.read_rows()
        self._host.explain("vote_rule")
        if aloud:
            self._host.say("aloud_later", names=self._host.names(aloud))
        elif unseeing and self._round.row:
            self._host.explain("aloud_rule")
        self.ask()

    def ask(self) -> None:
        host, waiting = self._host, self._host.progress.waiting
        if self.asking:
            word = self._round.words[len(self._round.matches)] if self._round.words else ""
            host.say("ask_who_got", name=host.name(self.asking), word=word)
        elif host.phase is Phase.TOUR:
            host.say("ask_tour")
        elif host.phase is Phase.VOTE_ALOUD:
            builder = self._others()[len(host.progress.chosen or ())]
            host.say("ask_aloud", name=host.name(host.progress.aloud[0]), builder=host.name(builder))
        elif not self._by_phone:
            host.say("ask_vote")
        else:
            host.say(
                "ask_ballots" if len(waiting) == len(self._players) else "waiting_for",
                names=self._host.names(waiting),
            )

    def note_ready(self, player: Id | None) -> None:
        """With phones, each "ready" stands for one player who votes on paper, so that a stray one reveals nothing."""
        progress = self._host.progress
        if self._host.phase is Phase.TOUR:
            self._open_the_vote()
        elif self._host.phase is Phase.VOTE_ALOUD:
            progress.aloud.pop(0)
            self._call_voter_aloud()
        else:
            progress.waiting = progress.waiting if self._by_phone else []
            self._stop_waiting_for(player or next(iter(progress.waiting), ""))

    def reveal(self) -> None:
        while len(self._round.votes) == len(self._players):
            builder, played, players = len(self._round.matches), self._round, self._players
            guessers = sorted(played.matched_by_vote(builder))
            named = commentary.guessers_in_words(self._host, players, guessers)
            self._host.say(
                "revealed", name=self._host.name(players[builder]), word=played.words[builder], guessers=named
            )
            self._host.timeline.play(Matched(tuple(guessers)))
            if self._host.state.round is None:
                self._scored()
                return
        self._host.enter(Phase.WHO_GOT)
        if self._round.votes and not self._round.matches:
            self._host.say(
                "ballots_count",
                names=self._host.names(self._players[vote.player] for vote in self._round.votes),
            )
        self.ask()

    @property
    def _round(self) -> Round:
        if (played := self._host.state.round) is None:
            raise IllegalMove("not_now")
        return played

    @property
    def _players(self) -> tuple[Id, ...]:
        return (self._host.state.round or self._host.state).players

    def place_of(self, one: Id) -> int:
        if one not in self._players:
            raise IllegalMove("not_in_this_round")
        return self._players.index(one)

    @property
    def _by_phone(self) -> bool:
        return Channel.PHONE in self._host.table.options.channels and self._host.house.cards is not Channel.BOX

    def take_ballot(self, voter: Id, numbers: tuple[int, ...]) -> None:
        self._host.timeline.play(Vote(self.place_of(voter), tuple(number - 1 for number in numbers)))
        self._host.sound("vote")
        self._stop_waiting_for(voter)

    def _stop_waiting_for(self, voter: Id) -> None:
        waiting = self._host.progress.waiting
        if voter in waiting:
            waiting.remove(voter)
        if not waiting:
            self._call_voter_aloud()
        elif len(waiting) == 1:
            self.ask()

    def vote_aloud_later(self, voter: Id) -> None:
        if not self._round.row:
            raise IllegalMove("no_row")
        self.place_of(voter)
        if voter not in self._host.progress.aloud:
            self._host.progress.aloud.append(voter)
        self._host.say("aloud_later", names=self._host.name(voter))
        self._stop_waiting_for(voter)

    def _call_voter_aloud(self) -> None:
        progress, voted = self._host.progress, [self._players[vote.player] for vote in self._round.votes]
        progress.aloud, progress.chosen = [player for player in progress.aloud if player not in voted], []
        if progress.aloud:
            self._host.enter(Phase.VOTE_ALOUD)
            self._host.read_rows()
            self.ask()
        else:
            self.reveal()

    def _others(self) -> list[Id]:
        return [player for player in self._players if player != self._host.progress.aloud[0]]

    def take_word(self, word: str) -> None:
        """The voter's own sculpture gets their own word, unasked."""
        progress, played = self._host.progress, self._round
        voter, chosen = self._players.index(progress.aloud[0]), [*(progress.chosen or ()), played.row.index(word)]
        own = played.row.index(played.words[voter])
        if len({own, *chosen}) <= len(chosen):
            self._host.say("refusals.word_used_twice")
            self.ask()
            return
        progress.chosen = chosen
        self._host.say("noted", guessers=word)
        if len(chosen) < len(self._others()):
            self._host.enter(Phase.VOTE_ALOUD)
            self.ask()
        else:
            self._host.timeline.play(Vote(voter, (*chosen[:voter], own, *chosen[voter:])))
            self._call_voter_aloud()

    def all_but(self, left_out: Iterable[Id]) -> None:
        self.answer(at for at, one in enumerate(self._players) if one not in (self.asking, *left_out))

    def answer(self, named: Iterable[int]) -> None:
        """A ballot outranks what is said about its voter."""
        players = self._players
        builder, voters = len(self._round.matches), {vote.player for vote in self._round.votes}
        guessers = sorted((set(named) - (voters - {builder})) | self._round.matched_by_vote(builder))
        self._host.timeline.play(Matched(tuple(guessers)))
        self._host.say("noted", guessers=commentary.guessers_in_words(self._host, players, guessers))
        if self._host.state.round is None:
            self._scored()
        else:
            self.reveal()
