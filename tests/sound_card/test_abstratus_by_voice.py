import pytest

from benchmarks.rig import LiveHost, virtual_card
from tests.sound_card.players import Players

pytestmark = [pytest.mark.sound_card, pytest.mark.models]

WHO_GOT = {
    "Anna": "Everyone got it.",
    "Oliver": "Anna and Maria.",
    "Maria": "Only Anna got it.",
    "Harry": "Nobody got it.",
}
REMARKS = {"deal": "I'm ready.", "build": "Game master, we're done.", "vote": "We're ready."}


def test_four_synthesised_players_play_a_whole_game(virtual_audio, tmp_path):
    options = ("--players", ",".join(WHO_GOT), "--seed", 1, "--data-dir", tmp_path)
    with virtual_card(virtual_audio) as card, LiveHost("play", "abstratus", *options, env=card.env) as host:
        players = Players(card, host)
        for _ in range(70):
            if (state := host.state)["phase"] == "over":
                break
            players.say(WHO_GOT[state["asking"]] if state["asking"] else REMARKS[state["phase"]])
    assert (host.state["round"], host.state["winners"]) == (4, ["Anna"])
    assert host.state["scores"]["Anna"] >= 28  # 32, unless a name was misheard
