from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch
from benepar.decode_chart import get_labeled_spans, pad_charts
from nltk import Tree
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from ..evaluation.brackets import bracket_f1
from ..runtime.adapters import add_lora
from ..syntax.benepar_adapter import build_on_base
from ..syntax.parser import Parser
from .learner import Learner

_RAREST_LABEL = 8
_HEADS = {
    "use_chars_lstm": False,
    "use_encoder": False,
    "predict_tags": True,
    "d_model": 256,
    "d_label_hidden": 256,
    "d_tag_hidden": 128,
    "tag_loss_scale": 1.0,
}


class ParserLearner(Learner):
    """Cross-entropy on each span, which learns much faster than benepar's margin loss."""

    def __init__(self, trees: Sequence[Tree], rank: int, head_rate: float, **encoder: Any) -> None:
        super().__init__()
        counts = Counter(label for tree in trees for *_, label in get_labeled_spans(tree))
        rarest = _RAREST_LABEL if len(trees) > 1000 else 1
        labels = sorted({""} | {label for label, count in counts.items() if count >= rarest})
        tags = sorted({tag for tree in trees for _, tag in tree.pos()})
        self.config = {
            **encoder,
            "hparams": _HEADS,
            "label_vocab": {label: index for index, label in enumerate(labels)},
            "tag_vocab": {tag: index for index, tag in enumerate(tags)},
        }
        self.network = build_on_base(self.config)
        self.head_rate = head_rate
        base = self.network.pretrained_model
        for module in base.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0.0
        if rank:
            add_lora(base, rank, ["query_proj", "key_proj", "value_proj", "dense"])
        base.embeddings.requires_grad_(False)
        # Nearly all spans have no label: start from there.
        torch.nn.init.constant_(self.network.f_label[-1].bias, -6.0)

    def forward(self, lessons: Sequence[Tree]) -> torch.Tensor:
        spans, tags = self.network.score_spans([tree.leaves() for tree in lessons])
        decoder, tag_vocab = self.network.decoder, self.network.tag_vocab
        charts = pad_charts([torch.tensor(decoder.chart_from_tree(tree)) for tree in lessons])
        gold_tags = pad_sequence(
            [torch.tensor([tag_vocab[tag] for _, tag in tree.pos()]) for tree in lessons],
            batch_first=True,
            padding_value=-100,
        )
        pairs = [(spans, charts), (tags[:, 1:-1], gold_tags)]
        span_loss, tag_loss = (
            cross_entropy(scores.flatten(0, -2), gold.flatten().to(scores.device), reduction="sum")
            for scores, gold in pairs
        )
        return (span_loss + tag_loss / 2) / int((gold_tags >= 0).sum())

    def evaluate(self, lessons: Sequence[Tree]) -> dict[str, float]:
        predicted = Parser(self.network).parse([tree.leaves() for tree in lessons])
        return {"bracket_f": bracket_f1(predicted, lessons)}

    def learning_rate_scale(self, parameter: str) -> float:
        return 1.0 if "pretrained_model" in parameter else self.head_rate
