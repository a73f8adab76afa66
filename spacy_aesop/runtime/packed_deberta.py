"""DeBERTa's layers for inference on a CPU: no padding, int8, and distances projected once."""

from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers.modeling_outputs import BaseModelOutput

from .int8 import fastest_on_cpu

# How many sequences in a row have one length, and that length.
Runs = list[tuple[int, int]]


class _Layer(nn.Module):
    def __init__(self, layer: Any, distances: Tensor) -> None:
        super().__init__()
        attention = layer.attention.self
        self._heads = attention.num_attention_heads
        projections = attention.query_proj, attention.key_proj, attention.value_proj
        joined = nn.Linear(1, 1, device="meta")
        joined.weight = nn.Parameter(torch.cat([p.weight for p in projections]))
        joined.bias = nn.Parameter(torch.cat([p.bias for p in projections]))
        self._distance_queries, self._distance_keys = (
            project(distances).unflatten(1, (self._heads, -1)).permute(1, 2, 0).contiguous()
            for project in projections[:2]
        )
        self.project = fastest_on_cpu(joined)
        self.merge = fastest_on_cpu(layer.attention.output.dense)
        self.widen = fastest_on_cpu(layer.intermediate.dense)
        self.narrow = fastest_on_cpu(layer.output.dense)
        self.first_norm, self.last_norm = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def forward(self, states: Tensor, runs: Runs, distances: dict[int, Tensor]) -> Tensor:
        projected = self.project(states).unflatten(1, (3, self._heads, -1))
        queries, keys, values = projected.permute(1, 2, 0, 3).contiguous()
        parts = queries, keys, values, queries @ self._distance_keys, keys @ self._distance_queries
        sizes = [count * length for count, length in runs]
        contexts = [
            _attend(distances[run[1]], *(piece.unflatten(1, run) for piece in pieces))
            for run, *pieces in zip(runs, *(part.split(sizes, 1) for part in parts), strict=True)
        ]
        context = torch.cat(contexts, 1).transpose(0, 1).flatten(1)
        states = self.first_norm(self.merge(context).add_(states))
        return self.last_norm(self.narrow(gelu(self.widen(states))).add_(states))


def _attend(
    distances: Tensor, queries: Tensor, keys: Tensor, values: Tensor, there: Tensor, back: Tensor
) -> Tensor:
    """`there` and `back` score each query and each key against every distance."""
    scores = queries @ keys.mT
    scores += there.gather(-1, distances.expand_as(scores))
    scores += back.gather(-1, distances.T.expand_as(scores)).mT
    return (scores.mul_((3 * queries.shape[-1]) ** -0.5).softmax(-1) @ values).flatten(1, 2)


class PackedStack(nn.Module):
    """Stands in for a DebertaV2Encoder whose attention has been narrowed."""

    @torch.no_grad()
    def __init__(self, stack: Any) -> None:
        super().__init__()
        table = stack.get_rel_embedding()
        self._reach = len(table) // 2
        self.layers = nn.ModuleList(_Layer(layer, table) for layer in stack.layer)

    @staticmethod
    def fits(config: Any) -> bool:
        return (
            config.model_type == "deberta-v2"
            and getattr(config, "share_att_key", False)
            and set(config.pos_att_type) == {"c2p", "p2c"}
            and config.hidden_act == "gelu"
            and not getattr(config, "conv_kernel_size", 0)
        )

    def forward(self, padded: Tensor, mask: Tensor, **options: Any) -> BaseModelOutput:
        lengths, order = mask.sum(1).sort(stable=True)
        rows, columns = mask[order].nonzero(as_tuple=True)
        runs = [(len(list(run)), length) for length, run in groupby(lengths.tolist())]
        distances = {length: self._distances(length) for _, length in runs}
        states = padded[order[rows], columns]
        for layer in self.layers:
            states = layer(states, runs, distances)
        last = torch.zeros_like(padded).index_put_((order[rows], columns), states)
        return BaseModelOutput(last_hidden_state=last, hidden_states=(last,))

    def _distances(self, length: int) -> Tensor:
        places = torch.arange(length)
        return (places[:, None] - places + self._reach).clamp(0, 2 * self._reach - 1)
