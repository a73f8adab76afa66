"""The format of the bundled generator.

encoder:  S PP , NP PASSIVE ... </s> the source
decoder:  PP words , NP words PASSIVE words
"""

from nltk import Tree

from ..syntax.templates import ANYTHING, frontier, locate_frontier, slot_label
from ..syntax.trees import PUNCTUATION_TAGS
from .prompt import END, START, Prompt, PromptFormat

KEEP_START, KEEP_END, OTHER = "keep-start", "keep-end", "X"


def slots_of(template: Tree) -> tuple[str, ...]:
    """The top label, then the frontier. The last stop is left to the generator."""
    top = template[0]
    labels = [node.label() for node in frontier(top)] if len(top) else []
    return (top.label(), *(labels[:-1] if labels[-1:] == ["."] else labels))


class CompactFormat(PromptFormat):
    def encode_prompt(self, prompt: Prompt) -> list[int]:
        labels = filter(None, [prompt.length, *slots_of(prompt.template)])
        marks = [(start, KEEP_START) for start, _ in prompt.keep]
        marks += [(end, KEEP_END) for _, end in prompt.keep]
        source = self._with_labels(prompt.source.text, sorted(marks))
        return [START, *map(self._label_id, labels), END, *source, END]

    def encode_target(self, text: str, cut_tree: Tree) -> list[int]:
        marks = [
            (start, label)
            for label, start, _ in locate_frontier(cut_tree, text)
            if label not in PUNCTUATION_TAGS and label != ANYTHING
        ]
        return [*self._with_labels(text, marks), END]

    def _label_id(self, label: str) -> int:
        known = self._label_ids
        return known.get(label) or known.get(slot_label(label)) or known[OTHER]

    def _with_labels(self, text: str, marks: list[tuple[int, str]]) -> list[int]:
        encoding = self._tokenizer.encode(f" {text}", add_special_tokens=False)
        ids, waiting = [], marks[::-1]
        for token, (_, end) in zip(encoding.ids, encoding.offsets, strict=True):
            while waiting and waiting[-1][0] < end - 1:
                ids.append(self._label_id(waiting.pop()[1]))
            ids.append(token)
        return ids + [self._label_id(label) for _, label in reversed(waiting)]
