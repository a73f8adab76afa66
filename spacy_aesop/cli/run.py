"""Streaming records through a pipeline to a terminal or to writers."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from itertools import islice, tee
from pathlib import Path
from typing import Any

import spacy
from rich.console import Console
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..display.terminal import show
from ..errors import AesopError
from ..files.folders import mirrored
from ..files.readers import STANDARD_STREAM, Record, Source
from ..files.transfer import Columns, Transfer
from ..settings import Settings

_RECORDS_PER_BATCH = 100


@dataclass
class Run:
    factory: str
    config: dict[str, Any]
    columns: Columns
    source: Source | list[str]
    output: Path | None
    format: str | None
    resume: bool
    settings: dict[str, Any] = field(default_factory=dict)
    """Given per call, since spaCy's config would read "${name}" in a term as a variable."""
    explain: bool = False
    ray: str | None = None

    def execute(self) -> None:
        Settings().updated(self.settings)
        nlp = spacy.blank("en")
        nlp.add_pipe(self.factory, config=self.config)
        transfers, console = list(self._transfers(nlp)), Console(file=sys.stdout, highlight=False)
        # One stream over all files, so that a cluster is kept busy from one file to the next.
        ahead, behind = tee((t, batch) for t in transfers for batch in _batches(t.remaining()))
        annotated = self._annotate(nlp, ([self._doc(nlp, r) for r in batch] for _, batch in ahead))
        # Ray reports a dead worker on standard output, where it would land among the rows.
        with self._progress(transfers) as progress, redirect_stdout(sys.stderr):
            for docs, (transfer, batch) in zip(annotated, behind, strict=True):
                for record, doc in zip(batch, docs, strict=True):
                    if transfer.writer:
                        if record.columns:
                            doc.user_data["columns"] = record.columns
                        transfer.writer.write(transfer.row(record, doc), doc)
                    else:
                        show(doc, console, self.explain, as_tree=self.factory == "aesop_parser")
                if transfer.writer and not batch:
                    transfer.writer.finish()
                progress.update(len(batch))

    def _transfers(self, nlp: Language) -> Iterator[Transfer]:
        path = self.output or STANDARD_STREAM
        if path == STANDARD_STREAM and self.resume:
            raise AesopError("--resume needs a file as --output.")
        pairs: Iterable[tuple[Source | list[str], Path]] = [(self.source, path)]
        if isinstance(self.source, Source) and self.source.path.is_dir():
            pairs = mirrored(self.source, self.output, self.format)
        is_for_reading = isinstance(self.source, list) or sys.stdout.isatty()
        for source, target in pairs:
            transfer = Transfer(source, self.columns, nlp)
            if self.output or self.format or not is_for_reading:
                transfer.open_output(target, self.format, self.resume)
            yield transfer

    def _doc(self, nlp: Language, record: Record) -> Doc:
        doc = record.doc or nlp.make_doc(record.text)
        if own := self.columns.own_settings(record):
            doc._.aesop_settings |= own
        return doc

    def _annotate(self, nlp: Language, batches: Iterable[list[Doc]]) -> Iterator[list[Doc]]:
        if self.ray:
            from ..distributed.cluster import annotate_on_ray

            return annotate_on_ray(self.ray, self.factory, self.config, self.settings, batches)
        return (
            list(nlp.pipe(docs, component_cfg={self.factory: {**self.settings}}))
            for docs in batches
        )

    def _progress(self, transfers: list[Transfer]) -> tqdm:
        writer = transfers[0].writer
        # The bar would tear the rows that share its terminal.
        is_shown = writer and (
            writer.journal != STANDARD_STREAM or sys.stderr.isatty() > sys.stdout.isatty()
        )
        return tqdm(
            total=sum(transfer.total or 0 for transfer in transfers) or None,
            initial=sum(transfer.done for transfer in transfers),
            unit=" texts",
            mininterval=0.1 if sys.stderr.isatty() else 10,
            smoothing=0,
            disable=not is_shown or isinstance(self.source, list),
        )


def choose_source(texts: list[str] | None, path: Path | None, *details: Any) -> Source | list[str]:
    if texts and path:
        raise AesopError("Give texts or --input, not both.")
    if not texts and not path and sys.stdin.isatty():
        raise AesopError("Give a text in quotes, or --input FILE.")
    return texts or Source(path or STANDARD_STREAM, *details)


def _batches(records: Iterator[Record]) -> Iterator[list[Record]]:
    """An empty one marks the end. What was read before a fault in a stream is still handed over."""
    while True:
        batch: list[Record] = []
        try:
            batch.extend(islice(records, _RECORDS_PER_BATCH))
        except AesopError:
            if batch:
                yield batch
            raise
        yield batch
        if not batch:
            return
