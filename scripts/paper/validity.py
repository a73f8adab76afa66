"""Table 3: whether outputs are valid, by the rank of their template.

The labels in assets/validity.json are kept under a hash of each pair, as the text is not ours to
ship. Pairs that have none are written to a sheet, to be labelled and added.
"""

import hashlib
from pathlib import Path
from statistics import fmean

import typer

from spacy_aesop.retrieval.ranker import Ranker
from spacy_aesop.syntax.trees import linearise, prune
from spacy_aesop.training.groups import read_parsed_groups

from ..common import files
from . import places
from .budgets import BUDGETS, DATASETS, Budget

LABELS = Path("assets/validity.json")
TOPS = (1, 3, 5, 7, 10)
_SOURCES = 50
Pair = tuple[str, str]


def main(budget: str = "cpu") -> None:
    chosen, labels = BUDGETS[budget], files.read_json(LABELS)["labels"]
    table, unlabelled = {}, {}
    for dataset in DATASETS:
        for system in ("retrieved-2", "static"):
            rows = ranked_pairs(chosen, dataset, system)
            pairs = {
                key(pair): pair for row in rows for pair in row if pair[1] not in ("", pair[0])
            }
            unlabelled |= {name: pair for name, pair in pairs.items() if name not in labels}
            if pairs.keys() <= labels.keys():
                table[f"{dataset}/{system}"] = shares(rows, labels, is_ranked=system != "static")
    files.write_json(places.results(chosen) / "validity.json", table)
    files.write_json(places.results(chosen) / "to-label.json", unlabelled)
    print(f"{len(unlabelled)} pairs have no label. They are in to-label.json.")


def key(pair: Pair) -> str:
    return hashlib.sha256("\n".join(pair).encode()).hexdigest()[:12]


def ranked_pairs(budget: Budget, dataset: str, system: str) -> list[list[Pair]]:
    """Each source with its outputs, the template most like its own parse first."""
    test = read_parsed_groups(places.corpus(budget, dataset) / "test.jsonl", _SOURCES)
    outputs = files.read_json(places.outputs(budget, dataset, system))
    rows = []
    for (source, _), row in zip(test, outputs, strict=False):
        ranker = Ranker([output["template"] for output in row])
        order = ranker.most_similar(linearise(prune(source.tree, 2)), len(row))
        rows.append([(source.text, row[place]["text"]) for place, _ in order])
    return rows


def shares(rows: list[list[Pair]], labels: dict[str, str], is_ranked: bool) -> dict[str, float]:
    """A copy is valid, as in the paper. With no ranking, every top has the mean of all ten."""

    def is_valid(pair: Pair) -> bool:
        return pair[0] == pair[1] or labels.get(key(pair)) == "ok"

    found = {
        f"top-{top}": fmean(is_valid(p) for row in rows for p in row[: top if is_ranked else None])
        for top in TOPS
    }
    found["copies"] = fmean(source == output for row in rows for source, output in row)
    return {name: 100 * share for name, share in found.items()}


if __name__ == "__main__":
    typer.run(main)
