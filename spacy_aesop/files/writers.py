"""Outputs that grow by whole rows, so that a run can carry on where it was stopped."""

import csv
import io
import json
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from spacy.tokens import Doc

from ..errors import AesopError
from .readers import STANDARD_STREAM

Row = dict[str, Any]


class Writer(ABC):
    """Nothing on disk changes before the first row is ready."""

    def __init__(self, path: Path) -> None:
        self.journal = path
        self._stream: IO[bytes] | None = None
        self._kept_bytes = 0
        self._stdout = sys.stdout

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
        stream = self._open()
        if self.journal != STANDARD_STREAM:
            stream.close()

    def stored_text(self, text: str) -> str:
        return text

    def _open(self) -> IO[bytes]:
        if self._stream is None and self.journal == STANDARD_STREAM:
            self._stream = self._stdout.buffer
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
        return json_line(row)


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
                cells[name] = value
        cells = {_inert(name): as_cell(cell) for name, cell in cells.items()}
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


def json_line(row: Row) -> bytes:
    line = json.dumps(row, ensure_ascii=False)
    # Some readers take these for line breaks.
    return re.sub("[\x85\u2028\u2029]", lambda m: json.dumps(m[0])[1:-1], f"{line}\n").encode()


def as_cell(value: Any) -> str:
    return _inert(value if isinstance(value, str) else _as_json(value))


def _as_json(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _inert(cell: str) -> str:
    """A spreadsheet takes a cell that opens with an apostrophe for text."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula and not re.fullmatch(r"[-+]?\d+([.,]\d+)?", cell) else cell
