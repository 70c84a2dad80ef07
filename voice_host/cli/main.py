"""The `voice-host` command."""

import io
import logging
import os
import sys
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from voice_host.cli import deck, history, models
from voice_host.cli.console import warn
from voice_host.cli.demo import demo
from voice_host.cli.doctor import doctor
from voice_host.cli.judge import judge
from voice_host.cli.packs import list_packs
from voice_host.cli.play import play
from voice_host.cli.printing import print_sheets
from voice_host.cli.token import token
from voice_host.errors import HostError, shortened
from voice_host.log import keep_quiet
from voice_host.runtime.process import share_one_heap

_log = logging.getLogger(__name__)


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            error.message = shortened(error.message)
            raise


app = typer.Typer(
    cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for command in (play, demo, judge, doctor, token):
    app.command()(command)
app.command("serve", help='Wait for "game master, let\'s play", host a game, and wait again.')(play)
deck.app.command("list")(list_packs)
app.add_typer(deck.app, name="deck")
app.add_typer(history.app, name="history")
app.add_typer(models.app, name="models")
app.command("forget")(history.forget_kept)
app.command("print")(print_sheets)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"voice-host {version('voice-host')}")
        raise typer.Exit


@app.callback()
def voice_host(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """An offline game master that hosts party games by voice."""


def main() -> None:
    share_one_heap()
    keep_quiet()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="voice-host")
    except HostError as error:
        _log.exception("Ending with status %d", error.exit_status)
        warn(shortened(str(error)))
        sys.exit(error.exit_status)
    except Exception as error:
        _log.exception("Unexpected failure")
        if os.environ.get("VOICE_HOST_DEBUG"):
            raise
        # The message itself is left out, because it could quote a secret term.
        warn(f"Unexpected failure ({type(error).__name__}). Set VOICE_HOST_DEBUG=1 to see where, and please report it.")
        sys.exit(1)
