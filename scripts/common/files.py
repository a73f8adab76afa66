"""Inputs, and results that are kept file by file so that a stopped experiment carries on."""

import json
from pathlib import Path
from typing import Any

from spacy.cli.train import train

PUBLIC = Path("assets/public")


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def write_json(path: Path, value: Any) -> None:
    """Whole or not at all, since a step that finds the file takes its work as done."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(value, indent=1) + "\n", encoding="utf-8")
    partial.replace(path)


def is_stale(result: Path, made_from: Path) -> bool:
    return not result.exists() or (
        made_from.exists() and made_from.stat().st_mtime > result.stat().st_mtime
    )


def train_once(config: str, folder: Path, overrides: dict[str, Any], gpu_id: int = -1) -> None:
    """`spacy train`, unless `folder` holds a finished run with these overrides."""
    if not (done := folder / "done.json").exists() or read_json(done) != overrides:
        train(f"configs/{config}", folder, use_gpu=gpu_id, overrides=dict(overrides))
        write_json(done, overrides)
