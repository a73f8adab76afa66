"""Saying one phrase in fewer or in more words, for the `length` setting."""

from collections.abc import Iterator

from nltk import Tree

from .clause import Clause, is_copula, is_plural, labels, without_commas, words
from .inflection import gerund

_WORDY_LINKS = {
    "because": "due to the fact that",
    "although": "despite the fact that",
    "while": "at the same time as",
    "despite": "in spite of",
    "during": "in the course of",
    "about": "on the subject of",
    "near": "close to",
}


def condense(clause: Clause) -> Iterator[str]:
    return (clause.replaced(node, text) for node, text in _shorter_phrases(clause))


def expand(clause: Clause) -> Iterator[str]:
    return (clause.replaced(node, text) for node, text in _longer_phrases(clause))


def _shorter_phrases(clause: Clause) -> Iterator[tuple[Tree, str]]:
    for node in clause.top.subtrees(lambda node: node.height() > 2):
        shape, opener = labels(node), words(node)[0]
        if node.label() == "SBAR" and words(node)[:3] == ["in", "order", "to"]:
            yield node, clause.text(node).split(" ", 2)[-1]
        elif node.label() == "SBAR" and shape[1:] == ["S"] and len(words(node[0])) == 1:
            if opener == "that" and "NP" in labels(node[1]):
                yield node, clause.text(node[1])
            elif opener in ("that", "which", "who") and labels(node[1]) == ["VP"]:
                yield from _reduced_relative(clause, node)
        elif shape[:2] == ["NP", "PP"] and labels(node[1]) == ["IN", "NP"] and opener == "the":
            owned, (link, owner) = node[0], node[1]
            is_simple = max(owned.height(), owner.height()) == 3 and labels(owned)[-1] != "NNP"
            if is_simple and words(link) == ["of"] and labels(owner)[0] in ("NNP", "DT", "PRP$"):
                whose = clause.text(owner) + ("'" if labels(owner)[-1] == "NNS" else "'s")
                yield node, f"{whose} {clause.text(*owned[1:])} {clause.text(*node[2:])}"
        elif shape == ["S", "CC", "S"] or shape[:4] == ["S", ",", "CC", "S"]:
            first, _, second, *_ = without_commas(node)
            is_plain = labels(first) == labels(second) == ["NP", "VP"]
            if is_plain and words(second[0]) in (words(first[0]), ["it"]):
                yield second, clause.text(second[1])


def _reduced_relative(clause: Clause, relative: Tree) -> Iterator[tuple[Tree, str]]:
    predicate = relative[1][0]
    if is_copula(predicate):
        yield relative, clause.text(*predicate[1:])
    elif labels(predicate)[:1] in (["VBZ"], ["VBP"]) and "VP" not in labels(predicate):
        verb = gerund(words(predicate)[0], labels(predicate)[0])
        yield relative, f"{verb} {clause.text(*predicate[1:])}"


def _longer_phrases(clause: Clause) -> Iterator[tuple[Tree, str]]:
    is_past = any(tag == "VBD" for _, tag in clause.top.pos())
    for node in clause.top.subtrees(lambda node: node.height() > 2):
        shape, text = labels(node), clause.text(node)
        if node.label() == "SBAR" and shape == ["S"] and "NP" in labels(node[0]):
            yield node, f"that {text}"
        elif node.label() in ("SBAR", "PP") and shape[1:] in (["S"], ["NP"]):
            link = _WORDY_LINKS.get(" ".join(words(node[0])))
            if link:
                yield node, f"{link} {clause.text(node[1])}"
            elif words(node)[0] == "in" and labels(node[1]) == ["CD"] and len(text) == 7:
                yield node, f"in the year {clause.text(node[1])}"
        elif node.label() == "NP" and shape[:2] == ["NP", "VP"]:
            be = [["is", "are"], ["was", "were"]][is_past][is_plural(node[0])]
            yield node[1], f"that {be} {clause.text(node[1])}"
        elif shape[:1] == ["NP"] and labels(node[0])[-1:] == ["POS"] and len(node) > 1:
            yield node, f"the {clause.text(*node[1:])} of {clause.text(*node[0][:-1])}"
        elif shape == ["NP", "CC", "NP"] and words(node[1]) == ["and"]:
            yield node[1], "as well as"
