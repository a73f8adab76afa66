import huggingface_hub
import pytest

from spacy_aesop import AesopError
from spacy_aesop.runtime import hub
from spacy_aesop.runtime.cache import built_once


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SPACY_AESOP_CACHE", str(tmp_path / "cache"))


def test_an_interrupted_conversion_is_done_again_and_then_never():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        built_once("model", interrupted)
    built_once("model", lambda folder: (folder / "whole").touch())
    assert [file.name for file in built_once("model", interrupted).iterdir()] == ["whole"]


def test_a_download_is_announced_and_trusted_only_once_it_is_whole(tmp_path, monkeypatch, capsys):
    snapshot = tmp_path / "snapshot"
    snapshot.mkdir()
    calls = []
    monkeypatch.setattr(
        huggingface_hub, "snapshot_download", lambda *a, **k: calls.append(a) or snapshot
    )
    with pytest.raises(AesopError, match="weights are missing"):
        hub.fetch("some/model", "abc")
    (snapshot / "model.safetensors").touch()
    assert hub.fetch("some/model", "abc") == hub.fetch("some/model", "abc") == snapshot
    assert len(calls) == 2 and "fetching some/model" in capsys.readouterr().err


def test_with_no_network_and_no_cache_the_error_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    with pytest.raises(AesopError, match="(?s)facebook/bart-base.*network connection.*HF_HOME"):
        hub.fetch("facebook/bart-base", "main")
