"""Sentence boundaries for a Doc that has none.

spaCy's sentencizer runs a heading into the next line, gives an opening quote to the sentence
before it, and splits `"Why?" she asked.`
"""

import re
import unicodedata
from itertools import pairwise

import numpy as np
from spacy.attrs import SENT_START
from spacy.tokens import Doc, Token

from ..syntax.literals import CODE_OR_LINK
from .layout import read_layout

_STOP = re.compile(r"[.?!。？！…]+")
_CLOSERS = frozenset("\"'”’)]*_")
_ABBREVIATIONS = frozenset("approx etc no fig vol ca cf est dept sgt lt col capt ft pp pop".split())
_CODE_OR_LINK = re.compile(CODE_OR_LINK)
_WRAPPED_WIDTH = 55


def ensure_sentences(doc: Doc) -> None:
    if not len(doc) or doc.has_annotation("SENT_START"):
        return
    forced, barred = _breaks_by_layout(doc.text)
    starts = np.full(len(doc), -1, dtype=np.int64)
    starts[0] = 1
    words = [token for token in doc if not token.is_space]
    stop: Token | None = None
    for last, token in pairwise(words):
        if _STOP.fullmatch(last.text) or (last.text.endswith(".") and "." in last.text[:-1]):
            stop = last
        elif last.text not in _CLOSERS and not _is_emoji(last):
            stop = None
        is_spaced = token.idx > last.idx + len(last)
        follows_stop = stop is not None and is_spaced and _ends_sentence(stop, last, token)
        if token.idx in forced or (follows_stop and not barred[token.idx]):
            starts[token.i] = 1
        if is_spaced and not _is_emoji(token):
            stop = None
    # Setting each token would search the whole Doc for a dependency parse every time.
    doc.from_array([SENT_START], starts.astype(np.uint64))  # type: ignore[arg-type]


def _is_emoji(token: Token) -> bool:
    return all(unicodedata.category(c) in ("So", "Sk", "Mn", "Cf") for c in token.text)


def _ends_sentence(stop: Token, last: Token, following: Token) -> bool:
    if (
        not following.text[0].isalnum()
        and not following.is_left_punct
        and following.text[0] not in "`*_$#@{¿¡"
    ):
        return False
    if not _STOP.fullmatch(stop.text):  # As in "at 5 p.m. The shop..."
        return following.is_title and following.is_stop and stop.lower_ not in ("e.g.", "i.e.")
    if stop.i and stop.nbor(-1).lower_ in _ABBREVIATIONS and stop.text == ".":
        return following.is_title and following.is_stop
    if following.text[0].islower():
        return last.i == stop.i and stop.text in (".", "?")
    return True


def _breaks_by_layout(text: str) -> tuple[set[int], bytearray]:
    """Places where a sentence has to start, and for each character whether none may."""
    forced, barred = set(), bytearray(len(text))
    lines = read_layout(text)
    for line in lines:
        end = line.end if line.prose is None else min(line.prose + 1, line.end)
        barred[line.start : end] = b"\1" * (end - line.start)
        for code in _CODE_OR_LINK.finditer(text, line.start, line.end):
            barred[code.start() + 1 : code.end()] = b"\1" * (len(code[0]) - 1)
    for previous, line in pairwise(lines):
        if line.opens_block or (previous.prose is None) != (line.prose is None):
            forced.add(line.start)
        elif line.prose is not None:
            is_short = previous.end - previous.start < _WRAPPED_WIDTH
            if (
                is_short
                and text[line.prose : line.prose + 1].isupper()
                and text[previous.end - 1] != ","
            ):
                forced.add(line.start)
            barred[line.start] = 0
    return forced, barred
