"""Write a set as groups of sentences, split so that no test sentence is trained on."""

import json
import random
import zipfile
from collections import defaultdict
from pathlib import Path

import typer

from spacy_aesop.syntax.words import plain_words
from spacy_aesop.training.groups import is_held_out, read_groups

from ..common.files import PUBLIC, read_lines

CORPUS = Path("corpus/vae")
TEST_ROWS = 300
_DEV_ROWS = 100
_LONGEST = 30
_MOST_GROUPS = 60_000
_DATA = PUBLIC / "paraphrase"
Splits = dict[str, list[list[str]]]


def main(datasets: list[str]) -> None:
    for dataset in datasets:
        (CORPUS / dataset).mkdir(parents=True, exist_ok=True)
        for name, groups in _READERS[dataset]().items():
            text = "\n".join("".join(f"{line}\n" for line in group) for group in groups)
            (CORPUS / dataset / f"{name}.txt").write_text(text, encoding="utf-8")
            print(f"{dataset}, {name}: {len(groups)} groups")


def shipped() -> Splits:
    groups = [g for file in sorted(Path("assets/groups").glob("*.txt")) for g in read_groups(file)]
    return {
        "train": [group for group in groups if not is_held_out(group)],
        "dev": [group for group in groups if is_held_out(group)],
    }


def coco() -> Splits:
    captions = defaultdict(list)
    for row in json.loads((_DATA / "mscoco/captions_val2017.json").read_bytes())["annotations"]:
        captions[row["image_id"]].append(" ".join(row["caption"].lower().rstrip(". \n").split()))
    return _split([[f"{text}." for text in group] for group in captions.values()])


def quora() -> Splits:
    def pairs(split: str) -> list[list[str]]:
        sides = (read_lines(_DATA / f"qqp-pos/{split}_{side}.txt") for side in ("src", "trg"))
        return [list(pair) for pair in zip(*sides, strict=True)]

    train = [pair for pair in pairs("train") if "<UNK>" not in "".join(pair)]
    return _without_leaks(train, pairs("valid")[:_DEV_ROWS], pairs("test")[:TEST_ROWS])


def simplewiki() -> Splits:
    """From English Wikipedia to Simple. A sentence stands in three pieces, and often repeats."""
    name = "altlex_train_bootstrapped.tsv"
    text = zipfile.Path(_DATA / "simplewiki-altlex" / f"{name}.zip", name).read_text("utf-8")
    rows = (line.split("\t") for line in text.split("\n") if line)
    sides = ([" ".join(" ".join(side).split()) for side in (row[1:4], row[4:7])] for row in rows)
    pairs = {pair[0]: pair for pair in sides if plain_words(pair[0]) != plain_words(pair[1])}
    return _split([p for p in pairs.values() if all(0 < len(t.split()) <= _LONGEST for t in p)])


def _split(groups: list[list[str]]) -> Splits:
    random.Random(0).shuffle(groups)
    end = TEST_ROWS + _DEV_ROWS
    return _without_leaks(groups[end:], groups[TEST_ROWS:end], groups[:TEST_ROWS])


def _without_leaks(train: list[list[str]], dev: list[list[str]], test: list[list[str]]) -> Splits:
    held_out = {plain_words(text) for group in dev + test for text in group}
    kept = [group for group in train if held_out.isdisjoint(map(plain_words, group))]
    return {"train": kept[:_MOST_GROUPS], "dev": dev, "test": test}


_READERS = {"groups": shipped, "coco": coco, "quora": quora, "simplewiki": simplewiki}

if __name__ == "__main__":
    typer.run(main)
