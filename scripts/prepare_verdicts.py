"""Mix the labelled candidates with pairs from the groups and their corruptions.

The development file holds labelled candidates alone, of sources that training never sees.
"""

import random
import zlib
from pathlib import Path

import typer

from spacy_aesop.training.corruptions import corrupt
from spacy_aesop.training.groups import read_parsed_groups
from spacy_aesop.training.verdicts import Verdict, load_verdicts, save_verdicts

ONE_HELD_OUT_IN = 9


def main(
    labels: Path, groups: Path, output: Path, made_pairs: int = 1200, repeats: int = 2
) -> None:
    train, dev = [], []
    for verdict in load_verdicts(labels):
        (train if zlib.crc32(verdict.source.encode()) % ONE_HELD_OUT_IN else dev).append(verdict)
    train *= repeats
    rng = random.Random(0)
    parsed = read_parsed_groups(groups)
    for group in rng.choices(parsed, k=made_pairs):
        source, rewrite = group[0], rng.choice(group[1:])
        train.append(Verdict(source.text, rewrite.text, "ok"))
        if spoiled := corrupt(rewrite, rng) or corrupt(rewrite, rng):
            train.append(Verdict(source.text, spoiled, "meaning"))
    for name, verdicts in {"train": train, "dev": dev}.items():
        save_verdicts(output / f"{name}.jsonl", verdicts)
        print(f"{name}: {len(verdicts)} pairs, {sum(v.is_ok for v in verdicts)} of them ok")


if __name__ == "__main__":
    typer.run(main)
