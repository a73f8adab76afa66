"""Write every system's outputs for the test sets. Those newer than their model are kept."""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import typer
from nltk import Tree
from spacy.util import load_config

from spacy_aesop.engine.models import Models
from spacy_aesop.generation.prompt import Prompt
from spacy_aesop.retrieval.bank import Bank
from spacy_aesop.retrieval.sampler import sample_templates
from spacy_aesop.runtime.weights import Weights
from spacy_aesop.syntax.sentence import ParsedSentence
from spacy_aesop.syntax.trees import linearise, prune
from spacy_aesop.training.groups import read_parsed_groups

from ..common import files
from . import places
from .budgets import ABLATIONS, BUDGETS, DATASETS, HEIGHTS, PAPER_BEAMS, Budget, Run

Templates = Callable[[int, ParsedSentence], list[str]]


class System(NamedTuple):
    name: str
    run: Run
    templates: Templates
    rows: int | None
    beams: int


def main(budget: str = "cpu", device: str = "cpu", only: str = "") -> None:
    """`only` is a part of "dataset/system", to run some of them."""
    chosen = BUDGETS[budget]
    for dataset in DATASETS:
        test = read_parsed_groups(places.corpus(chosen, dataset) / "test.jsonl")
        for system in systems(chosen, dataset):
            path = places.outputs(chosen, dataset, system.name)
            done = places.trained(chosen, system.run) / "done.json"
            if only in f"{dataset}/{system.name}" and files.is_stale(path, done):
                print(f"Writing {path}", flush=True)
                sources = [source for source, _ in test[: system.rows]]
                files.write_json(path, generate(chosen, system, sources, device))


def systems(budget: Budget, dataset: str) -> Iterator[System]:
    main_run, rows, beams = partial(budget.main_run, dataset), budget.test_rows, budget.beams
    for height in HEIGHTS:
        exemplar = partial(_exemplar, dataset, height)
        yield System(f"exemplar-{height}", main_run(height), exemplar, None, beams)
    exemplar = partial(_exemplar, dataset, 4)
    if beams != PAPER_BEAMS:
        yield System("exemplar-4-beams", main_run(4), exemplar, None, PAPER_BEAMS)
    for height in HEIGHTS:
        retrieved = partial(_retrieved, places.corpus(budget, dataset) / "bank", height)
        yield System(f"retrieved-{height}", main_run(height), retrieved, rows, beams)
    yield System("static", main_run(2), lambda *_: _settings("static")["templates"], rows, beams)
    for name in ABLATIONS if dataset in budget.ablated else ():
        yield System(f"ablation-{name}", budget.ablation(dataset, name), exemplar, rows, beams)


def generate(
    budget: Budget, system: System, sources: list[ParsedSentence], device: str
) -> list[list[dict[str, str]]]:
    """For each source, each template with its output. Nothing is checked or left out."""
    weights = Weights(str(places.generator(budget, system.run).parent), ("generator",))
    templates = [system.templates(row, source) for row, source in enumerate(sources)]
    prompts = [
        Prompt(source, Tree.fromstring(template))
        for source, own in zip(sources, templates, strict=True)
        for template in own
    ]
    outputs = iter(Models(weights, device).generator().generate(prompts, system.beams))
    return [[{"template": t, "text": next(outputs).text} for t in own] for own in templates]


def _exemplar(dataset: str, height: int, row: int, source: ParsedSentence) -> list[str]:
    return [linearise(prune(Tree.fromstring(places.exemplar_parses(dataset)[row]), height))]


def _retrieved(bank: Path, height: int, row: int, source: ParsedSentence) -> list[str]:
    k, m = _settings("paper")["k"], _settings("paper")["m"]
    return sample_templates(_bank(bank, height), source.tree, k, m, random.Random(row))


_bank = cache(Bank)


@cache
def _settings(config: str) -> dict:
    return load_config(f"configs/{config}.cfg")["components"]["aesop_paraphraser"]


if __name__ == "__main__":
    typer.run(main)
