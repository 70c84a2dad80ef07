"""A host that is always on, between games."""

from voice_host.host.dialogue import Dialogue, Handlers
from voice_host.host.phases import Traits
from voice_host.host.scene import Scene
from voice_host.host.setup.questions import SetupDialogue, of_each_game
from voice_host.language.intents.grammar import Intent
from voice_host.language.listening import Listening

_WAITING = {"waiting": Traits(leads_to={"waiting"})}


class WaitingDialogue(Dialogue):
    topic = "waiting"
    phases = _WAITING

    def begin(self) -> None:
        self.enter("waiting")
        self.explain("ask")

    def ask(self) -> None:
        self.say("ask")

    def handlers(self) -> Handlers:
        games = self.lines.listing(of_each_game(self, "in_a_phrase"), "and_also")
        return {"lets_play": self._wake, "rules": lambda _: self.say("rules", games=games)}

    def listening(self) -> Listening:
        return Listening(idle=True)

    def scene(self) -> Scene:
        return Scene("waiting", self.lines.line("waiting.headline"))

    def _wake(self, intent: Intent) -> None:
        options = self.table.options
        game = str(intent.value) if intent.value else options.game
        self.table.narrator.start_afresh(but_for=f"{self.topic}.ask")  # these may be other people
        self.successor = SetupDialogue(self.table, game, options.lineup if game == options.game else None)
