"""Parquet tables, through pyarrow, which comes with the `ray` extra."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..errors import AesopError

_ROWS_AT_ONCE = 10_000


def open_parquet(path: Path) -> Any:
    try:
        from pyarrow import ArrowInvalid, parquet
    except ImportError:
        raise AesopError("Parquet needs pyarrow: pip install pyarrow.") from None
    try:
        return parquet.ParquetFile(path)
    except ArrowInvalid:
        raise AesopError("this is not a Parquet file.") from None


def read_tables(path: Path) -> Iterator[Any]:
    """One at least, so that an empty file still shows its columns."""
    with open_parquet(path) as file:
        import pyarrow

        yield file.schema_arrow.empty_table()
        yield from map(pyarrow.table, file.iter_batches(_ROWS_AT_ONCE))


def read_rows(path: Path) -> Iterator[dict[str, Any]]:
    """Dates and other values that JSON lacks become strings."""
    for table in read_tables(path):
        yield from json.loads(json.dumps(table.to_pylist(), default=str))


def with_results(table: Any, rows: Sequence[dict[str, Any]], names: Sequence[str]) -> Any:
    """`table` with a column for each name. One whose name is taken gets the prefix `input_`."""
    import pyarrow

    table = table.rename_columns([f"input_{c}" if c in names else c for c in table.column_names])
    for name in names:
        cells, kind = [row[name] for row in rows], pyarrow.string()
        if name in ("paraphrases", "target_parses"):
            kind = pyarrow.list_(kind)
        elif name == "paraphrase_candidates":
            cells = [json.dumps(cell, ensure_ascii=False) for cell in cells]
        table = table.append_column(name, pyarrow.array(cells, kind))
    return table
