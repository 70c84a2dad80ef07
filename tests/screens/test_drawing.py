import io

import pytest
from rich.console import Console

from tests.english import LINES
from tests.table import Table, deck, solo
from voice_host.host.messages import Reveal
from voice_host.host.people import Signup
from voice_host.host.scene import Secret, SecretTerm
from voice_host.host.secrecy import Viewer, as_seen_by
from voice_host.language.request import Team
from voice_host.screens.terminal.drawing import draw
from voice_host.screens.terminal.plain import PlainScreen


def picture(table):
    console = Console(file=io.StringIO(), width=80)
    console.print(draw(LINES, as_seen_by(Viewer.HOST_SCREEN, table.scene), 0.1, 80))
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
    table = Table(deck("[red]x[/blue]"), Signup((Team("[/bold]A"), Team("Owls")))).say(
        "three", "one", "who ate the \x1b[2J crisps"
    )
    shown = picture(table)
    assert "[red]x[/blue]" in shown and "[/bold]A" in shown and "\x1b" not in shown


@pytest.mark.parametrize(
    ("lineup", "script"),
    [
        (solo("Ann", "Ben", "Cat", "Dan", "Eve", "Fay"), ["ready"] * 6 + [120, "ready"]),
        (solo("Ann", "Ben", variant="easy"), [3, "let me choose", "one", "two", "ready", "ready", 120]),
        (solo("Ann", "Ben", variant="hard"), [3, "let me choose", "one"]),
        (solo("Ann", "Ben", variant="hard"), [3, "ready", "ready", 120]),
    ],
)
def test_words_on_show_and_long_secrets_fit_a_small_terminal(lineup, script):
    table = Table(lineup=lineup, game="abstratus")
    for line in script:
        shown = picture(table.say(line))
        assert len(shown.splitlines()) < 24, shown
    secrets = as_seen_by(Viewer.HOST_SCREEN, table.scene).secrets
    words = [term.text for term in secrets[0].terms] if secrets else [w for row in table.scene.rows for w in row.words]
    assert words and all(f"{number} {word}" in shown for number, word in enumerate(words, 1)), shown


def test_a_term_with_no_note_is_printed_without_brackets():
    out = io.StringIO()
    PlainScreen(LINES, out).perform(Reveal(Secret("p1", "Ann", (SecretTerm("heap"),))))
    assert out.getvalue().endswith("  heap\n")
