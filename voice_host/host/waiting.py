"""Between games, on a table where the host is always on."""

from voice_host.host.dialogue import Dialogue, Handlers
from voice_host.host.scene import Scene
from voice_host.host.setup import SetupDialogue
from voice_host.language import lines
from voice_host.language.grammar import Intent
from voice_host.language.listening import Listening


class WaitingDialogue(Dialogue):
    topic = "waiting"

    def begin(self) -> None:
        self.enter("waiting")
        self.explain("ask")

    def ask(self) -> None:
        self.say("ask")

    def handlers(self) -> Handlers:
        return {"lets_play": self._wake}

    def listening(self) -> Listening:
        return Listening(idle=True)

    def scene(self) -> Scene:
        return Scene("waiting", lines.line("waiting.headline"))

    def _wake(self, intent: Intent) -> None:
        options = self.table.options
        game = str(intent.value) if intent.value else options.game
        self.table.narrator.start_afresh(but_for=f"{self.topic}.ask")  # these may be other people
        self.successor = SetupDialogue(self.table, game, options.lineup if game == options.game else None)
