from collections.abc import Sequence
from typing import NamedTuple, Protocol

from .prompt import Prompt


class Generated(NamedTuple):
    text: str
    log_probability: float
    """The mean over its tokens."""


class Generator(Protocol):
    def generate(self, prompts: Sequence[Prompt], beams: int) -> list[Generated]:
        """One output for each prompt, in order. Its text is empty if none could be written."""
        ...
