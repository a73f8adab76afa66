"""What both BART back ends do: encode, batch by length, decode and restore the order."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from ..runtime import hub
from ..runtime.batching import batches_by_size
from ..runtime.store import read_config
from .prompt import END, Prompt, PromptFormat
from .protocol import Generated

LONGEST_PROMPT = 400
_TOKENS_PER_BATCH = {"cpu": 2400, "cuda": 16000}


class BartGenerator(ABC):
    def __init__(self, folder: Path, device: str) -> None:
        config = read_config(folder)
        self.format = PromptFormat(hub.fetch(config["base"], config["revision"]), config["labels"])
        self._budget = _TOKENS_PER_BATCH[device.partition(":")[0]]

    def generate(self, prompts: Sequence[Prompt], beams: int) -> list[Generated]:
        encoded = [self.format.encode_prompt(prompt) for prompt in prompts]
        rows = [row for row, ids in enumerate(encoded) if len(ids) <= LONGEST_PROMPT]
        outputs = [Generated("", 0.0)] * len(prompts)
        for batch in batches_by_size(rows, lambda row: len(encoded[row]) * beams, self._budget):
            sources = [encoded[row] for row in batch]
            written = self._search(sources, beams, _output_limit(sources[-1]))
            for row, (ids, score) in zip(batch, written, strict=True):
                if END in ids[: _output_limit(encoded[row])]:
                    outputs[row] = Generated(self.format.decode(ids), score)
        return outputs

    @abstractmethod
    def _search(
        self, sources: list[list[int]], beams: int, limit: int
    ) -> list[tuple[list[int], float]]:
        """The best ids for each source, with their end token, and their mean log-probability."""


def _output_limit(source: list[int]) -> int:
    """Enough for a wordy rewrite. An output that has not ended by then is repeating itself."""
    return int(len(source) * 1.4) + 8
