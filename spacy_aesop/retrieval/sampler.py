"""The paper's Algorithm 1."""

import random

from nltk import Tree

from .bank import Bank


def sample_templates(bank: Bank, tree: Tree, k: int, m: int, rng: random.Random) -> list[str]:
    """k/m targets for each of the m most similar source parses, by frequency, without repeats."""
    chosen: list[str] = []
    similar = bank.similar_sources(tree, m)
    for done, (rows, _) in enumerate(similar):
        counts = bank.target_counts(rows)
        for template in chosen:
            del counts[template]
        # A parse with too few targets leaves its share to the next ones.
        share = -((len(chosen) - k) // (len(similar) - done))
        for _ in range(min(share, len(counts))):
            chosen += rng.choices(list(counts), list(counts.values()))
            del counts[chosen[-1]]
    return chosen
