"""Tree edit distance between parses, without their words."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any

from apted import APTED
from apted.helpers import Tree as Node
from nltk import Tree

from ..syntax.trees import subtrees

# A label, then the children. Unlike a Tree, it can be a key.
Shape = tuple[Any, ...]


def mean_distance(
    trees: Sequence[Tree], others: Sequence[Tree], height: int | None = None
) -> float:
    """Nodes inserted, deleted or relabelled, in the top `height` levels below the root."""
    pairs = zip(trees, others, strict=True)
    return fmean(_distance(_shape(tree, height), _shape(other, height)) for tree, other in pairs)


def template_distances(trees: Sequence[Tree], templates: Sequence[Tree]) -> dict[str, float]:
    """An output is not charged for levels that none of the templates reaches."""
    height = max(_levels(template) for template in templates)
    return {
        "ted_e": mean_distance(trees, templates, height),
        "ted_e2": mean_distance(trees, templates, min(height, 2)),
    }


def _levels(tree: Tree) -> int:
    return max((1 + _levels(child) for child in subtrees(tree)), default=0)


def _shape(tree: Tree, height: int | None) -> Shape:
    children = [] if height == 0 else subtrees(tree)
    return tree.label(), *(_shape(child, height and height - 1) for child in children)


@lru_cache(maxsize=50_000)
def _distance(first: Shape, second: Shape) -> int:
    return 0 if first == second else APTED(_node(first), _node(second)).compute_edit_distance()


def _node(shape: Shape) -> Node:
    return Node(shape[0], *map(_node, shape[1:]))
