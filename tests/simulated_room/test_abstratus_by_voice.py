import pytest

from tests.table import solo

pytestmark = pytest.mark.models

WHO_GOT = {
    "Anna": "Everyone got it.",
    "Oliver": "Anna and Maria.",
    "Maria": "Only Anna got it.",
    "Harry": "Nobody got it.",
}
REMARKS = {"deal": "I'm ready.", "build": "Game master, we're done.", "vote": "We're ready."}


@pytest.mark.repeats(repeated=2, typed=38)
def test_four_synthesised_players_play_a_whole_game(start):
    game = start("abstratus", solo(*WHO_GOT))
    for _ in range(70):
        if (state := game.state)["phase"] == "over":
            break
        game.insist(WHO_GOT[state["asking"]] if state["asking"] else REMARKS[state["phase"]])
    assert (game.state["round"], game.state["winners"]) == (4, ["Anna"])
    assert game.state["scores"]["Anna"] >= 28  # 32, unless a name was misheard
