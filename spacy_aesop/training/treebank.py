"""Reading treebanks that disagree on details into one convention."""

import re
from pathlib import Path

from nltk import Tree

from ..syntax.trees import ROOT

_DROPPED = {"-NONE-", "CODE", "EDITED"}
_SPLICED = {"", "TOP", ROOT, "NML", "NX", "SU"}
_TAGS = {"?": ".", "-LSB-": "-LRB-", "-RSB-": "-RRB-", "PP$": "PRP$", "SU": "SYM", "NP": "NN"}
_WORDS = {"<<": "''"}


def read_treebank(path: Path) -> list[Tree]:
    """The well-formed trees of a file. Each starts at the left margin, on one line or several."""
    trees = []
    text = path.read_text(encoding="utf-8").replace("\xa0", "_")
    for block in re.split(r"\n(?=\()", text):
        try:
            top = _normalise(Tree.fromstring(block), parent="")
        except ValueError:
            continue
        if len(top) == 1 and isinstance(top[0][0], Tree):
            trees.append(Tree(ROOT, top))
    return trees


def _normalise(node: Tree, parent: str) -> list[Tree]:
    label = node.label()
    if not label.startswith("-"):
        label = re.split(r"[-=|]", label)[0]
    if label in _DROPPED:
        return []
    if any(isinstance(child, str) for child in node):
        if len(node) > 1 or not label:
            raise ValueError("a word without a tag")
        tag = "IN" if (label, parent) == ("TO", "PP") else _TAGS.get(label, label)
        return [Tree(tag, [_WORDS.get(node[0], node[0])])]
    children = [kept for child in node for kept in _normalise(child, label)]
    # A dropped empty element can leave a phrase whose only child is the same phrase.
    is_redundant = len(children) == 1 and children[0].label() == label
    if label in _SPLICED or is_redundant or not children:
        return children
    return [Tree(label, children)]
