"""Saying one phrase in fewer or in more words, for the `length` setting."""

from collections.abc import Iterator

from nltk import Tree

from .clause import Clause, has_scope, is_copula, is_plural, labels, without_commas, words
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

_PEOPLE = frozenset(
    """actor actress adviser analyst author captain chairman chairwoman chief coach commander
    director doctor economist editor executive expert founder governor head lawyer leader manager
    mayor member minister nurse officer official owner player president professor researcher
    scientist secretary senator singer spokesman spokesperson spokeswoman teacher writer""".split()
)
_THINGS = frozenset(
    """agency airline album bank book capital charity city club company country drug film firm
    group island language newspaper novel organisation organization party port province region
    river school suburb system town university village""".split()
)


def condense(clause: Clause) -> Iterator[str]:
    return (clause.replaced(node, text) for node, text in _shorter_phrases(clause))


def expand(clause: Clause) -> Iterator[str]:
    return (clause.replaced(node, text) for node, text in _longer_phrases(clause))


def _shorter_phrases(clause: Clause) -> Iterator[tuple[Tree, str]]:
    after_verbs = [n[1] for n in clause.top.subtrees() if n.label() == "VP" and len(n) > 1]
    for node in clause.top.subtrees(lambda node: node.height() > 2):
        shape, opener = labels(node), words(node)[0]
        if node.label() == "SBAR" and words(node)[:3] == ["in", "order", "to"]:
            yield node, clause.text(node).split(" ", 2)[-1]
        elif node.label() == "SBAR" and shape[1:] == ["S"] and len(words(node[0])) == 1:
            if opener == "that" and "NP" in labels(node[1]):
                if shape[0] == "WHNP" or any(node is other for other in after_verbs):
                    yield node, clause.text(node[1])
            elif opener in ("that", "which", "who") and labels(node[1]) == ["VP"]:
                yield from _reduced_relative(clause, node)
        elif shape[:2] == ["NP", "PP"] and labels(node[1]) == ["IN", "NP"] and opener == "the":
            owned, (link, owner) = node[0], node[1]
            is_simple = max(owned.height(), owner.height()) == 3 and labels(owned)[-1] != "NNP"
            # "The city of Leeds" is Leeds.
            is_owned = words(link) == ["of"] and words(owned)[-1] not in _THINGS
            if is_simple and is_owned and labels(owner)[0] in ("NNP", "DT", "PRP$"):
                whose = clause.text(owner) + ("'" if labels(owner)[-1] == "NNS" else "'s")
                yield node, f"{whose} {clause.text(*owned[1:])} {clause.text(*node[2:])}"
        elif apposition := _apposition(node):
            name, role = apposition
            if words(role)[0] == "the" and role.height() == 3 and _pronoun_for(role):
                yield node, f"{clause.text(*role[1:])} {clause.text(name)}"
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
            if _is_last_pair(clause, node):
                yield node[1], "as well as"
        elif (apposition := _apposition(node)) and (pronoun := _pronoun_for(apposition[1])):
            role = apposition[1]
            yield role, f"{pronoun} {'was' if is_past else 'is'} {clause.text(role)}"
        elif shape[:1] + shape[-2:] == ["VP", "CC", "VP"] and _takes_also(node):
            verb, _, rest = clause.text(node[-1]).partition(" ")
            is_auxiliary = is_copula(node[-1]) or "VP" in labels(node[-1])
            yield node[-1], f"{verb} also {rest}" if is_auxiliary else f"also {verb} {rest}"


def _is_last_pair(clause: Clause, pair: Tree) -> bool:
    """In a subject "as well as" changes the verb's number, and under "no" the meaning."""
    said = words(Tree("", clause.parts))
    is_last = said[-len(pair.leaves()) :] == words(pair)
    return is_last and not has_scope(clause.top) and {"between", "both", ","}.isdisjoint(said)


def _takes_also(joined: Tree) -> bool:
    is_present = joined[-1].pos()[0][1] in ("VBZ", "VBP")
    return is_present and words(joined[-2]) == ["and"] and "also" not in words(joined)


def _apposition(node: Tree) -> tuple[Tree, Tree] | None:
    """A name, and what it is said to be."""
    if node.label() != "NP" or labels(node) not in (["NP", ",", "NP"], ["NP", ",", "NP", ","]):
        return None
    is_name = set(labels(node[0])) == {"NNP"}
    return (node[0], node[2]) if is_name and words(node[2])[0] in ("a", "an", "the") else None


def _pronoun_for(role: Tree) -> str | None:
    while labels(role)[0] == "NP" and labels(role[0])[-1] != "POS":
        role = role[0]
    head = words(role)[-1]
    return "who" if head in _PEOPLE else "which" if head in _THINGS else None
