"""The full-screen terminal view, with a line to type in. It leaves nothing in the scrollback, so no secret either."""

import threading
from collections.abc import Callable

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.widgets import TextArea
from rich.console import Console

from voice_host.host.messages import Effect, Invite, Tone
from voice_host.host.options import Invitation
from voice_host.host.scene import Scene
from voice_host.host.secrecy import Viewer
from voice_host.language.lines import Lines
from voice_host.screens.base import Screen
from voice_host.screens.signals import SignalLatch
from voice_host.screens.terminal.drawing import draw, draw_invitation

_WIDEST = 100
_REDRAW_SECONDS = 0.2


class TerminalScreen(Screen):
    def __init__(
        self,
        lines: Lines,
        on_line: Callable[[str], None],
        on_quit: Callable[[], None],
        level: Callable[[], float | None],
        viewer: Viewer,
        question: Callable[[], str] = str,
    ) -> None:
        self.viewer = viewer
        self._on_line = on_line
        self._lines = lines
        self._level = level
        self._scene = Scene("setup", "")
        self._invitation: Invitation | None = None
        self._invited_in_step: int | None = None
        self._latch = SignalLatch(lines)
        keys = KeyBindings()
        for key in ("c-c", "c-d"):
            keys.add(key)(lambda _: on_quit())
        typing = TextArea(prompt="> ", multiline=False, accept_handler=self._accept)
        picture = Window(FormattedTextControl(self._picture), dont_extend_height=True)
        asking = Window(FormattedTextControl(question, "reverse"), dont_extend_height=True, wrap_lines=True)
        above = ConditionalContainer(asking, Condition(lambda: bool(question())))
        self._application: Application[None] = Application(
            Layout(HSplit([above, picture, typing, Window()]), focused_element=typing),
            key_bindings=keys,
            full_screen=True,
            refresh_interval=_REDRAW_SECONDS,
        )
        running = threading.Event()
        self._thread = threading.Thread(target=lambda: self._application.run(pre_run=running.set), daemon=True)
        self._thread.start()
        running.wait(timeout=5)

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Invite):
            self._invitation, self._invited_in_step = effect.invitation, None
        elif isinstance(effect, Tone):
            self._latch.set(effect.name)

    def show(self, scene: Scene, *, after_line: bool) -> None:
        # An invitation stays through the set-up, and then until the game moves on.
        if self._invited_in_step is None and scene.phase != "setup":
            self._invited_in_step = scene.step
        if self._invited_in_step not in (None, scene.step):
            self._invitation = None
        before, self._scene = self._scene, scene
        if after_line or (scene.phase, scene.secrets) != (before.phase, before.secrets):
            self._application.invalidate()

    def close(self) -> None:
        if self._application.loop:
            self._application.loop.call_soon_threadsafe(self._application.exit)
        self._thread.join(timeout=2)

    def _accept(self, buffer: Buffer) -> bool:
        self._on_line(buffer.text)
        return False

    def _picture(self) -> ANSI:
        size = self._application.output.get_size()
        width = min(size.columns, _WIDEST)
        # Both rich and prompt_toolkit heed NO_COLOR by themselves, and keep bold and reverse type.
        console = Console(width=width, force_terminal=True, color_system="256", legacy_windows=False)
        with console.capture() as capture:
            if (invitation := self._invitation) and not self._scene.secrets:
                console.print(
                    draw_invitation(self._lines, invitation, self._scene, self._level(), width, size.rows - 1)
                )
            else:
                console.print(draw(self._lines, self._scene, self._level(), width, self._latch.active))
        return ANSI(capture.get().rstrip("\n"))
