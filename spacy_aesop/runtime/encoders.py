"""The text encoders under the parser and the verifier."""

from typing import Any, TypeVar

import torch
from torch import nn

from .packed_deberta import PackedStack

Network = TypeVar("Network", bound=nn.Module)


def narrow_attention(encoder: Any, reach: int) -> None:
    """Let DeBERTa tell distances apart up to `reach` tokens only.

    It otherwise scores all of its 512 distances for every token, however short the text.
    """
    stack = getattr(encoder, "encoder", None)
    if not hasattr(stack, "rel_embeddings"):
        return
    table = encoder.encoder.rel_embeddings.weight.detach()
    middle = len(table) // 2
    encoder.encoder.rel_embeddings = nn.Embedding.from_pretrained(
        table[middle - reach : middle + reach].clone()
    )
    for module in encoder.modules():
        if hasattr(module, "position_buckets"):
            module.position_buckets = -1
            module.max_relative_positions = module.pos_ebd_size = reach


def for_inference(network: Network, encoder: Any, device: str) -> Network:
    """`network` on `device` in the precision that is fastest there. `encoder` is its part."""
    network.eval()
    if device != "cpu":
        return network.to(device, torch.half)
    if PackedStack.fits(encoder.config):
        encoder.encoder = PackedStack(encoder.encoder)
    return network
