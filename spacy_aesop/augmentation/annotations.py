"""Carrying a Doc's labels over to its paraphrase."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable
from copy import deepcopy
from itertools import chain, pairwise

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup

from .mentions import Range, relocate


def stretches_of(doc: Doc) -> dict[Range, Hashable]:
    """Entities and spans, with those that overlap as one, each with all that is said of it."""
    groups = {None: doc.ents, **doc.spans}
    marks = [(span, name) for name, spans in groups.items() for span in spans if len(span)]
    runs: list[tuple[int, int, set[Hashable]]] = []
    for span, name in sorted(marks, key=lambda mark: mark[0].start_char):
        is_new = not runs or runs[-1][1] <= span.start_char
        start, end, said = (span.start_char, 0, set()) if is_new else runs.pop()
        inside = span.start_char - start, span.end_char - start
        said.add((name, *inside, span.label_, span.kb_id_, span.id_))
        runs.append((start, max(end, span.end_char), said))
    return {(start, end): frozenset(said) for start, end, said in runs}


def carry_over(doc: Doc, text: str, nlp: Language) -> Doc | None:
    """`text` with the `cats`, entities and spans of `doc`, or None if one cannot be placed.

    What is said of single tokens, such as tags and heads, is left missing.
    """
    stretches = stretches_of(doc)
    starts = relocate(doc.text, stretches, text) if stretches else {}
    spans = list(chain(doc.ents, *doc.spans.values()))
    if len(starts) < len(stretches) or not all(map(len, spans)):
        return None
    ranges = sorted(starts)

    def moved(span: Span) -> Range:
        stretch = ranges[bisect_right(ranges, span.start_char, key=lambda r: r[0]) - 1]
        shift = starts[stretch] - stretch[0]
        return span.start_char + shift, span.end_char + shift

    new = tokenised(text, chain.from_iterable(map(moved, spans)), nlp)

    def copies(old: Iterable[Span]) -> list[Span]:
        found = (new.char_span(*moved(s), s.label_, s.kb_id_, span_id=s.id_) for s in old)
        return list(filter(None, found))

    if len(copies(spans)) < len(spans):
        return None
    new.cats = dict(doc.cats)
    is_complete = doc.has_annotation("ENT_IOB", require_complete=True)
    new.set_ents(copies(doc.ents), default="outside" if is_complete else "missing")
    for name, group in doc.spans.items():
        new.spans[name] = SpanGroup(
            new, name=group.name, attrs=deepcopy(group.attrs), spans=copies(group)
        )
    return new


def tokenised(text: str, boundaries: Iterable[int], nlp: Language) -> Doc:
    """By the pipeline's tokenizer, but split wherever one of `boundaries` is inside a token."""
    cuts, words, spaces = set(boundaries), [], []
    for token in nlp.make_doc(text):
        inside = [i for i in range(1, len(token)) if token.idx + i in cuts]
        words += [token.text[start:end] for start, end in pairwise([0, *inside, len(token)])]
        spaces += [False] * len(inside) + [bool(token.whitespace_)]
    return Doc(nlp.vocab, words=words, spaces=spaces)
