import pytest

from benchmarks.rig import LiveHost, virtual_card
from tests.sound_card.players import Players
from voice_host.audio.samples import EAR_RATE

pytestmark = [pytest.mark.sound_card, pytest.mark.models]


def test_a_dozing_host_is_woken_by_voice_and_does_not_answer_its_own_echo(virtual_audio, tmp_path):
    with (
        virtual_card(virtual_audio, echo=-10) as card,
        LiveHost("serve", "--data-dir", tmp_path, "--profile", "light", env=card.env) as host,
        card.recording() as loudspeaker,
    ):
        players = Players(card, host)

        def streams():
            return card.control("list", "short", "sink-inputs").splitlines()

        awake = streams()
        assert host.until(lambda: len(now := streams()) == len(awake) and now != awake, 60), "it did not doze"
        for _ in range(4):
            start = loudspeaker.position
            players.speak("Game master, let's play.")
            if host.until(lambda: host.state["phase"] != "waiting", 8):
                break
        asked, said = host.state, len(host.of("say"))
        began = loudspeaker.wait_for_sound(start)
        loudspeaker.wait_for_silence(2)
        assert asked["phase"] != "waiting"
        assert loudspeaker.position - began > 3 * EAR_RATE
        assert (host.state["phase"], len(host.of("say"))) == (asked["phase"], said)
