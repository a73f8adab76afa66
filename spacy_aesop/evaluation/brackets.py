"""Labelled bracket F1, by the conventions of evalb's COLLINS.prm."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from nltk import Tree

_IGNORED_TAGS = {",", ":", "``", "''", "."}


def bracket_f1(predicted: Sequence[Tree], gold: Sequence[Tree]) -> float:
    """From 0 to 1. The root, tags and punctuation do not count, and PRT equals ADVP."""
    matched = total = 0
    for guess, truth in zip(predicted, gold, strict=True):
        places = [0, *accumulate(tag not in _IGNORED_TAGS for _, tag in truth.pos())]
        found, wanted = _brackets(guess, places), _brackets(truth, places)
        matched += (found & wanted).total()
        total += found.total() + wanted.total()
    return 2 * matched / total


def _brackets(tree: Tree, places: list[int]) -> Counter[tuple[str, int, int]]:
    found: Counter[tuple[str, int, int]] = Counter()

    def visit(node: Tree, start: int) -> int:
        if isinstance(node[0], str):
            return start + 1
        end = start
        for child in node:
            end = visit(child, end)
        if node is not tree and places[start] < places[end]:
            found[node.label().replace("PRT", "ADVP"), places[start], places[end]] += 1
        return end

    visit(tree, 0)
    return found
