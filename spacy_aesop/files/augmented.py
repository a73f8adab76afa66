"""Writing a labelled data set with its paraphrases."""

import csv
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span
from spacy.util import filter_spans

from ..augmentation.annotations import carry_over
from ..errors import AesopError
from .cells import decoded, moved, offsets_in
from .labelled import Item
from .readers import Source
from .tables import set_aside
from .writers import as_cell, json_line

_FORMATS = ("csv", "tsv", "jsonl", "spacy")
SOURCE, IS_PARAPHRASE = "source_id", "is_paraphrase"
_OF_TOKENS = ("tokens", "words", "tags", "pos", "lemmas", "heads", "deps", "ner_tags", "pos_tags")


class AugmentedFile:
    """Making one checks that it can be written, before any work is done."""

    def __init__(self, path: Path, source: Source, items: Sequence[Item], nlp: Language) -> None:
        self._path, self._items, self._nlp = path, items, nlp
        self._kind = path.suffix.removeprefix(".").lower()
        if self._kind not in _FORMATS or path.is_dir():
            raise AesopError(f"The output has to be a file ending in one of {', '.join(_FORMATS)}.")
        if path.resolve().exists() and path.resolve().samefile(source.path):
            raise AesopError(f"The output {path} would overwrite the input. Choose another name.")
        if source.kind == "spacy" != self._kind:
            raise AesopError("Only a .spacy output can hold all that a .spacy input says.")
        if self._kind == "spacy" and any(len(item.docs) > 1 for item in items):
            raise AesopError("A Doc holds one text. Write pairs as .csv, .tsv or .jsonl.")
        spans = (span for item in items if item.row for span in _spans_of(item.docs[0]))
        if self._kind == "spacy" and not all(span.label_ for span in spans):
            raise AesopError('An entity needs a label. Give each span one, under "label".')
        path.parent.mkdir(parents=True, exist_ok=True)
        self._partial = path.with_name(f"{path.name}.partial")
        self._partial.touch()
        self._partial.unlink()

    def write(self, paraphrases: Mapping[int, list[tuple[str, ...]]], originals: bool) -> None:
        entries = self._entries(paraphrases, originals)
        if self._kind == "spacy":
            DocBin(store_user_data=True, docs=self._docs(entries)).to_disk(self._partial)
        elif self._kind == "jsonl":
            self._partial.write_bytes(b"".join(json_line(_row(*entry)) for entry in entries))
        else:
            self._write_table([_row(*entry, is_table=True) for entry in entries])
        self._partial.replace(self._path)

    def _entries(
        self, paraphrases: Mapping[int, list[tuple[str, ...]]], originals: bool
    ) -> Iterator[tuple[Item, Sequence[Doc], dict[str, Any]]]:
        for place, (item, marks) in enumerate(zip(self._items, _marks(self._items), strict=True)):
            if originals:
                yield item, item.docs, marks
            for texts in paraphrases.get(place, []):
                docs = [carry_over(*pair, self._nlp) for pair in zip(item.docs, texts, strict=True)]
                yield item, [d for d in docs if d is not None], marks | {IS_PARAPHRASE: True}

    def _docs(self, entries: Iterator[tuple[Item, Sequence[Doc], Any]]) -> Iterator[Doc]:
        labels = sorted({label for item in self._items for label in item.labels})
        has_spans = any(item.docs[0].spans for item in self._items)
        for item, (doc,), marks in entries:
            if item.row and item.label_column and labels:
                cell = decoded(item.row[item.label_column])
                held = {label: float(label in item.labels) for label in labels}
                is_given = item.labels or isinstance(cell, list)
                doc.cats = dict(cell) if isinstance(cell, dict) else held if is_given else {}
            if item.row and has_spans:
                doc = doc.copy()
                doc.ents = filter_spans(_spans_of(doc))
            doc.user_data |= marks
            yield doc

    def _write_table(self, rows: list[dict[str, Any]]) -> None:
        names = list(dict.fromkeys(name for row in rows for name in row))
        with self._partial.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter="," if self._kind == "csv" else "\t")
            writer.writerow(map(as_cell, names))
            writer.writerows([as_cell(row.get(name)) for name in names] for row in rows)


def _spans_of(doc: Doc) -> Iterator[Span]:
    return (span for group in doc.spans.values() for span in group)


def _marks(items: Sequence[Item]) -> list[dict[str, Any]]:
    """Repeats of a text share one id, so that a split by id keeps them together too.

    A file that was augmented before keeps its marks.
    """
    said = [item.row or item.docs[0].user_data for item in items]
    if all(IS_PARAPHRASE in row and str(row.get(SOURCE)).isdecimal() for row in said):
        return [
            {SOURCE: int(row[SOURCE]), IS_PARAPHRASE: str(row[IS_PARAPHRASE]).lower() == "true"}
            for row in said
        ]
    ids: dict[tuple[str, ...], int] = {}
    return [{SOURCE: ids.setdefault(i.texts, i.number), IS_PARAPHRASE: False} for i in items]


def _row(
    item: Item, docs: Sequence[Doc], marks: dict[str, Any], is_table: bool = False
) -> dict[str, Any]:
    row = item.row | dict(zip(item.columns or ["text"], (doc.text for doc in docs), strict=True))
    if is_new := docs is not item.docs:
        row = {name: cell for name, cell in row.items() if not _is_of_tokens(name, item)}
    # In a table, a text that looks like a formula gets an apostrophe before it.
    shift = len(as_cell(docs[0].text)) - len(docs[0].text) if is_table else 0
    for name, spans in docs[0].spans.items() if is_new or shift else ():
        cell = [
            moved(mark, span.start_char + shift, span.end_char + shift)
            for mark, span in zip(offsets_in(row[name]) or [], spans, strict=True)
        ]
        row[name] = json.dumps(cell, ensure_ascii=False) if isinstance(row[name], str) else cell
    is_ours = row.keys() >= marks.keys() and str(row[SOURCE]) == str(marks[SOURCE])
    taken = () if is_ours else marks
    return {set_aside(name, row) if name in taken else name: row[name] for name in row} | marks


def _is_of_tokens(name: str, item: Item) -> bool:
    """Such a column would be wrong for a paraphrase."""
    if name in item.docs[0].spans or name in item.columns:
        return False
    cell, tokens = decoded(item.row.get(name)), decoded(item.row.get("tokens"))
    is_named = name.lower() in _OF_TOKENS and name != item.label_column
    if is_named and tokens:
        return True
    lengths = {len(item.docs[0]), len(item.texts[0].split())} - {1}
    if isinstance(cell, str):
        tags = cell.split()
        return len(tags) in lengths and (is_named or all(t == "O" or t[1:2] == "-" for t in tags))
    if not isinstance(cell, list):
        return False
    if name != item.label_column:
        return len(cell) in lengths or (isinstance(tokens, list) and len(cell) == len(tokens) > 1)
    # A text has each of its own labels once.
    repeats = len(set(map(str, cell))) < len(cell)
    return "O" in cell or (repeats and len(cell) in {*lengths, len(tokens or ())})
