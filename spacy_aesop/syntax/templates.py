"""Templates: trees cut down to the part that a paraphrase has to follow.

A cut tree keeps its words, flat, in the nodes of its frontier. `prune(cut, None)` drops them.
"""

from collections.abc import Iterator
from typing import Literal

from nltk import Tree

from .trees import PUNCTUATION_TAGS, prune, subtrees, unescape

Control = Literal[2, 3, 4, "full", "skeleton"]

# An outline writes a whole verb group as one of these, so the source decides on its tense.
ACTIVE, PASSIVE, BE = "ACTIVE", "PASSIVE", "BE"
ANYTHING = "..."
VERB_TAGS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "TO"})
_BE = frozenset({"be", "am", "is", "are", "was", "were", "been", "being", "'m", "'re", "'s"})
_GET = frozenset({"get", "gets", "got", "gotten", "getting"})
_QUESTION_BODIES = frozenset({"SQ", "SINV", "S"})


def cut(tree: Tree, control: Control) -> Tree:
    if control == "skeleton":
        return Tree(tree.label(), [_skeleton(top) for top in subtrees(tree)])
    return _cut_at(tree, None if control == "full" else control)


def _flat(node: Tree) -> Tree:
    return Tree(node.label(), node.leaves())


def _cut_at(node: Tree, height: int | None) -> Tree:
    if height == 0 or not subtrees(node):
        return _flat(node)
    below = None if height is None else height - 1
    return Tree(node.label(), [_cut_at(child, below) for child in node])


def spine_child(node: Tree) -> Tree | None:
    """The child that holds the main verb, unless several share that role."""
    wanted = _QUESTION_BODIES if node.label() == "SBARQ" else {"VP"}
    found = [child for child in subtrees(node) if child.label() in wanted]
    return found[0] if len(found) == 1 else None


def _skeleton(node: Tree) -> Tree:
    """The main clause, opened along its verbs."""
    if not subtrees(node):
        return _flat(node)
    spine = spine_child(node)
    return Tree(node.label(), [_skeleton(c) if c is spine else _flat(c) for c in node])


def outline(tree: Tree, complements: int = 1) -> Tree:
    """A skeleton that fits more sentences.

    It gives the voice in place of the auxiliaries, says whether the subject is a pronoun, and
    leaves open what follows the first `complements` phrases after the verb.
    """
    return Tree(tree.label(), [_outline_clause(top, complements) for top in tree])


def _outline_clause(clause: Tree, complements: int) -> Tree:
    if not subtrees(clause):
        return _flat(clause)
    spine, children, auxiliary = spine_child(clause), [], ""
    for child in clause:
        label = child.label()
        if child is spine and label == "VP":
            children.append(_outline_verb(child, auxiliary, complements))
        elif child is spine:
            children.append(_outline_clause(child, complements))
        elif label == "NP" and [tag for _, tag in child.pos()] in (["PRP"], ["EX"]):
            children.append(_cut_at(child, 1))
        else:
            children.append(_flat(child))
            if label in VERB_TAGS:
                auxiliary = child.leaves()[0]
    return Tree(clause.label(), children)


def _outline_verb(phrase: Tree, auxiliary: str, complements: int) -> Tree:
    words: list[str] = []
    trailing: list[Tree] = []
    while (inner := spine_child(phrase)) is not None:
        place = next(i for i, child in enumerate(phrase) if child is inner)
        verbs = [child for child in phrase[:place] if child.label() in VERB_TAGS]
        auxiliary = verbs[-1].leaves()[0] if verbs else auxiliary
        words += [word for child in phrase[:place] for word in child.leaves()]
        trailing = phrase[place + 1 :] + trailing
        phrase = inner
    children = subtrees(phrase)
    head = next((i for i, child in enumerate(children) if child.label() in VERB_TAGS), None)
    if head is None:
        return Tree("VP", words + phrase.leaves() + [w for c in trailing for w in c.leaves()])
    voice = _voice(children[head], auxiliary)
    end = head + 1
    while end < len(children) and children[end].label() in ("PRT", "RB"):
        end += 1
    words += [word for child in children[:end] for word in child.leaves()]
    rest = children[end:] + trailing
    kept = 0
    while kept < min(complements, len(rest)) and rest[kept].label() not in PUNCTUATION_TAGS:
        kept += 1
    remainder = Tree(ANYTHING, [word for child in rest[kept:] for word in child.leaves()])
    return Tree("VP", [Tree(voice, words), *map(_flat, rest[:kept]), remainder])


def _voice(verb: Tree, auxiliary: str) -> str:
    if verb.label() in ("VBN", "VBD") and _plain(auxiliary) in _BE | _GET:
        return PASSIVE
    return BE if _plain(verb.leaves()[0]) in _BE else ACTIVE


def _plain(word: str) -> str:
    return word.lower().replace("’", "'")


def frontier(template: Tree) -> list[Tree]:
    children = subtrees(template)
    return [node for child in children for node in frontier(child)] if children else [template]


def locate_frontier(cut_tree: Tree, text: str) -> Iterator[tuple[str, int, int]]:
    """The label, start and end in `text` of each frontier node that has words."""
    end = 0
    for node in frontier(cut_tree[0]):
        starts = []
        for word in map(unescape, node.leaves()):
            starts.append(max(text.find(word, end), end))
            end = starts[-1] + len(word)
        if starts:
            yield node.label(), starts[0], end


def slot_label(label: str) -> str:
    """A template never dictates tense or number, which belong to the meaning."""
    return {"VBD": "VBZ", "VBP": "VBZ", "NNS": "NN", "NNPS": "NNP"}.get(label, label)


def template_of(tree: Tree, control: Control) -> Tree:
    """What a sentence lends to others as an exemplar or from the bank."""
    return prune(outline(tree) if control == "skeleton" else cut(tree, control), None)
