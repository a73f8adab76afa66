"""Set the scores out, and plot the KL term."""

import json
from pathlib import Path

import typer
from matplotlib.figure import Figure

from ..common.files import read_json, read_lines
from ..common.pages import beside, markdown, report
from .score import RESULTS
from .train import RUNS

_SETS = {"coco": "COCO", "quora": "Quora", "simplewiki": "Simple Wikipedia"}
_SYSTEMS = {
    "copy": "Copying the source",
    "seq2seq": "Sequence to sequence",
    "attention": "With attention",
    "sidvae": "SIDVAE",
    "csidvae": "CSIDVAE",
    "bart": "The bundled BART",
}
_COLUMNS = {
    "bleu_greedy": "BLEU, 1 beam",
    "bleu": "BLEU",
    "self_bleu": "Self-BLEU",
    "sumo": "SUMO",
    "distinct": "Distinct of 10",
    "longer": "Longer, %",
    "passes": "Passes the checks, %",
}
_REPORTED = {
    ("coco", "seq2seq"): {"bleu": 16.5},
    ("coco", "attention"): {"bleu": 18.6},
    ("coco", "sidvae"): {"bleu_greedy": 19.0, "bleu": 21.0},
    ("quora", "sidvae"): {"bleu": 22.0},
    ("simplewiki", "sidvae"): {"bleu": 44.0},
}


def main(publish: bool = False) -> None:
    rows = []
    for dataset, title in _SETS.items():
        for system, name in _SYSTEMS.items():
            if (path := RESULTS / dataset / f"{system}.json").exists():
                ours, theirs = read_json(path), _REPORTED.get((dataset, system), {})
                rows.append([title, name, *(beside(ours.get(c), theirs.get(c)) for c in _COLUMNS)])
    plot(RESULTS / "kl.png")
    report(RESULTS, {"vae": markdown(["Set", "System", *_COLUMNS.values()], rows)}, publish)


def plot(path: Path) -> None:
    figure = Figure(figsize=(7, 3.2), layout="constrained")
    axes = figure.subplots()
    for run in (run for run in RUNS if "vae" in run.name and run.log.exists()):
        rows = list(map(json.loads, read_lines(run.log)))
        # spaCy logs every score as a percentage.
        steps, divergence = zip(*((r["step"], r["scores"]["kl"] / 100) for r in rows), strict=True)
        name = f"{_SYSTEMS[run.name]}, {_SETS[run.dataset]}: {divergence[-1]:.0f} at the end"
        axes.plot(steps, divergence, label=name)
    axes.axvline(
        steps[-1] / 4, color="#b8b8b8", linestyle="--", label="The KL term's weight is 0.5"
    )
    axes.set(xlabel="Updates", ylabel="KL on dev, nats a sentence", yscale="log")
    axes.legend()
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    typer.run(main)
