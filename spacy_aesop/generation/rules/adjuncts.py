"""Moving a phrase of time, place, cause or condition to the other end."""

import re
from collections.abc import Iterator

from nltk import Tree

from ...syntax.templates import spine_child
from ...syntax.trees import subtrees
from .clause import TIMES, Clause, has_scope, is_copula, labels, points_back, without_commas, words

_SUBORDINATORS = frozenset(
    "because if when although though unless after before once whenever while since as until".split()
)
_SETTINGS = frozenset(
    """in on at during after before despite since for with without under according following because
    due within throughout amid until thanks""".split()
)
_SCENES = frozenset({"in", "on", "at", "during"})
# Verbs whose infinitive is what is asked for, and not a purpose.
_ORDERING = re.compile(
    "ask|tell|told|urg|order|allow|forc|requir|persuad|invit|enabl|advis|remind|"
    "tak|took|need|want|lik"
)
_ASKING = frozenset("know tell ask asked see check wonder wondering show remember say".split())
_ASIDES = frozenset("although though while according as despite with unlike like".split())
_COORDINATORS = {"because": "so", "although": "but", "though": "but"}
# They join the sentence to the one before, and read badly at its end.
_CONNECTIVE = re.compile(
    r"(?:in|by) (?:fact|reality|addition|general|short|particular|contrast|turn|other words)|"
    r"as (?:a result|such)|of course|on the (?:other hand|contrary)|after all|at least"
)


def front_adjunct(clause: Clause) -> Iterator[str]:
    opening = labels(clause.parts)[:2]
    has_opener = opening[1:] == [","] and opening[0] not in ("ADVP", "NP")
    # In "why did it fail on Monday?" the day is part of what is asked about.
    if opening[0] in ("CC", "INTJ") or has_opener or words(clause.top)[0] == "why":
        return
    # "However," keeps its place.
    kept = 2 if opening == ["ADVP", ","] else 0
    for adjunct in reversed(list(_adjuncts(clause.top))):
        if adjunct.label() == "SBAR" or not points_back(adjunct) or len(adjunct.leaves()) < 6:
            rest = clause.text(*clause.parts[kept:], without=adjunct)
            yield f"{clause.text(*clause.parts[:kept])} {clause.text(adjunct)}, {rest}"
    if date := _date_before_verb(clause):
        yield f"{clause.text(date)}, {clause.text(*clause.parts, without=date)}"


def _date_before_verb(clause: Clause) -> Tree | None:
    """As in the news: "A judge on Monday refused..."."""
    if labels(clause.parts) == ["NP", "VP"] and labels(clause.parts[0]) == ["NP", "PP"]:
        date = clause.parts[0][1]
    elif len(clause.parts) == 3 and labels(clause.parts)[::2] == ["NP", "VP"]:
        date = clause.parts[1]
    else:
        return None
    return date if words(date)[-1] in TIMES and len(words(date)) <= 2 else None


def _adjuncts(node: Tree) -> Iterator[Tree]:
    """Of the main verb, of an infinitive that it governs, and at the end of its object."""
    children, inner = subtrees(node), spine_child(node)
    complements = [child for child in children[1:] if child.label() not in (",", "PRT", "RB")]
    for before, child in zip([None, *children], children, strict=False):
        is_first = bool(complements) and child is complements[0]
        if child is inner or (is_first and child.label() == "S" and words(child)[0] == "to"):
            yield from _adjuncts(child)
        elif before and before.label() != "IN" and node.label() in ("VP", "SQ"):
            is_set_off = before.label() == ","
            # A verb's first phrase is most often one that it cannot do without.
            is_free = (
                not is_first or is_set_off or child.label() == "SBAR" or _is_scene(child, node)
            )
            if is_free and _is_adjunct(child, node):
                yield child
    if node.label() in ("VP", "SQ") and labels(complements)[-1:] == ["NP"]:
        last = complements[-1][-1]
        if labels(complements[-1])[1:][-1:] == ["PP"] and words(last)[0] in _SCENES | {"for"}:
            yield last


def _is_scene(phrase: Tree, parent: Tree) -> bool:
    """Where or when something happened, with more said of it besides."""
    is_event = labels(parent)[0] in ("VBN", "VBD") and not is_copula(parent)
    return is_event and len(parent) > 2 and words(phrase)[0] in _SCENES


def _is_adjunct(node: Tree, parent: Tree) -> bool:
    opener, tags = words(node)[0], [tag for _, tag in node.pos()]
    if opener in ("largely", "mainly", "partly", "shortly", "soon", "just") and len(tags) > 2:
        opener = words(node)[1]
    if node.label() == "SBAR":
        is_question = opener in ("if", "when") and words(parent)[0] in _ASKING
        is_purpose = words(node)[:2] == ["so", "that"]
        return not is_question and (opener in _SUBORDINATORS or opener == "even" or is_purpose)
    if node.label() == "S" and opener == "to":
        follows_object = parent.label() == "VP" and labels(parent)[1] in ("NP", "PP")
        return follows_object and not _ORDERING.match(words(parent)[0])
    if node.label() in ("NP", "ADVP"):
        return words(node)[-1] in TIMES
    return node.label() == "PP" and opener in _SETTINGS


def postpose_adjunct(clause: Clause) -> Iterator[str]:
    if len(clause.parts) < 2:
        return
    first, *rest = clause.parts
    rest = rest[1:] if labels(rest)[0] == "," else rest
    is_time = first.label() in ("NP", "ADVP") and words(first)[-1] in TIMES and "NP" in labels(rest)
    is_phrase = first.label() == "S" and first.pos()[0][1] in ("TO", "VBG")
    if "CC" in labels(rest)[:1] or words(first)[0] in ("and", "but", "having"):
        return
    if _CONNECTIVE.fullmatch(" ".join(words(first))):
        return
    if not (first.label() in ("PP", "SBAR") or is_time or is_phrase) or not rest:
        return
    if first.label() in ("S", "SBAR") and labels(clause.parts)[1] == "VP":
        return  # It is the subject.
    if (
        first.label() in ("PP", "NP", "ADVP")
        and words(first)[0] not in _ASIDES
        and _ends_in_clause(rest)
    ):
        return  # It would seem to belong to that clause.
    subject = next((part for part in without_commas(rest) if part.label() == "NP"), None)
    names_its_subject = any(tag.startswith("NN") for _, tag in first.pos())
    if (
        subject
        and words(subject) in (["he"], ["she"], ["they"])
        and first.label() == "SBAR"
        and names_its_subject
    ):
        return
    yield f"{clause.text(*rest)}{',' * (words(first)[0] in _ASIDES)} {clause.text(first)}"


def _ends_in_clause(parts: list[Tree]) -> bool:
    clauses = parts[-1].subtrees(lambda node: node.label() in ("S", "SBAR"))
    return any(words(node)[0] != "to" for node in clauses)


def promote_clause(clause: Clause) -> Iterator[str]:
    """A reason or a concession becomes the first of two main clauses."""
    if not clause.subject_and_predicate:
        return
    for adjunct in [clause.parts[0], *_adjuncts(clause.top)]:
        link = _COORDINATORS.get(words(adjunct)[0])
        if not link or labels(adjunct) != ["IN", "S"] or "NP" not in labels(adjunct[1]):
            continue
        if adjunct is clause.parts[0] or not (has_scope(clause.top) or points_back(adjunct)):
            main = clause.text(*clause.parts, without=adjunct).lstrip(", ")
            yield f"{clause.text(adjunct[1])}, {link} {main}"
