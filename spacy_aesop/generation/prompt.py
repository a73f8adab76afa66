"""What a generator is asked, and how a format turns that into BART's tokens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nltk import Tree
from tokenizers import Tokenizer

from ..syntax.sentence import ParsedSentence

START, PAD, END = 0, 1, 2


@dataclass(frozen=True)
class Prompt:
    source: ParsedSentence
    template: Tree
    length: str | None = None
    keep: tuple[tuple[int, int], ...] = ()
    """Character ranges of the source that should come through verbatim."""
    draw: tuple[int, int] = (0, 0)
    """The seed and the number of the sample, for a generator that samples."""


class PromptFormat(ABC):
    """Labels are tokens of our own, past the end of BART's vocabulary, so no text can spell one."""

    def __init__(self, base: Path, labels: Sequence[str]) -> None:
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True
        self.first_label = self._tokenizer.get_vocab_size()
        self._label_ids = {label: self.first_label + i for i, label in enumerate(labels)}
        words = (self._tokenizer.id_to_token(i) or "" for i in range(self.first_label))
        self.vocabulary: list[str] = [*words, *(f"<aesop:{label}>" for label in labels)]

    @abstractmethod
    def encode_prompt(self, prompt: Prompt) -> list[int]: ...

    @abstractmethod
    def encode_target(self, text: str, cut_tree: Tree) -> list[int]: ...

    def encode_text(self, text: str) -> list[int]:
        # With a space before it, the first word is the same token wherever it moves.
        return self._tokenizer.encode(f" {text}", add_special_tokens=False).ids

    def decode(self, ids: Sequence[int]) -> str:
        words = [token for token in ids if token < self.first_label]
        return " ".join(self._tokenizer.decode(words, skip_special_tokens=True).split())
