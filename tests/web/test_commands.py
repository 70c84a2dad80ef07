"""The buttons that each phone gets, and what the host makes of any tap at all."""

import random
from itertools import chain

import msgspec
import pytest

from tests.english import ENGLISH
from tests.table import Table, solo
from voice_host.host.people import Signup
from voice_host.language.request import Arguments, Request, Team
from voice_host.screens.web import controls

NAMED = Signup((Team("Foxes", ("Ann", "Ben")), Team("Owls", ("Cat", "Dan"))))
TEXTS = ("", " ", "Ann", "Owls", "on", "7", "²", "{name}", "\0", "\n", "🦊", "-", "x" * 300, "activity", "phone")
NUMBERS = (-1, 0, 1, 2, 3, 7, 49, 10**18, 10**400)


def labels(buttons):
    return [button["label"] for button in buttons]


def test_every_command_has_one_button():
    for table in (Table().present(), Table().present().say("game master, pause")):
        shown = controls.for_seat(table.scene, None)
        found = labels(chain(shown["choices"], shown["at_hand"], *shown["commands"].values()))
        assert sorted(found) == sorted(set(table.buttons()))


def test_the_rulings_are_at_hand_in_their_order_while_a_term_is_presented():
    table = Table().present().say("game master, give up").present()
    assert labels(controls.for_seat(table.scene, None)["at_hand"]) == [
        "count it",
        "give up",
        "foul",
        "undo",
        "pause",
        "a hint",
    ]


def test_a_seats_own_buttons_change_its_time_and_its_challenges_and_nobody_elses():
    def turn_after(name, *pressed):
        table = Table()
        for label in pressed:
            own = controls.for_seat(table.scene, table.id(name))["commands"]["own"]
            button = own[labels(own).index(label)]
            given = msgspec.convert(button["given"], Arguments)
            table.session.take_from_phone(Request(button["command"], given, by=table.id(name)))
        mode = table.say("three", "one").scene.secrets[0].terms[0].facts["mode"]
        clock = table.say("ready").scene.clock
        return mode, clock and clock.total

    assert turn_after("Foxes", "more time for me")[1] > 60
    assert turn_after("Foxes", "more time for me", "less time for me") == ("draw", 60)
    assert turn_after("Foxes", "no clock for me", "eyes free for me") == ("telegram", None)
    assert turn_after("Foxes", "no clock for me", "normal time for me") == ("draw", 60)
    assert turn_after("Foxes", "eyes free for me", "eyes free off for me") == ("draw", 60)
    assert turn_after("Owls", "no clock for me", "eyes free for me") == ("draw", 60)


def any_arguments(chance, ids):
    def some(values):
        return tuple(chance.choices(values, k=chance.choice((0, 1, 1, 2, 4))))

    every = {
        "number": chance.choice(NUMBERS),
        "text": chance.choice(TEXTS),
        "who": some(ids),
        "team": chance.choice(ids),
        "names": some(TEXTS),
        "teams": tuple(Team(name, some(TEXTS)) for name in some(TEXTS)),
        "numbers": some(NUMBERS),
        "packs": some(("", "nonsense", "young-children")),
    }
    return Arguments(**{key: value for key, value in every.items() if chance.random() < 0.5})


def any_tap(chance, table):
    """One in three is a button on offer, so that the game moves on."""
    scene = table.scene
    ids, offered = list(scene.seats), scene.controls.answers or scene.controls.buttons
    if offered and chance.random() < 1 / 3:
        return chance.choice(offered).request
    answers = [answer.request.command for answer in scene.controls.answers]
    command = chance.choice([*ENGLISH.commands, *table.host.dialogue.commands, *answers * 5, "nonsense"])
    return Request(command, any_arguments(chance, [*ids * 4, "", "nobody"]), by=chance.choice([None, *ids]))


EVENINGS = {
    "set-up": {"lineup": None, "game": None},
    "teams": {"lineup": NAMED},
    "party": {"lineup": solo("Ann", "Ben", "Cat"), "game": "abstratus"},
    "duo": {"lineup": solo("Ann", "Ben", variant="hard"), "game": "abstratus"},
}


@pytest.mark.parametrize("evening", EVENINGS)
def test_any_command_with_any_arguments_leaves_the_host_with_something_to_tap(evening):
    chance, table = random.Random(evening), Table(**EVENINGS[evening], stays=True)
    for _ in range(300):
        table.session.take_from_phone(any_tap(chance, table))
        if table.host.is_done:
            table = Table(**EVENINGS[evening], stays=True)
        assert table.buttons()
