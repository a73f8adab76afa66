"""Trading a main predicate for what modifies the subject, and the reverse."""

from collections.abc import Iterator

from .clause import Clause, is_copula, labels, points_back, without_commas, words


def recast_subject(clause: Clause) -> Iterator[str]:
    """A subject with an apposition, a participle or a relative clause between commas."""
    if not (statement := clause.subject_and_predicate):
        return
    opening, subject, predicate = statement
    if labels(subject)[:2] != ["NP", ","] or len(without_commas(subject)) != 2:
        return
    head, aside = without_commas(subject)
    who, said, main = clause.text(head), clause.text(aside), clause.text(predicate)
    if (
        aside.label() == "SBAR"
        and words(aside)[0] in ("which", "who")
        and labels(aside[-1]) == ["VP"]
    ):
        if not points_back(predicate):
            yield f"{opening} {who}, {words(aside)[0]} {main}, {clause.text(aside[-1])}"
        yield f"{opening} {who} {clause.text(aside[-1])} and {main}"
    elif aside.label() in ("VP", "ADJP") or words(aside)[0] in ("a", "an", "one"):
        yield f"{opening} {said}, {who} {main}"
    elif aside.label() == "NP" and "the" in (words(head)[0], words(aside)[0]):
        yield f"{opening} {said}, {who}, {main}"


def recast_predicate(clause: Clause) -> Iterator[str]:
    """A definition such as "X is a Y built in Z", or a passive with a comment after it."""
    statement = clause.subject_and_predicate
    if not statement or statement[0] or not is_copula(statement[2]):
        return
    _, subject, predicate = statement
    who, verb, rest = clause.text(subject), clause.text(predicate[0]), without_commas(predicate[1:])
    if words(subject) == ["there"] or labels(rest) != ["NP"] or labels(rest[0])[:1] != ["NP"]:
        return
    *kind, last = without_commas(rest[0])
    if not kind or words(kind[0])[0] not in ("a", "an") or "CC" in labels(rest[0]):
        return
    what, is_name = clause.text(*kind), labels(subject) != ["PRP"]
    if last.label() in ("VP", "ADJP", "ADVP") or (
        last.label() == "PP" and rest[0][-2].label() == ","
    ):
        yield f"{clause.text(last)}, {who} {verb} {what}"
        if is_name and last.pos()[0][1] != "VBG" and verb in ("was", "were"):
            yield f"{what}, {who} {verb} {clause.text(last)}"
    elif labels(last) == ["WHNP", "S"] and labels(last[1]) == ["VP"] and len(words(last[0])) == 1:
        yield f"{what}, {who} {clause.text(last[1])}"


def invert_copula(clause: Clause) -> Iterator[str]:
    """Two descriptions of one thing can change places."""
    statement = clause.subject_and_predicate
    if not statement or not is_copula(statement[2]):
        return
    opening, subject, predicate = statement
    if labels(predicate)[1:] != ["NP"] or labels(subject) in (["PRP"], ["EX"]):
        return
    verb, other = predicate
    is_definite = words(subject)[0] == "the" or words(other)[0] in ("the", "one")
    if is_definite and words(other)[0] not in ("a", "an"):
        yield f"{opening} {clause.phrase(other)} {clause.text(verb)} {clause.text(subject)}"


def enclose_opener(clause: Clause) -> Iterator[str]:
    """A phrase that opens the sentence and describes its subject moves behind that subject."""
    if labels(clause.parts)[1:] != [",", "NP", "VP"] or labels(clause.parts[2]) == ["PRP"]:
        return
    opener, _, subject, predicate = clause.parts
    if opener.label() in ("S", "VP", "ADJP") and opener.pos()[0][1] in ("VBN", "VBG", "JJ"):
        yield f"{clause.text(subject)}, {clause.text(opener)}, {clause.text(predicate)}"


def relative_to_condition(clause: Clause) -> Iterator[str]:
    """A rule about "rows that are empty" holds "if rows are empty"."""
    if labels(clause.parts) != ["NP", "VP"] or labels(clause.parts[0]) != ["NP", "SBAR"]:
        return
    (head, relative), predicate = clause.parts
    is_general = labels(head)[-1] == "NNS" and set(labels(head)) <= {"JJ", "NN", "NNS"}
    is_timeless = predicate.pos()[0][1] in ("VBP", "MD")
    if (
        is_general
        and is_timeless
        and labels(relative[-1]) == ["VP"]
        and len(words(relative[0])) == 1
    ):
        condition = f"{clause.text(head)} {clause.text(relative[-1])}"
        yield f"if {condition}, they {clause.text(predicate)}"
