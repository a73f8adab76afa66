"""One input on its way to one output."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import AesopError
from ..settings import PER_DOC, Settings
from .readers import STANDARD_STREAM, Record, Source
from .tables import same_name, set_aside
from .whole_files import DocsWriter, ParquetWriter
from .writers import JsonLinesWriter, TableWriter, Writer


@dataclass(frozen=True)
class Columns:
    attributes: tuple[str, ...]
    """The Doc's attributes that go into each row."""
    width: int = 0
    """How many paraphrases a table makes room for."""
    needed: tuple[str, ...] = ()
    own_settings: Callable[[Record], dict[str, Any]] = lambda record: {}


class Transfer:
    """Making one reads a file through, so that a fault in it shows before any work is done."""

    def __init__(self, source: Source | list[str], columns: Columns, nlp: Language) -> None:
        self._texts = source if isinstance(source, list) else []
        self._source = None if isinstance(source, list) else source
        self._columns, self._nlp = columns, nlp
        self._found: dict[str, Any] = {}
        self._stream: Iterator[Record] | None = None
        self.writer: Writer | None = None
        self.total: int | None = None
        self.done = 0
        if self._source and not self._source.path.is_file():
            self._stream = self._read()
            if first := next(self._stream, None):
                self._require_columns(first.columns)
                self._stream = chain([first], self._stream)
            return
        self.total = 0
        names: dict[str, Any] = {}
        for record in self._read():
            self.total += 1
            names |= record.columns
            self._found.update(self._carried(record))
        if self.total:
            self._require_columns(names)

    def open_output(self, path: Path, kind: str | None, resume: bool) -> None:
        self.writer = self._writer(path, (kind or path.suffix.removeprefix(".") or "jsonl").lower())
        if self._source and any(_is_input(f, self._source) for f in (path, self.writer.journal)):
            raise AesopError(f"The output {path} would overwrite the input. Choose another name.")
        if resume:
            self._skip_written(self.writer)

    def remaining(self) -> Iterator[Record]:
        return self._stream or islice(self._read(), self.done, None)

    def row(self, record: Record, doc: Doc) -> dict[str, Any]:
        results = {name: doc._.get(name) for name in self._columns.attributes}
        return {"text": record.text, **self._carried(record), **results}

    def _read(self) -> Iterator[Record]:
        given = (Record(text, f"text {number}") for number, text in enumerate(self._texts, 1))
        longest = self._nlp.max_length
        for record in self._source.records(self._nlp.vocab) if self._source else given:
            try:
                if len(record.text) > longest:
                    raise AesopError(f"A text may have {longest:,} characters at most.")
                Settings().updated(self._columns.own_settings(record), PER_DOC)
            except AesopError as error:
                name = f"{self._source.name}, " if self._source else ""
                raise AesopError(f"{name}{record.place}: {error}") from None
            if record.text.strip():
                yield record

    def _require_columns(self, found: Iterable[str]) -> None:
        for needed in self._columns.needed:
            if not any(same_name(needed, name) for name in found):
                raise AesopError(f"There is no column {needed!r}. Found: {', '.join(found)}.")

    def _carried(self, record: Record) -> dict[str, Any]:
        taken = "|".join(["text", *self._columns.attributes, r"(?:paraphrase|target_parse)_\d+"])
        return {
            set_aside(name, record.columns) if re.fullmatch(taken, name) else name: cell
            for name, cell in record.columns.items()
        }

    def _writer(self, path: Path, kind: str) -> Writer:
        if kind == "jsonl":
            return JsonLinesWriter(path)
        if kind in ("csv", "tsv"):
            separator = "," if kind == "csv" else "\t"
            return TableWriter(path, separator, list(self._found), self._columns.width)
        if kind in ("spacy", "html"):
            return DocsWriter(path, kind)
        if kind == "parquet":
            return ParquetWriter(path, self._source, self._columns.attributes)
        raise AesopError(
            f"Cannot write {kind!r}: use jsonl, csv, tsv, parquet, spacy or html. See --format."
        )

    def _skip_written(self, writer: Writer) -> None:
        records, attribute = self._stream or self._read(), self._columns.attributes[0]
        for row in writer.resume():
            self.done += 1
            record = next(records, None)
            if record is None or writer.stored_text(record.text) != row.get("text"):
                raise AesopError(
                    f"Cannot resume: row {self.done} of {writer.journal} is not of this input."
                )
            if not any(name.startswith(attribute.removesuffix("s")) for name in row):
                raise AesopError(f"Cannot resume: {writer.journal} has no {attribute}.")


def _is_input(path: Path, source: Source) -> bool:
    # Resolved, since "new/../in.txt" is no file only until "new" has been made.
    if path == STANDARD_STREAM or not (path := path.resolve()).is_file():
        return False
    read = os.fstat(0) if source.path == STANDARD_STREAM else source.path.stat()
    return os.path.samestat(path.stat(), read)
