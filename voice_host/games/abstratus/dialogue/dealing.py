"""Gets each player's words to them, one player after another: in secret, or as cards whose numbers they read out."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from voice_host.games.abstratus.deck import contents_of
from voice_host.games.abstratus.rules.pieces import Setup
from voice_host.host.card_numbers import Dictation
from voice_host.host.dialogue import Dialogue
from voice_host.host.messages import Reveal
from voice_host.host.options import Channel
from voice_host.host.phases import Countdown
from voice_host.rules import Id, IllegalMove

_HANDOVER_SECONDS = 3  # for the last player to look away from the screen, or to pass the earpiece on


@dataclass
class Progress:
    """What a round has gathered that the rules do not know."""

    waiting: list[Id] = field(default_factory=list)  # the players still to look, to draw or to vote
    drawn: list[str] = field(default_factory=list)  # the printed cards that were read out
    aloud: list[Id] = field(default_factory=list)  # the players who vote aloud, after the others
    done: list[Id] = field(default_factory=list)  # the players who have said that they have built theirs
    chosen: list[int] | None = None  # the numbers given so far by a player who picks words, or who votes aloud


class Dealing:
    def __init__(self, host: Dialogue, setup: Setup, progress: Callable[[], Progress]) -> None:
        self.dictation = Dictation(host, contents_of(setup.words))
        self._host = host
        self._setup = setup
        self._progress = progress

    def is_reading(self, player: Id) -> bool:
        return self._host.traits.reading and self._progress().waiting[:1] == [player] and self._host.clock is None

    def call_next(self, *, newly_dealt: bool = False) -> None:
        host = self._host
        shared = host.table.options.channels & {Channel.SCREEN, Channel.EARPIECE}
        host.clock = Countdown.of(_HANDOVER_SECONDS) if shared and host.scene().secrets else None
        host.ask()
        self.reveal(newly_dealt=newly_dealt)

    def reveal(self, *, newly_dealt: bool = False, may_be_shown: bool = True) -> None:
        for dealt in self._host.scene().secrets:
            secret = replace(dealt, fresh=dealt.fresh and may_be_shown)
            if secret.fresh or newly_dealt:
                self._host.table.narrator.do(Reveal(secret, again=not newly_dealt))
            if secret.fresh:
                self._host.sound("secret")

    def note_ready(self, player: Id | None) -> None:
        """A player with a phone of their own need not wait their turn."""
        waiting = self._progress().waiting
        first, player = waiting[0], player or waiting[0]
        if player in waiting:
            waiting.remove(player)
        if waiting and player == first:
            self.call_next()

    def take_card(self, digits: str, level: int | None, in_hand: list[str]) -> None:
        if (index := self.dictation.take(digits)) is None:
            return
        word = self._setup.words[index].text
        if word not in self._setup.pile(level):
            raise IllegalMove("wrong_pile")
        if word in in_hand:
            raise IllegalMove("card_taken")
        self._progress().drawn.append(word)
