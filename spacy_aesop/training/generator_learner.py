from collections.abc import Sequence
from typing import Any

import torch
from safetensors.torch import load_file
from torch.nn.functional import cross_entropy, embedding
from torch.nn.utils.rnn import pad_sequence

from ..errors import AesopError
from ..generation.formats import generator_config, load_format
from ..generation.labels import INFLECTED_LABELS, LABELS, PAPER_LABELS
from ..generation.network import LabelledBart
from ..generation.prompt import END, PAD
from ..runtime.adapters import add_lora, merge_tensors, stored_rank
from ..runtime.batching import batches_by_size
from ..runtime.store import TENSORS, read_config
from ..runtime.weights import Weights
from ..syntax.templates import slot_label
from .learner import Learner

Lesson = tuple[list[int], list[int]]
# BART's vocabulary is sorted by frequency.
_COMMON_TOKENS = 400
_HINTS = LABELS | INFLECTED_LABELS | PAPER_LABELS


class GeneratorLearner(Learner):
    """Learns from the token ids of a prompt and of its target."""

    def __init__(
        self, lessons: Sequence[Lesson], rank: int, copy_bias: float, start: str | None, **kind: Any
    ) -> None:
        super().__init__()
        self.config = generator_config(**kind)
        self.copy_bias = copy_bias
        self.network = LabelledBart(self.config)
        bart, prompts = self.network.bart, load_format(self.config)
        if rank:
            add_lora(bart, rank, ["q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2"])
        words = bart.get_input_embeddings().weight.detach()
        hints = (_HINTS[label] for label in self.config["labels"])
        starts = torch.stack([words[prompts.encode_text(hint)].mean(0) for hint in hints])
        # The noise sets a label apart from the words that it starts from.
        self.network.labels.data = starts + torch.randn_like(starts) * words.std() * 0.5
        if start:
            self._go_on_from(Weights(None if start == "bundled" else start, ("generator",)), rank)

    def _go_on_from(self, weights: Weights, rank: int) -> None:
        folder = weights.folder("generator")
        earlier, tensors = read_config(folder), load_file(folder / TENSORS)
        if "vae" in earlier:
            raise AesopError(f"BART cannot start from {folder}, which is a VAE.")
        ranks = {stored_rank(folder), 0}
        if earlier["base"] != self.config["base"] or rank not in ranks:
            raise AesopError(
                f"To start from {folder}, set `base` to {earlier['base']} and `rank` to "
                f"{' or '.join(map(str, ranks))}."
            )
        learnt = dict(zip(earlier["labels"], tensors.pop("labels"), strict=True))
        for row, label in zip(self.network.labels.data, self.config["labels"], strict=True):
            row.copy_(learnt.get(label, learnt.get(slot_label(label), row)))
        if rank:
            self.network.load_state_dict(tensors, strict=False)
        else:
            merge_tensors(self.network, tensors)

    def forward(self, lessons: Sequence[Lesson]) -> torch.Tensor:
        with self.mixed_precision():
            return self._loss(lessons)

    def _loss(self, lessons: Sequence[Lesson]) -> torch.Tensor:
        sources = self._padded([source for source, _ in lessons])
        targets = self._padded([target for _, target in lessons])
        states = self.network.bart.model(
            inputs_embeds=self._embed(sources),
            attention_mask=sources != PAD,
            decoder_inputs_embeds=self._embed(self._padded([[END, *t[:-1]] for _, t in lessons])),
            use_cache=False,
        ).last_hidden_state
        # Over the whole vocabulary: with a sampled softmax, rare words come from nowhere.
        words, labels = self.network.bart.get_input_embeddings().weight, self.network.labels
        is_token = targets != PAD
        states = states[is_token]
        scores = torch.cat([states @ words.T, states @ labels.T], -1)
        if self.training and self.copy_bias:
            scores = scores - self._handicaps(sources, targets, scores)
        return cross_entropy(scores, targets[is_token])

    def _handicaps(
        self, sources: torch.Tensor, targets: torch.Tensor, scores: torch.Tensor
    ) -> torch.Tensor:
        """The safe tokens: labels, the commonest words, and the source's that are still unused.

        Having learnt to make up for their handicap, the generator prefers them.
        """
        written = (targets[:, :, None] == sources[:, None, :]).int()
        supply = (sources[:, :, None] == sources[:, None, :]).sum(1, keepdim=True)
        is_unused = written.cumsum(1) - written < supply
        unused = sources[:, None, :].where(is_unused, PAD)[targets != PAD]
        handicaps = torch.zeros_like(scores).scatter_(1, unused, self.copy_bias)
        handicaps[:, :_COMMON_TOKENS] = handicaps[:, -len(self.network.labels) :] = self.copy_bias
        return handicaps

    def evaluate(self, lessons: Sequence[Lesson]) -> dict[str, float]:
        total = sum(
            float(self(batch)) * sum(len(target) for _, target in batch)
            for batch in batches_by_size(lessons, lambda lesson: len(lesson[1]), 600)
        )
        loss = total / sum(len(target) for _, target in lessons)
        return {"token_probability": float(torch.tensor(-loss).exp())}

    def _padded(self, rows: list[list[int]]) -> torch.Tensor:
        padded = pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=PAD)
        return padded.to(self.network.labels.device)

    def _embed(self, ids: torch.Tensor) -> torch.Tensor:
        words = self.network.bart.get_input_embeddings()
        is_label = ids >= words.num_embeddings
        labels = embedding((ids - words.num_embeddings).clamp(min=0), self.network.labels)
        return torch.where(is_label[..., None], labels, words(ids.masked_fill(is_label, PAD)))
