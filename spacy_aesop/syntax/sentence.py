import re
from dataclasses import dataclass
from functools import cached_property

from nltk import Tree

from .trees import unescape

_PROPER_ADJECTIVE = re.compile(
    r"\w+(?:ish|ese|ian|[^-]ean|can|i)|French|Dutch|Greek|Swiss|Czech|German|Arab|Arabic|Roman|Cuban|"
    r"Afghan|Kenyan|Libyan|Islamic|Muslim|Catholic|Soviet|Welsh|Latin|Gothic|Celtic|Nordic"
)


@dataclass(frozen=True)
class ParsedSentence:
    text: str
    tree: Tree

    @cached_property
    def opens_with_name(self) -> bool:
        """Whether the first word would keep its capital in the middle of a sentence."""
        word, tag = next((leaf for leaf in self.tree.pos() if leaf[0][0].isalpha()), ("", ""))
        is_proper_adjective = tag == "JJ" and _PROPER_ADJECTIVE.fullmatch(word) is not None
        return tag.startswith("NNP") or is_proper_adjective or word[1:] != word[1:].lower()

    @cached_property
    def _spans(self) -> dict[int, tuple[int, int]]:
        spans: dict[int, tuple[int, int]] = {}

        def visit(node: Tree, end: int) -> int:
            start = max(self.text.find(unescape(node.leaves()[0]), end), end)
            for child in node:
                end = start + len(unescape(child)) if isinstance(child, str) else visit(child, end)
            spans[id(node)] = start, end
            return end

        visit(self.tree, 0)
        return spans

    def span(self, node: Tree) -> tuple[int, int]:
        """The characters of `text` that a node of `tree` covers."""
        return self._spans[id(node)]
