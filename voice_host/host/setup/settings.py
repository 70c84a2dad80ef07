"""The commands about time and house rules, before there is a game to apply them to."""

from dataclasses import replace

from voice_host.host.command import ANY, Commands, IfUnsure, Undo, no_button_unless
from voice_host.host.commands import access, agreements, anywhere, ending, own_terms, words
from voice_host.host.dialogue import Dialogue
from voice_host.host.options import LONGEST_CLOCK, QUICK_GAME
from voice_host.language.request import Request

COMMANDS = Commands[Dialogue](stop_at=ending.stopping_at)


@COMMANDS.add("no_limit", unless=lambda setup, request: no_button_unless(setup.minutes_left, request))
@COMMANDS.add("quick_game")
@COMMANDS.add(takes={"number": ANY}, unless=ending.against_a_limit)
def time_limit(setup: Dialogue, request: Request) -> None:
    minutes = {"no_limit": None, "quick_game": QUICK_GAME}.get(request.command, request.number)
    setup.table.choose(minutes=minutes)
    setup.say("setup.limit" if minutes else "host.no_limit", time=setup.lines.counted(minutes or 0, "minute"))
    setup.ask()


@COMMANDS.add(
    "more_time",
    "less_time",
    "strictness",
    "describes",
    "presents",
    "last_round",
    undo=Undo.NO_STEP,
    unless=lambda _, request: no_button_unless(False, request),
)
@COMMANDS.add("rounds", takes={"number": ANY}, undo=Undo.NO_STEP, unless=ending.against_rounds)
@COMMANDS.add(
    "set_time",
    takes={"number": ANY},
    undo=Undo.NO_STEP,
    unless=lambda _, request: "" if 0 < request.number <= LONGEST_CLOCK else "clock_limit",
)
def keep_for_the_game(setup: Dialogue, request: Request) -> None:
    setup.table.deferred += (replace(request, is_confirmed=True),)
    setup.say(setup.lines.styled("setup.later", [request.command]), time=setup.lines.counted(request.number, "second"))
    setup.ask()


@COMMANDS.add(if_unsure=IfUnsure.OBEY, undo=Undo.NO_STEP)
def new_here(setup: Dialogue, _: Request) -> None:
    """Newcomers want to get going, so they get the rules in short. The tutorial is for those who ask for it."""
    if "rules" not in (one.command for one in setup.table.deferred):
        keep_for_the_game(setup, Request("rules"))


BEFORE_A_GAME = (
    anywhere.COMMANDS | words.COMMANDS | own_terms.COMMANDS | agreements.COMMANDS | access.COMMANDS | COMMANDS
)
