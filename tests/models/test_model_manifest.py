import re

import pytest

from voice_host.errors import HostError
from voice_host.models import manifest


@pytest.mark.parametrize("name", manifest.all_models())
def test_every_model_is_pinned_and_licensed(name, monkeypatch):
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    model = manifest.find_model(name)
    assert model.licence
    assert model.kind == "archive" or re.fullmatch("[0-9a-f]{40}", model.revision)
    for file in model.files:
        assert re.fullmatch("[0-9a-f]{64}", file.sha256)
        assert file.size > 0
        assert model.url(file).startswith("https://")
        assert model.revision in model.url(file)


@pytest.mark.parametrize("text", ["", "[", "version = 2\n[models]", "version = 1\n[models.toy]\nfiles = []"])
def test_a_damaged_or_newer_manifest_is_explained(text, tmp_path, monkeypatch):
    (tmp_path / "manifest.toml").write_text(text)
    monkeypatch.setattr(manifest, "MODELS", tmp_path)
    with pytest.raises(HostError, match="Reinstall"):
        manifest.all_models.__wrapped__()
