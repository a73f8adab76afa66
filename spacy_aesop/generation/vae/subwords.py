"""A vocabulary of byte pairs, which can spell any text and so has no unknown word."""

from collections.abc import Iterable
from pathlib import Path

from tokenizers import ByteLevelBPETokenizer, Tokenizer

from ..prompt import END
from ..surface import plain_typography

# In the order of START, PAD and END. The last takes the place of a dropped word.
_SPECIAL = ["<s>", "<pad>", "</s>", "<blank>"]
BLANK = 3
_FILE = "tokenizer.json"


class Subwords:
    """Lessons are read in the plain form that the component hands to a generator."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._tokenizer.encode_special_tokens = True
        self.size: int = tokenizer.get_vocab_size()

    @classmethod
    def learn(cls, texts: Iterable[str], size: int) -> "Subwords":
        learner = ByteLevelBPETokenizer(add_prefix_space=True)
        plain = map(plain_typography, texts)
        learner.train_from_iterator(plain, size, show_progress=False, special_tokens=[*_SPECIAL])
        return cls(Tokenizer.from_str(learner.to_str()))

    @classmethod
    def load(cls, folder: Path) -> "Subwords":
        return cls(Tokenizer.from_file(str(folder / _FILE)))

    def save(self, folder: Path) -> None:
        self._tokenizer.save(str(folder / _FILE), pretty=False)

    def encode(self, text: str) -> list[int]:
        return [*self._tokenizer.encode(plain_typography(text)).ids, END]

    def decode(self, ids: list[int]) -> str:
        return " ".join(self._tokenizer.decode(ids).split())
