from nltk import Tree

from .reading import Reading

_WISH = (
    r"please|(?:i|we) (?:\w+ )?(?:want|need|wish)|(?:would|d) (?:\w+ )?(?:like|love|appreciate)|"
    r"(?:can|could|would|will) (?:you|i (?:get|have))|let s|am (?:looking for|trying to find)"
)
_ASKING = (
    r"tell me|let me know|to know|wonder\w*|explain|find out|curious|show me|give me|check|"
    r"do you know|name|help"
)
_YES_OR_NO = r"whether|if|is|are|do|does"
_WANTED = {
    "why": r"why|how come|reasons?|caus\w+|explain\w*|what (?:makes|made)|what for",
    "when": r"when|time|date|day|year|how (?:soon|long)",
    "where": r"where|place|locat\w+|which|what",
    "who": r"who|whom|whose|which|what",
    "how many": r"how many|number",
    "how much": r"how much|amount|price|cost|fee|charge",
    "how long": r"how (?:long|much time|soon)|length|duration|time|when",
}


def purpose_of(sentence: Reading) -> str:
    """'question', 'request' or 'statement'."""
    top = sentence.tree[0]
    clauses = [top, *(child for child in top if not isinstance(child, str))]
    if sentence.find(_WISH) or any(map(_is_imperative, clauses)):
        return "request"
    if sentence.text.rstrip("\"')").endswith("?") or {"SQ", "SBARQ"} & {c.label() for c in clauses}:
        return "question"
    return (
        "request"
        if top.label() in ("NP", "FRAG", "VP") and not sentence.text.endswith(".")
        else "statement"
    )


def _is_imperative(clause: Tree) -> bool:
    labels = [child.label() for child in clause if not isinstance(child, str)]
    if clause.label() != "S" or "VP" not in labels:
        return False
    before = labels[: labels.index("VP")]
    verbs = [tag for _, tag in clause[len(before)].pos() if tag[0] in "VTM"]
    # What a comma sets off is no subject: "Tonight, book a table".
    if before[-1:] == [","] and verbs[:1] == ["VB"]:
        return True
    has_subject = "NP" in before or before[-1:] in (["S"], ["SBAR"])
    return verbs[:1] in (["VB"], ["VBP"]) and not has_subject


def check_purpose(source: Reading, candidate: Reading) -> str | None:
    before, after = purpose_of(source), purpose_of(candidate)
    if before != after:
        still_asks = candidate.find(_ASKING) or candidate.find("what (?:should|do|can) i")
        is_polite_question = (before, after) == ("question", "request") and still_asks
        is_open_request = (before, after) == ("request", "question")
        if not (is_polite_question or is_open_request):
            return f"turns a {before} into a {after}"
    if before == "request" and candidate.find("whether") and not source.find(_YES_OR_NO):
        return "asks whether it can be done, and not for it to be done"
    if before != "statement":
        for one, other in ((source, candidate), (candidate, source)):
            for opener, answers in _WANTED.items():
                is_asked = purpose_of(one) == "question" and " ".join(one.words).startswith(
                    f"{opener} "
                )
                if is_asked and not other.find(answers):
                    return "asks for something else"
    return None
