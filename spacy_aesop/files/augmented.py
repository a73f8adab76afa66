"""Writing a labelled data set with its paraphrases."""

import csv
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.util import filter_spans

from ..augmentation.annotations import carry_over
from ..errors import AesopError
from .labelled import Item, offsets_in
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
            self._write_table([_row(*entry) for entry in entries])
        self._partial.replace(self._path)

    def _entries(
        self, paraphrases: Mapping[int, list[tuple[str, ...]]], originals: bool
    ) -> Iterator[tuple[Item, Sequence[Doc], dict[str, Any]]]:
        """Repeats of a text share one id, so that a split by id keeps them together too."""
        ids: dict[tuple[str, ...], int] = {}
        for place, item in enumerate(self._items):
            source = ids.setdefault(item.texts, item.number)
            if originals:
                yield item, item.docs, {SOURCE: source, IS_PARAPHRASE: False}
            for texts in paraphrases.get(place, []):
                docs = [carry_over(*pair, self._nlp) for pair in zip(item.docs, texts, strict=True)]
                yield (
                    item,
                    [d for d in docs if d is not None],
                    {SOURCE: source, IS_PARAPHRASE: True},
                )

    def _docs(self, entries: Iterator[tuple[Item, Sequence[Doc], Any]]) -> Iterator[Doc]:
        labels = sorted({label for item in self._items for label in item.labels})
        has_spans = any(item.docs[0].spans for item in self._items)
        for item, (doc,), marks in entries:
            if item.row and item.label_column and labels:
                cell = item.row[item.label_column]
                held = {label: float(label in item.labels) for label in labels}
                is_given = item.labels or isinstance(cell, list)
                doc.cats = dict(cell) if isinstance(cell, dict) else held if is_given else {}
            if item.row and has_spans:
                doc = doc.copy()
                doc.ents = filter_spans(span for group in doc.spans.values() for span in group)
            doc.user_data |= marks
            yield doc

    def _write_table(self, rows: list[dict[str, Any]]) -> None:
        names = list(dict.fromkeys(name for row in rows for name in row))
        with self._partial.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter="," if self._kind == "csv" else "\t")
            writer.writerow(map(as_cell, names))
            writer.writerows([as_cell(row.get(name)) for name in names] for row in rows)


def _row(item: Item, docs: Sequence[Doc], marks: dict[str, Any]) -> dict[str, Any]:
    row = item.row | dict(zip(item.columns or ["text"], (doc.text for doc in docs), strict=True))
    if marks[IS_PARAPHRASE]:
        row = {name: cell for name, cell in row.items() if not _is_of_tokens(name, item)}
        for name, spans in docs[0].spans.items():
            moved = [
                _moved(mark, span.start_char, span.end_char)
                for mark, span in zip(offsets_in(row[name]) or [], spans, strict=True)
            ]
            row[name] = (
                json.dumps(moved, ensure_ascii=False) if isinstance(row[name], str) else moved
            )
    return {set_aside(name, row) if name in marks else name: row[name] for name in row} | marks


def _is_of_tokens(name: str, item: Item) -> bool:
    """Such a column would be wrong for a paraphrase."""
    cell = item.row.get(name)
    if name in item.docs[0].spans or name in item.columns:
        return False
    lengths = {len(item.docs[0]), len(item.texts[0].split())}
    if isinstance(cell, str):
        tags = cell.split()
        return len(tags) in lengths - {1} and all(t == "O" or t[1:2] == "-" for t in tags)
    is_named = name.lower() in _OF_TOKENS and name != item.label_column
    if is_named and "tokens" in item.row:
        return True
    if not isinstance(cell, list) or len(cell) not in lengths - {1}:
        return False
    return name != item.label_column or "O" in cell


def _moved(mark: Any, start: int, end: int) -> Any:
    if isinstance(mark, list):
        return [start, end, *mark[2:]]
    kept = {name: value for name, value in mark.items() if not name.startswith("token_")}
    return kept | {"start": start, "end": end}
