"""Train each model of a budget through `spacy train`. A run that was stopped resumes."""

import typer
from spacy.cli.train import train

from . import places
from .budgets import BUDGETS, Budget, Run


def main(budget: str = "cpu", gpu_id: int = -1, only: str = "") -> None:
    """`only` is a part of "dataset/name", to train some of them."""
    for run in BUDGETS[budget].runs():
        if only in f"{run.dataset}/{run.name}":
            train_once(BUDGETS[budget], run, gpu_id)


def train_once(budget: Budget, run: Run, gpu_id: int) -> None:
    folder, corpus = places.trained(budget, run), places.corpus(budget, run.dataset)
    if (done := folder / "done.json").exists() and places.read_json(done) == run.overrides:
        return
    paths = {
        "paths.train": str(corpus / "train.jsonl"),
        "paths.dev": str(corpus / "dev.jsonl"),
        "paths.checkpoint": str(folder / "checkpoint.safetensors"),
    }
    train(f"configs/{run.config}", folder, use_gpu=gpu_id, overrides=paths | run.overrides)
    places.write_json(done, run.overrides)


if __name__ == "__main__":
    typer.run(main)
