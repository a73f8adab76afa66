"""Set the scores out as Markdown tables, and on request put them into docs/results.md."""

from collections.abc import Iterable

import typer

from ..common import files
from ..common.pages import beside, markdown, report
from . import places
from .budgets import BUDGETS, DATASETS, HEIGHTS, Budget
from .reported import VALIDITY, reported
from .validity import TOPS

_SETS = {"qqp-pos": "QQP-Pos", "paranmt-small": "ParaNMT"}
_TITLES = {
    "bleu": "BLEU",
    "rouge1": "ROUGE-1",
    "rouge2": "ROUGE-2",
    "rougeL_paper": "ROUGE-L",
    "meteor": "METEOR",
    "ted_r": "TED-R",
    "ted_e": "TED-E",
    "ted_e2": "TED-E@2",
    "self_bleu": "Self-BLEU",
    "ibleu": "iBLEU",
    "copies": "Copies, %",
}
# The paper's METEOR and TED come from other programs, so only these are set beside its own.
_COMPARABLE = ("bleu", "rouge1", "rouge2", "rougeL_paper")
_TABLE_1 = {
    "copy": "Copying the source",
    **{f"exemplar-{height}": f"Ours, height {height}" for height in HEIGHTS},
    "exemplar-4-beams": "Ours, height 4, 4 beams",
    "published-4": "The paper's outputs, height 4",
}
_TABLE_2 = {
    "copy-first": "Copying the source",
    "static": "Ours, static templates",
    **{f"retrieved-{height}": f"Ours, height {height}" for height in HEIGHTS},
    "published-best": "The paper's outputs, height 2",
    "published-tens": "AESOP's ten from Zhang et al., our choice",
}
_TABLE_4 = {
    "copy-first": "Copying the source",
    "ablation-all": "1. All parses",
    "ablation-no-template-written": "2. No target parse in the decoder",
    "ablation-no-source-parse": "3. No source parse",
    "ablation-no-parses": "4. No parse at all",
    "ablation-template-read-only": "5. Neither of 2 and 3",
}


def main(budget: str = "cpu", publish: bool = False) -> None:
    chosen = BUDGETS[budget]
    with_exemplars = (*_COMPARABLE, "meteor", "ted_r", "ted_e", "self_bleu", "ibleu")
    chosen_of_ten = (*_COMPARABLE, "meteor", "ted_e2", "self_bleu", "copies")
    tables = {
        "training": _training(chosen),
        "table-1": _scores(chosen, DATASETS, _TABLE_1, with_exemplars),
        "table-2": _scores(chosen, DATASETS, _TABLE_2, chosen_of_ten),
        "table-3": _validity(chosen),
        "table-4": _scores(chosen, chosen.ablated, _TABLE_4, with_exemplars),
    }
    report(places.results(chosen), tables, publish)


def _scores(
    budget: Budget, datasets: Iterable[str], systems: dict[str, str], columns: tuple[str, ...]
) -> str:
    rows = []
    for dataset in datasets:
        for system, title in systems.items():
            if (path := places.scores(budget, dataset, system)).exists():
                ours, theirs = files.read_json(path), reported(dataset, system)
                cells = (
                    beside(ours.get(name), theirs.get(name) if name in _COMPARABLE else None)
                    for name in columns
                )
                rows.append([_SETS[dataset], title, *cells])
    return markdown(["Set", "System", *(_TITLES[name] for name in columns)], rows)


def _validity(budget: Budget) -> str:
    found, rows = files.read_json(places.results(budget) / "validity.json"), []
    for name, theirs in VALIDITY.items():
        dataset, system = name.split("/")
        cells = ["not labelled", *[""] * len(TOPS)]
        if ours := found.get(name):
            cells = [*map(beside, (ours[f"top-{top}"] for top in TOPS), theirs)]
            cells.append(beside(ours["copies"]))
        rows.append([_SETS[dataset], _TABLE_2[system], *cells])
    return markdown(["Set", "System", *(f"Top {top}" for top in TOPS), "Copies, %"], rows)


def _training(budget: Budget) -> str:
    found = {d: files.read_json(places.corpus(budget, d) / "overlap.json") for d in DATASETS}
    rows = ([_SETS[d], *(f"{count:,}" for count in counts.values())] for d, counts in found.items())
    return markdown(["Set", *map(str.capitalize, found[DATASETS[0]])], rows)


if __name__ == "__main__":
    typer.run(main)
