"""What a cell of a data set can hold besides plain text: lists, labels and offsets."""

import ast
import json
from contextlib import suppress
from typing import Any

_BOUNDS = (("start", "end"), ("start_offset", "end_offset"), ("start_char", "end_char"))
_SPAN_LABELS = ("label", "entity", "type", "tag", "labels")


def decoded(cell: Any) -> Any:
    """A table holds a list or an object as text: in JSON or, from pandas, as Python prints it."""
    if isinstance(cell, str) and cell.lstrip().startswith(("[", "{")):
        for read in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                if isinstance(value := read(cell.strip()), list | dict):
                    return value
    return cell


def labels_in(cell: Any) -> tuple[str, ...]:
    """Those that hold, of one label, a list of them, or `cats`."""
    if isinstance(cell := decoded(cell), dict):
        cell = [
            name for name, share in cell.items() if isinstance(share, int | float) and share >= 0.5
        ]
    names = cell if isinstance(cell, list) else [cell]
    return tuple(filter(None, (str(name).strip() for name in names if name is not None)))


def offsets_in(cell: Any) -> list[Any] | None:
    """A list of {"start", "end", "label"} or of [start, end, label]."""
    cell = decoded(cell)
    return cell if isinstance(cell, list) and cell and all(map(range_of, cell)) else None


def nests_offsets(cell: Any) -> bool:
    """Whether there are offsets anywhere in it."""
    cell = decoded(cell)
    inner = cell.values() if isinstance(cell, dict) else cell if isinstance(cell, list) else ()
    return any(range_of(value) or nests_offsets(value) for value in inner)


def range_of(mark: Any) -> tuple[int, int, str] | None:
    if isinstance(mark, dict):
        label = next((mark[name] for name in _SPAN_LABELS if mark.get(name) is not None), "")
        mark = [*map(mark.get, _bounds_of(mark)), ", ".join(labels_in(label))]
    if not isinstance(mark, list | tuple) or len(mark) < 3 or not isinstance(mark[2], str):
        return None
    return (mark[0], mark[1], mark[2]) if type(mark[0]) is type(mark[1]) is int else None


def moved(mark: Any, start: int, end: int) -> Any:
    if not isinstance(mark, dict):
        return [start, end, *mark[2:]]
    kept = {name: value for name, value in mark.items() if not name.startswith("token_")}
    return kept | dict(zip(_bounds_of(mark), (start, end), strict=True))


def _bounds_of(mark: dict[str, Any]) -> tuple[str, str]:
    return next((names for names in _BOUNDS if names[0] in mark), _BOUNDS[0])
