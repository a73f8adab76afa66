"""The figures that Sun, Ma and Peng (2021) report, for QQP-Pos and then ParaNMT."""

from .budgets import ABLATIONS, DATASETS

_COLUMNS = ("bleu", "rouge1", "rouge2", "rougeL_paper", "meteor", "ted_r", "ted_e")
_ROWS = {
    "exemplar-2": ("36.8 67.1 43.8 69.0 42.2 8.0 8.6", "20.7 51.4 27.1 53.1 30.6 8.7 9.5"),
    "exemplar-3": ("43.4 71.3 50.9 73.1 46.5 6.7 7.0", "21.3 53.0 28.3 55.2 31.9 7.5 7.2"),
    "exemplar-4": ("47.3 73.3 54.1 75.1 49.7 5.6 5.6", "22.9 54.4 29.8 56.4 32.7 6.9 5.7"),
    "copy": ("17.2 51.9 26.3 52.9 31.1 16.2 16.7", "18.8 50.6 23.2 47.7 28.8 12.0 13.1"),
    "retrieved-2": ("24.6 56.2 31.5 57.6 32.8", "15.0 47.0 21.3 47.3 26.1"),
    "retrieved-3": ("22.5 54.8 29.7 56.1 31.5", "12.1 41.5 16.7 42.6 22.8"),
    "retrieved-4": ("19.9 51.4 25.9 52.0 30.6", "8.4 33.2 10.9 35.3 18.3"),
    "static": ("18.5 52.5 27.6 52.0 30.6", "14.4 46.0 20.5 46.5 25.5"),
}
_ABLATED_BLEU = (
    ("47.3", "22.9"),
    ("39.9", "19.2"),
    ("42.3", "24.0"),
    ("23.9", "16.7"),
    ("38.2", "20.0"),
)
_ROWS |= {f"ablation-{name}": row for name, row in zip(ABLATIONS, _ABLATED_BLEU, strict=True)}
_SAME_AS = {
    "exemplar-4-beams": "exemplar-4",
    "published-4": "exemplar-4",
    "published-best": "retrieved-2",
}

VALIDITY = {
    "qqp-pos/retrieved-2": (100.0, 94.7, 90.8, 84.3, 65.0),
    "qqp-pos/static": (58.6, 58.7, 57.5, 57.9, 58.0),
    "paranmt-small/retrieved-2": (90.0, 86.7, 84.4, 80.0, 70.6),
    "paranmt-small/static": (47.0, 48.9, 48.6, 48.6, 49.0),
}


def reported(dataset: str, system: str) -> dict[str, float]:
    row = _ROWS.get(_SAME_AS.get(system, system), ("", ""))[DATASETS.index(dataset)]
    return dict(zip(_COLUMNS, map(float, row.split()), strict=False))
