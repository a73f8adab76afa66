"""A cross-encoder that judges meaning and fluency in one pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import Encoding, Tokenizer
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSequenceClassification

from ..runtime import hub
from ..runtime.adapters import load_base, merge_trained
from ..runtime.batching import Batcher
from ..runtime.encoders import for_inference, narrow_attention
from ..runtime.store import read_config
from .reading import stem

Pair = tuple[str, str]
_TOKENS_PER_BATCH = {"cpu": 700, "cuda": 16000}


class PairTokenizer:
    def __init__(self, base: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    def encode(self, pair: Pair) -> tuple[list[int], list[int]]:
        """Token ids, and for each a 1 if only the source has it, or a 2 if only the candidate."""
        encoding: Encoding = self._tokenizer.encode(*pair)
        stems = [stem(token.lstrip("▁Ġ").lower()) for token in encoding.tokens]
        tokens = list(zip(encoding.sequence_ids, stems, strict=True))
        present = set(tokens)
        marks = [
            0 if side is None or (1 - side, word) in present else side + 1 for side, word in tokens
        ]
        return encoding.ids, marks


class VerifierNetwork(torch.nn.Module):
    """An entailment model that is also told which words were dropped and which are new."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        base = hub.fetch(config["base"], config["revision"])
        self.tokenizer = PairTokenizer(base)
        self.encoder = load_base(
            AutoModelForSequenceClassification,
            base,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        narrow_attention(self.encoder.base_model, config["reach"])
        self.marks = torch.nn.Parameter(torch.zeros(3, self.encoder.config.hidden_size))

    def forward(self, pairs: Sequence[Pair]) -> torch.Tensor:
        """The log-odds that each candidate is acceptable."""
        ids, marks = zip(*map(self.tokenizer.encode, pairs), strict=True)
        words = self.encoder.get_input_embeddings()(self._padded(ids))
        logits = self.encoder(
            inputs_embeds=words + self.marks[self._padded(marks)],
            attention_mask=self._padded([[1] * len(row) for row in ids]),
        ).logits.float()
        entailed = self.encoder.config.label2id["entailment"]
        others = [label for label in range(logits.shape[1]) if label != entailed]
        return logits[:, entailed] - logits[:, others].logsumexp(-1)

    def _padded(self, rows: Sequence[list[int]]) -> torch.Tensor:
        return pad_sequence(list(map(torch.tensor, rows)), batch_first=True).to(self.marks.device)


class Verifier:
    def __init__(self, network: VerifierNetwork, threshold: float) -> None:
        self._network = network
        self.threshold = threshold
        self._batcher = Batcher(_TOKENS_PER_BATCH[network.marks.device.type])

    @classmethod
    def load(cls, folder: Path, device: str) -> "Verifier":
        config = read_config(folder)
        network = VerifierNetwork(config)
        merge_trained(network, folder)
        return cls(for_inference(network, network.encoder.base_model, device), config["threshold"])

    @torch.inference_mode()
    def score(self, pairs: Sequence[Pair]) -> list[float]:
        """For each source and candidate, the chance that a careful reader accepts it."""
        sizes = {pair: len(self._network.tokenizer.encode(pair)[0]) for pair in pairs}
        chances = self._batcher.answers(
            pairs, sizes.__getitem__, lambda batch: self._network(batch).sigmoid().tolist()
        )
        return [chances[pair] for pair in pairs]
