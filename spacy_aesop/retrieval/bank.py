"""The template bank: which parses stood for the same meaning in the training groups."""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any, get_args

import numpy as np
from nltk import Tree
from numpy.typing import NDArray

from ..runtime.store import read_config, write_config
from ..syntax.sentence import ParsedSentence
from ..syntax.templates import Control, outline, template_of
from ..syntax.trees import linearise, prune
from ..syntax.words import difference, plain_words
from .cues import cues_of
from .ranker import Ranker


def lookup_key(tree: Tree, control: Control) -> str:
    """A source is looked up in more detail than an outline asks of a paraphrase."""
    shape = outline(tree, complements=3) if control == "skeleton" else template_of(tree, control)
    return linearise(prune(_without_last_stop(shape), None))


def _without_last_stop(shape: Tree) -> Tree:
    top = shape[0]
    has_stop = len(top) > 1 and isinstance(top[-1], Tree) and top[-1].label() == "."
    return Tree(shape.label(), [Tree(top.label(), top[:-1])]) if has_stop else shape


def write_bank(
    groups: Sequence[Sequence[ParsedSentence]], folder: Path, added_to: Path | None = None
) -> None:
    """With `added_to`, the new bank holds that one's rows too."""

    def write(name: str, table: dict[str, Any]) -> None:
        if added_to:
            table = {key: rows + table[key] for key, rows in _read(added_to / name).items()}
        _write(folder / name, table)

    sentences = [sentence for group in groups for sentence in group]
    counts = Counter({"groups": len(groups), "sentences": len(sentences)})
    write_config(folder, counts + Counter(read_config(added_to) if added_to else {}))
    partners: list[list[tuple[int, int]]] = [[] for _ in sentences]
    words = [plain_words(sentence.text) for sentence in sentences]
    start = 0
    for group in groups:
        for source, target in permutations(range(start, start + len(group)), 2):
            percent = round(100 * difference(words[source], words[target]))
            partners[source].append((target - source, percent))
        start += len(group)
    table = {
        "partners": partners,
        "lengths": [len(sentence.text.split()) for sentence in sentences],
        "cues": [sorted(cues_of(sentence.tree)) for sentence in sentences],
    }
    write("sentences.json.gz", table)
    for control in get_args(Control):
        parses = {
            "sources": [lookup_key(sentence.tree, control) for sentence in sentences],
            "targets": [linearise(template_of(sentence.tree, control)) for sentence in sentences],
        }
        write(f"parses-{control}.json.gz", parses)


def _write(path: Path, table: dict[str, Any]) -> None:
    path.write_bytes(gzip.compress(json.dumps(table, separators=(",", ":")).encode(), mtime=0))


def _read(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


class Bank:
    """The bank under one `control`. Sentences are known by their row."""

    def __init__(self, folder: Path, control: Control) -> None:
        read_config(folder)
        table, parses = (
            _read(folder / "sentences.json.gz"),
            _read(folder / f"parses-{control}.json.gz"),
        )
        self.control = control
        self.templates: list[str] = parses["targets"]
        self.lengths: list[int] = table["lengths"]
        self._partners = table["partners"]
        rows_by_parse = defaultdict(list)
        for row, parse in enumerate(parses["sources"]):
            rows_by_parse[parse].append(row)
        # Commonest first, so that they win ties.
        by_frequency = sorted(rows_by_parse, key=lambda parse: -len(rows_by_parse[parse]))
        self._rows = [rows_by_parse[parse] for parse in by_frequency]
        self._ranker = Ranker(by_frequency)
        rows_by_cue = defaultdict(list)
        for row, cues in enumerate(table["cues"]):
            for cue in cues:
                rows_by_cue[cue].append(row)
        self._rows_by_cue = {cue: np.array(rows) for cue, rows in rows_by_cue.items()}
        self._cue_totals = self._cue_weights(set(rows_by_cue))

    def similar_sources(self, tree: Tree, m: int) -> list[tuple[list[int], float]]:
        """For each of the `m` most similar parses, the rows that have it and its similarity."""
        best = self._ranker.most_similar(lookup_key(tree, self.control), m)
        return [(self._rows[place], similarity) for place, similarity in best]

    def partners(self, row: int) -> Iterator[tuple[int, float]]:
        """The rows that paraphrase `row`, and how much each differs from it."""
        return ((row + offset, percent / 100) for offset, percent in self._partners[row])

    def target_counts(self, rows: list[int]) -> Counter[str]:
        return Counter(self.templates[target] for row in rows for target, _ in self.partners(row))

    def cue_similarities(self, tree: Tree) -> NDArray[np.float64]:
        """For every row, from 0 to 1. Rare cues count for more."""
        cues = cues_of(tree) & self._rows_by_cue.keys()
        total = sum(self._rarity(cue) for cue in sorted(cues))
        return self._cue_weights(cues) / np.sqrt(self._cue_totals * total + 1e-9)

    def _cue_weights(self, cues: set[str]) -> NDArray[np.float64]:
        weights = np.zeros(len(self.lengths))
        for cue in sorted(cues):
            weights[self._rows_by_cue[cue]] += self._rarity(cue)
        return weights

    def _rarity(self, cue: str) -> float:
        return float(np.log1p(len(self.lengths) / (len(self._rows_by_cue[cue]) + 20)))
