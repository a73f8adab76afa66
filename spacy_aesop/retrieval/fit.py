"""Choosing, among the targets of Algorithm 1's similar parses, those that fit the sentence."""

import math
import random
from collections import defaultdict

from rapidfuzz.distance import LCSseq

from ..syntax.sentence import ParsedSentence
from .bank import Bank
from .ranker import labels_of

_VOTERS = 120
_PARSE_SHARPNESS = 8.0
_CUE_SHARPNESS = 7.0
_NOISE = 0.15


def fitting_templates(
    bank: Bank, source: ParsedSentence, k: int, m: int, length: str | None, rng: random.Random
) -> list[str]:
    """Bank sentences like the source vote for the templates of their own paraphrases."""
    cues = bank.cue_similarities(source.tree)
    likeness = {
        row: _PARSE_SHARPNESS * similarity + _CUE_SHARPNESS * cue
        for rows, similarity in bank.similar_sources(source.tree, m)
        for row, cue in zip(rows, cues[rows].tolist(), strict=True)
    }
    votes: dict[str, float] = defaultdict(float)
    for row in sorted(likeness, key=likeness.__getitem__, reverse=True)[:_VOTERS]:
        for target, difference in bank.partners(row):
            growth = bank.lengths[target] - bank.lengths[row]
            is_wanted = {None: True, "shorter": growth < 0, "longer": growth > 1}[length]
            worth = (0.05 + difference**2) * (1.0 if is_wanted else 0.05)
            votes[bank.templates[target]] += math.exp(likeness[row]) * worth
    fits = {template: math.log(vote) + rng.gauss(0, _NOISE) for template, vote in votes.items()}
    return _spread(fits, k)


def _spread(fits: dict[str, float], k: int) -> list[str]:
    """The best first, each one making those that resemble it less attractive."""
    labels = {template: labels_of(template) for template in fits}
    chosen: list[str] = []
    while fits and len(chosen) < k:
        chosen.append(max(fits, key=fits.__getitem__))
        del fits[chosen[-1]]
        for template in fits:
            fits[template] -= (
                0.5 * LCSseq.normalized_similarity(labels[template], labels[chosen[-1]]) ** 6
            )
    return chosen
