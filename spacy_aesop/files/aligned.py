"""Files that hold one item a line, where the same line of each belongs to one row."""

from pathlib import Path

from spacy.vocab import Vocab

from ..errors import AesopError
from .readers import Source

Lines = dict[str, list[str]]


def read_aligned(paths: dict[str, Path], encoding: str) -> Lines:
    """Only an output may be empty. A line that is empty in every file is no row."""
    lines = {role: _read(role, Source(path, encoding=encoding)) for role, path in paths.items()}
    if not any(lines["references"]):
        raise AesopError(f"{paths['references']} is empty.")
    count = _without_last_blanks(lines["references"])
    for role, found in lines.items():
        if not _without_last_blanks(found) <= count <= len(found):
            raise AesopError(
                f"{paths[role]} has {_without_last_blanks(found)} lines and "
                f"{paths['references']} has {count}. They need one line for each row."
            )
    rows = [row for row in range(count) if any(found[row] for found in lines.values())]
    for role in lines.keys() - {"outputs"}:
        if blank := [row for row in rows if not lines[role][row]]:
            raise AesopError(f"Line {blank[0] + 1} of {paths[role]} is empty.")
    return {role: [found[row] for row in rows] for role, found in lines.items()}


def _without_last_blanks(lines: list[str]) -> int:
    return max((number for number, line in enumerate(lines, 1) if line), default=0)


def _read(role: str, source: Source) -> list[str]:
    if source.kind != "jsonl":
        return [" ".join(line.split()) for line in source.lines()]
    records = list(source.records(Vocab()))
    if role != "outputs":
        return [record.text for record in records]
    if not all(isinstance(record.cell("paraphrases"), list) for record in records):
        raise AesopError(f"Each row of {source.name} needs a list of `paraphrases`.")
    return [str((record.cell("paraphrases") or [""])[0]) for record in records]
