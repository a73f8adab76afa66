"""Paraphrases of labelled Docs, in which every labelled stretch can be found again."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import spacy
from spacy.tokens import Doc

from ..pipeline.sentences import ensure_sentences
from ..settings import Settings
from .annotations import carry_over, stretches_of
from .mentions import Range

_NAME = "aesop_paraphraser"
_STAND_IN = re.compile(r"\bX\d+\b")
_NO_TITLE = re.compile(
    r"(?:in|on|at|for|from|within|next|this|last)\b|.*\b(?:am|pm|now|ago|and I|and me)$"
)


class Rewriter:
    """It has a pipeline of its own, so that it serves whatever the user's holds."""

    def __init__(self, model: str | None, device: str, backend: str, **settings: Any) -> None:
        self._settings = settings
        self._keep = Settings().updated(settings).keep
        self.nlp = spacy.blank("en")
        self.nlp.add_pipe(_NAME, config={"model": model, "device": device, "backend": backend})

    def rewrite(self, docs: Sequence[Doc]) -> list[list[str]]:
        found = self._attempt(docs, [{} for _ in docs])
        # A title such as "Add It Up" misleads the parser, which takes a stand-in for a name.
        retried = {
            i: titles for i, doc in enumerate(docs) if not found[i] and (titles := _titles(doc))
        }
        again = self._attempt([docs[i] for i in retried], list(retried.values()))
        for place, texts in zip(retried, again, strict=True):
            found[place] = texts
        return found

    def _attempt(self, docs: Sequence[Doc], hidden: list[dict[Range, str]]) -> list[list[str]]:
        prepared = map(self._prepared, docs, hidden)
        annotated = self.nlp.pipe(prepared, component_cfg={_NAME: {**self._settings}})
        found = []
        for doc, stand_ins, result in zip(docs, hidden, annotated, strict=True):
            texts = (_revealed(text, doc.text, stand_ins) for text in result._.paraphrases)
            found.append([text for text in texts if carry_over(doc, text, self.nlp) is not None])
        return found

    def _prepared(self, doc: Doc, stand_ins: dict[Range, str]) -> Doc:
        source, text, kept, place = doc.text, "", [], 0
        for start, end in stretches_of(doc):
            words = stand_ins.get((start, end), source[start:end])
            text += source[place:start] + words
            kept.append((len(text) - len(words), len(text)))
            place = end
        prepared = self.nlp.make_doc(text + source[place:])
        terms = dict.fromkeys(text[start:end].strip() for start, end in kept)
        prepared._.aesop_settings = {"keep": [*self._keep, *filter(None, terms)]}
        _set_sentences(prepared, kept)
        return prepared


def _set_sentences(doc: Doc, unbroken: Iterable[Range]) -> None:
    """A stop inside an entity, as in "Yahoo! Mail", ends no sentence."""
    ensure_sentences(doc)
    for start, end in unbroken:
        for token in (doc.char_span(start, end, alignment_mode="expand") or [])[1:]:
            if token.is_sent_start:
                token.is_sent_start = False


def _titles(doc: Doc) -> dict[Range, str]:
    """A stand-in for each stretch of several words that is not a phrase of time or the like."""
    text = doc.text
    ranges = [
        (start, end)
        for start, end in stretches_of(doc)
        if " " in text[start:end] and not _NO_TITLE.match(text[start:end])
    ]
    return {} if _STAND_IN.search(text) else {r: f"X{i}" for i, r in enumerate(ranges, 1)}


def _revealed(text: str, source: str, stand_ins: dict[Range, str]) -> str:
    words = {stand_in: source[start:end] for (start, end), stand_in in stand_ins.items()}
    return _STAND_IN.sub(lambda match: words.get(match[0], match[0]), text)
