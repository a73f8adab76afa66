"""Where the experiments read and write."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from spacy_aesop.runtime.devices import resolve_device
from spacy_aesop.runtime.store import BUNDLED
from spacy_aesop.syntax.parser import Parser
from spacy_aesop.syntax.sentence import ParsedSentence

from .budgets import Budget, Run

PUBLIC = Path("assets/public")


def corpus(budget: Budget, dataset: str) -> Path:
    return Path("corpus/paper") / budget.name / dataset


def trained(budget: Budget, run: Run) -> Path:
    return Path("training/paper") / budget.name / run.dataset / run.name


def generator(budget: Budget, run: Run) -> Path:
    return trained(budget, run) / "model-last" / "aesop_paraphraser" / "generator"


def results(budget: Budget) -> Path:
    return Path("metrics/paper") / budget.name


def outputs(budget: Budget, dataset: str, system: str) -> Path:
    return results(budget) / dataset / "outputs" / f"{system}.json"


def scores(budget: Budget, dataset: str, system: str) -> Path:
    return results(budget) / dataset / "scores" / f"{system}.json"


@cache
def exemplar_parses(dataset: str) -> list[str]:
    return read_lines(PUBLIC / "paraphrase" / dataset / "tgt.parses")


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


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


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def parse_tokenised(texts: list[str], device: str) -> dict[str, ParsedSentence]:
    parser = Parser.load(BUNDLED / "parser", resolve_device(device))
    trees = parser.parse([text.split() for text in texts])
    return {text: ParsedSentence(text, tree) for text, tree in zip(texts, trees, strict=True)}
