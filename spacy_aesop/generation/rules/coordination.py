"""Putting the second of two joined clauses, predicates or phrases first."""

from collections.abc import Iterator

from nltk import Tree

from .clause import Clause, is_copula, labels, points_back, without_commas, words
from .inflection import gerund, participle


def _are_events(parts: list[Tree]) -> bool:
    """Events are told in their order, while states have none."""
    verbs = ([tag for _, tag in part.pos() if tag[0] in "VM"] for part in parts)
    return all(tags[:1] in (["VBD"], ["VBN"]) for tags in verbs)


def reorder_clauses(clause: Clause) -> Iterator[str]:
    parts = without_commas(clause.parts)
    is_told_then_asked = labels(parts) in (["S", "SQ"], ["S", "SBARQ"]) and "NP" in labels(parts[0])
    if is_told_then_asked and not points_back(parts[1]):
        yield f"{clause.text(parts[1])}, given that {clause.text(parts[0])}?"
    if len(parts) != 3 or labels(parts)[0] != "S" or labels(parts)[2] not in ("S", "SQ", "SBARQ"):
        return
    link, first, second = words(parts[1]), clause.text(parts[0]), clause.text(parts[2])
    if "NP" not in labels(parts[0]):
        return
    if link == ["but"] and labels(parts)[2] == "S":
        yield f"although {first}, {second}"
    # "...and I did not" leans on the first clause too.
    if points_back(parts[2]) or words(parts[2])[-1] in ("not", "n't", "did", "does", "do"):
        return
    if link == ["but"]:
        yield f"{second}, {'although' if labels(parts)[2] == 'S' else 'given that'} {first}"
    elif link == ["so"]:
        yield f"{second}, since {first}"
    elif link in (["and"], [";"]) and labels(parts)[2] == "S" and not _are_events(parts[::2]):
        yield f"{second}{', and' if link == ['and'] else ';'} {first}"


def reorder_predicates(clause: Clause) -> Iterator[str]:
    if not (statement := clause.subject_and_predicate):
        return
    opening, subject, predicate = statement
    who, parts = clause.text(subject), without_commas(predicate)
    if is_copula(predicate) and labels(parts)[1:] == ["VP"]:
        who, parts = f"{who} {clause.text(parts[0])}", without_commas(parts[1])
    if labels(parts) != ["VP", "CC", "VP"]:
        return
    first, link, second = parts
    if words(link) == ["but"] and not opening and labels(subject) == ["PRP"]:
        yield f"although {who} {clause.text(first)}, {who} {clause.text(second)}"
    if words(link) != ["and"] or len(first.leaves()) < 2:
        return
    if not _are_events([first, second]) and not points_back(second):
        yield f"{opening} {who} {clause.text(second)} and {clause.text(first)}"
    if is_copula(first) and not opening and first[1].label() in ("VP", "NP", "ADJP"):
        yield f"{clause.text(*first[1:])}, {who} {clause.text(second)}"
    if is_copula(second) and not opening and second[1].label() == "VP" and not points_back(second):
        yield f"{clause.text(*second[1:])}, {who} {clause.text(first)}"


def subordinate_predicate(clause: Clause) -> Iterator[str]:
    """The first of two predicates becomes a phrase that opens the sentence."""
    statement = clause.subject_and_predicate
    if not statement or statement[0]:
        return
    _, subject, predicate = statement
    parts = without_commas(predicate)
    if labels(parts) != ["VP", "CC", "VP"] or {"not", "n't", "no"} & set(words(parts[0])):
        return
    first, link, second = parts
    verb, tag = first.pos()[0]
    if tag not in ("VBD", "VBZ", "VBP") or not verb.isalpha() or verb in ("had", "did"):
        return
    if tag == "VBD":
        opener = {"and": "having", "but": "despite having"}.get(words(link)[0])
        verb = participle(verb, tag)
    else:
        opener = {"and": "as well as", "but": "despite"}.get(words(link)[0])
        verb = gerund(verb, tag)
    if opener:
        phrase = f"{opener} {verb} {clause.text(*first[1:])}"
        yield f"{phrase}, {clause.text(subject)} {clause.text(second)}"


def reorder_phrases(clause: Clause) -> Iterator[str]:
    """The ends of a list, or the two halves of an apposition, if they are much of the sentence."""
    for node in clause.top.subtrees(lambda node: node.label() in ("NP", "PP", "ADJP", "SBAR")):
        parts = without_commas(node)
        if len(parts) < 2 or len(node.leaves()) < len(clause.top.leaves()) / 3:
            continue
        first, last = parts[0], parts[-1]
        is_list = words(parts[-2]) in (["and"], ["or"]) and first.label() == node.label()
        is_apposition = (
            labels(node)[:3] == ["NP", ",", "NP"] and len(parts) == 2 and words(last)[0] == "the"
        )
        # A last phrase may be said of the whole list.
        if (
            is_list
            and labels(last)[-1:] in (["PP"], ["SBAR"], ["VP"])
            and first.height() < last.height()
        ):
            continue
        if (is_list or is_apposition) and first.label() == last.label() and not points_back(last):
            yield clause.swapped(first, last)
