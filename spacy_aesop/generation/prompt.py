"""The compact format that the generator reads and writes.

    encoder:  S PP , NP PASSIVE ... </s> the source
    decoder:  PP words , NP words PASSIVE words

Labels are tokens of our own, past the end of BART's vocabulary, so no text can spell one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nltk import Tree
from tokenizers import Tokenizer

from ..syntax.templates import ANYTHING, frontier, locate_frontier, slot_label
from ..syntax.trees import PUNCTUATION_TAGS

START, PAD, END = 0, 1, 2
KEEP_START, KEEP_END, OTHER = "keep-start", "keep-end", "X"


@dataclass(frozen=True)
class Prompt:
    source: str
    slots: tuple[str, ...]
    length: str | None = None
    keep: tuple[tuple[int, int], ...] = ()
    """Character ranges of the source that should come through verbatim."""


def slots_of(template: Tree) -> tuple[str, ...]:
    """The top label, then the frontier. The last stop is left to the generator."""
    top = template[0]
    labels = [slot_label(node.label()) for node in frontier(top)] if len(top) else []
    return (top.label(), *(labels[:-1] if labels[-1:] == ["."] else labels))


class PromptFormat:
    def __init__(self, base: Path, labels: Sequence[str]) -> None:
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True
        self.first_label = self._tokenizer.get_vocab_size()
        self._label_ids = {label: self.first_label + i for i, label in enumerate(labels)}
        words = (self._tokenizer.id_to_token(i) or "" for i in range(self.first_label))
        self.vocabulary: list[str] = [*words, *(f"<aesop:{label}>" for label in labels)]

    def encode_prompt(self, prompt: Prompt) -> list[int]:
        labels = [prompt.length, *prompt.slots] if prompt.length else prompt.slots
        marks = [(start, KEEP_START) for start, _ in prompt.keep]
        marks += [(end, KEEP_END) for _, end in prompt.keep]
        source = self._with_labels(prompt.source, sorted(marks))
        return [START, *map(self._label_id, labels), END, *source, END]

    def encode_target(self, text: str, cut_tree: Tree) -> list[int]:
        marks = [
            (start, slot_label(label))
            for label, start, _ in locate_frontier(cut_tree, text)
            if label not in PUNCTUATION_TAGS and label != ANYTHING
        ]
        return [*self._with_labels(text, marks), END]

    def encode_text(self, text: str) -> list[int]:
        return self._with_labels(text, [])

    def decode(self, ids: Sequence[int]) -> str:
        words = [token for token in ids if token < self.first_label]
        return " ".join(self._tokenizer.decode(words, skip_special_tokens=True).split())

    def _label_id(self, label: str) -> int:
        return self._label_ids.get(label, self._label_ids[OTHER])

    def _with_labels(self, text: str, marks: list[tuple[int, str]]) -> list[int]:
        # With a space before it, the first word is the same token wherever it moves.
        encoding = self._tokenizer.encode(f" {text}", add_special_tokens=False)
        ids, waiting = [], marks[::-1]
        for token, (_, end) in zip(encoding.ids, encoding.offsets, strict=True):
            while waiting and waiting[-1][0] < end - 1:
                ids.append(self._label_id(waiting.pop()[1]))
            ids.append(token)
        return ids + [self._label_id(label) for _, label in reversed(waiting)]
