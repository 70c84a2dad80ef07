import numpy as np
import pytest
import soundfile

from voice_host.audio.files import read_recording, write_recording
from voice_host.audio.samples import Sound
from voice_host.errors import HostError, InputError

TONE = Sound(0.5 * np.sin(np.arange(22_050, dtype=np.float32) / 10), 22_050)


@pytest.mark.parametrize("name", ["tone.wav", "tone.FLAC"])
def test_a_recording_comes_back_as_written(tmp_path, name):
    write_recording(tmp_path / name, TONE)
    sound = read_recording(tmp_path / name)
    assert sound.rate == TONE.rate
    np.testing.assert_allclose(sound.samples, TONE.samples, atol=1e-4)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_channels_are_mixed(tmp_path):
    soundfile.write(tmp_path / "stereo.wav", np.tile([0.5, 0.0], (100, 1)), 48_000)
    np.testing.assert_allclose(read_recording(tmp_path / "stereo.wav").samples, np.full(100, 0.25), atol=1e-4)


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), (b"", "not a readable"), (b"hi", "readable")])
def test_an_unreadable_recording_is_explained(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_recording(tmp_path / "a.wav")


def test_samples_that_are_not_numbers_are_refused(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.full(10, np.nan), 16_000, subtype="FLOAT")
    with pytest.raises(InputError, match="damaged"):
        read_recording(tmp_path / "a.wav")


@pytest.mark.parametrize("name", ["tone.txt", "missing/tone.wav", "folder.wav"])
def test_a_failed_write_leaves_nothing(tmp_path, name):
    (tmp_path / "folder.wav").mkdir()
    with pytest.raises(HostError, match="Cannot"):
        write_recording(tmp_path / name, TONE)
    assert [path.name for path in tmp_path.iterdir()] == ["folder.wav"]
