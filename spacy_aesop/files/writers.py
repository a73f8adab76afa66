"""Outputs that grow by whole rows, so that a run can carry on where it was stopped."""

import base64
import csv
import io
import json
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..display.html import render
from ..errors import AesopError
from .readers import STANDARD_STREAM

Row = dict[str, Any]


class Writer(ABC):
    """Nothing on disk changes before the first row is ready."""

    def __init__(self, path: Path) -> None:
        self.journal = path
        self._stream: IO[bytes] | None = None
        self._kept_bytes = 0

    def resume(self) -> Iterator[Row]:
        """Each whole row that an earlier run wrote. Half a row is dropped."""
        if self.journal.exists():
            with self.journal.open("rb") as stream:
                try:
                    for row in self._read(line for line in stream if line.endswith(b"\n")):
                        self._kept_bytes = stream.tell()
                        yield row
                except (ValueError, TypeError) as error:
                    raise AesopError(
                        f"Cannot resume: {self.journal} is not of this run ({error})."
                    ) from None

    def write(self, row: Row, doc: Doc) -> None:
        encoded = self._encode(row, doc)
        stream = self._open()
        stream.write(encoded)
        stream.flush()

    def finish(self) -> None:
        if (stream := self._open()) is not sys.stdout.buffer:
            stream.close()

    def stored_text(self, text: str) -> str:
        return text

    def _open(self) -> IO[bytes]:
        if self._stream is None and self.journal == STANDARD_STREAM:
            self._stream = sys.stdout.buffer
        elif self._stream is None:
            self.journal.parent.mkdir(parents=True, exist_ok=True)
            self._stream = self.journal.open("ab" if self._kept_bytes else "wb")
            if self._kept_bytes:
                self._stream.truncate(self._kept_bytes)
        return self._stream

    @abstractmethod
    def _encode(self, row: Row, doc: Doc) -> bytes: ...

    def _read(self, lines: Iterator[bytes]) -> Iterator[Row]:
        return (dict(json.loads(line)) for line in lines)


class JsonLinesWriter(Writer):
    def _encode(self, row: Row, doc: Doc) -> bytes:
        line = json.dumps(row, ensure_ascii=False)
        # Some readers take these for line breaks.
        return re.sub("[\x85\u2028\u2029]", lambda m: json.dumps(m[0])[1:-1], f"{line}\n").encode()


class TableWriter(Writer):
    """One row for each text. Its lists are spread over `width` numbered columns."""

    def __init__(self, path: Path, separator: str, columns: Sequence[str], width: int) -> None:
        super().__init__(path)
        self._separator, self._carried, self._width = separator, columns, width
        self._header: list[str] = []

    def stored_text(self, text: str) -> str:
        return _inert(text)

    def _encode(self, row: Row, doc: Doc) -> bytes:
        cells = dict.fromkeys(["text", *self._carried], "")
        for name, value in row.items():
            if name in ("paraphrases", "target_parses"):
                padded = enumerate([*value, *[""] * self._width][: self._width], 1)
                cells |= {f"{name[:-1]}_{number}": item for number, item in padded}
            else:
                cells[name] = value if isinstance(value, str) else _as_json(value)
        cells = {_inert(name): _inert(cell) for name, cell in cells.items()}
        lines = [] if self._header else [list(cells)]
        self._header = self._header or list(cells)
        if new := cells.keys() - self._header:
            raise AesopError(f"The column {min(new)!r} is not in the header of {self.journal}.")
        buffer = io.StringIO()
        writer = csv.writer(buffer, delimiter=self._separator, quoting=csv.QUOTE_ALL)
        writer.writerows([*lines, [cells.get(name, "") for name in self._header]])
        return buffer.getvalue().encode()

    def _read(self, lines: Iterator[bytes]) -> Iterator[Row]:
        csv.field_size_limit(2**31 - 1)
        rows = csv.DictReader(map(bytes.decode, lines), delimiter=self._separator, strict=True)
        try:
            for row in rows:
                self._header = list(row)
                yield row
        except csv.Error as error:
            if "unexpected end" not in str(error):
                raise ValueError(error) from None


def _as_json(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _inert(cell: str) -> str:
    """A spreadsheet takes a cell that opens with an apostrophe for text."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula and not re.fullmatch(r"[-+]?\d+([.,]\d+)?", cell) else cell


class WholeFileWriter(Writer):
    """A DocBin or a page cannot grow, so the Docs gather in a journal beside it."""

    def __init__(self, path: Path, kind: str, vocab: Vocab) -> None:
        if path == STANDARD_STREAM:
            raise AesopError(f"The format {kind} needs a file: give --output.")
        super().__init__(path.with_name(f"{path.name}.partial"))
        self._path, self._kind, self._vocab = path, kind, vocab

    def _encode(self, row: Row, doc: Doc) -> bytes:
        stored = base64.b64encode(DocBin(store_user_data=True, docs=[doc]).to_bytes()).decode()
        return (json.dumps({**row, "doc": stored}) + "\n").encode()

    def finish(self) -> None:
        super().finish()
        whole = self.journal.with_suffix(".whole")
        if self._kind == "spacy":
            DocBin(store_user_data=True, docs=self._docs()).to_disk(whole)
        else:
            whole.write_text(render(self._docs(), page=True, jupyter=False) or "", encoding="utf-8")
        whole.replace(self._path)
        self.journal.unlink()

    def _docs(self) -> Iterator[Doc]:
        with self.journal.open("rb") as lines:
            for line in lines:
                stored = DocBin(store_user_data=True).from_bytes(
                    base64.b64decode(json.loads(line)["doc"])
                )
                yield from stored.get_docs(self._vocab)


def make_writer(path: Path, kind: str, columns: Sequence[str], width: int, vocab: Vocab) -> Writer:
    if kind == "jsonl":
        return JsonLinesWriter(path)
    if kind in ("csv", "tsv"):
        return TableWriter(path, "," if kind == "csv" else "\t", columns, width)
    if kind in ("spacy", "html"):
        return WholeFileWriter(path, kind, vocab)
    raise AesopError(f"Cannot write {kind!r}: use jsonl, csv, tsv, spacy or html. See --format.")
