"""What both BART back ends do: encode, batch by length, decode and restore the order."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..runtime.batching import Batcher
from ..runtime.store import read_config
from .formats import load_format
from .prompt import END, Prompt
from .protocol import Generated

LONGEST_PROMPT = 400
_TOKENS_PER_BATCH = {"cpu": 2400, "cuda": 16000}
_NOTHING = Generated("", 0.0)


class BartGenerator(ABC):
    def __init__(self, folder: Path, device: str, workers: int = 1) -> None:
        self.format = load_format(read_config(folder))
        self._batcher = Batcher(workers * _TOKENS_PER_BATCH[device.partition(":")[0]])

    def generate(self, prompts: Sequence[Prompt], beams: int) -> list[Generated]:
        sources = [tuple(self.format.encode_prompt(prompt)) for prompt in prompts]
        outputs = self._batcher.answers(
            (source for source in sources if len(source) <= LONGEST_PROMPT),
            lambda source: len(source) * beams,
            lambda batch: self._write(list(map(list, batch)), beams),
        )
        return [outputs.get(source, _NOTHING) for source in sources]

    def _write(self, sources: list[list[int]], beams: int) -> Iterator[Generated]:
        written = self._search(sources, beams, _output_limit(sources[-1]))
        for source, (ids, score) in zip(sources, written, strict=True):
            has_ended = END in ids[: _output_limit(source)]
            yield Generated(self.format.decode(ids), score) if has_ended else _NOTHING

    @abstractmethod
    def _search(
        self, sources: list[list[int]], beams: int, limit: int
    ) -> list[tuple[list[int], float]]:
        """The best ids for each source, with their end token, and their mean log-probability."""


def _output_limit(source: list[int]) -> int:
    """Enough for a wordy rewrite. An output that has not ended by then is repeating itself."""
    return int(len(source) * 1.4) + 8
