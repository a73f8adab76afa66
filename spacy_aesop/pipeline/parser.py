"""The `aesop_parser` component."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from spacy.tokens import Doc

from ..engine.models import Models
from ..settings import Settings
from .component import Component

if TYPE_CHECKING:
    from ..syntax.parser import Parser

# How a paraphraser finds the parser that precedes it, without a mark on the Doc.
parsed_by: WeakKeyDictionary[Doc, Models] = WeakKeyDictionary()


class AesopParser(Component):
    per_call = ("height",)

    def _annotate(self, docs: list[Doc], settings: Settings) -> None:
        set_parses(docs, self._models.parser(), settings.height)
        parsed_by.update(dict.fromkeys(docs, self._models))


def set_parses(docs: Sequence[Doc], parser: "Parser", height: int) -> None:
    from ..syntax.trees import linearise, prune
    from .sentences import ensure_sentences

    for doc in docs:
        ensure_sentences(doc)
    sentences = [list(doc.sents) for doc in docs]
    words = [[t.text for t in span if not t.is_space] for spans in sentences for span in spans]
    trees = iter(parser.parse(words))
    for doc, spans in zip(docs, sentences, strict=True):
        for span, tree in zip(spans, trees, strict=False):
            span._.full_parse = linearise(tree)
            span._.pruned_parse = linearise(prune(tree, height))
        doc._.full_parse = "\n".join(span._.full_parse for span in spans)
        doc._.pruned_parse = "\n".join(span._.pruned_parse for span in spans)
