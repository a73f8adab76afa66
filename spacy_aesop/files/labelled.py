"""A labelled data set: texts or pairs, each with its label and its spans."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..augmentation.annotations import tokenised
from ..errors import AesopError
from .cells import labels_in, nests_offsets, offsets_in, range_of
from .readers import Source
from .tables import header_with, missing_column, same_name

_TEXTS = [
    ("text",),
    ("sentence",),
    ("sentence1", "sentence2"),
    ("premise", "hypothesis"),
    ("question1", "question2"),
    ("text1", "text2"),
    ("text_a", "text_b"),
    ("utterance",),
    ("query",),
]
_LABELS = "label labels cats category intent class gold_label sentiment is_duplicate".split()


@dataclass
class Item:
    docs: tuple[Doc, ...]
    """A text, or the two sides of a pair. A column of offsets is a span group of the first."""
    labels: tuple[str, ...]
    """Those that hold."""
    number: int
    """Its place among the items, from 1."""
    row: dict[str, Any] = field(default_factory=dict)
    columns: tuple[str, ...] = ()
    """Of the texts, as the row spells them."""
    label_column: str | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(doc.text for doc in self.docs)

    @property
    def label(self) -> Hashable:
        return frozenset(self.labels)


def read_items(
    source: Source, nlp: Language, columns: Sequence[str] = (), label_column: str | None = None
) -> list[Item]:
    """Columns that are not named are known by their usual names."""
    if source.kind in ("spacy", "txt"):
        docs = (record.doc or nlp.make_doc(record.text) for record in source.records(nlp.vocab))
        return [Item((doc,), labels_in(doc.cats), n) for n, doc in enumerate(docs, 1)]
    columns = columns or _usual_columns(source)
    items: list[Item] = []
    for place, row in replace(source, column=columns[0]).rows():
        try:
            if item := _item(row, len(items) + 1, columns, label_column, nlp):
                items.append(item)
        except AesopError as error:
            raise AesopError(f"{source.name}, {place}: {error}") from None
    if label_column and items and not any(item.label_column for item in items):
        found = ", ".join(items[0].row)
        raise AesopError(f"{source.name} has no column {label_column!r}. Found: {found}.")
    return items


def _usual_columns(source: Source) -> Sequence[str]:
    if source.kind in ("csv", "tsv"):
        header = header_with(source.lines(), [names[0] for names in _TEXTS])
    else:
        header = list(next(source.rows(), ("", {}))[1])
    found = (names for names in _TEXTS if all(_spelling([name], header) for name in names))
    return next(found, _TEXTS[0])


def _spelling(names: Iterable[str], row: Collection[str]) -> str | None:
    return next((key for name in names for key in row if same_name(name, key)), None)


def _item(
    row: dict[str, Any], number: int, columns: Sequence[str], label: str | None, nlp: Language
) -> Item | None:
    names, texts = [], []
    for column in columns:
        if (name := _spelling([column], row)) is None:
            raise missing_column(column, row)
        if not isinstance(text := "" if row[name] is None else row[name], str):
            raise AesopError(f"{name!r} is {text!r} and not a string.")
        if len(text) > nlp.max_length:
            raise AesopError(f"a text may have {nlp.max_length:,} characters at most.")
        names.append(name)
        texts.append(text)
    if not any(text.strip() for text in texts):
        return None
    # Prodigy lists every token with its offsets, and those are no labels.
    others = [name for name in row if name not in (*names, "tokens")]
    marked = {name: marks for name in others if (marks := offsets_in(row[name]))}
    if nested := [name for name in others if name not in marked and nests_offsets(row[name])]:
        raise AesopError(
            f"{nested[0]!r} holds offsets among other things, so they cannot be moved. Give them "
            "a column of their own, as a list of [start, end, label]."
        )
    if marked and len(texts) > 1:
        raise AesopError(
            f"{min(marked)!r} holds offsets, which could be of either text of the pair."
        )
    docs = (_with_spans(texts[0], marked, nlp), *map(nlp.make_doc, texts[1:]))
    label = _spelling([label] if label else _LABELS, row)
    labels = labels_in(row[label]) if label and label not in marked else ()
    return Item(docs, labels, number, row, tuple(names), label)


def _with_spans(text: str, marked: dict[str, list[Any]], nlp: Language) -> Doc:
    ranges = {name: list(filter(None, map(range_of, marks))) for name, marks in marked.items()}
    doc = tokenised(text, (cut for found in ranges.values() for r in found for cut in r[:2]), nlp)
    for name, found in ranges.items():
        spans = []
        for start, end, label in found:
            words = text[start:end] if 0 <= start < end <= len(text) else ""
            if (
                not words
                or words != words.strip()
                or not (span := doc.char_span(start, end, label))
            ):
                raise AesopError(
                    f"in {name!r}, {start} to {end} is {words!r}. Offsets count characters, and a "
                    "span neither starts nor ends with a space."
                )
            spans.append(span)
        doc.spans[name] = spans
    return doc
