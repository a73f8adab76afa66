import math
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..generation.prompt import PAD, START
from ..generation.vae.network import Network, Shape
from ..generation.vae.subwords import BLANK, Subwords
from ..runtime.batching import batches_by_size
from .learner import Learner
from .text_pairs import TextPair

# The weight of the KL term rises from 0.007 at the start, as a sigmoid of this slope.
_STEEPNESS = 5.0


class VaeLearner(Learner):
    """Learns its subwords from the lessons, and then the paper's weighted loss."""

    def __init__(
        self,
        lessons: Sequence[TextPair],
        vocabulary: int,
        dropout: float,
        word_dropout: float,
        cross_entropy_weight: float,
        bag_weight: float,
        kl_midpoint: int,
        **shape: Any,
    ) -> None:
        super().__init__()
        texts = dict.fromkeys(text for pair in lessons for text in pair)
        self._subwords = Subwords.learn(texts, vocabulary)
        self.network = Network(Shape(**shape), self._subwords.size, dropout)
        self.config = {"vae": asdict(self.network.shape)}
        self._word_dropout, self._weight = word_dropout, cross_entropy_weight
        self._bag_weight = bag_weight if self.network.shape.latent else 0.0
        self._midpoint = kl_midpoint

    @property
    def kl_weight(self) -> float:
        return 1 / (1 + math.exp(_STEEPNESS * (1 - self.step / self._midpoint)))

    def forward(self, lessons: Sequence[TextPair]) -> Tensor:
        cross_entropy, bag, divergence, _ = self._sums(lessons)
        # Attention tells the decoder all it needs, so z would be given up without a job of its own.
        errors = self._weight * cross_entropy + self._bag_weight * bag
        return (errors + self.kl_weight * divergence) / len(lessons)

    def evaluate(self, lessons: Sequence[TextPair]) -> dict[str, float]:
        batches = batches_by_size(lessons, lambda pair: len(pair.source.split()), 600)
        cross_entropy, _, divergence, tokens = torch.tensor(list(map(self._sums, batches))).sum(0)
        return {
            "token_probability": float((-cross_entropy / tokens).exp()),
            "kl": float(divergence) / len(lessons),
        }

    def save(self, folder: Path) -> None:
        super().save(folder)
        self._subwords.save(folder)

    def _sums(self, lessons: Sequence[TextPair]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The cross-entropies of the decoder and of the bag, the KL term, and the subword count."""
        sources = self._padded([pair.source for pair in lessons], "left")
        targets = self._padded([pair.target for pair in lessons], "right")
        longer = sources.new_tensor([pair.is_longer for pair in lessons])
        noise = torch.randn(len(lessons), self.network.shape.latent, device=sources.device)
        written = targets.roll(1, 1)
        if self.training:
            is_dropped = torch.rand(written.shape, device=written.device) < self._word_dropout
            written = written.masked_fill(is_dropped, BLANK)
        written[:, 0] = START
        with self.mixed_precision():
            source, state, divergence = self.network.encode(sources, noise, longer)
            logs, _ = self.network.decode(source, written, state, targets)
            bag = self.network.bag(source).gather(-1, targets)
        is_token = targets != PAD
        return -logs[is_token].sum(), -bag[is_token].sum(), divergence.sum(), is_token.sum()

    def _padded(self, texts: list[str], side: str) -> Tensor:
        rows = [torch.tensor(self._subwords.encode(text)) for text in texts]
        padded = pad_sequence(rows, batch_first=True, padding_value=PAD, padding_side=side)
        return padded.to(self.network.word_bias.device)
