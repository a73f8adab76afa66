"""What an exemplar asks of one sentence."""

from nltk import Tree

from .templates import ANYTHING, PASSIVE, Control, template_of
from .trees import PUNCTUATION_TAGS


def exemplar_template(exemplar: Tree, source: Tree, control: Control) -> Tree:
    """An active exemplar that orders its phrases differently lends that order alone.

    "If it snows, I stay home" asks for a clause at the front, not for a pronoun and an adverb.
    """
    template = template_of(exemplar, control)
    if control != "skeleton":
        return template
    wanted, own = template[0], template_of(source, control)[0]
    are_plain = all(top.label() == "S" and _order(top).count("VP") == 1 for top in (wanted, own))
    is_passive = any(node.label() == PASSIVE for node in wanted.subtrees())
    if not are_plain or is_passive or _order(wanted) == _order(own):
        return template
    for label in {"NP", "VP"} & set(_order(wanted)) & set(_order(own)):
        wanted[_last(wanted, label)] = own[_last(own, label)]
    predicate = wanted[_last(wanted, "VP")]
    moved = set(_order(wanted)) ^ set(_order(own))
    if len(predicate) > 1 and predicate[1].label() in moved:
        predicate[1:] = [Tree(ANYTHING, [])]
    return template


def _order(clause: Tree) -> list[str]:
    return [child.label() for child in clause if child.label() not in PUNCTUATION_TAGS]


def _last(clause: Tree, label: str) -> int:
    return max(place for place, child in enumerate(clause) if child.label() == label)
