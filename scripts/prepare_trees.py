"""Gather the treebanks into the parser's training, development and test files."""

import random
import re
from pathlib import Path

import typer
from nltk import Tree

from spacy_aesop.syntax.trees import linearise
from spacy_aesop.training.treebank import read_treebank

NON_COMMERCIAL_GENRES = {"essay", "fiction", "letter", "podcast", "whow"}
LONGEST = 45


def read_all(files: list[Path]) -> list[Tree]:
    return [tree for file in sorted(files) for tree in read_treebank(file)]


def gum_files(folder: Path, split: str) -> list[Path]:
    sections = re.split(r"^## (\w+)\s*$", (folder / "splits.md").read_text("utf-8"), flags=re.M)
    names = re.findall(r"GUM_\w+", sections[sections.index(split) + 1])
    # The Reddit documents are listed but not distributed.
    return [folder / f"{name}.ptb" for name in names if "reddit" not in name]


def as_typed(tree: Tree, rng: random.Random) -> Tree:
    """Now and then in lower case or without the last stop, as queries are typed."""
    tree = tree.copy(deep=True)
    if rng.random() < 0.12 and len(tree[0]) > 1 and tree[0][-1].label() == ".":
        del tree[0][-1]
    if rng.random() < 0.08:
        for place in tree.treepositions("leaves"):
            if not tree[place].startswith("-"):
                tree[place] = tree[place].lower()
    return tree


def is_request(tree: Tree) -> bool:
    """A command or a yes/no question."""
    labels = [child.label() for child in tree[0]]
    is_command = tree[0].label() == "S" and "NP" not in labels and "VP" in labels
    return tree[0].label() == "SQ" or (
        is_command and tree[0][labels.index("VP")][0].label() == "VB"
    )


def main(treebanks: Path, own_trees: Path, output: Path) -> None:
    gum = treebanks / "gum"
    free = [f for f in gum_files(gum, "train") if f.name.split("_")[1] not in NON_COMMERCIAL_GENRES]
    repeated = [
        (read_all(free), 2),
        (read_all(list(treebanks.glob("masc/*.mrg*"))), 1),
        (read_all(list(treebanks.glob("mctb/*.txt"))), 2),
        (read_all(list(treebanks.glob("oa-stm/*.tree")))[::3], 1),
        (read_all(list(treebanks.glob("stanford-handparsed/*.mrg"))), 2),
        (read_all(list(own_trees.glob("*.txt"))), 2),
    ]
    tests = {
        "gum": read_all(gum_files(gum, "test")),
        "gentle": read_all(list(treebanks.glob("gentle/*.ptb"))),
        "questionbank": read_treebank(treebanks / "questionbank" / "4000qs.txt"),
    }
    held_out = {tuple(tree.leaves()) for trees in tests.values() for tree in trees}
    tests["requests"] = list(filter(is_request, tests["gum"] + tests["gentle"]))
    rng = random.Random(0)
    train = [
        as_typed(tree, rng)
        for trees, times in repeated
        for tree in trees * times
        if len(tree.leaves()) <= LONGEST and tuple(tree.leaves()) not in held_out
    ]
    files = {"train": train, "dev": read_all(gum_files(gum, "dev"))[::5]}
    output.mkdir(parents=True, exist_ok=True)
    for name, trees in (files | {f"test-{name}": trees for name, trees in tests.items()}).items():
        (output / f"{name}.txt").write_text("\n".join(map(linearise, trees)) + "\n", "utf-8")
        print(f"{name}: {len(trees)} trees, {sum(len(tree.leaves()) for tree in trees)} words")


if __name__ == "__main__":
    typer.run(main)
