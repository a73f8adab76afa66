"""Whether a parse follows a template, and the template that it truly shows."""

from nltk import Tree

from .templates import ACTIVE, ANYTHING, BE, PASSIVE, cut, outline, slot_label
from .trees import PUNCTUATION_TAGS, subtrees


def is_outline(template: Tree) -> bool:
    return any(node.label() in (ACTIVE, PASSIVE, BE, ANYTHING) for node in template.subtrees())


def follows(parse: Tree, template: Tree) -> bool:
    """Punctuation, tense and number aside."""
    return _agree(outline(parse, complements=9) if is_outline(template) else parse, template)


def _agree(node: Tree, template: Tree) -> bool:
    if slot_label(node.label()) != slot_label(template.label()):
        return False
    found, wanted = _constituents(node), _constituents(template)
    if wanted and wanted[-1].label() == ANYTHING:
        wanted = wanted[:-1]
        found = found[: len(wanted)]
    return not wanted or (len(found) == len(wanted) and all(map(_agree, found, wanted)))


def _constituents(node: Tree) -> list[Tree]:
    return [child for child in subtrees(node) if child.label() not in PUNCTUATION_TAGS]


def realised(parse: Tree, template: Tree) -> Tree:
    """`parse` in as much detail as `template` has, with its words in the frontier."""
    return cut(parse, "skeleton") if is_outline(template) else _cut_like(parse, template)


def _cut_like(node: Tree, template: Tree) -> Tree:
    if not len(template) or not subtrees(node):
        return Tree(node.label(), node.leaves())
    waiting, children = list(template), []
    for child in node:
        labels = [slot_label(wanted.label()) for wanted in waiting]
        label = slot_label(child.label())
        match = waiting.pop(labels.index(label)) if label in labels else Tree(label, [])
        children.append(_cut_like(child, match))
    return Tree(node.label(), children)
