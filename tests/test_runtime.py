import copy

import pytest
import spacy
import torch
from transformers import DebertaV2Config, DebertaV2Model

from spacy_aesop.runtime.batching import Batcher
from spacy_aesop.runtime.encoders import for_inference, narrow_attention
from spacy_aesop.runtime.int8 import Int8Linear
from spacy_aesop.runtime.packed_deberta import PackedStack

PICNIC = "We cancelled the picnic because it was raining."


def test_the_packed_layers_agree_with_those_of_transformers(monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_vnni_supported", lambda: False)
    torch.manual_seed(0)
    config = DebertaV2Config(
        **{"vocab_size": 50, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2},
        **{"num_attention_heads": 4, "relative_attention": True, "share_att_key": True},
        **{"pos_att_type": ["p2c", "c2p"], "norm_rel_ebd": "layer_norm", "initializer_range": 0.3},
    )
    plain = DebertaV2Model(config).eval()
    narrow_attention(plain, 4)
    packed = copy.deepcopy(plain)
    assert isinstance(for_inference(packed, packed, "cpu").encoder, PackedStack)
    ids, mask = torch.randint(50, (4, 9)), torch.arange(9) < torch.tensor([[9], [3], [6], [3]])
    with torch.inference_mode():
        expected, found = (model(ids, mask).last_hidden_state[mask] for model in (plain, packed))
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)


@torch.no_grad()
def test_int8_is_close_to_float_and_blind_to_the_rest_of_the_batch():
    torch.manual_seed(0)
    linear, states = torch.nn.Linear(64, 32), torch.randn(5, 64)
    states[4] *= 100
    quantised = Int8Linear(linear)
    torch.testing.assert_close(quantised(states)[:4], linear(states)[:4], atol=0.03, rtol=0)
    assert torch.equal(quantised(states)[:2], quantised(states[:2]))


@pytest.mark.parametrize(
    "error",
    [
        torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB"),
        RuntimeError("CUDA failed with error out of memory"),
    ],
)
def test_running_out_of_memory_halves_the_batch_and_carries_on(error):
    sizes = []

    def double(batch):
        sizes.append(len(batch))
        if len(batch) > 2 or 99 in batch:
            raise error
        return [2 * item for item in batch]

    batcher = Batcher(8)
    assert batcher.answers(range(8), lambda item: 1, double) == {i: 2 * i for i in range(8)}
    assert sizes == [8, 4, 2, 2, 2, 2]
    with pytest.raises(RuntimeError, match="out of memory"):
        batcher.answers([1, 99], lambda item: 1, double)


@pytest.mark.gpu
@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
@pytest.mark.parametrize("backend", ["ctranslate2", "torch"])
def test_every_stage_runs_on_the_gpu_and_agrees_with_the_cpu(backend):
    docs = []
    for device in ("cpu", "cuda"):
        nlp = spacy.blank("en")
        nlp.add_pipe("aesop_paraphraser", config={"device": device, "backend": backend})
        docs.append(nlp(PICNIC))
    assert torch.cuda.memory_allocated() > 0
    assert docs[0]._.full_parse == docs[1]._.full_parse
    assert len(set(docs[0]._.paraphrases) & set(docs[1]._.paraphrases)) >= 2
