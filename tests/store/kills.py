"""Kills the real command line at random moments, and prints for each kill whether the journal held all that was said.

It forks, so that all the starts need one import. Arguments: a folder, the number of kills, then those of `play`.
"""

import json
import os
import random
import signal
import sys
import time
from functools import cache
from pathlib import Path

from tests.english import ENGLISH
from tests.fork_server import prepare_to_fork
from tests.table import TEAMS, Table, solo
from voice_host.cli import game_options
from voice_host.cli import play as play_command
from voice_host.cli.main import main

LINES = {
    "activity": [
        "three",
        "five",
        "two",
        "ready",
        "the Owls",
        *(f"game master, {one}" for one in ("count it", "foul", "undo")),
    ],
    "abstratus": ["ready", "ready", "everyone", "nobody", "Cat", "game master, we're done", "game master, undo"],
}


def start(folder, arguments, lines):
    (child_in, to_child), (from_child, child_out) = os.pipe(), os.pipe()
    os.write(to_child, "".join(f"{line}\n" for line in lines).encode())
    os.close(to_child)
    if not (pid := os.fork()):
        os.dup2(child_in, 0)
        os.dup2(child_out, 1)
        sys.argv = [
            "voice-host",
            "play",
            *arguments,
            "--text",
            "--json",
            "--clock",
            "manual",
            "--data-dir",
            str(folder),
        ]
        try:
            main()
        finally:
            os._exit(0)
    os.close(child_in)
    os.close(child_out)
    return pid, os.fdopen(from_child)


def states_in(output):
    return [event for event in map(json.loads, output) if event["event"] == "state"]


def play(folder, arguments, lines):
    pid, output = start(folder, arguments, lines)
    with output:
        written = output.readlines()
    os.waitpid(pid, 0)
    return written


def survives_a_kill(folder, arguments, lines, whole_game, chance):
    pid, output = start(folder, arguments, lines)
    with output:
        written = [output.readline() for _ in range(chance.randrange(1, len(whole_game)))]
        time.sleep(chance.random() / 200)
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        written += [line for line in output if line.endswith("\n")]
    # The last line that anything was written about; the journal may be one line further on, but never behind.
    announced = len(states_in(written[:-1]))
    resumed = states_in(play(folder, ["--resume"], ["game master, carry on"]))[-1:]
    states = states_in(whole_game)
    for at, state in enumerate(states):  # a question of the host's own is not saved
        states[at] = state | {"phase": states[at - 1]["phase"]} if state["phase"] == "confirm" else state
    return any([state] == resumed for state in states[announced : announced + 2])


def warm_up(arguments):
    """Reads the language and the decks here, once, and has every start use them."""
    play_command.Language = lambda **_: ENGLISH
    game_options.read_deck = cache(game_options.read_deck)
    decks = game_options.read_decks(None, None)
    lineup = TEAMS if arguments[0] == "activity" else solo("Ann", "Ben", "Cat")
    Table(decks[arguments[0]], lineup, game=arguments[0]).say(*LINES[arguments[0]] * 3)
    ENGLISH.understanding.warm_up()
    prepare_to_fork()


if __name__ == "__main__":
    root, kills, arguments, chance = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:], random.Random(1)
    warm_up(arguments)
    lines = [chance.choice(LINES[arguments[0]]) for _ in range(50)]
    whole_game = play(root / "whole", arguments, lines)
    print(len({json.dumps(state) for state in states_in(whole_game)}), flush=True)
    for kill in range(kills):
        print(survives_a_kill(root / str(kill), arguments, lines, whole_game, chance), flush=True)
