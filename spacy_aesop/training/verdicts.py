"""Labelled candidates, one JSON object a line."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import srsly


class Verdict(NamedTuple):
    source: str
    candidate: str
    label: str
    """'ok', 'meaning' or 'grammar'."""

    @property
    def is_ok(self) -> bool:
        return self.label == "ok"


def load_verdicts(path: Path) -> list[Verdict]:
    return [
        Verdict(row["source"], row["candidate"], row["label"]) for row in srsly.read_jsonl(path)
    ]


def save_verdicts(path: Path, verdicts: Iterable[Verdict]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_jsonl(path, (verdict._asdict() for verdict in verdicts))
