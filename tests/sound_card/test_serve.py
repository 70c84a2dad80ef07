import pytest

from rigs.live.host import LiveHost
from rigs.live.sound_card import virtual_card
from tests.simulated_room.game import seconds_of_sound
from tests.sound_card.players import PATIENCE, say_until

pytestmark = [pytest.mark.sound_card, pytest.mark.models]


@pytest.mark.repeats(repeated=2)
def test_a_host_that_saves_power_is_woken_by_voice_and_does_not_answer_its_own_echo(tmp_path):
    with (
        virtual_card(echo=-10) as card,
        LiveHost("serve", "--data-dir", tmp_path, "--profile", "light", env=card.env) as host,
        card.recording() as loudspeaker,
    ):

        def streams():
            return card.control("list", "short", "sink-inputs").splitlines()

        awake = streams()
        assert host.until(lambda: len(now := streams()) == len(awake) and now != awake, PATIENCE), "it stayed awake"
        start = loudspeaker.position
        say_until(card, host, "Game master, let's play.", lambda: host.state["phase"] != "waiting")
        asked, said = host.state, len(host.of("say"))
        assert host.until(lambda: seconds_of_sound(loudspeaker.between(start)) > 1.5, PATIENCE)
        loudspeaker.wait_for_silence(2)
        assert (host.state["phase"], len(host.of("say"))) == (asked["phase"], said)
