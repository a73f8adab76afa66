"""One stream of records from any input."""

import io
import json
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import AesopError
from .parquet import read_rows
from .tables import missing_column, read_table, same_name

FORMATS = ("txt", "csv", "tsv", "jsonl", "parquet", "spacy")
STANDARD_STREAM = Path("-")


@dataclass
class Record:
    text: str
    place: str
    """Where it stands in the input, for messages."""
    columns: dict[str, Any] = field(default_factory=dict)
    doc: Doc | None = None

    def cell(self, column: str) -> Any:
        return next((cell for name, cell in self.columns.items() if same_name(name, column)), None)


@dataclass(frozen=True)
class Source:
    path: Path
    format: str | None = None
    column: str = "text"
    encoding: str = "utf-8"

    @property
    def name(self) -> str:
        return "standard input" if self.path == STANDARD_STREAM else str(self.path)

    @property
    def kind(self) -> str:
        return (self.format or self.path.suffix.removeprefix(".") or "txt").lower()

    def text_column(self, names: Collection[str]) -> str:
        """`column` as the input spells it."""
        alike = (name for name in names if same_name(name, self.column))
        return self.column if self.column in names else next(alike, self.column)

    def records(self, vocab: Vocab) -> Iterator[Record]:
        """Empty lines and cells give none."""
        with self._named_errors():
            yield from (record for record in self._read(vocab) if record.text.strip())

    def rows(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """The place and the untouched cells of each row of a table or of JSONL."""
        with self._named_errors(), self.path.open("rb") as stream:
            yield from self._rows(stream)

    def lines(self) -> Iterator[str]:
        """All of a text file's, whatever its format."""
        with self._named_errors(), self.path.open("rb") as stream:
            yield from self._lines(stream)

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:
            raise AesopError(
                f"{self.name} is not {self.encoding} text ({error}). Name its encoding with "
                "--encoding, such as cp1252 or utf-16."
            ) from None
        except AesopError as error:
            raise AesopError(f"{self.name}: {error}") from None

    def _read(self, vocab: Vocab) -> Iterator[Record]:
        kind = self.kind
        with sys.stdin.buffer if self.path == STANDARD_STREAM else self.path.open("rb") as stream:
            if kind == "spacy":
                yield from _read_docs(stream.read(), vocab)
            elif kind == "txt":
                lines = enumerate(self._lines(stream), 1)
                yield from (Record(line.strip(), f"line {number}") for number, line in lines)
            else:
                yield from self._from_rows(self._rows(stream))

    def _rows(self, stream: Any) -> Iterator[tuple[str, dict[str, Any]]]:
        kind = self.kind
        if kind not in FORMATS:
            raise AesopError(f"{kind!r} is not one of {', '.join(FORMATS)}. See --input-format.")
        if kind == "parquet":
            if self.path == STANDARD_STREAM:
                raise AesopError("Parquet is read from a file: give --input.")
            return ((f"row {n}", row) for n, row in enumerate(read_rows(self.path), 1))
        read = _read_json if kind == "jsonl" else read_table
        return ((f"line {n}", row) for n, row in read(self._lines(stream), self.column))

    def _lines(self, stream: Any) -> Iterator[str]:
        try:
            text = io.TextIOWrapper(stream, self.encoding)
        except LookupError:
            raise AesopError(f"--encoding {self.encoding} is not a known encoding.") from None
        for line in text:
            if "\0" in line:
                raise UnicodeError("it holds NUL bytes")
            yield line.removeprefix("\ufeff")

    def _from_rows(self, rows: Iterable[tuple[str, dict[str, Any]]]) -> Iterator[Record]:
        for place, row in rows:
            if (name := self.text_column(row)) not in row:
                raise AesopError(f"on {place}, {missing_column(self.column, row)}")
            if not isinstance(text := row.pop(name), str | None):
                raise AesopError(f"on {place}, {name!r} is {text!r} and not a string.")
            own = {} if same_name(name, "text") else {self.column: text}
            yield Record((text or "").strip(), place, row | own)


def _read_json(lines: Iterable[str], column: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            json.dumps(row, ensure_ascii=False).encode()  # Half of a surrogate pair is not text.
        except ValueError as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else "a lone surrogate"
            raise AesopError(f"line {number} is not valid JSON: {cause}.") from None
        if not isinstance(row, dict | str):
            raise AesopError(f"line {number} is neither a JSON object nor a string.")
        yield number, row if isinstance(row, dict) else {column: row}


def _read_docs(data: bytes, vocab: Vocab) -> Iterator[Record]:
    try:
        docs = DocBin(store_user_data=True).from_bytes(data)
    except ValueError:
        raise AesopError("this is not a DocBin.") from None
    for number, doc in enumerate(docs.get_docs(vocab), 1):
        yield Record(doc.text, f"Doc {number}", doc=doc)
