"""Choose each set's training pairs, parse them, and build its bank."""

import random
from pathlib import Path

import typer

from spacy_aesop.retrieval.bank import write_bank
from spacy_aesop.retrieval.ranker import Ranker
from spacy_aesop.syntax.sentence import ParsedSentence
from spacy_aesop.syntax.trees import linearise, prune
from spacy_aesop.syntax.words import plain_words
from spacy_aesop.training.groups import Group, read_groups, write_parsed_groups

from ..common import files
from . import places
from .budgets import BUDGETS, DATASETS, Budget

Pair = tuple[str, str]
_DATA = files.PUBLIC / "paraphrase"
_TRAINING_FILES = {
    "qqp-pos": ("qqp-pos/train_src.txt", "qqp-pos/train_trg.txt"),
    "paranmt-small": (
        "paranmt-5m-sample/test-para-sents.txt",
        "paranmt-5m-sample/test-ref-sents.txt",
    ),
}
_DEV_ROWS = 500
# In the development sets, the references are shorter than their sources.
_TURNED_TO_SHORTEN = 0.4


def main(budget: str = "cpu", device: str = "cpu") -> None:
    for dataset in DATASETS:
        prepare(BUDGETS[budget], dataset, device)


def prepare(budget: Budget, dataset: str, device: str) -> None:
    dev, test = (
        _read_pairs(f"{dataset}/{split}_src.txt", f"{dataset}/{split}_trg.txt")
        for split in ("valid", "test")
    )
    offered = _read_pairs(*_TRAINING_FILES[dataset])
    train = choose(budget, dataset, without_held_out(offered, dev + test, dataset != "qqp-pos"))
    dev = dev[:_DEV_ROWS]
    parsed = places.parse_tokenised([text for pair in train + dev + test for text in pair], device)
    groups = {
        name: [[parsed[source], parsed[target]] for source, target in pairs]
        for name, pairs in (("train", train), ("dev", dev), ("test", test))
    }
    folder = places.corpus(budget, dataset)
    write_bank(groups["train"], folder / "bank")
    _add_exemplars(groups["train"] + groups["dev"], [target for _, target in groups["train"]])
    for name, rows in groups.items():
        write_parsed_groups(folder / f"{name}.jsonl", rows)
    files.write_json(folder / "overlap.json", overlap(train, test))


def _read_pairs(sources: str | Path, targets: str | Path) -> list[Pair]:
    sides = (files.read_lines(_DATA / name) for name in (sources, targets))
    return [(" ".join(a.split()), " ".join(b.split())) for a, b in zip(*sides, strict=True)]


def without_held_out(pairs: list[Pair], held_out: list[Pair], by_sentence: bool) -> list[Pair]:
    """QQP-Pos is split by pair, so most of its test sentences stand in other training pairs."""
    banned = {frozenset(map(plain_words, pair)) for pair in held_out}
    sentences = set().union(*banned) if by_sentence else set()
    keys = (frozenset(map(plain_words, pair)) for pair in pairs)
    return [
        pair
        for pair, key in zip(pairs, keys, strict=True)
        if key not in banned and not key & sentences
    ]


def choose(budget: Budget, dataset: str, pairs: list[Pair]) -> list[Pair]:
    pairs = [pair for pair in pairs if all(pair) and "<UNK>" not in "".join(pair)]
    if budget.longest is None:
        return pairs
    rng = random.Random(0)
    pairs = [p for p in pairs if all(3 < len(text.split()) <= budget.longest for text in p)]
    rng.shuffle(pairs)
    return [
        (b, a) if len(a) < len(b) and rng.random() < _TURNED_TO_SHORTEN else (a, b)
        for a, b in pairs[: budget.pairs[dataset]]
    ]


def _add_exemplars(rows: list[Group], targets: list[ParsedSentence]) -> None:
    """As the test sets' were chosen: another sentence, whose parse is most like the target's."""
    pool = list({target.text: target for target in targets}.values())
    ranker = Ranker([linearise(prune(sentence.tree, None)) for sentence in pool])
    for row in rows:
        found = ranker.most_similar(linearise(prune(row[1].tree, None)), 2)
        row.append(next(pool[place] for place, _ in found if pool[place].text != row[1].text))


def overlap(train: list[Pair], test: list[Pair]) -> dict[str, int]:
    """Letter case, punctuation and the direction of a pair aside."""
    pairs = {frozenset(map(plain_words, pair)) for pair in train}
    sentences = set().union(*pairs)
    groups = (group for file in Path("assets/groups").glob("*.txt") for group in read_groups(file))
    shipped = {plain_words(text) for group in groups for text in group}
    tested = [plain_words(text) for pair in test for text in pair]
    return {
        "training pairs": len(train),
        "test pairs": len(test),
        "test pairs trained on": sum(frozenset(map(plain_words, p)) in pairs for p in test),
        "test sentences trained on": sum(text in sentences for text in tested),
        "test sentences in the bundled groups": sum(text in shipped for text in tested),
    }


if __name__ == "__main__":
    typer.run(main)
