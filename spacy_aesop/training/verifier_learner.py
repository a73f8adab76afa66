from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from ..runtime.adapters import add_lora
from ..verification.verifier import Verifier, VerifierNetwork
from .learner import Learner
from .verdicts import Verdict


class VerifierLearner(Learner):
    def __init__(
        self, lessons: Sequence[Verdict], rank: int, threshold: float, **base: Any
    ) -> None:
        super().__init__()
        self.config = {**base, "threshold": threshold}
        self.network = VerifierNetwork(self.config)
        add_lora(
            self.network.encoder.base_model, rank, ["query_proj", "key_proj", "value_proj", "dense"]
        )

    def forward(self, lessons: Sequence[Verdict]) -> torch.Tensor:
        with self.mixed_precision():
            odds = self.network([(lesson.source, lesson.candidate) for lesson in lessons])
        # Soft targets, since labels are sometimes wrong.
        targets = [0.98 if lesson.is_ok else 0.02 for lesson in lessons]
        return binary_cross_entropy_with_logits(odds, odds.new_tensor(targets))

    def evaluate(self, lessons: Sequence[Verdict]) -> dict[str, float]:
        pairs = [(lesson.source, lesson.candidate) for lesson in lessons]
        with self.mixed_precision():
            chances = torch.tensor(Verifier(self.network, self.config["threshold"]).score(pairs))
        is_ok = torch.tensor([lesson.is_ok for lesson in lessons])
        return {"verifier_auc": float((chances[is_ok, None] > chances[~is_ok]).float().mean())}

    def learning_rate_scale(self, parameter: str) -> float:
        return 1.0 if "lora_" in parameter or "marks" in parameter else 0.2
