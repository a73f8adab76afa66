"""A user's paraphrases, as pairs or as groups."""

import csv
import json
import warnings
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from ..errors import AesopError
from .cells import decoded
from .readers import Source
from .tables import header_with, read_table, same_name

# Beside another of these, "source" tells where a row came from.
_SOURCES = "text sentence original input src sentence1 question1 text1 source".split()
_TARGETS = (
    "target paraphrase paraphrases reference output tgt trg sentence2 question2 text2".split()
)
_VERDICTS = ("is_duplicate", "is_paraphrase", "label", "quality")
_NO = ("0", "0.0", "false", "no")
_YES = ("1", "1.0", "true", "yes")
_LARGEST_GROUP = 100
_HOW = "Name its columns with --source-column and --target-column."


def read_paraphrases(source: Source, columns: tuple[str | None, str | None]) -> list[list[str]]:
    """Each list holds sentences of one meaning. `columns` name the two sides, where given."""
    names = [[columns[0]] if columns[0] else _SOURCES, [columns[1]] if columns[1] else _TARGETS]
    lines = list(source.lines())
    try:
        if source.kind == "jsonl":
            groups = _from_rows(_json_rows(lines), *names)
        elif source.kind in ("csv", "tsv") or _is_tabbed(lines):
            groups = _from_table(lines, names[0], names[1], is_named=any(columns))
        elif source.kind == "txt":
            runs = groupby(map(str.strip, lines), bool)
            groups = [list(run) for has_text, run in runs if has_text]
        else:
            raise AesopError("it has to be .csv, .tsv, .jsonl or .txt.")
        if (largest := max(map(len, groups), default=0)) > _LARGEST_GROUP:
            raise AesopError(
                f"a group has {largest} sentences, and {_LARGEST_GROUP} is the most. Put an empty "
                "line between groups, or a tab between the two sentences of a pair."
            )
    except (AesopError, csv.Error) as error:
        raise AesopError(f"{source.name}: {error}") from None
    return [[" ".join(text.split()) for text in group if text.strip()] for group in groups]


def _is_tabbed(lines: list[str]) -> bool:
    filled = [line.strip() for line in lines if line.strip()]
    return sum("\t" in line for line in filled) > len(filled) / 2


def _json_rows(lines: list[str]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except json.JSONDecodeError as error:
                raise AesopError(f"line {number} is not valid JSON: {error.msg}.") from None


def _from_table(
    lines: list[str], sources: list[str], targets: list[str], is_named: bool
) -> list[list[str]]:
    header = header_with(lines, sources)
    named = (name for name in sources if any(same_name(name, cell) for cell in header))
    if column := next(named, sources[0] if is_named else None):
        try:
            return _from_rows(list(read_table(lines, column)), [column], targets)
        except AesopError as error:
            raise AesopError(str(error).replace("--column", "--source-column")) from None
    rows = [(n, [cell for cell in row if cell.strip()]) for n, row in enumerate(_cells(lines), 1)]
    rows = [(number, cells) for number, cells in rows if cells]
    if rows and (len(rows[0][1]) < 2 or any(len(cell.split()) < 3 for cell in rows[0][1])):
        raise AesopError(
            f"its first row, {rows[0][1]}, is neither a known header nor a pair. {_HOW}"
        )
    for number, cells in rows:
        if len(cells) != len(rows[0][1]):
            raise AesopError(
                f"row {number} has {len(cells)} cells and the first has {len(rows[0][1])}."
            )
    return [cells for _, cells in rows]


def _cells(lines: list[str]) -> list[list[str]]:
    """Of a table with no header."""
    if _is_tabbed(lines):
        # Line by line, since such files often leave their quotes unescaped.
        return [_unquoted(line.rstrip("\n").split("\t")) for line in lines]
    is_semicolon = all(";" in line for line in lines if line.strip())
    return list(csv.reader(lines, delimiter=";" if is_semicolon else ",", skipinitialspace=True))


def _unquoted(cells: list[str]) -> list[str]:
    def is_quoted(cell: str) -> bool:
        return (
            len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', "")
        )

    return [cell[1:-1].replace('""', '"') if is_quoted(cell) else cell for cell in cells]


def _from_rows(
    rows: Iterable[tuple[int, Any]], sources: list[str], targets: list[str]
) -> list[list[str]]:
    groups, verdicts = [], []
    for number, row in rows:
        texts, verdict = row, ""
        if isinstance(row, dict):
            cells = {" ".join(name.split()).casefold(): cell for name, cell in row.items()}
            first, second = (_pick(cells, names, number) for names in (sources, targets))
            second = listed if isinstance(listed := decoded(second), list) else second
            texts = [first, *second] if isinstance(second, list) else [first, second]
            given = (cells[name] for name in _VERDICTS if cells.get(name) is not None)
            verdict = str(next(given, "")).strip().lower()
        if not isinstance(texts, list) or not all(isinstance(t, str | None) for t in texts):
            raise AesopError(f"line {number} holds something other than sentences.")
        if texts := [text for text in texts if text and text.strip()]:
            groups.append(texts)
            verdicts.append(verdict)
    # Sets such as Quora's and MRPC also list pairs that are not paraphrases.
    if not any(verdicts) or not {*_YES, *_NO, ""}.issuperset(verdicts):
        return groups
    kept = [group for group, verdict in zip(groups, verdicts, strict=True) if verdict in _YES]
    if len(kept) < len(groups):
        warnings.warn(
            f"Left out {len(groups) - len(kept)} of {len(groups)} rows that are not marked 1 under "
            f"{' or '.join(_VERDICTS)}. Rename that column if it means something else.",
            stacklevel=1,
        )
    return kept


def _pick(cells: dict[str, Any], names: list[str], number: int) -> Any:
    for name in map(str.casefold, names):
        if name in cells:
            return cells[name]
    raise AesopError(f"line {number} has no {names[0]!r}. Found: {', '.join(cells)}. {_HOW}")
