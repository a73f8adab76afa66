"""An LSTM encoder and decoder. Its switches make the VAEs and their baselines."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..prompt import PAD

State = tuple[Tensor, Tensor]
_TINY = 1e-9


@dataclass(frozen=True)
class Shape:
    width: int
    layers: int
    latent: int
    """The size of z, or 0 for a plain sequence-to-sequence model."""
    attention: bool
    copy: bool
    """Whether attention may also write the source's subword that it points at."""
    controlled: bool
    """Whether the decoder is told to write a shorter (0) or a longer (1) sentence."""


class Encoded(NamedTuple):
    """All that the decoder reads, with a row for each sentence."""

    ids: Tensor
    states: Tensor
    keys: Tensor
    code: Tensor
    """z and the control, as the decoder takes them in at every step."""


class Network(nn.Module):
    def __init__(self, shape: Shape, vocabulary: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.words = nn.Embedding(vocabulary, width)
        nn.init.normal_(self.words.weight, std=width**-0.5)
        self.word_bias = nn.Parameter(torch.zeros(vocabulary))
        self.dropout = nn.Dropout(dropout)
        self.encoder = nn.LSTM(width, width, shape.layers, batch_first=True)
        self.decoder = nn.LSTM(width, width, shape.layers, batch_first=True)
        if shape.latent:
            self.posterior = nn.Linear(width, 2 * shape.latent)
            self.from_latent = nn.Linear(shape.latent, width)
            self.first_state = nn.Linear(width, 2 * shape.layers * width)
        if shape.controlled:
            self.from_control = nn.Embedding(2, width)
        if shape.attention:
            self.key = nn.Linear(width, width, bias=False)
            self.attention_scale = nn.Parameter(torch.ones(1))
            self.combine = nn.Linear(2 * width, width, bias=False)
        if shape.copy:
            self.copy_gate = nn.Linear(3 * width, 1)

    def encode(self, ids: Tensor, noise: Tensor, longer: Tensor) -> tuple[Encoded, State, Tensor]:
        """Also the decoder's first state, and each KL term. `ids` are padded on the left."""
        embedded = self._embed(ids)
        states, state = self.encoder(embedded)
        code, divergence = torch.zeros_like(embedded[:, 0]), embedded.new_zeros(len(ids))
        if self.shape.controlled:
            code = code + self.from_control(longer)
        if self.shape.latent:
            mean, log_variance = self.posterior(state[1][-1]).float().chunk(2, -1)
            divergence = (mean**2 + log_variance.exp() - log_variance - 1).sum(-1) / 2
            code = code + self.from_latent(mean + noise * (log_variance / 2).exp())
            first = self.first_state(code).view(len(ids), 2, self.shape.layers, -1)
            hidden, cell = first.permute(1, 2, 0, 3).contiguous()
            state = hidden.tanh(), cell
        keys = self.key(states) if self.shape.attention else states
        return Encoded(ids, states, keys, code), state, divergence

    def decode(
        self, source: Encoded, written: Tensor, state: State, wanted: Tensor | None = None
    ) -> tuple[Tensor, State]:
        """Log-probabilities of each next subword: of all, or of those that are `wanted`."""
        embedded = self._embed(written)
        hidden, state = self.decoder(embedded + source.code[:, None], state)
        output = hidden
        if self.shape.attention:
            scores = (hidden @ source.keys.mT).float() * self.attention_scale
            weights = scores.masked_fill(source.ids[:, None] == PAD, -torch.inf).softmax(-1)
            context = weights @ source.states
            output = self.combine(torch.cat([context, hidden], -1)).tanh()
        logits = nn.functional.linear(self.dropout(output), self.words.weight, self.word_bias)
        logs = logits.float().log_softmax(-1)
        if wanted is not None:
            logs = logs.gather(-1, wanted[..., None])
        if not self.shape.copy:
            return logs, state
        gate = self.copy_gate(torch.cat([context, hidden, embedded], -1)).float().sigmoid()
        ids = source.ids[:, None].expand_as(weights)
        if wanted is None:
            copied = torch.zeros_like(logs).scatter_add_(-1, ids, weights)
        else:
            copied = (weights * (ids == wanted[..., None])).sum(-1, keepdim=True)
        return (gate * copied + (1 - gate) * logs.exp() + _TINY).log(), state

    def bag(self, source: Encoded) -> Tensor:
        """Log-probabilities of the subwords to write, in no order, with no look at the source."""
        logits = nn.functional.linear(source.code, self.words.weight, self.word_bias)
        return logits.float().log_softmax(-1)

    def _embed(self, ids: Tensor) -> Tensor:
        return self.dropout(self.words(ids) * self.shape.width**0.5)
