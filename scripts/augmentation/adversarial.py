"""The AESOP paper's Table 5, and its t-SNE figure: a classifier before and after augmentation."""

import json
import random
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

import numpy as np
import spacy
import typer
from matplotlib.figure import Figure
from sklearn.manifold import TSNE
from spacy.tokens import DocBin

from spacy_aesop.cli.augment import augment

from ..common.files import read_json, read_lines, train_once, write_json
from .datasets import Row, read_glue, read_paper_set
from .few_shot import RESULTS

TASKS = {"sst": "SST-2", "rte": "RTE"}
ARMS = ("before", "after")
_CLASSES = {"sst": ("negative", "positive"), "rte": ("no entailment", "entailment")}
_CORPUS, _TRAINING = Path("corpus/augmentation"), Path("training/augmentation")
_ROWS = 1000


def main(seeds: int = 1, gpu_id: int = -1) -> None:
    scores = {}
    for task in TASKS:
        rows = subset(task)
        added, reached = paraphrases(task, rows)
        scores[task] = {"rows": len(rows), "added": len(added), "paraphrased": reached}
        for arm, training_rows in zip(ARMS, (rows, rows + added), strict=True):
            path = _CORPUS / task / f"{arm}.spacy"
            write_docs(path, training_rows)
            scores[task][arm] = [train_and_score(task, path, s, gpu_id) for s in range(seeds)]
    write_json(RESULTS / "adversarial.json", scores)
    plot(RESULTS / "tsne.png")


def subset(task: str) -> list[Row]:
    """Most of SST-2's training rows are phrases, and its test rows are sentences."""
    rows = [row for row in read_glue(task) if task == "rte" or row.text.endswith(" .")]
    if task == "sst":
        rows = _whole(rows)
    return random.Random(0).sample(rows, _ROWS)


def _whole(rows: list[Row]) -> list[Row]:
    """Those that are not the end of a longer one."""
    ordered = sorted(set(rows), key=lambda row: row.text[::-1])
    pairs = zip(ordered, ordered[1:], strict=False)
    return [a for a, b in pairs if not b.text.endswith(a.text) and len(a.text.split()) > 4]


def paraphrases(task: str, rows: list[Row]) -> tuple[list[Row], int]:
    """Of the hypothesis alone, as in the paper. Also the number of rows that got one."""
    source, output = (_CORPUS / task / f"{name}.jsonl" for name in ("subset", "paraphrases"))
    if not output.exists():
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text("".join(json.dumps(row._asdict()) + "\n" for row in rows))
        augment(source, output, column=["text"], originals=False)
    found = list(map(json.loads, read_lines(output)))
    added = [Row(*(row[name] for name in Row._fields)) for row in found]
    return added, len({row["source_id"] for row in found})


def as_text(row: Row) -> str:
    return f"{row.premise} [SEP] {row.text}" if row.premise else row.text


def write_docs(path: Path, rows: Iterable[Row]) -> None:
    nlp, docs = spacy.blank("en"), DocBin()
    for row in rows:
        doc = nlp.make_doc(as_text(row))
        doc.cats = {label: float(label == row.label) for label in "01"}
        docs.add(doc)
    docs.to_disk(path)


def train_and_score(task: str, data: Path, seed: int, gpu_id: int) -> dict[str, float]:
    folder = _TRAINING / task / f"{data.stem}-{seed}"
    if not (scored := folder / "scores.json").exists():
        overrides = {"paths.train": str(data), "paths.dev": str(data), "system.seed": seed}
        train_once("transformer_textcat.cfg", folder, overrides, gpu_id)
        nlp, hits, vectors = spacy.load(folder / "model-last"), {}, []
        for name in ("original", "adversarial"):
            rows, hits[name] = read_paper_set(task, name), []
            for row, doc in zip(rows, nlp.pipe(map(as_text, rows)), strict=True):
                hits[name].append(max(doc.cats, key=doc.cats.get) == row.label)
                states = doc._.trf_data.tensors[0].reshape(-1, doc._.trf_data.width)
                vectors.append(states[doc._.trf_data.align.data.ravel()].mean(0).tolist())
        hits["combined"] = hits["original"] + hits["adversarial"]
        np.save(folder / "vectors.npy", vectors)
        write_json(scored, {name: 100 * fmean(found) for name, found in hits.items()})
    return read_json(scored)


def plot(path: Path) -> None:
    """Of the vector that the classifier reads, for the first seed, on the combined sets."""
    figure = Figure(figsize=(8, 7), layout="constrained")
    for pair, (task, title) in zip(figure.subplots(2, 2), TASKS.items(), strict=True):
        rows = read_paper_set(task, "original") + read_paper_set(task, "adversarial")
        labels = np.array([int(row.label) for row in rows])
        for axes, arm in zip(pair, ARMS, strict=True):
            vectors = np.load(_TRAINING / task / f"{arm}-0" / "vectors.npy")
            points = TSNE(random_state=0).fit_transform(vectors)
            for label, colour in enumerate(("#d9822b", "#1f6fb2")):
                axes.scatter(*points[labels == label].T, s=6, c=colour, label=_CLASSES[task][label])
            axes.set(title=f"{title}, {arm} augmentation", xticks=[], yticks=[])
        pair[1].legend(markerscale=2)
    figure.savefig(path, dpi=90)


if __name__ == "__main__":
    typer.run(main)
