"""What stops a game for a while: a pause, the question whether to stop, and a part that has failed."""

from collections.abc import Callable

from voice_host.host.dialogue import Dialogue
from voice_host.host.game import GameDialogue
from voice_host.host.messages import Fault, Hush
from voice_host.host.options import Channel
from voice_host.host.requests.reminders import Reminders
from voice_host.rules import IllegalMove


class Interruptions:
    """`current` is "paused", or "confirm" while asking whether to stop."""

    def __init__(self, dialogue: Callable[[], Dialogue], reminders: Reminders) -> None:
        self.current: str | None = None
        self._dialogue = dialogue
        self._reminders = reminders
        self._faults: set[str] = set()

    def ask(self) -> None:
        """Says what the host is waiting for."""
        if self.current:
            self._dialogue().say(f"host.{self.current}")
        else:
            self._dialogue().ask()

    def begin(self, interruption: str | None) -> None:
        self.current = interruption
        self._dialogue().table.step += 1

    def pause(self) -> None:
        self.begin("paused")
        self._dialogue().sound("pause")
        self.ask()

    def ask_to_stop(self) -> None:
        self.begin("confirm")
        self.ask()

    def carry_on(self) -> None:
        dialogue = self._dialogue()
        if self._lacks_a_channel:
            raise IllegalMove("no_earpiece")
        self.begin(None)
        for secret in dialogue.scene().secrets:
            if secret.fresh:
                self._reminders.give(dialogue, secret.to)
        if dialogue.clock and not dialogue.clock.remaining:  # the pause came between the buzzer and the verdict
            dialogue.on_ears_settled()
            return
        if dialogue.clock:
            dialogue.clock.held = True
        self.ask()
        dialogue.sound("resume")

    def take_fault(self, fault: Fault) -> None:
        dialogue = self._dialogue()
        if fault.mended and fault.part in self._faults:
            self._faults.remove(fault.part)
            dialogue.say(f"mended.{fault.part}")
            self.ask()
        elif not fault.mended and fault.part not in self._faults:
            self._faults.add(fault.part)
            dialogue.table.narrator.do(Hush())
            if isinstance(dialogue, GameDialogue) and dialogue.phase != "over":
                self.begin("paused")
                dialogue.sound("pause")
            dialogue.say(f"faults.{fault.part}")

    def hold_if_a_secret_is_stuck(self) -> None:
        if self._lacks_a_channel and not self.current and self._dialogue().scene().secrets:
            self.begin("paused")
            self._dialogue().say("faults.earpiece")

    @property
    def _lacks_a_channel(self) -> bool:
        return "earpiece" in self._faults and self._dialogue().table.options.channels == {Channel.EARPIECE}
