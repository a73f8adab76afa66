"""What the three trainable parts have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from ..runtime.adapters import save_trained
from ..runtime.devices import fast_float
from ..runtime.store import write_config


class Learner(nn.Module, ABC):
    """Maps a batch of lessons to a loss. `network` is what gets stored."""

    network: Any
    config: dict[str, Any]
    step = 0
    """The updates so far, for a loss that has a schedule."""

    @abstractmethod
    def forward(self, lessons: Sequence[Any]) -> Tensor: ...

    @abstractmethod
    def evaluate(self, lessons: Sequence[Any]) -> dict[str, float]: ...

    def learning_rate_scale(self, parameter: str) -> float:
        return 1.0

    def mixed_precision(self) -> torch.autocast:
        """Trained weights stay in float32. Frozen matrices are cast once, not at every step."""
        kind = next(self.parameters()).device.type
        precision = fast_float(kind)
        for module in self.modules():
            if isinstance(module, nn.Linear) and not module.weight.requires_grad:
                module.weight.data = module.weight.data.to(precision)
            if hasattr(module, "cast_input_dtype_enabled"):
                # peft would cast inputs back to float32.
                module.cast_input_dtype_enabled = False  # type: ignore[assignment]
        return torch.autocast(kind, torch.bfloat16, enabled=precision == torch.bfloat16)

    def save(self, folder: Path) -> None:
        write_config(folder, self.config)
        save_trained(self.network, folder)
