"""Train each model of a budget through `spacy train`. A run that was stopped resumes."""

import typer

from ..common.files import train_once
from . import places
from .budgets import BUDGETS


def main(budget: str = "cpu", gpu_id: int = -1, only: str = "") -> None:
    """`only` is a part of "dataset/name", to train some of them."""
    chosen = BUDGETS[budget]
    for run in chosen.runs():
        folder, corpus = places.trained(chosen, run), places.corpus(chosen, run.dataset)
        paths = {
            "paths.train": str(corpus / "train.jsonl"),
            "paths.dev": str(corpus / "dev.jsonl"),
            "paths.checkpoint": str(folder / "checkpoint.safetensors"),
        }
        if only in f"{run.dataset}/{run.name}":
            train_once(run.config, folder, paths | run.overrides, gpu_id)


if __name__ == "__main__":
    typer.run(main)
