"""Putting one phrase in focus: "it was in May that we left"."""

from collections.abc import Iterator

from .clause import Clause, has_scope, is_copula, labels, words


def cleave(clause: Clause) -> Iterator[str]:
    """Only a name or a setting takes the focus: with another phrase it would imply a contrast."""
    statement = clause.subject_and_predicate
    if not statement or has_scope(clause.top):
        return
    opening, subject, predicate = statement
    be = "was" if predicate.pos()[0][1] == "VBD" else "is"
    is_name = {tag for _, tag in subject.pos()} == {"NNP"}
    if labels(clause.parts)[0] == "PP" and words(clause.top)[0] in ("in", "on", "at", "during"):
        yield f"it {be} {opening.rstrip(',')} that {clause.text(subject, predicate)}"
    elif is_name and not opening and not is_copula(predicate):
        yield f"it {be} {clause.text(subject)} that {clause.text(predicate)}"
