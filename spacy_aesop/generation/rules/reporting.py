"""Moving who said it before or behind what was said."""

from collections.abc import Iterator

from nltk import Tree

from ...syntax.trees import subtrees
from .clause import Clause, labels, without_commas, words

_NEUTRAL = frozenset("said says say reported reports stated states".split())
_REPORTING = _NEUTRAL | frozenset(
    """announced warned claimed claims claim added noted argued argues stressed confirmed believe
    believes think thinks insisted explained admitted told estimated estimate found suggests
    suggested shows showed wrote alleged alleges acknowledged insists
    warns admits concluded predicted predicts""".split()
)


def move_report(clause: Clause) -> Iterator[str]:
    parts = clause.parts
    if labels(parts) in (["S", ",", "NP", "VP"], ["S", ",", "VP", "NP"]):
        speaker, saying = sorted(parts[2:], key=Tree.label)
        if words(saying)[0] in _REPORTING:
            yield f"{clause.phrase(speaker)} {clause.text(saying)} that {clause.text(parts[0])}"
        if words(saying)[0] in _NEUTRAL and len(words(saying)) == 1 and labels(speaker) != ["PRP"]:
            yield f"according to {clause.text(speaker)}, {clause.text(parts[0])}"
    if not (statement := clause.subject_and_predicate):
        return
    opening, subject, predicate = statement
    report = subtrees(predicate)[-1] if subtrees(predicate) else predicate
    if (
        report.label() != "SBAR"
        or words(predicate)[0] not in _REPORTING
        or len(opening.split()) > 4
    ):
        return
    if labels(report) != ["S"] and (labels(report) != ["IN", "S"] or words(report)[0] != "that"):
        return
    said = clause.text(report[-1])
    yield f"{said}, {clause.text(*parts, without=report)}"
    is_plain = len(parts) == len(without_commas(predicate)) == 2 and labels(subject) != ["PRP"]
    if is_plain and words(predicate)[0] in _NEUTRAL:
        yield f"according to {clause.text(subject)}, {said}"
