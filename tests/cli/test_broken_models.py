"""A model that is damaged, though of the right size, is named with its cure, and so is what the table loses."""

import shutil
from contextlib import closing

import pytest

from tests.command_line import run
from tests.english import ENGLISH
from voice_host.ears.recognisers.choose import SECOND_OPINION
from voice_host.host.messages import Fault
from voice_host.models.cache import ensure_model
from voice_host.runtime.pipeline import Pipeline, SoundOptions, chosen_models
from voice_host.runtime.transports.simulated_room import SimulatedRoom

pytestmark = pytest.mark.models
WEIGHTS = {"moonshine-base": "encoder_model_quantized.onnx", SECOND_OPINION: "model.bin"}


@pytest.fixture
def damage(tmp_path, monkeypatch):
    """Changes to a cache in which a few bytes amid one model's weights are wrong, which no loader would notice."""

    def change_cache(broken):
        for name in {"moonshine-base", "piper-ljspeech"} - {broken}:
            (tmp_path / name).symlink_to(ensure_model(name))
        with (shutil.copytree(ensure_model(broken), tmp_path / broken) / WEIGHTS[broken]).open("r+b") as file:
            file.seek(10_000_000)
            file.write(b"damage")
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))

    return change_cache


def test_the_demo_ends_before_its_game(damage):
    damage("moonshine-base")
    result = run("demo")
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 1)
    assert result.stderr == (
        "voice-host: Moonshine base is damaged: encoder_model_quantized.onnx does not match its checksum. "
        "To mend it, run `voice-host models fetch moonshine-base`.\n"
    )


def test_a_game_names_the_model_and_does_not_try_it_again(damage):
    damage("moonshine-base")
    news, losses = [], []
    models = chosen_models(ENGLISH, SoundOptions(profile="light"), None, lambda *loss: losses.append(loss))
    with closing(pipeline := Pipeline(SimulatedRoom(), models, news.append, pytest.fail)):
        pipeline._listener._listener.warm_up()
        for _ in range(20):
            pipeline.catch_up()
            pipeline.tick()
    assert news == [Fault("recogniser"), Fault("recogniser_for_good", cause="recogniser_broken")]
    ((notice, message),) = losses
    assert "models fetch" in ENGLISH.lines.line(f"notices.{notice}")
    assert "Moonshine base is damaged: encoder_model_quantized.onnx" in message


def test_the_ears_do_without_a_second_opinion_and_say_so(damage):
    damage(SECOND_OPINION)
    losses = []
    chosen_models(ENGLISH, SoundOptions(profile="accurate"), None, lambda *loss: losses.append(loss)).ears(0).warm_up()
    ((notice, message),) = losses
    assert "miss more guesses" in ENGLISH.lines.line(f"notices.{notice}")
    assert f"models fetch {SECOND_OPINION}" in message and "light profile" in message
