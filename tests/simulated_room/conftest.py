from contextlib import ExitStack, closing

import pytest

from tests.simulated_room.game import Game


@pytest.fixture
def start():
    with ExitStack() as games:
        yield lambda *arguments, **options: games.enter_context(closing(Game(*arguments, **options)))
