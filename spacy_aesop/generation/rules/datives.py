"""From "give her the book" to "give the book to her", and back."""

from collections.abc import Iterator

from .clause import Clause, labels, words
from .inflection import participle

_GIVING = frozenset("given sent handed lent offered sold awarded granted owed paid".split())


def shift_dative(clause: Clause) -> Iterator[str]:
    for phrase in clause.top.subtrees(lambda node: len(labels(node)) == 3 and node.label() == "VP"):
        verb, first, second = phrase
        if participle(words(verb)[0], verb.label()) not in _GIVING or first.label() != "NP":
            continue
        if verb.label() == "VBN" or labels(first) == ["PRP"]:
            continue
        if second.label() == "NP":
            objects = f"{clause.text(second)} to {clause.text(first)}"
        elif words(second)[0] == "to" and labels(second)[1:] == ["NP"]:
            objects = f"{clause.text(second[1])} {clause.text(first)}"
        else:
            continue
        yield clause.replaced(phrase, f"{clause.text(verb)} {objects}")
