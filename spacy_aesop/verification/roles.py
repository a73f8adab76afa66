from collections.abc import Iterator

from nltk import Tree

from ..syntax.templates import ACTIVE, PASSIVE, frontier, outline
from ..syntax.trees import ROOT, subtrees
from .purpose import purpose_of
from .reading import Reading, stem

_PERSONS = {
    "i": "i|me|my|mine|myself",
    "we": "we|us|our|ours|ourselves",
    "you": "you|your|yours|yourself",
    "he": "he|him|his|himself",
    "she": "she|her|hers|herself",
}
_SUBJECT_FORMS = {"me": "i", "us": "we", "him": "he", "her": "she", "them": "they"}
_OPPOSITES = {"from": "to", "before": "after", "doer": "undergoer"}
_SAME_ROLE = {"into": "to", "onto": "to"}


def check_roles(source: Reading, candidate: Reading) -> str | None:
    """Who did what to whom, from where to where, and which persons take part."""
    before, after = set(_roles(source.tree)), set(_roles(candidate.tree))
    for verb, role, filler in sorted(after - before):
        for pair in _OPPOSITES.items():
            if role in pair and (verb, pair[role == pair[0]], filler) in before - after:
                return f"changes the role of {filler!r}"
    # A request may name its speaker and hearer, or leave them understood.
    is_statement = purpose_of(source) == "statement"
    for person, forms in _PERSONS.items():
        if (is_statement or person in ("he", "she")) and bool(source.find(forms)) != bool(
            candidate.find(forms)
        ):
            return f"changes the part of {person!r}"
    return None


def _roles(tree: Tree) -> Iterator[tuple[str, str, str]]:
    for node in tree.subtrees():
        if node.label() == "PP" and len(subtrees(node)) == 2 and node[1].label() == "NP":
            preposition = node.leaves()[0].lower()
            yield "", _SAME_ROLE.get(preposition, preposition), _head(node[1])
        elif node.label() in ("S", "SQ"):
            yield from _clause_roles(node)


def _clause_roles(clause: Tree) -> Iterator[tuple[str, str, str]]:
    parts = frontier(outline(Tree(ROOT, [clause]), complements=4))
    labels = [part.label() for part in parts]
    voice = next((label for label in labels if label in (ACTIVE, PASSIVE)), None)
    if voice is None:
        return
    place = labels.index(voice)
    verb = stem(parts[place].leaves()[-1].lower())
    if verb in ("said", "say"):
        return  # The speaker may stand on either side.
    phrases = {tuple(node.leaves()): node for node in clause.subtrees(lambda n: n.label() == "NP")}
    subjects = [part for part in parts[:place] if part.label() in ("NP", "PRP")]
    is_set_off = labels[:place][-1:] == [","]  # As in "Tonight, book a table".
    if subjects and not is_set_off and (subject := phrases.get(tuple(subjects[-1].leaves()))):
        yield verb, "doer" if voice == ACTIVE else "undergoer", _head(subject)
    for part in parts[place + 1 :]:
        words = tuple(part.leaves())
        if voice == ACTIVE and part.label() == "NP":
            yield verb, "undergoer", _head(phrases[words])
        elif voice == PASSIVE and words[:1] == ("by",) and words[1:] in phrases:
            yield verb, "doer", _head(phrases[words[1:]])


def _head(phrase: Tree) -> str:
    """The words of the innermost noun phrase, so "my savings account" is not "my account"."""
    while subtrees(phrase) and phrase[0].label() == "NP" and phrase[0][-1].label() != "POS":
        phrase = phrase[0]
    words = [word.lower() for word, tag in phrase.pos() if tag != "DT"]
    return " ".join(_SUBJECT_FORMS.get(word, word) for word in words)
