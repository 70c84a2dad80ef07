import io

from rich.console import Console

from tests.english import LINES
from tests.table import Table
from voice_host.host.messages import Invite
from voice_host.host.options import Invitation
from voice_host.screens.terminal.drawing import draw_invitation
from voice_host.screens.terminal.plain import PlainScreen

SITE = "192.168.100.100:8080"
INVITATION = Invitation(f"http://{SITE}/table/{'t' * 22}", f"http://{SITE}/play/{'p' * 22}", SITE, "012345")


def picture(width, height):
    console = Console(file=io.StringIO(), width=width)
    console.print(draw_invitation(LINES, INVITATION, Table().scene, 0.1, width, height))
    return console.file.getvalue()


def test_the_qr_code_fits_a_standard_terminal_and_a_smaller_one_gets_words():
    standard, small = picture(80, 23), picture(60, 18)
    assert "█" in standard and len(standard.splitlines()) <= 23
    assert "█" not in small
    assert all(SITE in shown and "012345" in shown for shown in (standard, small))


def test_plain_text_gives_both_links_and_the_code():
    PlainScreen(LINES, out := io.StringIO()).perform(Invite(INVITATION))
    assert all(part in out.getvalue() for part in (INVITATION.table_url, INVITATION.player_url, "012345"))
