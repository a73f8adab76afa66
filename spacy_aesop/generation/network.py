"""BART with our label embeddings."""

from pathlib import Path
from typing import Any

import torch
from transformers import BartForConditionalGeneration

from ..runtime import hub
from ..runtime.adapters import load_base, merge_trained
from ..runtime.store import read_config


class LabelledBart(torch.nn.Module):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        base = hub.fetch(config["base"], config["revision"])
        self.bart = load_base(
            BartForConditionalGeneration,
            base,
            dropout=0.0,
            attention_dropout=0.0,
            activation_dropout=0.0,
        )
        self.labels = torch.nn.Parameter(
            torch.zeros(len(config["labels"]), self.bart.config.d_model)
        )


def load_merged(folder: Path) -> Any:
    """A plain BART with the adapter merged in and the labels at the end of its vocabulary."""
    network = LabelledBart(read_config(folder))
    merge_trained(network, folder)
    bart, labels = network.bart, network.labels.detach()
    bart.resize_token_embeddings(bart.config.vocab_size + len(labels), mean_resizing=False)
    bart.get_input_embeddings().weight.data[-len(labels) :] = labels
    return bart.eval()
