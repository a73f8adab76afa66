"""Streaming records through a pipeline to a terminal or a writer."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

import spacy
from rich.console import Console
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..display.terminal import show
from ..errors import AesopError
from ..files.readers import STANDARD_STREAM, Record, Source
from ..files.tables import same_name
from ..files.writers import Writer, make_writer
from ..settings import PER_DOC, Settings

_RECORDS_PER_BATCH = 32


@dataclass
class Run:
    factory: str
    config: dict[str, Any]
    attributes: tuple[str, ...]
    """The Doc's attributes that go into each row."""
    texts: list[str]
    source: Source | None
    output: Path | None
    format: str | None
    resume: bool
    settings: dict[str, Any] = field(default_factory=dict)
    """Given per call, since spaCy's config would read "${name}" in a term as a variable."""
    explain: bool = False
    needed_columns: tuple[str, ...] = ()
    own_settings: Callable[[Record], dict[str, Any]] = lambda record: {}

    def execute(self) -> None:
        Settings().updated(self.settings)
        nlp = spacy.blank("en")
        nlp.add_pipe(self.factory, config=self.config)
        total, columns = self._survey(nlp)
        records = self._records(nlp)
        if total is None and (first := next(records, None)):
            self._require_columns(first.columns)
            records = chain([first], records)
        writer = self._writer(nlp, columns)
        if writer is None:
            console = Console(highlight=False)
            for _, doc in self._annotated(nlp, records):
                show(doc, console, self.explain)
            return
        done = _skip_written(records, writer, self.attributes[0]) if self.resume else 0
        # The bar would tear the rows that share its terminal.
        is_shown = writer.journal != STANDARD_STREAM or sys.stderr.isatty() > sys.stdout.isatty()
        interval = 0.1 if sys.stderr.isatty() else 10
        for record, doc in tqdm(
            self._annotated(nlp, records),
            total=total,
            initial=done,
            unit=" texts",
            mininterval=interval,
            smoothing=0,
            disable=not (self.source and is_shown),
        ):
            writer.write(self._row(record, doc), doc)
        writer.finish()

    def _records(self, nlp: Language) -> Iterator[Record]:
        given = (Record(text, f"text {number}") for number, text in enumerate(self.texts, 1))
        for record in self.source.records(nlp.vocab) if self.source else given:
            try:
                if len(record.text) > nlp.max_length:
                    raise AesopError(f"A text may have {nlp.max_length:,} characters at most.")
                Settings().updated(self.own_settings(record), PER_DOC)
            except AesopError as error:
                raise AesopError(f"{record.place}: {error}") from None
            if record.text.strip():
                yield record

    def _survey(self, nlp: Language) -> tuple[int | None, list[str]]:
        """Read a file through first, so that a fault in it shows before any work is done."""
        if self.source and not self.source.path.is_file():
            return None, []
        total, columns = 0, {}
        for record in self._records(nlp):
            total += 1
            columns.update(self._carried(record))
        if total:
            self._require_columns(columns)
        return total, list(columns)

    def _require_columns(self, found: Iterable[str]) -> None:
        for needed in self.needed_columns:
            if not any(same_name(needed, name) for name in found):
                raise AesopError(f"There is no column {needed!r}. Found: {', '.join(found)}.")

    def _writer(self, nlp: Language, columns: list[str]) -> Writer | None:
        path = self.output or STANDARD_STREAM
        if path == STANDARD_STREAM and self.resume:
            raise AesopError("--resume needs a file as --output.")
        if not self.output and not self.format and (self.source is None or sys.stdout.isatty()):
            return None
        kind = (self.format or path.suffix.removeprefix(".") or "jsonl").lower()
        writer = make_writer(path, kind, columns, self.settings.get("n", 0), nlp.vocab)
        if self.source and any(_is_input(file, self.source) for file in (path, writer.journal)):
            raise AesopError(f"The output {path} would overwrite the input. Choose another name.")
        return writer

    def _annotated(self, nlp: Language, records: Iterator[Record]) -> Iterator[tuple[Record, Doc]]:
        for batch in _batches(records):
            docs = [record.doc or nlp.make_doc(record.text) for record in batch]
            for record, doc in zip(batch, docs, strict=True):
                if own := self.own_settings(record):
                    doc._.aesop_settings |= own
                if record.columns:
                    doc.user_data["columns"] = record.columns
            yield from zip(
                batch, nlp.pipe(docs, component_cfg={self.factory: {**self.settings}}), strict=True
            )

    def _carried(self, record: Record) -> dict[str, Any]:
        taken = "|".join(["text", *self.attributes, r"(?:paraphrase|target_parse)_\d+"])
        return {
            f"input_{name}" if re.fullmatch(taken, name) else name: cell
            for name, cell in record.columns.items()
        }

    def _row(self, record: Record, doc: Doc) -> dict[str, Any]:
        results = {name: doc._.get(name) for name in self.attributes}
        return {"text": record.text, **self._carried(record), **results}


def choose_source(texts: list[str] | None, path: Path | None, *details: Any) -> Source | None:
    if texts and path:
        raise AesopError("Give texts or --input, not both.")
    if not texts and not path and sys.stdin.isatty():
        raise AesopError("Give a text in quotes, or --input FILE.")
    return None if texts else Source(path or STANDARD_STREAM, *details)


def _is_input(path: Path, source: Source) -> bool:
    if path == STANDARD_STREAM or not path.is_file():
        return False
    read = os.fstat(0) if source.path == STANDARD_STREAM else source.path.stat()
    return os.path.samestat(path.stat(), read)


def _skip_written(records: Iterator[Record], writer: Writer, attribute: str) -> int:
    done = 0
    for done, row in enumerate(writer.resume(), 1):
        record = next(records, None)
        if record is None or writer.stored_text(record.text) != row.get("text"):
            raise AesopError(f"Cannot resume: row {done} of {writer.journal} is not of this input.")
        if not any(name.startswith(attribute.removesuffix("s")) for name in row):
            raise AesopError(f"Cannot resume: the rows of {writer.journal} have no {attribute}.")
    return done


def _batches(records: Iterator[Record]) -> Iterator[list[Record]]:
    """What was read before a fault in a stream is still handed over."""
    while True:
        batch: list[Record] = []
        try:
            batch.extend(islice(records, _RECORDS_PER_BATCH))
        except AesopError:
            yield batch
            raise
        if not batch:
            return
        yield batch
