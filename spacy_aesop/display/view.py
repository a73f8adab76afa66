"""What the terminal and the page both show of a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from nltk import Tree
from spacy.tokens import Doc, Span

from ..errors import AesopError

_WORD = re.compile(r"\w+(?:['’]\w+)?")


@dataclass
class SentenceView:
    text: str
    full_parse: str
    chosen: list[dict[str, Any]] | None
    """None if the sentence was only parsed."""
    rejected: list[dict[str, Any]]

    @property
    def tree(self) -> Tree:
        return Tree.fromstring(self.full_parse)

    @property
    def skipped(self) -> str | None:
        return next((c["reason"] for c in self.rejected if c["reason"].startswith("skipped")), None)


def view_sentences(annotated: Doc | Span) -> Iterator[SentenceView]:
    if annotated._.full_parse is None:
        raise AesopError(
            "There is nothing to show: pass a Doc, or a sentence of one, that went through "
            "aesop_parser or aesop_paraphraser."
        )
    for span in annotated.sents if isinstance(annotated, Doc) and len(annotated) else [annotated]:
        if not span.text.strip():
            continue
        candidates = span._.paraphrase_candidates or []
        passed = sorted((c for c in candidates if c["reason"] is None), key=lambda c: c["rank"])
        rejected = [candidate for candidate in candidates if candidate["reason"]]
        chosen = None if span._.paraphrases is None else passed
        yield SentenceView(span.text.strip(), span._.full_parse, chosen, rejected)


def changes(source: str, paraphrase: str) -> list[tuple[str, int, int]]:
    """Runs of the paraphrase's words that are "moved" or "new", with their character ranges."""
    before = [word.lower() for word in _WORD.findall(source)]
    words = list(_WORD.finditer(paraphrase))
    after = [word[0].lower() for word in words]
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    in_place = {block.b + offset for block in blocks for offset in range(block.size)}

    def kind(place: int) -> str:
        return "" if place in in_place else "moved" if after[place] in before else "new"

    runs = [(name, list(places)) for name, places in groupby(range(len(after)), kind) if name]
    return [(name, words[run[0]].start(), words[run[-1]].end()) for name, run in runs]
