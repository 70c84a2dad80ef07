import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from voice_host.ears.recognisers.log_mel import log_mel


@pytest.mark.parametrize("bands", [80, 128])
def test_it_agrees_with_the_peer(bands):
    sound = np.pad(np.random.default_rng(1).normal(0, 0.1, 20_001).astype(np.float32), (0, 9000))
    np.testing.assert_allclose(log_mel(sound, bands), FeatureExtractor(feature_size=bands)(sound), atol=1e-3)
