"""Where the experiments read and write."""

from functools import cache
from pathlib import Path

from spacy_aesop.runtime.devices import resolve_device
from spacy_aesop.runtime.store import BUNDLED
from spacy_aesop.syntax.parser import Parser
from spacy_aesop.syntax.sentence import ParsedSentence

from ..common.files import PUBLIC, read_lines
from .budgets import Budget, Run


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


def parse_tokenised(texts: list[str], device: str) -> dict[str, ParsedSentence]:
    parser = Parser.load(BUNDLED / "parser", resolve_device(device))
    trees = parser.parse([text.split() for text in texts])
    return {text: ParsedSentence(text, tree) for text, tree in zip(texts, trees, strict=True)}
