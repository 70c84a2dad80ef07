import io

from rich.console import Console

from tests.table import Table, deck
from voice_host.games.base import Side
from voice_host.host.options import Lineup
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.screens.drawing import draw


def picture(table):
    console = Console(file=io.StringIO(), width=80)
    console.print(draw(as_seen_by(Viewer.HOST_SCREEN, table.scene), 0.1, 80))
    return console.file.getvalue()


def test_the_term_is_shown_while_it_is_memorised_and_wiped_when_the_clock_starts():
    table = Table().say("three", "two")
    assert "animal lover" in picture(table)
    shown = picture(table.say("ready", 15, "a vet"))
    assert "animal lover" not in shown
    assert "0:45" in shown and "a vet" in shown and "Finish" in shown


def test_every_phase_fits_a_small_terminal():
    table = Table()
    for line in ("three", "two", "ready", 60):
        assert len(picture(table).splitlines()) < 24
        table.say(line)


def test_peoples_text_is_neither_markup_nor_a_control_sequence():
    table = Table(deck("[red]x[/blue]"), Lineup((Side("[/bold]A"), Side("Owls")))).say("three", "one", "\x1b[2J")
    shown = picture(table)
    assert "[red]x[/blue]" in shown and "[/bold]A" in shown and "\x1b" not in shown
