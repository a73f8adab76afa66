"""Outputs that cannot grow. Their rows gather in a journal beside them."""

import base64
import json
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..display.html import render
from ..errors import AesopError
from .parquet import read_rows, read_tables, with_results
from .readers import STANDARD_STREAM, Source
from .writers import JsonLinesWriter, Row


class WholeFileWriter(JsonLinesWriter):
    def __init__(self, path: Path, kind: str) -> None:
        if path == STANDARD_STREAM:
            raise AesopError(f"The format {kind} needs a file: give --output.")
        super().__init__(path.with_name(f"{path.name}.partial"))
        self._path, self._kind = path, kind

    def finish(self) -> None:
        super().finish()
        whole = self.journal.with_suffix(".whole")
        with self.journal.open("rb") as lines:
            self._assemble(map(json.loads, lines), whole)
        whole.replace(self._path)
        self.journal.unlink()

    @abstractmethod
    def _assemble(self, rows: Iterator[Row], target: Path) -> None: ...


class DocsWriter(WholeFileWriter):
    """A DocBin or a page."""

    def _encode(self, row: Row, doc: Doc) -> bytes:
        stored = base64.b64encode(DocBin(store_user_data=True, docs=[doc]).to_bytes()).decode()
        return super()._encode({**row, "doc": stored}, doc)

    def _assemble(self, rows: Iterator[Row], target: Path) -> None:
        vocab = Vocab()
        bins = (DocBin(store_user_data=True).from_bytes(base64.b64decode(r["doc"])) for r in rows)
        docs = (doc for stored in bins for doc in stored.get_docs(vocab))
        if self._kind == "spacy":
            DocBin(store_user_data=True, docs=docs).to_disk(target)
        else:
            target.write_text(render(docs, page=True, jupyter=False) or "", encoding="utf-8")


class ParquetWriter(WholeFileWriter):
    """The input's own table with the results added, so that its columns keep their types."""

    def __init__(self, path: Path, source: Source | None, attributes: Sequence[str]) -> None:
        super().__init__(path, "parquet")
        if source is None or source.kind != "parquet":
            raise AesopError("Parquet is written only from Parquet. Use .jsonl for this input.")
        self._source, self._attributes = source, attributes
        self._is_finished = False

    def resume(self) -> Iterator[Row]:
        self._is_finished = self._path.exists() and not self.journal.exists()
        if not self._is_finished:
            return super().resume()
        name = self._source.text_column
        return ({**r, "text": (r.get(name(r)) or "").strip()} for r in read_rows(self._path))

    def write(self, row: Row, doc: Doc) -> None:
        if self._is_finished:
            raise AesopError(f"Cannot resume: {self._path} is finished, and of a shorter input.")
        super().write({name: row[name] for name in ("text", *self._attributes)}, doc)

    def finish(self) -> None:
        if not self._is_finished:
            super().finish()

    def _assemble(self, rows: Iterator[Row], target: Path) -> None:
        from pyarrow import parquet

        tables = read_tables(self._source.path)
        empty = with_results(next(tables), [], self._attributes)
        with parquet.ParquetWriter(target, empty.schema) as file:
            for table in tables:
                texts = table[self._source.text_column(table.column_names)].to_pylist()
                kept = _rows_with_text(table, texts)
                file.write(with_results(kept, list(islice(rows, len(kept))), self._attributes))


def _rows_with_text(table: Any, texts: list[str | None]) -> Any:
    """By slices, since Arrow cannot filter columns of every type."""
    from pyarrow import concat_tables

    slices, start = [table[:0]], 0
    for has_text, run in groupby(bool(text and text.strip()) for text in texts):
        length = len(list(run))
        slices += [table.slice(start, length)] * has_text
        start += length
    return concat_tables(slices)
