"""A host that is always on, between games."""

from voice_host.host.command import Commands, Undo
from voice_host.host.commands import general, memory, pausing, undoing
from voice_host.host.dialogue import Dialogue
from voice_host.host.phases import Traits
from voice_host.host.scene import Scene
from voice_host.host.setup.answers import game_called
from voice_host.host.setup.questions import SetupDialogue
from voice_host.language.listening import Listening
from voice_host.language.request import Request

_COMMANDS = Commands[Dialogue](carry_on=pausing.COMMANDS["carry_on"])


@_COMMANDS.add(undo=Undo.NO_STEP)
def lets_play(waiting: Dialogue, request: Request) -> None:
    table = waiting.table
    table.narrator.start_afresh(but_for=f"{waiting.topic}.ask")  # these may be other people
    waiting.successor = SetupDialogue.from_options(
        table, game_called(waiting, request.given.text) or table.options.game
    )


class WaitingDialogue(Dialogue):
    topic = "waiting"
    phases = {"waiting": Traits(leads_to={"waiting"}, patience=0)}  # noqa: RUF012
    commands = general.COMMANDS | undoing.COMMANDS | memory.COMMANDS | _COMMANDS

    def begin(self) -> None:
        self.enter("waiting")
        self.explain("ask")

    def ask(self) -> None:
        self.say("ask")

    def listening(self) -> Listening:
        return Listening(idle=True)

    def scene(self) -> Scene:
        return Scene("waiting", self.lines.line("waiting.headline"))
