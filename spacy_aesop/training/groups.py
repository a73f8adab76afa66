"""Groups of sentences with one meaning, as text and once they are parsed."""

import json
import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from nltk import Tree

from ..syntax.sentence import ParsedSentence
from ..syntax.trees import linearise

Group = list[ParsedSentence]
_ONE_HELD_OUT_IN = 60


def read_groups(path: Path) -> list[list[str]]:
    """One sentence a line, with an empty line between groups."""
    blocks = re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig").strip())
    return [[" ".join(line.split()) for line in block.splitlines()] for block in blocks]


def is_held_out(group: list[str]) -> bool:
    return zlib.crc32(group[0].encode()) % _ONE_HELD_OUT_IN == 0


def write_parsed_groups(path: Path, groups: Iterable[Group]) -> None:
    rows = ([{"text": s.text, "parse": linearise(s.tree)} for s in group] for group in groups)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def read_parsed_groups(path: Path, limit: int | None = None) -> list[Group]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines()[:limit])
    return [[ParsedSentence(s["text"], Tree.fromstring(s["parse"])) for s in row] for row in rows]
