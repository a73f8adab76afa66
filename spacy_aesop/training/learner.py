"""What the three trainable parts have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from torch import Tensor, nn

from ..runtime.adapters import save_trained
from ..runtime.store import write_config


class Learner(nn.Module, ABC):
    """Maps a batch of lessons to a loss. `network` is what gets stored."""

    network: Any
    config: dict[str, Any]

    @abstractmethod
    def forward(self, lessons: Sequence[Any]) -> Tensor: ...

    @abstractmethod
    def evaluate(self, lessons: Sequence[Any]) -> dict[str, float]: ...

    def learning_rate_scale(self, parameter: str) -> float:
        return 1.0

    def save(self, folder: Path) -> None:
        write_config(folder, self.config)
        save_trained(self.network, folder)
