"""Parquet tables, through pyarrow, which comes with the `ray` extra."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..errors import AesopError
from .tables import set_aside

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
    """NaN becomes null, and dates and other values that JSON lacks become strings."""
    for table in read_tables(path):
        from pyarrow import types

        for place, column in enumerate(table.schema):
            # Python's datetime has no nanoseconds.
            if types.is_timestamp(column.type) and column.type.unit == "ns":
                table = table.set_column(place, column.name, table[place].cast("string"))
        encoded = json.dumps(table.to_pylist(), default=_as_text)
        yield from json.loads(encoded, parse_constant=lambda name: None)


def _as_text(value: Any) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def with_results(table: Any, rows: Sequence[dict[str, Any]], names: Sequence[str]) -> Any:
    """`table` with a column for each name."""
    import pyarrow

    columns = table.column_names
    renamed = [set_aside(column, columns) if column in names else column for column in columns]
    table = table.rename_columns(renamed).replace_schema_metadata(table.schema.metadata)
    for name in names:
        cells, kind = [row[name] for row in rows], pyarrow.string()
        if name in ("paraphrases", "target_parses"):
            kind = pyarrow.list_(kind)
        elif name == "paraphrase_candidates":
            cells = [json.dumps(cell, ensure_ascii=False) for cell in cells]
        table = table.append_column(name, pyarrow.array(cells, kind))
    return table
