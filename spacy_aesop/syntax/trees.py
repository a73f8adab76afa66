"""Pruning trees, and writing them in the paper's notation."""

import re

from nltk import Tree

ROOT = "ROOT"
PUNCTUATION_TAGS = frozenset({".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP"})
_ESCAPES = {"(": "-LRB-", ")": "-RRB-", "[": "-LSB-", "]": "-RSB-", "{": "-LCB-", "}": "-RCB-"}
_ESCAPE_TABLE = str.maketrans(_ESCAPES)


def escape(word: str) -> str:
    """A word as a leaf: brackets by their treebank names, and no white space."""
    return re.sub(r"\s+", "_", word.translate(_ESCAPE_TABLE))


def unescape(leaf: str) -> str:
    for bracket, name in _ESCAPES.items():
        leaf = leaf.replace(name, bracket)
    return leaf


def subtrees(tree: Tree) -> list[Tree]:
    """The children that are not words."""
    return [child for child in tree if isinstance(child, Tree)]


def prune(tree: Tree, height: int | None) -> Tree:
    """The top `height` levels below the root, or all of them, without words."""
    if height == 0:
        return Tree(tree.label(), [])
    below = None if height is None else height - 1
    return Tree(tree.label(), [prune(child, below) for child in subtrees(tree)])


def linearise(tree: Tree) -> str:
    body = " ".join(child if isinstance(child, str) else linearise(child) for child in tree)
    gap = " " * body.endswith("\\")  # NLTK would take the backslash to escape the bracket.
    return f"({tree.label()} {body}{gap})"
