"""Train the paper's models and its baselines, all for the same number of updates."""

from pathlib import Path
from typing import Any, NamedTuple

import typer

from ..common.files import train_once
from .prepare import CORPUS

_NETWORK = "components.aesop_paraphraser.architecture"
_NO_LATENT = {f"{_NETWORK}.latent": 0}


class Run(NamedTuple):
    dataset: str
    name: str
    config: str
    overrides: dict[str, Any]

    @property
    def folder(self) -> Path:
        return Path("training/vae") / self.dataset / self.name

    @property
    def log(self) -> Path:
        return self.folder / "log.jsonl"


RUNS = [
    Run("coco", "csidvae", "csidvae.cfg", {}),
    Run("coco", "sidvae", "sidvae.cfg", {}),
    Run("coco", "attention", "sidvae.cfg", _NO_LATENT),
    Run(
        "coco",
        "seq2seq",
        "sidvae.cfg",
        _NO_LATENT | {f"{_NETWORK}.attention": False, f"{_NETWORK}.copy": False},
    ),
    Run("quora", "sidvae", "sidvae.cfg", {"vars.directed": True}),
    Run("simplewiki", "sidvae", "sidvae.cfg", {"vars.directed": True}),
]


def main(steps: int = 800, gpu_id: int = -1, only: str = "") -> None:
    """`only` is a part of "dataset/name", to train some of them."""
    for run in (run for run in RUNS if only in f"{run.dataset}/{run.name}"):
        if not (run.folder / "done.json").exists():
            run.log.unlink(missing_ok=True)
        overrides = {
            "paths.train": str(CORPUS / run.dataset / "train.txt"),
            "paths.dev": str(CORPUS / run.dataset / "dev.txt"),
            "training.max_steps": steps,
            "training.eval_frequency": steps // 16,
            "training.logger.output_file": str(run.log),
            f"{_NETWORK}.kl_midpoint": steps // 4,
        }
        train_once(run.config, run.folder, overrides | run.overrides, gpu_id)


if __name__ == "__main__":
    typer.run(main)
