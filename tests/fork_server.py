"""Imports the command line once, and forks a process for each command. Importing is most of a short command's time.

Its arguments are the descriptors for requests and for answers. The commands inherit its standard streams.
"""

import gc
import json
import os
import sys
from functools import cache

import typer

from voice_host.cli.main import app, main


def prepare_to_fork():
    """Does here what Typer would do in every child: its late imports, and building the commands."""
    (probe := typer.Typer()).command()(lambda number=1: None)
    probe(["--number", "2"], standalone_mode=False)
    typer.main.get_command = cache(typer.main.get_command)
    typer.main.get_command(app)
    gc.freeze()  # or each child's collector would touch, and so copy, every page


def arguments_in_a_new_process(requests, answers):
    """Returns only in a child, which then ends as any program does. Answers with its id, and later with its status."""
    for request in requests:
        if not (child := os.fork()):
            requests.close()
            answers.close()
            return json.loads(request)
        print(child, file=answers, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), file=answers, flush=True)
    sys.exit()


if __name__ == "__main__":
    prepare_to_fork()
    sys.argv[1:] = arguments_in_a_new_process(os.fdopen(int(sys.argv[1])), os.fdopen(int(sys.argv[2]), "w"))
    main()
