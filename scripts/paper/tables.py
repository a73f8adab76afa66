"""Set the scores out as Markdown tables, and on request put them into docs/results.md."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

import typer

from . import places
from .budgets import BUDGETS, DATASETS, HEIGHTS, Budget
from .reported import VALIDITY, reported
from .validity import TOPS

_PAGE = Path("docs/results.md")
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
    text = "\n".join(f"## {name}\n\n{table}" for name, table in tables.items())
    (places.results(chosen) / "tables.md").write_text(text, encoding="utf-8")
    print(text)
    if publish:
        _PAGE.write_text(filled(_PAGE.read_text(encoding="utf-8"), tables), encoding="utf-8")
        shutil.copyfile(places.results(chosen) / "attention.png", _PAGE.with_name("attention.png"))


def filled(page: str, tables: dict[str, str]) -> str:
    """Each table goes between <!-- its name --> and <!-- end -->."""
    return re.sub(
        r"<!-- ([\w-]+) -->\n.*?<!-- end -->",
        lambda m: f"<!-- {m[1]} -->\n{tables[m[1]]}<!-- end -->" if m[1] in tables else m[0],
        page,
        flags=re.S,
    )


def _markdown(header: list[str], rows: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def _scores(
    budget: Budget, datasets: Iterable[str], systems: dict[str, str], columns: tuple[str, ...]
) -> str:
    rows = []
    for dataset in datasets:
        for system, title in systems.items():
            if (path := places.scores(budget, dataset, system)).exists():
                ours, theirs = places.read_json(path), reported(dataset, system)
                cells = (
                    _cell(ours.get(name), theirs.get(name) if name in _COMPARABLE else None)
                    for name in columns
                )
                rows.append([_SETS[dataset], title, *cells])
    return _markdown(["Set", "System", *(_TITLES[name] for name in columns)], rows)


def _cell(ours: float | None, theirs: float | None) -> str:
    return "" if ours is None else f"{ours:.1f}" + ("" if theirs is None else f" ({theirs})")


def _validity(budget: Budget) -> str:
    found, rows = places.read_json(places.results(budget) / "validity.json"), []
    for name, theirs in VALIDITY.items():
        dataset, system = name.split("/")
        cells = ["not labelled", *[""] * len(TOPS)]
        if ours := found.get(name):
            cells = [*map(_cell, (ours[f"top-{top}"] for top in TOPS), theirs)]
            cells.append(_cell(ours["copies"], None))
        rows.append([_SETS[dataset], _TABLE_2[system], *cells])
    return _markdown(["Set", "System", *(f"Top {top}" for top in TOPS), "Copies, %"], rows)


def _training(budget: Budget) -> str:
    found = {d: places.read_json(places.corpus(budget, d) / "overlap.json") for d in DATASETS}
    rows = ([_SETS[d], *(f"{count:,}" for count in counts.values())] for d, counts in found.items())
    return _markdown(["Set", *map(str.capitalize, found[DATASETS[0]])], rows)


if __name__ == "__main__":
    typer.run(main)
