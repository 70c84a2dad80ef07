"""What stops a game for a while: a pause, the question whether to stop, and a part that has failed."""

from collections.abc import Callable
from enum import StrEnum, auto

from voice_host.host.dialogue import Dialogue
from voice_host.host.game import is_under_way
from voice_host.host.messages import Fault, Hush
from voice_host.host.options import Channel
from voice_host.host.requests.reminders import Reminders
from voice_host.rules import IllegalMove


class Interruption(StrEnum):
    """Each is also a question in the sentence files, and the phase that programs see."""

    PAUSED = auto()
    CONFIRM = auto()  # whether to stop


class Interruptions:
    def __init__(self, dialogue: Callable[[], Dialogue], reminders: Reminders) -> None:
        self.current: Interruption | None = None
        self._dialogue = dialogue
        self._reminders = reminders
        self._faults: set[str] = set()

    def ask(self) -> None:
        """Says what the host is waiting for."""
        if self.current:
            self._dialogue().say(f"host.{self.current}")
        else:
            self._dialogue().ask()

    def begin(self, interruption: Interruption | None) -> None:
        self.current = interruption
        self._dialogue().table.step += 1

    def pause(self) -> None:
        self.begin(Interruption.PAUSED)
        self._dialogue().sound("pause")
        self.ask()

    def ask_to_stop(self) -> None:
        self.begin(Interruption.CONFIRM)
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
            if is_under_way(dialogue):
                self.begin(Interruption.PAUSED)
                dialogue.sound("pause")
            dialogue.say(f"faults.{fault.part}")

    def hold_if_a_secret_is_stuck(self) -> None:
        if self._lacks_a_channel and not self.current and self._dialogue().scene().secrets:
            self.begin(Interruption.PAUSED)
            self._dialogue().say("faults.earpiece")

    @property
    def _lacks_a_channel(self) -> bool:
        return "earpiece" in self._faults and self._dialogue().table.options.channels == {Channel.EARPIECE}
